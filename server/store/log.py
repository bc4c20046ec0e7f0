"""One campaign's stream of events."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from eventsourcing.persistence import StoredEvent

from domain.action import Action
from domain.rules import Rules
from domain.vocabulary import Event
from server.store.batches import batches
from server.store.database import Database
from server.store.files import Files
from server.store.records import FIRST_HASH, Record, actions_in, damaged, load, seal
from server.store.snapshots import Snapshots

TOMBSTONE = "(deleted)"  # The topic of the row that ends a stream which is being erased.

PAGE = 500  # Events in one read,
_PAGE_BYTES = 1 << 21  # unless they would have more bytes than this.
_UNMEASURED = 4  # Events that can be read without asking how long they are.
FEW = 25

# Bulk reads skip the recorder, whose object for each row costs more than reading the row.
_BETWEEN = "FROM stored_events WHERE originator_id = ? AND originator_version > ? AND originator_version <= ?"
# The last seq of each campaign.
HEADS = """SELECT stream, (SELECT MAX(originator_version) FROM stored_events WHERE originator_id = stream) AS seq
    FROM campaigns WHERE id IS NOT NULL"""

Rows = list[StoredEvent]


class Head(NamedTuple):
    seq: int
    hash: str


EMPTY = Head(0, FIRST_HASH)


class Log:
    def __init__(self, database: Database, stream: str, campaign_id: str, name: str, rules: Rules) -> None:
        self.database = database
        self.stream = stream
        self.id = campaign_id
        self.name = name
        self.rules = rules
        self.snapshots = Snapshots(database, stream, rules)
        self.files = Files(database, stream)

    def head(self) -> Head:
        """`EMPTY` once the campaign is deleted."""
        for row in self.database.events(self.stream, 0, None, limit=1, desc=True):
            if row.topic != TOMBSTONE:
                return Head(row.originator_version, load(row.state)["hash"])
        return EMPTY

    def records(self, after: int, upto: int) -> Iterator[bytes]:
        while after < upto:
            last = min(upto, after + PAGE)
            while last - after > _UNMEASURED and self._bytes(after, last) > _PAGE_BYTES:
                last = after + max(_UNMEASURED, (last - after) // 4)
            page = self.database.read(f"SELECT state {_BETWEEN} ORDER BY originator_version", self.stream, after, last)
            if len(page) != last - after:
                raise damaged()
            yield from [row["state"] for row in page]
            after = last

    def actions(self, after: int, upto: int) -> Iterator[Action]:
        """The actions that lie wholly within these events."""
        return actions_in(self.rules, map(load, self.records(after, upto)))

    def each(self, numbers: Sequence[int]) -> Iterator[Action]:
        """A few actions, in order. A number that is no action's is passed over."""
        firsts = [record for record in self._numbered(numbers) if record["seq"] == record["action"]]
        later = [seq for first in firsts for seq in range(first["seq"] + 1, first["seq"] + first["size"])]
        rest = [record for some in batches(later, lambda _: 0) for record in self._numbered(some)]
        if len(rest) < len(later):
            raise damaged()
        return actions_in(self.rules, sorted(firsts + rest, key=lambda record: record["seq"]))

    def action(self, number: int) -> Action | None:
        return next(self.each([number]), None)

    def start_of(self, seq: int) -> int:
        """The number of the action that has an event, or that seq itself if there is no such event yet."""
        return next((int(load(row.state)["action"]) for row in self.database.events(self.stream, seq - 1, seq, 1)), seq)

    def having(self, event: type[Event], after: int, upto: int) -> Iterator[Action]:
        """The actions within these events that begin with one of a type."""
        query = f"SELECT originator_version AS seq {_BETWEEN} AND topic = ? ORDER BY 1"
        numbers = [row["seq"] for row in self.database.read(query, self.stream, after, upto, event.type)]
        for start in range(0, len(numbers), FEW):
            yield from self.each(numbers[start : start + FEW])

    def since(self, head: Head) -> tuple[list[Action], Head]:
        """The next few actions that others have appended, and the head that they lead to. Mostly it is one query."""
        page = self.database.events(self.stream, head.seq, None, FEW)
        if not page or page[0].originator_version != head.seq + 1 or page[-1].topic == TOMBSTONE:
            return [], head
        records = [load(row.state) for row in page]
        records += self._rest_of(records[-1])
        return list(actions_in(self.rules, records)), Head(records[-1]["seq"], records[-1]["hash"])

    def backwards(self, upto: int) -> Iterator[Action]:
        """Newest first, from an action's last event."""
        size = FEW
        while upto > 0:
            page = list(self.actions(max(0, upto - size), upto))
            yield from reversed(page)
            upto, size = (page[0].number - 1, FEW) if page else (upto, size * 2)

    def command_ids(self, upto: int, count: int) -> dict[tuple[str | None, str], int]:
        """From the seat and command id of each of the last `count` actions to its number, oldest first."""
        firsts: list[tuple[str | None, str | None, int]] = []
        while upto > 0 and len(firsts) < count:
            records = map(load, self.records(max(0, upto - PAGE), upto))
            firsts[:0] = [(r.get("seat"), r.get("command_id"), r["seq"]) for r in records if r["seq"] == r["action"]]
            upto -= PAGE
        return {(seat, command_id): number for seat, command_id, number in firsts[-count:] if command_id}

    def seal(self, action: Action, head: Head) -> tuple[Rows, Head]:
        records, last = seal(self.rules, action, head.hash)
        types = (event.type for event in action.events)
        return self.rows(head.seq, zip(types, records, strict=True)), Head(action.seq, last)

    def rows(self, after: int, typed_records: Iterable[tuple[str, bytes]]) -> Rows:
        return [StoredEvent(self.stream, seq, *typed) for seq, typed in enumerate(typed_records, after + 1)]

    def append(self, rows: Rows) -> None:
        self.database.append(rows)

    def _numbered(self, seqs: Sequence[int]) -> list[Record]:
        marks = ", ".join("?" * len(seqs))
        query = f"SELECT state FROM stored_events WHERE originator_id = ? AND originator_version IN ({marks})"
        return [load(row["state"]) for row in self.database.read(query, self.stream, *seqs)] if seqs else []

    def _rest_of(self, record: Record) -> Iterator[Record]:
        """The later events of a record's action."""
        return map(load, self.records(record["seq"], record["action"] + record["size"] - 1))

    def _bytes(self, after: int, upto: int) -> int:
        query = f"SELECT SUM(length(state)) AS size {_BETWEEN}"
        return self.database.read(query, self.stream, after, upto)[0]["size"] or 0
