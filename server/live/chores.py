"""Work that follows from play but is kept off the write path: snapshots, the search index and backups."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import Protocol

from domain.action import Action
from domain.history.events import HistoryRevised
from domain.refusal import Refusal
from domain.table.events import SessionEnded
from server.campaigns.moment import Moment
from server.queries import search
from server.store import backups
from server.store.snapshots import INTERVAL, is_due
from server.store.store import Store

QUIET_SECONDS = 30  # A table that has been still this long has its search index brought up to date.

logger = logging.getLogger("storyfold")


class Played(Protocol):
    now: Moment


class Chores:
    def __init__(self, store: Store, backups_kept: int) -> None:
        self._store = store
        self._backups_kept = backups_kept
        self._snapshots = ThreadPoolExecutor(1, "snapshots")
        self._slow = ThreadPoolExecutor(1, "chores")  # So that no snapshot waits behind a backup.
        self._backup: Future[None] | None = None
        self._unindexed: dict[Played, float] = {}
        self._closing = False

    def after(self, table: Played, action: Action) -> None:
        """This server has just stored an action."""
        now = table.now
        self._unindexed[table] = time.monotonic()
        if is_due(action, now.campaign):
            self._snapshots.submit(_attempt, "A snapshot", now.log.snapshots.keep, now.seq, now.campaign)
        event = action.events[0]
        if type(event) is HistoryRevised and action.number - event.reach > INTERVAL:
            self._slow.submit(
                _attempt, "Refolding", Moment.at, now.log, now.seq
            )  # It leaves snapshots of the new line.
        if type(event) is SessionEnded:
            if self._backup:
                self._backup.cancel()  # If it has not begun, the next will do for both.
            self._backup = self._slow.submit(_attempt, "A backup", self._back_up)

    def when_quiet(self) -> None:
        for table, since in list(self._unindexed.items()):
            if time.monotonic() - since > QUIET_SECONDS:
                del self._unindexed[table]
                self._slow.submit(_attempt, "Indexing", search.catch_up, table.now._replace(progress=self._check))

    def close(self) -> None:
        self._closing = True
        self._snapshots.shutdown()
        if self._backup:
            self._backup.result()
        self._slow.shutdown(cancel_futures=True)

    def _check(self, done: int, total: int) -> None:
        """Indexing a long campaign must not hold up a stop. It goes on from its position next time."""
        if self._closing:
            raise CancelledError

    def _back_up(self) -> None:
        if taken := backups.after_session(self._store.database, self._backups_kept):
            logger.info("A session ended, so the store was backed up to %s.", taken)


def _attempt(what: str, chore: Callable[..., object], *arguments: object) -> None:
    try:
        chore(*arguments)
    except CancelledError:
        pass
    except (Refusal, OSError) as error:
        logger.error("%s failed: %s", what, getattr(error, "reason", error))
    except Exception:
        logger.exception("%s failed.", what)
