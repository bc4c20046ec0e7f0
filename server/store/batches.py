"""Long work on the store, cut into transactions so short that play goes on between them."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from server.store.database import Database
from server.store.schema import StreamTable

T = TypeVar("T")

BYTES = 1 << 18  # In one transaction, unless a single row has more.
ROWS = 500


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


@contextmanager
def giving_way() -> Iterator[None]:
    """Rest for as long as the block took. A lock that is taken again at once would never pass to whoever waits."""
    started = time.monotonic()
    yield
    time.sleep(min(time.monotonic() - started, 0.1))


def erasures(
    database: Database, table: StreamTable, stream: str, column: str = "stream"
) -> Iterator[tuple[str, tuple[object, ...]]]:
    """Statements, with their parameters, that each delete one batch of a stream's rows. Run each before the next."""
    key, marks = ", ".join(table.key), ", ".join("?" * len(table.key))
    size = f"length({table.bulk})" if table.bulk else "0"
    first_rows = f"SELECT {key}, {size} AS size FROM {table.name} WHERE {column} = ? ORDER BY {key} LIMIT ?"
    while rows := database.read(first_rows, stream, ROWS):
        for *_, last in batches(rows, lambda row: row["size"]):
            delete = f"DELETE FROM {table.name} WHERE {column} = ? AND ({key}) <= ({marks})"
            yield delete, (stream, *(last[name] for name in table.key))
