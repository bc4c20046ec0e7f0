"""Someone who reads a campaign: who they are, and at what moment. Every query takes one, and may read the store."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from domain.action import Action
from domain.callers import Host, SeatHolder
from domain.history.commands import Revision
from domain.history.past import find_action
from domain.history.revisions import plan
from domain.refusal import Refusal
from domain.table.guards import find
from domain.table.permissions import audience_of
from domain.vocabulary import Audience
from projections.history.amending import ActionWords, amending
from projections.history.preview import Preview, preview, told_in
from projections.pages.naming import Named
from projections.presentation import Presentation
from projections.visibility import Edition, Visibility, as_of
from server.campaigns.moment import Moment, Progress
from server.feeds.traces import names_in
from server.queries.index import IndexReader
from server.queries.pages.directory import Directory
from server.queries.paging import groups_of
from server.store.log import FEW


@dataclass(frozen=True)
class Reader:
    now: Moment  # The moment that is being read.
    caller: Host | SeatHolder
    narrowed: Audience | None = None  # In place of the caller's own.
    latest: Moment | None = None  # The present, if `now` is in the past.

    @property
    def game(self) -> Presentation[Any]:
        return self.now.game

    @property
    def present(self) -> Moment:
        return self.latest or self.now

    @property
    def in_the_past(self) -> bool:
        return self.latest is not None

    @property
    def audience(self) -> Audience:
        return self.narrowed or audience_of(self.present.campaign, self.caller)

    @cached_property
    def index(self) -> IndexReader:
        return IndexReader(self.present)

    @cached_property
    def pages(self) -> Directory:
        return Directory(Visibility(self.now.campaign, self.audience), self.index)

    @cached_property
    def seen(self) -> Visibility:
        return Visibility(self.now.campaign, self.audience, self.pages.known)

    def named_in(self, text: str, heard_only: bool = True) -> list[Named]:
        """Where a text names pages that this reader has: by default, only those that the table has heard of."""
        found = names_in(self.now.log.stream).found_in(text, self.seen, heard_only)
        return [each for each in found if self.pages.copy(each.page)]

    def require_gm(self, deed: str) -> None:
        if not self.seen.sees_secrets:
            raise Refusal("forbidden", f"Only a GM can {deed}.")

    def seeing_as(self, audience: str | None) -> "Reader":
        """With only what the whole `table` may see or, for a GM, with only what one seat may."""
        if audience is None or audience == "table":
            return replace(self, narrowed=audience or self.narrowed)
        self.require_gm("see the table as another seat does")
        find(self.present.campaign.table.seats, audience, "seat")
        return replace(self, caller=SeatHolder(audience), narrowed=None)

    def reading(self, edition: Edition) -> "Reader":
        """For a document that is made to be passed on, so that even a GM gets secrets only by asking."""
        if edition == "table":
            return self.seeing_as("table")
        self.require_gm("read the GM’s edition")
        return self

    def at(self, seq: int | None) -> "Reader":
        """As the table saw it then, short of what has since been retracted, or taken back from the players."""
        if seq is None or seq >= self.now.seq:
            return self
        then = self.now.earlier(seq)
        return replace(
            self, now=then._replace(campaign=as_of(then.campaign, self.present.campaign)), latest=self.present
        )

    def reporting(self, progress: Progress) -> "Reader":
        """It tells of its long reads, and of bringing the index up to date."""
        return replace(self, now=self.now._replace(progress=progress))

    def in_the_present(self) -> "Reader":
        return replace(self, now=self.present, latest=None) if self.in_the_past else self

    def preview(self, command: Revision) -> Preview:
        self.now.rules.authorise(self.now.campaign, self.caller, command)
        planned = plan(self.now, command, self.caller)
        return preview(self.game, planned, self.now.seen_each(told_in(planned)), self.seen, self.now.seq)

    def amending(self, number: int) -> ActionWords:
        (step,) = self.now.seen_each([find_action(self.now, number).number])
        return amending(self.game, self.now, step, self.caller, self.seen)

    def actions(self, numbers: Iterable[int]) -> Iterator[Action]:
        """Any number of them, read a few at a time. Give the numbers in rising order to get them in that order."""
        return (action for some in groups_of(FEW, numbers) for action in self.now.actions(some))

    def last_before(self, action: int | None) -> int:
        return self.now.seq if action is None else min(action - 1, self.now.seq)
