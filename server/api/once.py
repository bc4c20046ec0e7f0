"""Requests that make a campaign. One that comes again under the same `Idempotency-Key` gets the first one's answer."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from starlette.requests import Request

T = TypeVar("T")
_REMEMBERED = 100


class Once:
    def __init__(self) -> None:
        self._answers: dict[tuple[str, str], asyncio.Future[Any]] = {}

    async def __call__(self, request: Request, work: Callable[[], Awaitable[T]]) -> T:
        if not (given := request.headers.get("idempotency-key")):
            return await work()
        key = request.url.path, given
        earlier = self._answers.get(key)
        if not earlier or (earlier.done() and (earlier.cancelled() or earlier.exception())):
            self._answers = dict([*self._answers.items()][-_REMEMBERED:]) | {key: asyncio.ensure_future(work())}
        answer: T = await asyncio.shield(self._answers[key])
        return answer
