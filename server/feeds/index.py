"""The one feed behind every index. It only moves forward: an action that changes others writes their rows again."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from heapq import merge
from itertools import accumulate, groupby, pairwise, repeat, tee
from typing import Any
from weakref import WeakValueDictionary

from domain.action import Step
from domain.history.events import HistoryRevised
from server import keys
from server.campaigns.moment import Moment, Progress
from server.feeds.feed import Backlog, Feed, Loader
from server.feeds.rows import Subject, prepared, rows_of
from server.feeds.tags import words_tag
from server.store import batches, indexes, positions
from server.store.database import Conflict
from server.store.log import EMPTY, Log
from server.store.positions import IndexWrite, Position

QUIET_SECONDS = 10  # Indexing waits for a lull in play,
LONGEST_WAIT = 120  # but no longer than this.
BATCH_SECONDS = 0.1

Moments = Callable[[int], Iterable[Moment]]  # One for each action that ends after a seq.

_locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
_making_a_lock = threading.Lock()


class Index(Feed):
    name = "index"
    failure = "Indexing failed"

    def rebuild(self, log: Log, clearing: Progress | None = None, building: Progress | None = None) -> None:
        """Make the snapshots and the index again, in one pass over the log."""
        head = log.head().seq

        def moments(after: int) -> Iterator[Moment]:
            start = Moment.at(log, after)
            return start.living(log.actions(start.seq, head), head)

        log.snapshots.clear()
        positions.start_again(log, self.name)
        rows = positions.rows_in(log)
        with suppress(Conflict):  # A server was at the same work, and finished it.
            for done in accumulate(positions.clear(log)):
                if clearing:
                    clearing(done, rows)
        self._reach(log, head, moments, building)
        Moment.at(log, head)  # If a server indexed the last part, this leaves the snapshots of that part.

    def position(self, log: Log) -> Position:
        return positions.position_of(log, self.name)

    def catch_up(self, now: Moment) -> None:
        self._reach(now.log, now.seq, now.moments)

    def due(self, backlog: Backlog) -> float:
        return min(backlog.last + QUIET_SECONDS, backlog.first + LONGEST_WAIT)

    def follow(self, log: Log, load: Loader) -> Iterator[None]:
        position, lock = self.position(log), self._lock(log)
        steps = self._batches(log, load(log).moments, position) if position.seq < log.head().seq else iter(())
        while True:
            if not lock.acquire(blocking=False):
                raise Conflict  # A reader could not wait, and is doing it.
            try:
                next(steps)
            except StopIteration:
                return
            finally:
                lock.release()
            yield

    def _reach(self, log: Log, seq: int, moments: Moments, progress: Progress | None = None) -> None:
        with self._lock(log):
            while (position := self.position(log)).seq < seq:
                try:
                    for reached in self._batches(log, moments, position):
                        if progress:
                            progress(reached.seq, seq)
                except Conflict:
                    if log.head() == EMPTY:
                        raise keys.wrong_key() from None
                    time.sleep(BATCH_SECONDS)  # Another process is at the same work.

    def _batches(self, log: Log, moments: Moments, position: Position) -> Iterator[Position]:
        """Each batch is prepared before its transaction opens, and is bounded in bytes and in time."""
        if position == positions.CLEARING:
            position = positions.START
            yield from (positions.START for _ in positions.clear(log))
        writes, size, ends = list[IndexWrite](), 0, time.monotonic() + BATCH_SECONDS
        for reached, write in _work(moments(position.seq), position):
            more = write.size if write else 0
            full = writes and (size + more > batches.BYTES or time.monotonic() > ends)
            if full or (not write and reached != position):
                positions.advance(log, self.name, position, reached, writes)
                if reached != position:
                    yield reached
                position, writes, size, ends = reached, [], 0, time.monotonic() + BATCH_SECONDS
            if write:
                writes.append(write)
                size += more

    def _lock(self, log: Log) -> threading.Lock:
        """So that readers and the runner in one process take turns, and do not each prepare the same batch."""
        with _making_a_lock:
            return _locks.setdefault(log.stream, threading.Lock())


def _work(moments: Iterable[Moment], position: Position) -> Iterator[tuple[Position, IndexWrite | None]]:
    """Each write that is needed, with the position that is safe before it. None asks that all so far be stored.

    So a batch may end among a few actions' rows. Whoever goes on from its position writes them again, to no effect.
    """
    for run in _runs(moments):
        then = run[0].now
        if _amends(then.last):
            yield position, None  # Which rows it touches is looked up in those stored.
        for some in prepared((then, *steps) for steps in _touched(then, position.revisited)):
            yield from zip(repeat(position), rows_of(some, again=True))
            position = position._replace(revisited=some[-1].action.number)
        yield from zip(repeat(position), rows_of(run, again=False))
        position = Position(run[-1].now.seq)
    yield position, None


def _runs(moments: Iterable[Moment]) -> Iterator[list[Subject]]:
    """A few actions at a time. Only the first of each run may change the rows of earlier ones."""
    for some in prepared((then, last := then.last, last) for then in moments):
        starts = [at for at, each in enumerate(some) if not at or _amends(each.standing) or _revises(each.standing)]
        yield from (some[start:end] for start, end in pairwise((*starts, len(some))))


def _amends(step: Step[Any]) -> bool:
    return step.before.wording.amended is not step.after.wording.amended


def _revises(step: Step[Any]) -> bool:
    return isinstance(step.action.events[0], HistoryRevised)


def _touched(now: Moment, after: int) -> Iterator[tuple[Step[Any] | None, Step[Any]]]:
    """The earlier actions, after a number, whose rows the latest changes: as the table saw each, and as it stands.

    An undo changes only ledgers and traces: what later actions did, until the two lines of play meet again.
    """
    _, action, campaign = now.last
    if _revises(now.last):
        yield from ((None, step) for step in now.revised(after))
    elif _amends(now.last):
        amended = campaign.wording.amended.items()
        sources = [source for source, fields in amended if any(each.by == action.number for each in fields.values())]
        numbers = tee(
            repeating(
                lambda tag: indexes.paged(partial(indexes.tagged, now.log, [tag]), after, action.number - 1),
                sources,
                after,
            )
        )
        yield from zip(now.seen_each(numbers[0]), now.standing_each(numbers[1]), strict=True)


def repeating(tagged: Callable[[str], Iterable[int]], sources: list[int], after: int = 0) -> Iterator[int]:
    """In order, and after a number: these actions, and those whose rows repeat their words."""
    own = sorted(source for source in sources if source > after)
    return (number for number, _ in groupby(merge(own, *(tagged(words_tag(source)) for source in sources))))


INDEX = Index()
