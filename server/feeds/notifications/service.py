"""What the feed and the dispatcher need from a service that notifications go through."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import httpx

from domain.action import Step
from projections.turns.calls import Call
from server.campaigns.moment import Moment
from server.outbound import Reply
from server.store.leases import Outcome
from server.store.outbox import Channel, Notice

Due = Callable[[Call], float]  # When a seat should be told of a call, if it has not seen it by then.


class Attempt(NamedTuple):
    request: httpx.Request
    outcome: Callable[[Reply], Outcome]


class Service(ABC):
    name: str
    title: str  # It begins the sentences that say what is wrong.
    hosts: tuple[str, ...]

    @abstractmethod
    def notices(self, channel: Channel, step: Step[Any], calls: Sequence[Call], due: Due) -> Iterable[Notice]:
        """What an action gives a channel to send."""

    @abstractmethod
    def prepare(self, now: Moment, channel: Channel, notice: Notice) -> Attempt | Outcome:
        """The next request for the first notice in a channel's queue, unless it needs none. It may read the store."""
