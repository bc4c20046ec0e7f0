"""Someone who reads a campaign: who they are, and at what moment. Every query takes one, and may read the store."""

from dataclasses import replace
from typing import Any, NamedTuple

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
from projections.presentation import Presentation
from server.campaigns.moment import Moment


class Reader(NamedTuple):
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

    def require_gm(self, deed: str) -> None:
        if self.audience != "gm":
            raise Refusal("forbidden", f"Only a GM can {deed}.")

    def seeing_as(self, audience: str | None) -> "Reader":
        """With only what the whole `table` may see or, for a GM, with only what one seat may."""
        campaign = self.present.campaign
        if audience is None or audience == "table":
            return self._replace(narrowed=audience)
        self.require_gm("see the table as another seat does")
        find(campaign.table.seats, audience, "seat")
        return self._replace(narrowed=audience_of(campaign, SeatHolder(audience)))

    def at(self, seq: int) -> "Reader":
        """As the table saw it then, short of what has since been retracted, or taken off the players' screens."""
        if seq >= self.now.seq:
            return self
        then, today = self.now.earlier(seq), self.present.campaign
        campaign = replace(then.campaign, wording=then.campaign.wording.with_retractions_of(today.wording))
        if self.audience != "gm":
            withdrawn = today.pages.withdrawn.changed(sorted(today.history.struck))
            campaign = replace(campaign, pages=replace(campaign.pages, withdrawn=withdrawn))
        return self._replace(now=then._replace(campaign=campaign), latest=self.present)

    def preview(self, command: Revision) -> Preview:
        self.now.rules.authorise(self.now.campaign, self.caller, command)
        planned = plan(self.now, command, self.caller)
        return preview(self.game, planned, self.now.seen_each(told_in(planned)), self.now.campaign, self.now.seq)

    def amending(self, number: int) -> ActionWords:
        (step,) = self.now.seen_each([find_action(self.now, number).number])
        return amending(self.game, self.now, step, self.caller, self.audience)

    def last_before(self, action: int | None) -> int:
        return self.now.seq if action is None else min(action - 1, self.now.seq)
