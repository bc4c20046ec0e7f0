"""Writing to a campaign without a live table: the command line, new campaigns, samples and forks."""

from collections.abc import Callable
from datetime import datetime

from typing_extensions import TypedDict

from domain.action import Action
from domain.callers import Caller
from domain.history.events import HistoryRevised
from domain.history.hindsight import reads_the_log
from domain.table.state import Role
from domain.turn import Dice
from domain.vocabulary import Command
from server.campaigns.deciding import NewKeys, Submission, decide, fair_dice, try_ahead, utc_now
from server.campaigns.moment import Moment
from server.keys import link
from server.store import batches
from server.store.log import Log, Rows


class SeatLink(TypedDict):
    seat: str
    name: str
    role: Role
    key: str
    link: str


class CampaignWriter:
    """Decides commands one after another, and stores them in batches: the last at `flush`."""

    def __init__(self, log: Log, clock: Callable[[], datetime] = utc_now) -> None:
        self.log = log
        self.clock = clock
        self.new_keys = NewKeys()
        self.head = log.head()
        self.now = Moment.latest(log, self.head.seq)
        self._unwritten: Rows = []
        self._unwritten_bytes = 0

    def do(self, caller: Caller, command: Command, dice: Dice = fair_dice) -> Action | None:
        if reads_the_log(command):
            self.flush()
        submission = Submission(caller, None, command, self.new_keys, dice, self.clock)
        decided = decide(self.now, self.head, try_ahead(self.now, submission))
        if decided is None:
            return None
        self.now, rows, self.head = decided
        return self._keep(rows)

    def copy(self, action: Action) -> None:
        """Record an action that was decided elsewhere."""
        rows, self.head = self.log.seal(action, self.head)
        if isinstance(action.events[0], HistoryRevised):
            self.flush()  # It may reach further back than memory.
        self.now = self.now.then(action)
        self._keep(rows)

    def flush(self) -> None:
        if self._unwritten:
            self.log.append(self._unwritten)
            self._unwritten, self._unwritten_bytes = [], 0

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

    def _keep(self, rows: Rows) -> Action:
        self._unwritten += rows
        self._unwritten_bytes += sum(len(row.state) for row in rows)
        action = self.now.last.action
        due = self.log.snapshots.is_due(action, self.now.campaign)
        if due or self._unwritten_bytes > batches.BYTES:
            with batches.giving_way():
                self.flush()
        if due:
            self.log.snapshots.keep(self.now.seq, self.now.campaign)
        return action
