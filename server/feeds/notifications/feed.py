"""The feed that fills the outbox. It decides only what to send, and never waits for a service."""

import math
import time
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import islice

from projections.turns.calls import Call, calls_in, reminder_after, waiting_on
from server.campaigns.moment import Moment
from server.feeds.feed import Backlog, Feed, Loader
from server.feeds.notifications.service import Service
from server.store import outbox
from server.store.database import Database
from server.store.log import Log
from server.store.outbox import Batch, Channel, Notice
from server.store.store import Growth

BATCH_ACTIONS = 200
REST_SECONDS = 0.02  # For each action taken in, so that very fast play is followed in few, large batches,
LONGEST_REST = 3  # up to this.
BURST_SECONDS = 2  # A call waits this long for others that follow it.
GRACE_SECONDS = 60  # A seat that has the table open may be looking elsewhere. It has this long to read a call.

Present = Callable[[str], Container[str]]  # From a campaign's id to the seats that have a socket, on any server.


class Notifications(Feed):
    name = "notifications"
    failure = "Queueing notifications failed"

    def __init__(self, services: Mapping[str, Service], present: Present, queued: Callable[[], object]) -> None:
        self._services = services
        self._present = present
        self._queued = queued
        self._rested = -math.inf

    def behind(self, database: Database) -> list[str]:
        return outbox.streams_behind(database)

    def wanted(self, database: Database, growth: Sequence[Growth]) -> set[str]:
        """Most campaigns have no channel, and one query rules them all out."""
        return super().wanted(database, growth) & outbox.streams_with_channels(database)

    def due(self, backlog: Backlog) -> float:
        return max(backlog.first, self._rested)

    def follow(self, log: Log, load: Loader) -> Iterator[None]:
        channels = [channel for channel in outbox.channels(log) if channel.address]
        if not channels:
            return
        now = load(log)
        outbox.close_channels(log, (channel.channel for channel in channels if is_revoked(now, channel)))
        channels = [channel for channel in channels if channel.seq < now.seq and not is_revoked(now, channel)]
        moments, rest = now.moments(min((channel.seq for channel in channels), default=now.seq)), 0.0
        while channels and (stretch := list(islice(moments, BATCH_ACTIONS))):
            seq = stretch[-1].seq
            outbox.advance(log, self._batches(now, stretch, [each for each in channels if each.seq < seq]), seq)
            channels = [channel._replace(seq=max(channel.seq, seq)) for channel in channels]
            self._queued()
            rest = min(rest + REST_SECONDS * len(stretch), LONGEST_REST)
            self._rested = time.monotonic() + rest
            yield

    def _batches(self, now: Moment, stretch: list[Moment], channels: list[Channel]) -> list[Batch]:
        present, started = self._present(now.log.id), time.time()

        def due(call: Call) -> float:
            return started + (GRACE_SECONDS if call.seat in present else BURST_SECONDS)

        steps = [(then.last, calls_in(now.game, then.last, now.campaign.wording)) for then in stretch]
        return [
            Batch(
                channel,
                [
                    notice
                    for step, calls in steps
                    if step.action.number > channel.seq
                    for notice in self._services[channel.service].notices(channel, step, calls, due)
                ],
                reminders(now, channel),
            )
            for channel in channels
        ]


def is_revoked(now: Moment, channel: Channel) -> bool:
    """A device's notifications end with the key that asked for them."""
    return channel.seat is not None and now.campaign.table.seats[channel.seat].key_hash != channel.key_hash


def reminders(now: Moment, channel: Channel) -> list[Notice]:
    """One for each action that a move has been awaited since."""
    after = reminder_after(now.campaign)
    if after is None:
        return []
    calls = waiting_on(now.game, now, now.recent, [channel.seat] if channel.seat else now.campaign.table.seats)
    begun = {call.action: datetime.fromisoformat(call.at) for call in calls}
    return [Notice("reminder", action, due=(at + after).timestamp()) for action, at in begun.items()]
