"""The event loop on Windows. asyncio's closes its listener if one caller hangs up too early (python/cpython#93821)."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")


async def accepted(accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() < 0:
                raise
            await asyncio.sleep(0.01)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return self._loop.create_task(accepted(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """asyncio has a task of its own for each accept, which would log such a caller as a fault."""
        if not (isinstance(context.get("exception"), OSError) and "accept_coro" in repr(context.get("future"))):
            loop.default_exception_handler(context)
