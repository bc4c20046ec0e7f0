"""A feed that keeps rows for each action. It only moves forward: an action that changes others revisits their rows."""

import threading
import time
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import merge
from itertools import groupby
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from domain.action import Step
from domain.campaign import Campaign
from domain.wording import WatchedWording, Wording
from server import keys
from server.campaigns.moment import Moment
from server.feeds.feed import Backlog, Feed, Loader
from server.store import batches, indexes, positions, schema
from server.store.database import Conflict
from server.store.log import EMPTY, Log
from server.store.positions import Position, Put

T = TypeVar("T")

QUIET_SECONDS = 10  # Indexing waits for a lull in play,
LONGEST_WAIT = 120  # but no longer than this.
BATCH_SECONDS = 0.1

_locks: WeakValueDictionary[tuple[str, str], threading.Lock] = WeakValueDictionary()
_making_a_lock = threading.Lock()


class Index(Feed):
    failure = "Indexing failed"

    @abstractmethod
    def rows(self, now: Moment, step: Step[Any], read: Wording) -> Iterable[Put]:
        """For the latest action of `now`, or an earlier one that it touches. All words must go through `read`."""

    def touched(self, now: Moment, after: int) -> Iterator[Step[Any]]:
        """The earlier actions, after a number and in order, whose rows the latest action changes."""
        return now.seen_each(reworded(now, after))

    def read(self, now: Moment, query: Callable[[], T]) -> T:
        """The answer to a query, once the index has all of a moment. If it has to, this does the indexing itself."""
        while True:
            if self.position(now.log).seq < now.seq:
                self.catch_up(now)
            answer = query()
            if self.position(now.log).seq >= now.seq:  # Or a rebuild began meanwhile.
                return answer

    def concerning(self, now: Moment, these: list[str], after: int, upto: int, desc: bool = False) -> Iterator[int]:
        """The numbers, in a range, of the actions to which this index gave all these concerns."""

        def find(after: int, upto: int) -> list[int]:
            return self.read(now, partial(indexes.concerning, now.log, these, after, upto, desc))

        return indexes.paged(find, after, upto, desc)

    def position(self, log: Log) -> Position:
        return positions.position_of(log, self.name)

    def catch_up(self, now: Moment) -> None:
        with self._lock(now.log):
            while (position := self.position(now.log)).seq < now.seq:
                try:
                    for _ in self._batches(now, position):
                        pass
                except Conflict:
                    if now.log.head() == EMPTY:
                        raise keys.wrong_key() from None
                    time.sleep(BATCH_SECONDS)  # Another process is at the same work.

    def due(self, backlog: Backlog) -> float:
        return min(backlog.last + QUIET_SECONDS, backlog.first + LONGEST_WAIT)

    def follow(self, log: Log, load: Loader) -> Iterator[None]:
        position, lock = self.position(log), self._lock(log)
        steps = self._batches(load(log), position) if position.seq < log.head().seq else iter(())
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

    def _batches(self, now: Moment, position: Position) -> Iterator[None]:
        """Each batch is prepared before its transaction opens, and is bounded in bytes and in time."""
        if position == positions.CLEARING:
            yield from positions.clear(now.log)
            position = positions.START
        puts, size, began = list[Put](), 0, time.monotonic()
        for reached, put, urgent in self._work(now, position):
            if put:
                puts.append(put)
                size += put.size
            full, moved = size >= batches.BYTES or time.monotonic() - began > BATCH_SECONDS, reached != position
            if full or (moved and urgent):
                positions.advance(now.log, self.name, position, reached, puts)
                if moved:
                    yield
                position, puts, size, began = reached, [], 0, time.monotonic()

    def _work(self, now: Moment, position: Position) -> Iterator[tuple[Position, Put | None, bool]]:
        """Each position on the way, each put that leads on from it, and whether all must be stored before going on.

        So a batch may end among one action's rows. Whoever goes on from its position writes them again, to no effect.
        """
        for then in now.moments(position.seq):
            before, action, after = then.last
            if before.wording is not after.wording:  # Which rows it touches is looked up in those stored.
                yield position, None, True
            for step in self.touched(then, position.revisited):
                yield from ((position, put, False) for put in self._rows(then, step))
                position = position._replace(revisited=step.action.number)
            yield from ((position, put, False) for put in self._rows(then, then.last))
            position = Position(action.seq)
        yield position, None, True

    def _rows(self, now: Moment, step: Step[Any]) -> Iterator[Put]:
        read = WatchedWording(now.campaign.wording.amended)
        for put in self.rows(now, step, read):
            yield from put.split()
        yield concerns(step, (f"words:{source}" for source in read.sources))

    def _lock(self, log: Log) -> threading.Lock:
        """So that readers and the runner in one process take turns, and do not each prepare the same batch."""
        with _making_a_lock:
            return _locks.setdefault((log.stream, self.name), threading.Lock())


def concerns(step: Step[Any], each: Iterable[str]) -> Put:
    """These are only ever added, so a concern says that an action did, on some line of play, have to do with it."""
    return Put(schema.CONCERNS, [(concern, step.action.number) for concern in each])


def reworded(now: Moment, after: int) -> Iterator[int]:
    """The earlier actions, after a number, with words that the latest action corrected or retracted."""
    before, action, campaign = now.last
    sources = _amended_by(action.number, campaign) if before.wording is not campaign.wording else ()
    found = (
        indexes.paged(partial(indexes.concerning, now.log, [f"words:{source}"]), after, action.number - 1)
        for source in sources
    )
    return (number for number, _ in groupby(merge(*found)))


def _amended_by(number: int, campaign: Campaign[Any]) -> list[int]:
    return [source for source, amendment in campaign.wording.amended.items() if amendment.by == number]
