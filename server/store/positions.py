"""How far each feed has followed a campaign's log. A position moves in one transaction with the feed's rows."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from server.store import schema
from server.store.batches import BYTES, ROWS, Statement, erasures, listing, taking_turns
from server.store.database import Conflict, Cursor, Database, Row
from server.store.log import HEADS, Log

TRUSTED_SECONDS = 0.2  # A reader trusts a position for this long, so no row is cleared any sooner.
_CLEARING = "(clearing)"  # A row by this name says that the campaign's indexes are being emptied.
_POSITION = "SELECT feed, seq, revisited FROM feed_positions WHERE stream = ? AND feed IN (?, ?)"


class Position(NamedTuple):
    seq: int  # Actions that end by here are taken in.
    revisited: int = 0  # The next may touch many earlier ones, and has been carried through to those up to here.


START, CLEARING = Position(0), Position(-1)


class IndexWrite(NamedTuple):
    """Rows to add. With `replacing`, they take the place of those whose key begins with those values."""

    table: schema.StreamTable
    rows: Sequence[tuple[object, ...]]
    replacing: tuple[int, ...] = ()

    @property
    def size(self) -> int:
        """In bytes, roughly."""
        if not self.rows and any(self.replacing[1:]):  # It erases one piece of something long.
            return BYTES
        return sum(64 + sum(len(value) for value in row if isinstance(value, str | bytes)) for row in self.rows)

    def split(self) -> Iterable["IndexWrite"]:
        """The same, in writes that a batch can hold."""
        if self.replacing:
            return [self]
        return (IndexWrite(self.table, self.rows[start : start + ROWS]) for start in range(0, len(self.rows), ROWS))


def position_of(log: Log, feed: str) -> Position:
    return _position(log.database.read(_POSITION, log.stream, feed, _CLEARING))


def streams_behind(database: Database, feed: str) -> list[str]:
    query = f"""SELECT stream FROM ({HEADS}) AS heads WHERE seq > COALESCE(
        (SELECT seq FROM feed_positions WHERE stream = heads.stream AND feed = ?), 0)"""
    return [row["stream"] for row in database.read(query, feed)]


def advance(log: Log, feed: str, was: Position, to: Position, writes: Iterable[IndexWrite] = ()) -> None:
    """Exactly once: it is a `Conflict` if another process has moved the position, or the campaign is gone."""
    statements = list(_statements(log.stream, writes))
    with taking_turns(), _at(log, feed, was) as cursor:
        for statement in statements:
            cursor.execute(*statement)
        cursor.execute(
            """INSERT INTO feed_positions (stream, feed, seq, revisited) VALUES (?, ?, ?, ?)
               ON CONFLICT (stream, feed) DO UPDATE SET seq = excluded.seq, revisited = excluded.revisited""",
            (log.stream, feed, *to),
        )


def start_again(log: Log, feed: str) -> None:
    """Forget the index's position. Whoever next wants it finds it `CLEARING`, and must `clear` first."""
    with log.database.campaign_locked(log.stream) as cursor:
        forget = "DELETE FROM feed_positions WHERE stream = ? AND feed = ?"
        cursor.executemany(forget, [(log.stream, feed), (log.stream, _CLEARING)])
        mark = "INSERT INTO feed_positions (stream, feed, seq, revisited) VALUES (?, ?, ?, ?)"
        cursor.execute(mark, (log.stream, _CLEARING, *CLEARING))


def clear(log: Log) -> Iterator[None]:
    """Empty the indexes, a batch for each step."""
    time.sleep(TRUSTED_SECONDS)
    for table in schema.INDEXES:
        for statement, parameters in erasures(log.database, table, log.stream):
            with taking_turns(), _at(log, _CLEARING, CLEARING) as cursor:
                cursor.execute(statement, parameters)
            yield
    log.database.write("DELETE FROM feed_positions WHERE stream = ? AND feed = ?", log.stream, _CLEARING)


@contextmanager
def _at(log: Log, feed: str, position: Position) -> Iterator[Cursor]:
    with log.database.campaign_locked(log.stream) as cursor:
        if _position(cursor.execute(_POSITION, (log.stream, feed, _CLEARING)).fetchall()) != position:
            raise Conflict
        yield cursor


def _position(rows: list[Row]) -> Position:
    return min((Position(row["seq"], row["revisited"]) for row in rows), default=START)


def _statements(stream: str, writes: Iterable[IndexWrite]) -> Iterator[Statement]:
    """Of writes that replace the same rows, the last stands."""
    for table, its in groupby(sorted(writes, key=lambda write: write.table.name), lambda write: write.table):
        latest = {write.replacing or object(): write for write in its}.values()
        replaced = defaultdict(list)
        for first, *rest in (write.replacing for write in latest if write.replacing):
            replaced[*rest].append((first,))
        for others, firsts in replaced.items():
            same = "".join(f" AND {name} = ?" for name in table.key[1 : 1 + len(others)])
            delete = f"DELETE FROM {table.name} WHERE stream = ?{same} AND {table.key[0]} IN ({{}})"
            yield from listing(delete, firsts, stream, *others)
        insert = f"INSERT INTO {table.name} (stream, {', '.join(table.columns)}) VALUES {{}} ON CONFLICT DO NOTHING"
        yield from listing(insert, [(stream, *row) for write in latest for row in write.rows])
