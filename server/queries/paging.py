"""A page is bounded in bytes as well as in items, so only an empty one is the end."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

import orjson

T = TypeVar("T")

PAGE_BYTES = 1 << 20


def page_of(items: Iterable[T], limit: int) -> list[T]:
    """The first items. The last of them may go over the bytes, so that a long one still has a page."""
    page, size = [], 0
    for item in islice(items, limit):
        page.append(item)
        if (size := size + len(orjson.dumps(item))) >= PAGE_BYTES:
            break
    return page


def latest(items: Iterable[T], limit: int) -> Iterator[T]:
    """Enough of the last items to fill a page, newest first. It never holds more than that."""
    kept, size = deque[tuple[T, int]](), 0
    for item in items:
        kept.append((item, len(orjson.dumps(item))))
        size += kept[-1][1]
        while len(kept) > limit or size - kept[0][1] >= PAGE_BYTES:
            size -= kept.popleft()[1]
    return (item for item, _ in reversed(kept))


def groups_of(count: int, items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, count)), [])
