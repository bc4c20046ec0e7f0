"""How far each feed has followed a campaign's log. A position moves in one transaction with the feed's rows."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from server.store import schema
from server.store.batches import BYTES, ROWS, Statement, erasures, giving_way, listing
from server.store.database import Conflict, Cursor, Database, Row
from server.store.log import HEADS, Log

_CLEARING = "(clearing)"  # A row by this name says that the campaign's indexes are being emptied.
_POSITION = "SELECT feed, seq, revisited FROM feed_positions WHERE stream = ? AND feed IN (?, ?)"


class Position(NamedTuple):
    seq: int  # Actions that end by here are taken in.
    revisited: int = 0  # The next may touch many earlier ones, and has been carried through to those up to here.


START, CLEARING = Position(0), Position(-1)


class Put(NamedTuple):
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

    def split(self) -> Iterable["Put"]:
        """The same, in puts that a batch can hold."""
        if self.replacing:
            return [self]
        return (Put(self.table, self.rows[start : start + ROWS]) for start in range(0, len(self.rows), ROWS))


def position_of(log: Log, feed: str) -> Position:
    return _position(log.database.read(_POSITION, log.stream, feed, _CLEARING))


def streams_behind(database: Database, feed: str) -> list[str]:
    query = f"""SELECT stream FROM ({HEADS}) AS heads WHERE seq > COALESCE(
        (SELECT seq FROM feed_positions WHERE stream = heads.stream AND feed = ?), 0)"""
    return [row["stream"] for row in database.read(query, feed)]


def advance(log: Log, feed: str, was: Position, to: Position, puts: Iterable[Put] = ()) -> None:
    """Exactly once: it is a `Conflict` if another process has moved the position, or the campaign is gone."""
    statements = list(_statements(log.stream, puts))
    with giving_way(), _at(log, feed, was) as cursor:
        for statement in statements:
            cursor.execute(*statement)
        cursor.execute(
            """INSERT INTO feed_positions (stream, feed, seq, revisited) VALUES (?, ?, ?, ?)
               ON CONFLICT (stream, feed) DO UPDATE SET seq = excluded.seq, revisited = excluded.revisited""",
            (log.stream, feed, *to),
        )


def start_again(log: Log, feeds: Iterable[str]) -> None:
    """Forget the indexes' positions. Whoever next wants one finds it `CLEARING`, and must `clear` first."""
    with log.database.campaign_locked(log.stream) as cursor:
        forget = "DELETE FROM feed_positions WHERE stream = ? AND feed = ?"
        cursor.executemany(forget, [(log.stream, feed) for feed in (*feeds, _CLEARING)])
        mark = "INSERT INTO feed_positions (stream, feed, seq, revisited) VALUES (?, ?, ?, ?)"
        cursor.execute(mark, (log.stream, _CLEARING, *CLEARING))


def clear(log: Log) -> Iterator[None]:
    """Empty the indexes, a batch for each step."""
    for table in schema.INDEXES:
        for statement, parameters in erasures(log.database, table, log.stream):
            with giving_way(), _at(log, _CLEARING, CLEARING) as cursor:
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


def _statements(stream: str, puts: Iterable[Put]) -> Iterator[Statement]:
    """Of puts that replace the same rows, the last stands."""
    for table, its in groupby(sorted(puts, key=lambda put: put.table.name), lambda put: put.table):
        latest = {put.replacing or object(): put for put in its}.values()
        replaced = defaultdict(list)
        for first, *rest in (put.replacing for put in latest if put.replacing):
            replaced[*rest].append((first,))
        for others, firsts in replaced.items():
            same = "".join(f" AND {name} = ?" for name in table.key[1 : 1 + len(others)])
            delete = f"DELETE FROM {table.name} WHERE stream = ?{same} AND {table.key[0]} IN ({{}})"
            yield from listing(delete, firsts, stream, *others)
        insert = f"INSERT INTO {table.name} (stream, {', '.join(table.columns)}) VALUES {{}} ON CONFLICT DO NOTHING"
        yield from listing(insert, [(stream, *row) for put in latest for row in put.rows])
