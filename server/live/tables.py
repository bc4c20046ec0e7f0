"""All the campaigns in memory: opening them, following what other processes write, and letting idle ones go."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import reduce
from typing import Any

from anyio import to_thread

from domain.refusal import Refusal
from domain.table.events import CampaignRenamed
from server import keys, metrics
from server.campaigns.moment import Moment
from server.campaigns.recent import RECENT
from server.feeds.backups import Backups
from server.feeds.growth import POLL_SECONDS, GrowthWatcher
from server.feeds.index import INDEX
from server.feeds.notifications.dispatcher import SERVICES, Dispatcher
from server.feeds.notifications.feed import Notifications
from server.feeds.runner import Runner
from server.live.table import LiveTable
from server.settings import Settings
from server.store.database import Online, Unavailable
from server.store.group_commit import GroupCommit
from server.store.log import Log
from server.store.store import Growth, Store

SWEEP_SECONDS = 1

logger = logging.getLogger("storyfold")


class Tables:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self._settings = settings
        self._tables: dict[str, LiveTable] = {}
        self._opening: dict[str, asyncio.Task[LiveTable]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._elsewhere: Online = {}
        self.dispatcher = Dispatcher(store, settings, self._moment_of)
        self._notifications = Notifications(SERVICES, self._present, self.dispatcher.wake)
        self.backups = Backups(store, settings)
        self._feeds = Runner(store, (self._notifications, INDEX), self._moment_of)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, self._committer = asyncio.get_running_loop(), GroupCommit(self.store.database)
        self._loop = loop
        watcher = GrowthWatcher(
            self.store,
            self._feeds.wake,
            self.backups.wake,
            self._note_names,
            lambda growth: loop.call_soon_threadsafe(self._follow, growth),
        )
        watcher.start()
        self._feeds.start()
        self.backups.start()
        self._spawn(self._sweep())
        self._spawn(self._tidy())
        try:
            async with self.dispatcher.running():
                yield
        finally:
            for task in self._tasks:
                task.cancel()
            self._tables.clear()
            self._committer.close()
            watcher.stop()
            self._feeds.stop()
            self.backups.stop()

    async def fresh(self, campaign_id: str) -> LiveTable:
        """A campaign with all that has been stored. One that does not exist looks like a wrong key."""
        table = self._tables.get(campaign_id)
        if table is None:
            if campaign_id not in self._opening:
                self._opening[campaign_id] = asyncio.create_task(self._open(campaign_id))
            table = await asyncio.shield(self._opening[campaign_id])
        await table.refresh()
        return table

    def follow_again(self, log: Log) -> None:
        """For a channel that has just been opened, since the feeds may have passed what came meanwhile."""
        self._feeds.wake_one(self._notifications, log.stream)

    def redial_all(self) -> None:
        """From any thread. Each socket was told where links start, and that has changed."""
        for table in list(self._tables.values()):
            self._loop.call_soon_threadsafe(table.subscribers.start_all_afresh)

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
            return LiveTable(log, self._committer)
        except Unavailable:
            raise
        except Exception as error:
            logger.error(
                "Campaign %s cannot be loaded (%s).", campaign_id, getattr(error, "code", type(error).__name__)
            )
            reason = error.message if isinstance(error, Refusal) else "Its host can restore it from a backup."
            raise Refusal("unavailable", f"This campaign cannot be loaded. {reason}") from error

    def _moment_of(self, log: Log) -> Moment:
        """For the feeds, in their thread. A busy table is often an action behind the store."""
        table, head = self._tables.get(log.id), log.head().seq
        if table and (now := table.now).seq > head - RECENT:
            return reduce(Moment.then, log.actions(now.seq, head), now)
        return Moment.latest(log, head)

    def _present(self, campaign_id: str) -> list[str]:
        """The seats with a socket on any server. It is asked from the feeds' thread."""
        table = self._tables.get(campaign_id)
        return table.subscribers.online if table else self._elsewhere.get(campaign_id, [])

    def _note_names(self, growth: list[Growth]) -> None:
        for stream in (each.stream for each in growth if each.type == CampaignRenamed.type):
            if log := self.store.campaign_of(stream)[1]:
                self.store.rename(log, self._moment_of(log).title)

    def _follow(self, growth: list[Growth]) -> None:
        heads = {each.stream: each.seq for each in sorted(growth, key=lambda each: each.seq)}
        for table in self._tables.values():
            if (seq := heads.get(table.log.stream, 0)) > table.now.seq:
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
                await asyncio.to_thread(self.store.database.settle)
                await self._let_go()
                await self._share_presence()
                await self._show_indexing()

    async def _tidy(self) -> None:
        """What killed processes left goes at the start. A scrub that a reader was in the way of is tried again."""
        with suppress(Unavailable):
            await to_thread.run_sync(self.store.database.require_sound, True, abandon_on_cancel=True)
        work = self.store.tidy
        while True:
            with suppress(Unavailable):
                await to_thread.run_sync(work, abandon_on_cancel=True)
                work = self.store.scrub
            await asyncio.sleep(2 * SWEEP_SECONDS)

    async def _let_go(self) -> None:
        """Of campaigns that another process has deleted, and of idle ones."""
        deleted = await asyncio.to_thread(self.store.deleted) if self._tables else set()
        idle_since = time.monotonic() - self._settings.idle_seconds
        for campaign_id, table in list(self._tables.items()):
            if campaign_id in deleted or (table.used < idle_since and not len(table.subscribers)):
                self.forget(campaign_id)

    async def _share_presence(self) -> None:
        here = {key: seats for key, table in self._tables.items() if (seats := table.subscribers.seats())}
        self._elsewhere = await asyncio.to_thread(self.store.database.swap_presence, here)
        for campaign_id, table in self._tables.items():
            table.subscribers.note_elsewhere(self._elsewhere.get(campaign_id, []))

    async def _show_indexing(self) -> None:
        for table in list(self._tables.values()):
            if table.subscribers.watch_indexing or self._feeds.is_following(table.log.stream, INDEX):
                position = await asyncio.to_thread(INDEX.position, table.log)
                table.subscribers.show_indexing(max(0, position.seq), table.now.seq)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
