"""The timeline, a page at a time in either direction. It never waits for an index."""

from collections.abc import Iterator
from typing import Any

from domain.action import Step
from projections.history.timeline import entry_of, scene_told_of
from projections.shapes import Entry
from server.feeds.index import INDEX
from server.feeds.tags import told_tag
from server.queries.paging import latest, page_of
from server.queries.reader import Reader
from server.store import indexes

_STRIDE = 1_000  # Events. Each stride starts from a snapshot.


def entries_after(reader: Reader, after: int, before: int | None, limit: int) -> list[Entry]:
    """The earliest between two actions."""
    return page_of(_forwards(reader, after, reader.last_before(before), limit), limit)


def entries_before(reader: Reader, before: int | None, limit: int) -> list[Entry]:
    """The latest before an action, oldest first."""
    strides = strides_back(reader, 0, reader.last_before(before), 2 * limit, max(_STRIDE, 2 * limit))
    return page_of((entry for steps in strides for entry in latest(_entries(reader, steps), limit)), limit)[::-1]


def _forwards(reader: Reader, after: int, last: int, limit: int) -> Iterator[Entry]:
    while (after := _next_told(reader, after, last, desc=False) - 1) < last:
        upto = min(last, after + max(_STRIDE, 2 * limit))
        yield from _entries(reader, _steps(reader, after, upto))
        after = upto


def strides_back(reader: Reader, after: int, upto: int, first: int, later: int) -> Iterator[Iterator[Step[Any]]]:
    """The past can only be folded forwards, so this goes back in strides of so many events, until no more is asked."""
    stride = first
    while upto > after and (upto := _next_told(reader, after, upto, desc=True)) > after:
        start = max(after, upto - stride)
        yield _steps(reader, start, upto)
        upto, stride = start, later


def _next_told(reader: Reader, after: int, upto: int, desc: bool) -> int:
    """The first or last action in a range that may have an entry for this reader, or a number just beyond the range.

    An import of notes is thousands of actions with none. The index leads past them, as far as it has got.
    """
    log = reader.now.log
    indexed = min(upto, INDEX.position(log).seq)
    if desc and indexed < upto:
        return upto
    found = indexes.tagged_any(log, [told_tag("table"), told_tag(reader.audience)], after, indexed, desc, limit=1)
    if INDEX.position(log).seq < indexed:  # A rebuild has begun.
        return upto if desc else after + 1
    return max(found, default=after) if desc else min(found, default=max(after, indexed) + 1)


def _steps(reader: Reader, after: int, upto: int) -> Iterator[Step[Any]]:
    return (step for step in reader.now.seen(after, upto) if step.action.number > after)


def _entries(reader: Reader, steps: Iterator[Step[Any]]) -> Iterator[Entry]:
    return filter(None, (entry_of(reader.game, step, reader.seen, scene_told_of(reader.now, step)) for step in steps))
