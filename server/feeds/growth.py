"""Following the eventsourcing library's notification log, which says which campaigns have grown."""

import logging
import threading
from collections.abc import Callable

from server.store.database import Unavailable
from server.store.store import Growth, Store

POLL_SECONDS = 0.25

logger = logging.getLogger("storyfold")


class GrowthWatcher:
    """It reads the log when the database says so, and on a timer, since a wake-up can be lost."""

    def __init__(self, store: Store, *listeners: Callable[[list[Growth]], object]) -> None:
        self._store = store
        self._listeners = listeners
        self._position = store.database.last_notification()
        self._woken = threading.Event()
        self._stopping = False
        self._away = False
        self._thread = threading.Thread(target=self._run, name="growth", daemon=True)

    def start(self) -> None:
        self._store.database.listen(self._woken.set)
        self._thread.start()

    def stop(self) -> None:
        """After one last look."""
        self._stopping = True
        self._woken.set()
        self._thread.join()

    def _run(self) -> None:
        stopping = False
        while not stopping:
            self._woken.wait(POLL_SECONDS)
            self._woken.clear()
            stopping = self._stopping
            self._look()

    def _look(self) -> None:
        """If the database goes away before every listener has heard, they all hear the same growth again."""
        try:
            growth, position = self._store.grown_since(self._position)
            for listener in self._listeners if growth else ():
                listener(growth)
        except Unavailable as error:
            if not self._away:
                logger.error("The database is away: %s", error.reason)
            self._away = True
            return
        if self._away:
            logger.info("The database is back.")
        self._away, self._position = False, position
