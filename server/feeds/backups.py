"""A backup after each session. A copy holds every campaign, so sessions that end close together share one."""

import logging
import time
from collections.abc import Iterator, Sequence

from domain.table.events import SessionEnded
from server.feeds.feed import Backlog, Feed, Loader
from server.store import backups, positions
from server.store.database import Database, Unavailable
from server.store.log import Log
from server.store.positions import Position
from server.store.store import Growth, Store

FIRST_GAP = 1  # Seconds from one copy to the next. It doubles with each copy taken in the last hour,
LONGEST_GAP = 900  # up to this.

logger = logging.getLogger("storyfold")


class Backups(Feed):
    name = "backups"
    failure = "A backup failed"
    finishes_before_a_stop = True

    def __init__(self, store: Store, kept: int) -> None:
        self._store = store
        self._kept = kept
        self._tried: list[float] = []
        self._copied: dict[str, int] = {}  # How far the latest copy has each stream, at least.

    def wanted(self, database: Database, growth: Sequence[Growth]) -> set[str]:
        return {each.stream for each in growth if each.type == SessionEnded.type}

    def due(self, backlog: Backlog) -> float:
        if not self._tried or backlog.last <= self._tried[-1]:
            return backlog.first
        return self._tried[-1] + min(LONGEST_GAP, FIRST_GAP * 2.0 ** (len(self._tried) - 1))

    def follow(self, log: Log, load: Loader) -> Iterator[None]:
        was, head = positions.position_of(log, self.name), log.head().seq
        if any(log.having(SessionEnded, max(was.seq, self._copied.get(log.stream, 0)), head)):
            self._copy()
        if head > was.seq:
            positions.advance(log, self.name, was, Position(head))
        yield

    def _copy(self) -> None:
        now, heads = time.monotonic(), self._store.heads()
        self._tried = [*(then for then in self._tried if now - then < 3_600), now]
        try:
            if taken := backups.after_session(self._store.database, self._kept):
                logger.info("A session ended, so the store was backed up to %s.", taken)
        except Unavailable as error:
            logger.error("%s, and will be tried again: %s", self.failure, error.reason)
            raise
        self._copied = heads
