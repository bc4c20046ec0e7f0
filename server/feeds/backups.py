"""Automatic backups: soon after a session ends, some minutes after any other change, and when the server stops.

They have a thread of their own, so that a large one holds up no feed. A copy has every campaign.
"""

import logging
import math
import threading
import time
from collections.abc import Sequence

from domain.refusal import Refusal
from domain.table.events import SessionEnded
from server.settings import Settings
from server.store import backups
from server.store.database import Unavailable
from server.store.sqlite import SQLite
from server.store.store import Growth, Store

FIRST_GAP = 1  # Seconds between the copies of sessions. It doubles with each one taken in the last hour.
RETRY_SECONDS = 60

logger = logging.getLogger("storyfold")


class Backups:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.problem: str | None = None  # Until one is next taken.
        self._database = store.database if settings.backups and isinstance(store.database, SQLite) else None
        self._kept, self._delay = settings.backups, settings.backup_minutes * 60
        self._due, self._has_a_session = 0.0, False  # Anything may have changed while no server ran.
        self._sessions: list[float] = []
        self._changed = threading.Condition()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="backups", daemon=True)

    @property
    def are_on(self) -> bool:
        return self._database is not None

    def start(self) -> None:
        self._thread.start()

    def wake(self, growth: Sequence[Growth]) -> None:
        with self._changed:
            now = time.monotonic()
            due = now + self._delay
            if any(each.type == SessionEnded.type for each in growth):
                self._sessions, self._has_a_session = [then for then in self._sessions if now - then < 3_600], True
                due = min(due, self._sessions[-1] + FIRST_GAP * 2 ** (len(self._sessions) - 1) if self._sessions else 0)
            if due < self._due:
                self._due = due
                self._changed.notify()

    def stop(self) -> None:
        with self._changed:
            self._stopping = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        stopping = False
        while self._database and not stopping:
            with self._changed:
                while not self._stopping and (left := self._due - time.monotonic()) > 0:
                    self._changed.wait(min(left, 3_600))
                stopping, has_a_session = self._stopping, self._has_a_session
                self._due, self._has_a_session = math.inf, False
                self._sessions += [time.monotonic()] * has_a_session
            self._take(self._database, has_a_session)

    def _take(self, database: SQLite, has_a_session: bool) -> None:
        try:
            if not backups.is_backed_up(database):
                taken = backups.automatic(database, "session" if has_a_session else "timed", self._kept)
                logger.info("The store was backed up to %s.", taken)
            self.problem = None
        except (Refusal, OSError) as error:
            self.problem = error.reason if isinstance(error, Unavailable) else str(error)
            logger.error("A backup failed: %s", self.problem)
            with self._changed:
                self._due = min(self._due, time.monotonic() + min(RETRY_SECONDS, self._delay))
                self._has_a_session |= has_a_session
