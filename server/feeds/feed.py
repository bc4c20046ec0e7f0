"""What the runner needs from a feed."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from server.campaigns.moment import Moment
from server.store.database import Database
from server.store.log import Log
from server.store.positions import streams_behind
from server.store.store import Growth

Loader = Callable[[Log], Moment]  # Gives a campaign as it is now: from memory, if it is there.


class Backlog(NamedTuple):
    """When a campaign's log first and last grew since a feed began to follow it, by `time.monotonic`."""

    first: float
    last: float


class Feed(ABC):
    """It follows each campaign's log, and keeps something derived from it. Its position is that campaign's seq."""

    name: str
    failure: str  # What the host's log says if it fails.

    def behind(self, database: Database) -> list[str]:
        """The streams that have grown beyond its position."""
        return streams_behind(database, self.name)

    def wanted(self, database: Database, growth: Sequence[Growth]) -> set[str]:
        """The streams in which this growth is a reason to run."""
        return {each.stream for each in growth}

    @abstractmethod
    def due(self, backlog: Backlog) -> float:
        """When to run, by `time.monotonic`."""

    @abstractmethod
    def follow(self, log: Log, load: Loader) -> Iterator[None]:
        """Catch up with a campaign, one short batch for each step. It may be dropped between any two."""
