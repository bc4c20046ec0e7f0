"""One campaign's stream of events."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import Any, NamedTuple

import orjson
from eventsourcing.persistence import StoredEvent

from domain.action import Action
from domain.vocabulary import Event
from projections.presentation import Presentation
from server.store.database import Database
from server.store.records import FIRST_HASH, actions_in, damaged, load, seal
from server.store.snapshots import Snapshots

PAGE = 500

# Bulk reads skip the recorder, whose object for each row costs more than reading the row.
_RECORDS = """SELECT state FROM stored_events
    WHERE originator_id = ? AND originator_version > ? AND originator_version <= ? ORDER BY originator_version"""

_OF_A_TYPE = """SELECT originator_version AS seq FROM stored_events
    WHERE originator_id = ? AND originator_version > ? AND originator_version <= ? AND topic = ? ORDER BY 1"""

Rows = list[StoredEvent]


class Head(NamedTuple):
    seq: int
    hash: str


EMPTY = Head(0, FIRST_HASH)


class Log:
    def __init__(self, database: Database, stream: str, campaign_id: str, name: str, game: Presentation[Any]) -> None:
        self.database = database
        self.stream = stream
        self.id = campaign_id
        self.name = name
        self.game = game
        self.rules = game.rules
        self.snapshots = Snapshots(database, stream, game.rules)

    def head(self) -> Head:
        """`EMPTY` once the campaign is deleted."""
        for row in self.database.events(self.stream, 0, None, limit=1, desc=True):
            return Head(row.originator_version, load(row.state)["hash"])
        return EMPTY

    def records(self, after: int, upto: int) -> Iterator[bytes]:
        while after < upto:
            last = min(upto, after + PAGE)
            page = self.database.read(_RECORDS, self.stream, after, last)
            if len(page) != last - after:
                raise damaged()
            yield from [row["state"] for row in page]
            after = last

    def actions(self, after: int, upto: int) -> Iterator[Action]:
        """The actions that lie wholly within these events."""
        return actions_in(self.rules, map(load, self.records(after, upto)))

    def mentioning(self, names: Iterable[str], after: int, upto: int) -> Iterator[int]:
        """The numbers of the actions with a record that holds all these strings. No other record is parsed."""
        wanted = [orjson.dumps(name) for name in names]
        found = (load(record) for record in self.records(after, upto) if all(name in record for name in wanted))
        return (number for number, _ in groupby(record["action"] for record in found))

    def news(self, head: Head) -> tuple[list[Action], Head]:
        """What others have appended since, in as few queries as may be."""
        records: list[dict[str, Any]] = []
        while page := self.database.events(self.stream, head.seq + len(records), None, PAGE):
            records += (load(row.state) for row in page)
            if len(page) < PAGE:
                break
        if records:
            head = Head(records[-1]["seq"], records[-1]["hash"])
        return list(actions_in(self.rules, records)), head

    def action(self, number: int) -> Action | None:
        for row in self.database.events(self.stream, number - 1, number, limit=1):
            first = load(row.state)
            rest = map(load, self.records(number, first["action"] + first["size"] - 1))
            return next(actions_in(self.rules, chain([first], rest)), None)
        return None

    def backwards(self, upto: int) -> Iterator[Action]:
        """Newest first, from an action's last event."""
        size = 50
        while upto > 0:
            page = list(self.actions(max(0, upto - size), upto))
            yield from reversed(page)
            upto, size = (page[0].number - 1, PAGE) if page else (upto, size * 2)

    def having(self, event: type[Event], after: int, upto: int) -> Iterator[Action]:
        """The actions within these events that begin with one of a type."""
        for row in self.database.read(_OF_A_TYPE, self.stream, after, upto, event.type):
            if action := self.action(row["seq"]):
                yield action

    def command_ids(self, upto: int, count: int) -> dict[tuple[str | None, str], int]:
        """From the seat and command id of each of the last `count` actions to its number, oldest first."""
        firsts: list[dict[str, Any]] = []
        while upto > 0 and len(firsts) < count:
            records = map(load, self.records(max(0, upto - PAGE), upto))
            firsts[:0] = [record for record in records if record["seq"] == record["action"]]
            upto -= PAGE
        return {(r.get("seat"), r["command_id"]): r["action"] for r in firsts[-count:] if "command_id" in r}

    def seal(self, action: Action, head: Head) -> tuple[Rows, Head]:
        records, last = seal(self.rules, action, head.hash)
        types = (event.type for event in action.events)
        return self.rows(head.seq, zip(types, records, strict=True)), Head(action.seq, last)

    def rows(self, after: int, typed_records: Iterable[tuple[str, bytes]]) -> Rows:
        return [StoredEvent(self.stream, seq, *typed) for seq, typed in enumerate(typed_records, after + 1)]

    def append(self, rows: Rows) -> None:
        self.database.append(rows)
