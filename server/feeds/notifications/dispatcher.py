"""Sending what the outbox holds: each channel in order, under its lease, and none held up by another."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from anyio import to_thread

from domain.refusal import Refusal
from server.feeds.feed import Loader
from server.feeds.notifications.client import Notifier
from server.feeds.notifications.discord import DISCORD
from server.feeds.notifications.feed import is_revoked
from server.feeds.notifications.push import PUSH
from server.feeds.notifications.service import Attempt, Service
from server.limits import Throttle
from server.outbound import NoReply
from server.settings import Settings
from server.store import leases, outbox
from server.store.database import Conflict, Unavailable
from server.store.failures import Failure
from server.store.leases import Lease, Outcome
from server.store.outbox import Channel
from server.store.store import Store

SERVICES: dict[str, Service] = {service.name: service for service in (DISCORD, PUSH)}

POLL_SECONDS = 0.5
CHANNELS_AT_ONCE = 32
LONGEST_BACKOFF = 300  # Seconds. It starts at one, and doubles.
STOP_SECONDS = 2  # For the answers to requests that are under way, which would otherwise be sent again.

logger = logging.getLogger("storyfold")


class Dispatcher:
    def __init__(self, store: Store, settings: Settings, load: Loader) -> None:
        self.client = Notifier(settings.notify_origins)
        # For each campaign, since Discord bars a server's address that sends it too many bad requests.
        self.by_hand = Throttle(0.2, 20, "That is too many requests to send something. Wait a few seconds.")
        self._store = store
        self._settings = settings
        self._load = load
        self._sending: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._woken = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None  # While it runs.

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._loop = asyncio.get_running_loop()
        watching = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            self._loop = None
            watching.cancel()
            if sending := list(self._sending.values()):
                await asyncio.wait(sending, timeout=STOP_SECONDS)
                for task in sending:
                    task.cancel()
                await asyncio.wait(sending, timeout=STOP_SECONDS)
            await self.client.aclose()

    def wake(self) -> None:
        """From any thread. It is a hint: the outbox is also read on a timer."""
        if loop := self._loop:
            loop.call_soon_threadsafe(self._woken.set)

    async def _watch(self) -> None:
        while True:
            self._woken.clear()
            with suppress(Unavailable):
                room = CHANNELS_AT_ONCE - len(self._sending)
                for key in await asyncio.to_thread(leases.ready, self._store.database, room):
                    if key not in self._sending:
                        self._sending[key] = asyncio.create_task(self._serve(*key))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), POLL_SECONDS)

    async def _serve(self, stream: str, channel: str) -> None:
        try:
            if lease := await asyncio.to_thread(leases.take, self._store.database, stream, channel):
                async with _holding(lease):
                    while self._loop and await self._send_next(lease):
                        pass
        except (Conflict, Unavailable):  # The lease is lost, or will lapse.
            pass
        finally:
            del self._sending[stream, channel]

    async def _send_next(self, lease: Lease) -> bool:
        """False once there is nothing more to send at once."""
        if not (prepared := await to_thread.run_sync(self._prepare, lease, abandon_on_cancel=True)):
            return False
        channel, step = prepared
        outcome = await self._try(SERVICES[channel.service], step) if isinstance(step, Attempt) else step
        if outcome.failed:
            outcome = outcome._replace(rest=max(outcome.rest, min(2 ** min(channel.failures, 16), LONGEST_BACKOFF)))
        if outcome.problem and outcome.problem != channel.problem:
            logger.warning("A notification was not delivered. %s", outcome.problem)
        for failure in outcome.failures:
            logger.warning("A notification was not delivered. %s", failure.problem)
        await _record(lease, outcome)
        return not outcome.rest

    def _prepare(self, lease: Lease) -> tuple[Channel, Attempt | Outcome] | None:
        _, log = self._store.campaign_of(lease.stream)
        channel = log and outbox.channel(log, lease.channel)
        if not (log and channel and (notices := outbox.due(log, channel, time.time(), limit=1))):
            return None
        try:
            now = self._load(log)
            if is_revoked(now, channel):
                return channel, Outcome(gone=True)
            linked = channel._replace(base=self._settings.public_url or channel.base)
            return channel, SERVICES[channel.service].prepare(now, linked, notices[0])
        except Unavailable:
            raise
        except Refusal as refusal:
            return channel, Outcome(problem=refusal.message, failed=True)
        except Exception:
            logger.exception("A notification could not be put into words.")
            problem = "Storyfold could not put a message into words, and left it out."
            return channel, Outcome(notices, problem=problem, failures=[Failure(*notices[0][:3], 0, "post", problem)])

    async def _try(self, service: Service, attempt: Attempt) -> Outcome:
        try:
            return attempt.outcome(await self.client.notify(attempt.request, service.hosts))
        except NoReply as silence:
            return Outcome(problem=f"{service.title} {silence}", failed=True)


@asynccontextmanager
async def _holding(lease: Lease) -> AsyncIterator[None]:
    """The lease is short, so that a dead server's soon lapses. A living one renews it, and stops if it is lost."""
    holder = asyncio.current_task()
    assert holder

    async def renew() -> None:
        while True:
            await asyncio.sleep(leases.LEASE_SECONDS / 3)
            with suppress(Unavailable):
                if not await asyncio.to_thread(lease.renew):
                    holder.cancel()
                    return

    renewing = asyncio.create_task(renew())
    try:
        yield
    finally:
        renewing.cancel()
        await asyncio.to_thread(lease.release)


async def _record(lease: Lease, outcome: Outcome) -> None:
    """It waits for a database that is away, since a message that is not recorded would be sent again."""
    while True:
        with suppress(Unavailable):
            return await asyncio.to_thread(lease.record, outcome)
        await asyncio.sleep(POLL_SECONDS)
