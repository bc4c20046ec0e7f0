"""One thread that drives every feed over every campaign, a batch at a time and in turn."""

import logging
import math
import threading
import time
from collections.abc import Iterable, Iterator, Sequence

from domain.refusal import Refusal
from server.feeds.feed import Backlog, Feed, Loader
from server.store.database import Conflict, Unavailable
from server.store.store import Growth, Store

RETRY_SECONDS = 2
CAMPAIGNS_AT_ONCE = 8  # For each feed, since each is held in memory.

logger = logging.getLogger("storyfold")

Job = tuple[Feed, str]  # A feed, and a campaign's stream.


class Runner:
    def __init__(self, store: Store, feeds: Sequence[Feed], load: Loader) -> None:
        self._store = store
        self._feeds = feeds
        self._load = load
        self._waiting: dict[Job, Backlog] = {}
        self._running: dict[Job, Iterator[None]] = {}
        self._changed = threading.Condition()
        self._stopping = False

    def start(self) -> None:
        """Any campaign may have grown while no server ran."""
        for feed in self._feeds:
            behind = feed.behind(self._store.database)
            self._waiting |= {(feed, stream): Backlog(-math.inf, -math.inf) for stream in behind}
        threading.Thread(target=self._run, name="feeds", daemon=True).start()

    def wake(self, growth: Sequence[Growth]) -> None:
        """With what has been appended. It reads the store, so call it off the event loop."""
        self._wait([(feed, stream) for feed in self._feeds for stream in feed.wanted(self._store.database, growth)], 0)

    def wake_one(self, feed: Feed, stream: str) -> None:
        self._wait([(feed, stream)], 0)

    def is_following(self, stream: str, feed: Feed) -> bool:
        return (feed, stream) in self._running

    def stop(self) -> None:
        """Feeds are dropped where they stand, and go on from their positions next time."""
        with self._changed:
            self._stopping = True
            self._changed.notify()

    def _run(self) -> None:
        while self._start_what_is_due():
            for job, steps in list(self._running.items()):
                if self._stopping or next(steps, True):
                    with self._changed:
                        del self._running[job]

    def _start_what_is_due(self) -> bool:
        """Wait until there is work. False if it is time to stop."""
        with self._changed:
            while not self._stopping:
                now, idle = time.monotonic(), self._waiting.keys() - self._running.keys()
                due = {job: max(job[0].due(self._waiting[job]), self._waiting[job].first) for job in idle}
                for job in sorted((job for job in due if due[job] <= now), key=due.__getitem__):
                    if sum(feed is job[0] for feed, _ in self._running) < CAMPAIGNS_AT_ONCE:
                        del self._waiting[job]
                        self._running[job] = self._steps(job)
                if self._running:
                    return True
                self._changed.wait(min(due.values()) - now if due else None)
        return False

    def _wait(self, jobs: Iterable[Job], seconds: float) -> None:
        when = time.monotonic() + seconds
        with self._changed:
            known = len(self._waiting)
            for job in jobs:
                self._waiting[job] = self._waiting.get(job, Backlog(when, when))._replace(last=when)
            if len(self._waiting) > known:
                self._changed.notify()

    def _steps(self, job: Job) -> Iterator[None]:
        feed, stream = job
        try:
            being_built, log = self._store.campaign_of(stream)
            if being_built:
                raise Conflict
            if log:
                yield from feed.follow(log, self._load)
        except (Conflict, Unavailable):  # Someone else is at the same work, or the database is away.
            self._wait([job], RETRY_SECONDS)
        except (Refusal, OSError) as error:
            logger.error("%s: %s", feed.failure, error)
        except Exception:
            if not self._stopping:
                logger.exception("%s.", feed.failure)
