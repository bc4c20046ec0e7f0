"""What a reader can ask of a campaign. The routes and the command line both come here. Each may read the store."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from domain.callers import Host, SeatHolder
from domain.campaign import Campaign
from domain.history.commands import Revision
from domain.history.past import find_action
from domain.history.revisions import plan
from domain.refusal import Refusal
from domain.table.guards import find
from domain.table.state import Chapter
from projections.history.amending import ActionWords, amending
from projections.history.audit import AuditEvent, Filter, audit
from projections.history.preview import Preview, preview, told_in
from projections.history.timeline import entry_of
from projections.presentation import Presentation
from projections.recap.chronicle import Chronicle
from projections.secrecy import Audience, audience_of
from projections.shapes import Entry
from projections.sheets.ledger import LedgerLine, ledger
from server.campaigns.moment import Moment
from server.store.snapshots import INTERVAL


class Reader(NamedTuple):
    now: Moment
    caller: Host | SeatHolder
    as_table: bool = False  # Leave secrets out, whoever the reader is.

    @property
    def game(self) -> Presentation[Any]:
        return self.now.log.game

    @property
    def audience(self) -> Audience:
        return "table" if self.as_table else audience_of(self.now.campaign, self.caller)

    def as_of(self, seq: int | None) -> tuple[int, Campaign[Any]]:
        """The campaign as the table saw it then, short of what has been retracted since."""
        if seq is None or seq >= self.now.seq:
            return self.now.seq, self.now.campaign
        then = self.now.earlier(seq)
        return then.seq, replace(
            then.campaign, wording=then.campaign.wording.with_retractions_of(self.now.campaign.wording)
        )

    def timeline(self, before: int | None, limit: int) -> list[Entry]:
        entries: list[Entry] = []
        upto, reach = self._last_before(before), 2 * limit
        while upto > 0 and len(entries) < limit:
            steps = list(self.now.seen(max(0, upto - reach), upto))
            told = (entry_of(self.game, step, self.now.campaign, self.audience) for step in reversed(steps))
            entries += islice(filter(None, told), limit - len(entries))
            upto, reach = steps[0].action.number - 1, 2 * reach
        return entries[::-1]

    def audit(self, after: int, only: Filter, session: int | None) -> Iterator[AuditEvent]:
        if session is not None:
            chapter = self.session(session)
            steps = self.now.seen(max(after, chapter.opened_by - 1), chapter.closed_by)
        elif names := only.known_names(self.game, self.now.campaign):
            steps = self.now.seen_each(self.now.log.mentioning(names, after, self.now.seq))
        else:
            steps = self.now.seen(after)
        events = audit(self.game, steps, self.now.campaign, self.audience, only)
        return (event for event in events if event["seq"] > after)

    def ledger(
        self, character: str, part: str | None, before: int | None = None, limit: int | None = None
    ) -> list[LedgerLine]:
        """It reads back until it has `limit` actions, or has passed the character's creation."""
        find(self.now.campaign.story.characters, character, "character")
        lines: list[LedgerLine] = []
        last, reach = self._last_before(before), 2 * INTERVAL
        last = min(last, Chronicle(self.game, self.now).farewell(character) or last)
        while last > 0:
            first = max(1, last - reach)
            lines[:0] = ledger(self.game, self.now.standing(first, last), self.now.campaign.wording, character, part)
            actions = sorted({line["action"] for line in lines})
            if limit and len(actions) >= limit:
                return [line for line in lines if line["action"] >= actions[-limit]]
            if character not in self.now.before(first).story.characters:
                break
            last, reach = first - 1, 2 * reach
        return lines

    def preview(self, command: Revision) -> Preview:
        self.now.rules.authorise(self.now.campaign, self.caller, command)
        planned = plan(self.now, command, self.caller)
        return preview(self.game, planned, self.now.seen_each(told_in(planned)), self.now.campaign, self.now.seq)

    def amending(self, number: int) -> ActionWords:
        (step,) = self.now.seen_each([find_action(self.now, number).number])
        return amending(self.game, self.now, step, self.caller, self.audience)

    def session(self, number: int) -> Chapter:
        sessions = self.now.campaign.story.sessions
        if not 1 <= number <= len(sessions):
            raise Refusal("unknown_session", f"There is no session {number}: this campaign has had {len(sessions)}.")
        return sessions[number - 1]

    def _last_before(self, action: int | None) -> int:
        return self.now.seq if action is None else min(action - 1, self.now.seq)
