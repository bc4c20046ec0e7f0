"""Limits that protect the server. The rules' own are in `domain/`, and docs/host/limits.md lists both."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager

from domain.refusal import Refusal

MESSAGE_BYTES = 1 << 20
UNSENT_BYTES = 1 << 21  # A socket with more than this waiting to be sent is dropped.
SOCKETS_PER_SEAT = 32
SEATS_PER_DEVICE = 25  # Each is a cookie. The oldest goes first.
HELLO_SECONDS = 10
PING_SECONDS = 20  # Between pings, which keep a proxy from closing an idle socket; and the time to answer one.
BURST_SECONDS = 2  # A seat may send this many seconds' worth of commands at once.
WRONG_KEYS = 30  # From one address, at once. One more is allowed each second.
LONG_KEY = 20  # Characters. A host key with fewer is taken to be one that could be guessed.
QUEUED_REQUESTS = 64  # On a socket, behind a trial. Then it is read no further until they are answered.
QUICK_THREADS = 32  # For loading, catching up and health.
LONG_THREADS = 64  # For reads, trials, imports and deletions, of all tables.
READS_PER_SEAT = 4
READS_PER_TABLE = 12
READS_WAITING = 64  # For each seat, beyond those that are running.
FILES_AT_ONCE = 2  # Pictures and transcripts that a seat is sending. More wait, as reads do.
PAGE = 500
OPEN_FILES = 65_536  # Each socket is one.

_MOST_BUCKETS = 10_000


class Throttle:
    """A token bucket for each sender."""

    def __init__(self, per_second: float, burst: float, message: str) -> None:
        self._per_second = per_second
        self._burst = max(1.0, burst)
        self._message = message
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def check(self, sender: Hashable) -> float:
        """Refuse a sender who has no token left."""
        tokens, then = self._buckets.get(sender, (self._burst, 0.0))
        tokens = min(self._burst, tokens + (time.monotonic() - then) * self._per_second)
        if tokens < 1:
            raise Refusal("rate_limited", self._message)
        return tokens

    def take(self, sender: Hashable) -> None:
        if not self._per_second:
            return
        tokens = self.check(sender)
        self._buckets.pop(sender, None)
        self._buckets[sender] = tokens - 1, time.monotonic()
        if len(self._buckets) > _MOST_BUCKETS:
            del self._buckets[next(iter(self._buckets))]


class Slots:
    """Each sender has a few things done at once. Some more may wait in line, and the rest are refused."""

    def __init__(self, at_once: int, waiting: float, message: str) -> None:
        self._at_once = at_once
        self._most = at_once + waiting
        self._message = message
        self._lines: dict[Hashable, asyncio.Semaphore] = {}
        self._lengths: Counter[Hashable] = Counter()

    @asynccontextmanager
    async def slot(self, sender: Hashable) -> AsyncIterator[None]:
        if self._lengths[sender] >= self._most:
            raise Refusal("rate_limited", self._message)
        self._lengths[sender] += 1
        try:
            async with self._lines.setdefault(sender, asyncio.Semaphore(self._at_once)):
                yield
        finally:
            self._lengths[sender] -= 1
            if not self._lengths[sender]:
                del self._lengths[sender], self._lines[sender]
