"""Requests that make a campaign. One that comes again under the same `Idempotency-Key` gets the first one's answer."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from anyio import to_thread
from starlette.requests import Request

from server.campaigns.moment import Progress

T = TypeVar("T")
_REMEMBERED = 100


class Once:
    def __init__(self) -> None:
        self._answers: dict[tuple[str, str], asyncio.Future[Any]] = {}
        self.progress: dict[str, tuple[int, int]] = {}  # Of those under way, by key: events done, and in all.

    async def __call__(self, request: Request, work: Callable[[Progress], T]) -> T:
        """The work is done in a thread."""
        if not (given := request.headers.get("idempotency-key", "")):
            return await self._do(given, work)
        key = request.url.path, given
        earlier = self._answers.get(key)
        if not earlier or (earlier.done() and (earlier.cancelled() or earlier.exception())):
            begun = asyncio.ensure_future(self._do(given, work))
            self._answers = dict([*self._answers.items()][-_REMEMBERED:]) | {key: begun}
        answer: T = await asyncio.shield(self._answers[key])
        return answer

    async def _do(self, key: str, work: Callable[[Progress], T]) -> T:
        try:
            return await to_thread.run_sync(work, lambda done, total: self.progress.update({key: (done, total)}))
        finally:
            self.progress.pop(key, None)
