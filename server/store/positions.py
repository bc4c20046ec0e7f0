"""How far each feed has followed a campaign's log. A position moves in one transaction with the feed's rows."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from server.store import schema
from server.store.batches import BYTES, ROWS, Statement, erasures, listing, taking_turns
from server.store.database import Conflict, Cursor, Database, Row
from server.store.log import HEADS, Log

_ROW_BYTES = 16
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
    rows: Sequence[tuple[Any, ...]]
    replacing: tuple[int, ...] = ()

    @property
    def size(self) -> int:
        """In bytes, roughly, of what takes time to store: a little for each row, and its table's long column."""
        table, rows, replacing = self
        if not rows and any(replacing[1:]):  # It erases one piece of something long.
            return BYTES
        return _ROW_BYTES * len(rows) + (sum([len(row[-1]) for row in rows]) if table.bulk else 0)


def adding(table: schema.StreamTable, rows: Sequence[tuple[Any, ...]]) -> list[IndexWrite]:
    """Any number of short rows, in writes that a batch can hold."""
    return [IndexWrite(table, rows[start : start + ROWS]) for start in range(0, len(rows), ROWS)]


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


def rows_in(log: Log) -> int:
    count = "SELECT COUNT(*) AS rows FROM {} WHERE stream = ?"
    return sum(log.database.read(count.format(table.name), log.stream)[0]["rows"] for table in schema.INDEXES)


def clear(log: Log) -> Iterator[int]:
    """Empty the indexes, a batch for each step, which says how many rows went."""
    untrusted_at = time.monotonic() + TRUSTED_SECONDS
    for table in schema.INDEXES:
        for statement, parameters in erasures(log.database, table, log.stream):
            time.sleep(max(0, untrusted_at - time.monotonic()))
            with taking_turns(), _at(log, _CLEARING, CLEARING) as cursor:
                erased = cursor.execute(statement, parameters).rowcount
            yield erased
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
    """Writes that replace rows come after those that only add. Of those that replace the same rows, the last stands."""
    alike: dict[tuple[bool, str], dict[object, IndexWrite]] = defaultdict(dict)
    for place, write in enumerate(writes):
        alike[bool(write.replacing), write.table.name][write.replacing or place] = write
    for latest in (list(alike[kind].values()) for kind in sorted(alike)):
        table, replaced = latest[0].table, defaultdict(list)
        for key in [write.replacing for write in latest if write.replacing]:
            replaced[key[1:]].append(key[:1])
        for others, actions in replaced.items():
            same = "".join(f" AND {name} = ?" for name in table.key[1 : 1 + len(others)])
            delete = f"DELETE FROM {table.name} WHERE stream = ?{same} AND action IN ({{}})"
            yield from listing(delete, actions, stream, *others)
        insert = f"INSERT INTO {table.name} (stream, {', '.join(table.columns)}) VALUES {{}} ON CONFLICT"
        if table is schema.TAGS:
            merge = "(stream, tag, block) DO UPDATE SET bits = action_tags.bits | excluded.bits"
            yield from listing(f"{insert} {merge}", _in_blocks(stream, latest))
        else:
            yield from listing(f"{insert} DO NOTHING", [(stream, *row) for write in latest for row in write.rows])


def _in_blocks(stream: str, writes: Iterable[IndexWrite]) -> list[tuple[str, str, int, int]]:
    """Each write of tags has rows of a tag and an action. In their key's order, the blocks go in sooner."""
    blocks: dict[int, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for write in writes:
        for tag, action in write.rows:
            blocks[action // schema.BLOCK][tag] |= 1 << action % schema.BLOCK
    return sorted([(stream, tag, block, bits) for block, tags in blocks.items() for tag, bits in tags.items()])
