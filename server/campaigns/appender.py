"""Appending to a campaign's log, which other processes may be appending to as well."""

from collections.abc import Callable
from datetime import datetime
from itertools import accumulate
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from domain.action import Action
from domain.callers import Caller
from domain.campaign import Campaign
from domain.history.commands import Revision
from domain.history.events import HistoryRevised
from domain.history.revisions import Plan, revise
from domain.refusal import Refusal
from domain.table.state import Role
from domain.turn import Dice
from domain.vocabulary import Command
from server.campaigns.deciding import NewKeys, Submission, decide, fair_dice, planned, reads_the_log, utc_now
from server.campaigns.moment import Moment
from server.keys import link
from server.store.batches import BYTES, taking_turns
from server.store.database import Conflict
from server.store.log import Head, Log, Rows


class SeatLink(TypedDict):
    seat: str
    name: str
    role: Role
    key: str
    link: str


class Tip(NamedTuple):
    """The end of a log, as far as one writer knows. It is immutable, so a failed append has nothing to roll back."""

    now: Moment
    head: Head

    @classmethod
    def of(cls, log: Log) -> "Tip":
        head = log.head()
        return cls(Moment.latest(log, head.seq), head)

    def plus(self, action: Action, after: Campaign[Any] | None = None) -> tuple["Tip", Rows]:
        """The tip as it will be once the rows are stored."""
        rows, head = self.now.log.seal(action, self.head)
        return Tip(self.now.then(action, after), head), rows

    def read_on(self) -> tuple["Tip", list[Moment]]:
        """The next few moments that others have stored, and the tip that they lead to."""
        actions, head = self.now.log.since(self.head)
        moments = list(accumulate(actions, Moment.then, initial=self.now))
        return Tip(moments[-1], head), moments[1:]


def plan_ahead(now: Moment, submission: Submission) -> Submission:
    """The long part of deciding, which needs no lock."""
    submission = planned(now, submission)
    if isinstance(plan := submission.plan, Plan) and isinstance(command := submission.command, Revision):
        now.prepare_snapshots(*revise(now, command, submission.caller, plan), plan.trial)
    return submission


class Appender:
    """For all but a live table. It decides commands one after another, and stores them in batches: the last at `flush`.

    If someone else has appended meanwhile, it decides the batch again. So on a campaign that others can reach, an
    action's number is certain only once it is stored.
    """

    def __init__(self, log: Log, clock: Callable[[], datetime] = utc_now) -> None:
        self.log = log
        self.clock = clock
        self.new_keys = NewKeys()
        self._stored = self._tip = Tip.of(log)
        self._submissions: list[Submission] = []
        self._rows: Rows = []
        self._bytes = 0

    @property
    def now(self) -> Moment:
        return self._tip.now

    @property
    def head(self) -> Head:
        return self._tip.head

    def do(self, caller: Caller, command: Command, dice: Dice = fair_dice) -> Action | None:
        if reads_the_log(self.log.rules, command):
            self.flush()
        if not self._decide(Submission(caller, None, command, self.new_keys, dice, self.clock)):
            return None
        return self._flush_if_full()

    def store(self, caller: Caller, command: Command) -> Action:
        """`do`, and `flush`."""
        self.do(caller, command)
        self.flush()
        return self.now.last.action

    def copy(self, action: Action) -> None:
        """Record an action that was decided elsewhere, in a campaign that nobody else can reach yet."""
        if isinstance(action.events[0], HistoryRevised):
            self.flush()  # It may reach further back than memory.
        self._take(*self._tip.plus(action))
        self._flush_if_full()

    def flush(self) -> None:
        waiting: list[Submission] = []
        size = len(self._submissions)
        while self._rows:
            try:
                with taking_turns():
                    self.log.append(self._rows)
            except Conflict:
                waiting[:0] = self._submissions
                size = max(1, size // 2)  # A shorter batch fits between the moves of a busy table.
                self._catch_up()
            else:
                self._stored = self._tip
                if self.log.snapshots.is_passed(self.now.last.action):
                    self.log.snapshots.keep_latest(self.now.seq, self.now.campaign)
            self.drop_unstored()
            while waiting and (len(self._submissions) < size or not self._rows):
                self._decide(waiting.pop(0))

    def drop_unstored(self) -> None:
        self._tip, self._submissions, self._rows, self._bytes = self._stored, [], [], 0

    def links(self, base: str) -> list[SeatLink]:
        """The seats whose keys were made here."""
        read = self.now.campaign.wording
        return [
            SeatLink(
                seat=id,
                name=seat.shown_name(read),
                role=seat.role,
                key=key,
                link=link(base, campaign=self.log.id, key=key),
            )
            for id, seat in self.now.campaign.table.seats.items()
            if (key := self.new_keys.get(seat.key_hash or ""))
        ]

    def _decide(self, submission: Submission) -> bool:
        if step := decide(self.now, plan_ahead(self.now, submission)):
            self._take(*self._tip.plus(step.action, step.after))
            self._submissions.append(submission)
        return step is not None

    def _take(self, tip: Tip, rows: Rows) -> None:
        self._tip = tip
        self._rows += rows
        self._bytes += sum(len(row.state) for row in rows)

    def _flush_if_full(self) -> Action:
        if self._bytes > BYTES or self.log.snapshots.is_passed(self.now.last.action):
            self.flush()
        return self.now.last.action

    def _catch_up(self) -> None:
        was = self._stored
        while (read := self._stored.read_on())[1]:
            self._stored = read[0]
        if self._stored is was:
            raise Refusal("unknown_campaign", "The campaign has been deleted.")
