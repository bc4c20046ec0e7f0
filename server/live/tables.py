"""All the campaigns in memory: opening them, following what other processes write, and letting idle ones go."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from domain.refusal import Refusal
from server import keys, metrics
from server.live.chores import Chores
from server.live.table import LiveTable
from server.settings import Settings
from server.store.database import Unavailable
from server.store.group_commit import GroupCommit
from server.store.store import Store

POLL_SECONDS = 0.25
SWEEP_SECONDS = 1

logger = logging.getLogger("storyfold")


class Tables:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self._settings = settings
        self._tables: dict[str, LiveTable] = {}
        self._opening: dict[str, asyncio.Task[LiveTable]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._chores = Chores(store, settings.backups)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._committer = GroupCommit(self.store.database)
        self._spawn(self._follow(self.store.position()))
        self._spawn(self._sweep())
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            self._committer.close()
            self._chores.close()

    async def fresh(self, campaign_id: str) -> LiveTable:
        """A campaign with all that has been stored. One that does not exist looks like a wrong key."""
        table = self._tables.get(campaign_id)
        if table is None:
            if campaign_id not in self._opening:
                self._opening[campaign_id] = asyncio.create_task(self._open(campaign_id))
            table = await asyncio.shield(self._opening[campaign_id])
        await table.refresh()
        return table

    def forget(self, campaign_id: str) -> None:
        if table := self._tables.pop(campaign_id, None):
            table.subscribers.dismiss_all()
        metrics.CAMPAIGNS.set(len(self._tables))

    async def _open(self, campaign_id: str) -> LiveTable:
        try:
            self._tables[campaign_id] = table = await asyncio.to_thread(self._load, campaign_id)
        finally:
            del self._opening[campaign_id]
        metrics.CAMPAIGNS.set(len(self._tables))
        return table

    def _load(self, campaign_id: str) -> LiveTable:
        log = self.store.log(campaign_id)
        if log is None:
            raise keys.wrong_key()
        try:
            return LiveTable(log, self._committer, self._chores.after)
        except Unavailable:
            raise
        except Exception as error:
            logger.error(
                "Campaign %s cannot be loaded (%s).", campaign_id, getattr(error, "code", type(error).__name__)
            )
            reason = error.message if isinstance(error, Refusal) else "Its host can restore it from a backup."
            raise Refusal("unavailable", f"This campaign cannot be loaded. {reason}") from error

    async def _follow(self, position: int) -> None:
        """Read the notification log when the database says so, and on a timer, since a wake-up can be lost."""
        loop, woken, away = asyncio.get_running_loop(), asyncio.Event(), False

        def wake() -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(woken.set)

        self.store.database.listen(wake)
        while True:
            timer = loop.call_later(POLL_SECONDS, woken.set)
            await woken.wait()
            timer.cancel()
            woken.clear()
            try:
                moved, position = await asyncio.to_thread(self.store.moved_since, position)
            except Unavailable as error:
                if not away:
                    logger.error("The database is away: %s", error.reason)
                away = True
                continue
            if away:
                logger.info("The database is back.")
            away = False
            for table in self._tables.values() if moved else ():
                if (seq := moved.get(table.log.stream, 0)) > table.now.seq:
                    self._spawn(self._catch_up(table, seq))

    async def _catch_up(self, table: LiveTable, seq: int) -> None:
        while table.log.id in self._tables:
            try:
                return await table.follow(seq)
            except Unavailable:
                await asyncio.sleep(POLL_SECONDS)
            except Refusal as refusal:
                return logger.error("Campaign %s cannot be followed: %s", table.log.id, refusal.message)
        return None

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            with suppress(Unavailable):
                await self._let_go()
                await self._share_presence()
            self._chores.when_quiet()

    async def _let_go(self) -> None:
        """Of campaigns that another process has deleted, and of idle ones."""
        deleted = await asyncio.to_thread(self.store.deleted) if self._tables else set()
        idle_since = time.monotonic() - self._settings.idle_seconds
        for campaign_id, table in list(self._tables.items()):
            if campaign_id in deleted or (table.used < idle_since and not len(table.subscribers)):
                self.forget(campaign_id)

    async def _share_presence(self) -> None:
        here = {
            campaign_id: seats for campaign_id, table in self._tables.items() if (seats := table.subscribers.seats())
        }
        elsewhere = await asyncio.to_thread(self.store.database.swap_presence, here)
        for campaign_id, table in self._tables.items():
            table.subscribers.note_elsewhere(elsewhere.get(campaign_id, []))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
