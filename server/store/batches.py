"""Long work on the store, cut into transactions so short that play goes on between them."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, pairwise
from typing import TypeVar, cast

from server.store.database import Database
from server.store.schema import StreamTable

T = TypeVar("T")

BYTES = 1 << 16  # In one transaction, unless a single row has more.
ROWS = 500
VALUES = 900  # In one statement. An older SQLite takes 999.

_thread = threading.local()
Statement = tuple[str, Sequence[object]]


def batches(items: Iterable[T], size: Callable[[T], int]) -> Iterator[list[T]]:
    batch, total = list[T](), 0
    for item in items:
        if batch and (total + size(item) > BYTES or len(batch) >= ROWS):
            yield batch
            batch, total = [], 0
        batch.append(item)
        total += size(item)
    if batch:
        yield batch


def one_ahead(items: Iterable[T]) -> Iterator[T]:
    """Each item once the next has been taken, so that the work which that begins is under way."""
    return (cast(T, item) for item, _ in pairwise(chain(items, [None])))


@contextmanager
def taking_turns() -> Iterator[None]:
    """A thread first rests for as long as its last such block took, unless it has been at other work meanwhile.

    A lock that is taken again at once would never pass to whoever waits.
    """
    if (rest := getattr(_thread, "rested_at", 0) - time.monotonic()) > 0:
        time.sleep(rest)
    started = time.monotonic()
    yield
    ended = time.monotonic()
    _thread.rested_at = ended + min(ended - started, 0.1)


def listing(sql: str, rows: Sequence[Sequence[object]], *first: object) -> Iterator[Statement]:
    """Statements that have many rows in the place of `{}`.

    One for each row would hold the lock far longer: after each, a thread must win the interpreter back from the others.
    """
    if rows:
        marks, at_once = f"({', '.join('?' * len(rows[0]))})", VALUES // len(rows[0])
        for some in (rows[start : start + at_once] for start in range(0, len(rows), at_once)):
            yield sql.format(", ".join([marks] * len(some))), [*first, *chain.from_iterable(some)]


def erasures(database: Database, table: StreamTable, stream: str, column: str = "stream") -> Iterator[Statement]:
    """Statements that each delete one batch of a stream's rows. Run each before the next."""
    key, marks = ", ".join(table.key), ", ".join("?" * len(table.key))
    size = f"length({table.bulk})" if table.bulk else "0"
    first_rows = f"SELECT {key}, {size} AS size FROM {table.name} WHERE {column} = ? ORDER BY {key} LIMIT ?"
    while rows := database.read(first_rows, stream, ROWS):
        for *_, last in batches(rows, lambda row: row["size"]):
            delete = f"DELETE FROM {table.name} WHERE {column} = ? AND ({key}) <= ({marks})"
            yield delete, (stream, *(last[name] for name in table.key))
