"""Connecting a table to a Discord webhook, and what its GMs can then do with it."""

import asyncio
from contextlib import suppress

from domain.refusal import Refusal
from projections.notifications.discord import greeting
from projections.recap.chronicle import numbered
from server.campaigns.moment import Moment
from server.feeds.notifications import webhook
from server.feeds.notifications.client import Notifier
from server.feeds.notifications.discord import DISCORD
from server.feeds.notifications.feed import reminders
from server.outbound import NoReply
from server.store import outbox
from server.store.leases import Outcome
from server.store.log import Log
from server.store.outbox import Channel, Notice

TEST_SECONDS = 5


def channel_of(log: Log) -> Channel | None:
    """A table has one at most. It may be one whose webhook is gone, kept to say so."""
    return outbox.channel(log, DISCORD.name)


async def connect(client: Notifier, now: Moment, pasted: str, base: str, mirror: bool) -> None:
    """A webhook that Discord turns down is refused, and the old one stays. If Discord is only away, the test waits."""
    address, test = webhook.address_in(pasted, client.listed), Notice("test", now.seq)
    tried = Outcome(failed=True)
    with suppress(NoReply):
        reply = await client.notify(webhook.post(address, greeting(now.campaign)), DISCORD.hosts, TEST_SECONDS)
        tried = webhook.outcome_of(reply, taken=Outcome([test]), refused=Outcome())
        if 300 <= reply.status < 500 and reply.status != 429:
            raise Refusal("webhook_refused", tried.problem or "Discord refused the test message.", field="url")
    await asyncio.to_thread(_open, now, address, base, mirror, [] if tried.done else [test], tried.rest)


def disconnect(log: Log) -> None:
    outbox.close_channels(log, [DISCORD.name])


def set_mirror(now: Moment, mirror: bool) -> None:
    channel = _connected(now.log)
    if mirror != (channel.mirror_after is not None):
        outbox.set_mirror(now.log, channel, now.seq if mirror else None)


def post_recap(now: Moment, session: int | None) -> None:
    """A second request before anything else has happened posts nothing more."""
    sessions = now.campaign.story.sessions
    key = now.campaign.session_key(sessions[numbered(sessions, session, "session") - 1])
    outbox.enqueue(now.log, _connected(now.log), Notice("recap", now.seq, key))


def _open(now: Moment, address: str, base: str, mirror: bool, notices: list[Notice], rest: float) -> None:
    """The same address again keeps its queue, and the means to edit what it has posted."""
    if (old := channel_of(now.log)) and old.address == address:
        return set_mirror(now, mirror)
    channel = Channel(DISCORD.name, DISCORD.name, address, base, now.seq, mirror_after=now.seq if mirror else None)
    return outbox.open_channel(now.log, channel, [*notices, *reminders(now, channel)], rest)


def _connected(log: Log) -> Channel:
    channel = channel_of(log)
    if not (channel and channel.address):
        raise Refusal("no_webhook", "This table is not connected to Discord.")
    return channel
