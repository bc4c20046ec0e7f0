"""Connecting a table to a Discord webhook, and what its GMs can then do with it."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress

from domain.refusal import Refusal
from projections.notifications.discord import greeting
from projections.recap.chronicle import numbered
from server.campaigns.moment import Moment
from server.feeds.notifications import webhook
from server.feeds.notifications.client import Notifier
from server.feeds.notifications.discord import DISCORD, RETRY, WAKE
from server.feeds.notifications.feed import reminders
from server.feeds.notifications.webhook import Hook
from server.outbound import NoReply
from server.store import failures, outbox
from server.store.leases import Outcome
from server.store.log import Log
from server.store.outbox import Channel, Notice

TEST_SECONDS = 5


def channel_of(log: Log) -> Channel | None:
    """A table has one at most. It may be one whose webhook is gone, kept to say so."""
    return outbox.channel(log, DISCORD.name)


async def connect(client: Notifier, now: Moment, pasted: str, base: str, mirror: bool | None) -> None:
    """A webhook that Discord turns down is refused, and the old one stays. If Discord is only away, the test waits."""
    address, test = webhook.address_in(pasted, client.listed), Notice("test", now.seq)
    tried = Outcome(failed=True)
    with suppress(NoReply):
        reply = await client.notify(Hook(address, base).post(greeting(now.campaign)), DISCORD.hosts, TEST_SECONDS)
        tried = webhook.outcome_of(reply, Outcome([test]), lambda problem, _: Outcome(problem=problem))
        if 300 <= reply.status < 500 and reply.status != 429:
            raise Refusal("webhook_refused", tried.problem or "Discord refused the test message.", field="url")
    await asyncio.to_thread(_open, now, address, base, mirror, [] if tried.done else [test], tried.rest)


def set_mirror(now: Moment, mirror: bool) -> None:
    channel = _connected(now.log)
    if mirror != (channel.mirror_after is not None):
        outbox.set_mirror(now.log, channel, now.seq if mirror else None)


def post_recap(now: Moment, session: int | None) -> None:
    sessions = now.campaign.story.sessions
    key = now.campaign.session_key(sessions[numbered(sessions, session, "session") - 1])
    outbox.enqueue(now.log, _connected(now.log), Notice("recap", time.time_ns() // 1_000, key))


def try_again(log: Log, ids: Collection[str] | None) -> None:
    """By default, all that has failed."""
    channel = _connected(log)
    chosen = failures.of(log, channel.channel, ids)
    is_archived = any(each.code == webhook.ARCHIVED for each in chosen)
    with log.database.campaign_locked(log.stream) as cursor:
        failures.retry(cursor, log.stream, channel.channel, (each.id for each in chosen))
        outbox.append(cursor, log.stream, channel.channel, [WAKE, RETRY] if is_archived else [RETRY])


def _open(now: Moment, address: str, base: str, mirror: bool | None, notices: list[Notice], rest: float) -> None:
    """The same address again keeps its queue, and the means to edit what it has posted."""
    old = channel_of(now.log)
    mirror = bool(old and old.mirror_after is not None) if mirror is None else mirror
    if old and old.address == address:
        return set_mirror(now, mirror)
    channel = Channel(DISCORD.name, DISCORD.name, address, base, now.seq, mirror_after=now.seq if mirror else None)
    return outbox.open_channel(now.log, channel, [*notices, *reminders(now, channel)], rest)


def _connected(log: Log) -> Channel:
    channel = channel_of(log)
    if not (channel and channel.address):
        raise Refusal("no_webhook", "This table is not connected to Discord.")
    return channel
