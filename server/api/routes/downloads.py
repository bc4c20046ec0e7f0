"""Answers that are sent as they are made."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Iterable, Iterator
from contextlib import suppress

import orjson
from anyio import to_thread
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from domain.refusal import Refusal
from server.api.services import Services
from server.live.table import LiveTable, Sender
from server.store.database import Unavailable

JSON_LINES = "application/x-ndjson"

_CHUNK = 1 << 16
_CHECK_SECONDS = 1


class JsonLines(StreamingResponse):
    """Each line goes as soon as it is made, even through a proxy."""

    def __init__(self, lines: AsyncIterable[object]) -> None:
        encoded = (orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE) async for line in lines)
        super().__init__(encoded, media_type=JSON_LINES, headers={"X-Accel-Buffering": "no"})


class Download(StreamingResponse):
    """A seat's download takes a turn at its table's threads only to make a chunk, and ends with its key or its role."""

    def __init__(self, parts: Iterable[bytes], media_type: str, headers: dict[str, str]) -> None:
        self._chunks = _chunks(parts)
        super().__init__(self._chunks, media_type=media_type, headers=headers)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if "seated" not in scope["state"]:  # The host's.
            return await super().__call__(scope, receive, send)
        services, (table, sender) = scope["app"].state.services, scope["state"]["seated"]
        self.body_iterator = self._in_turn(services, table, sender)
        sending = asyncio.create_task(self._send(scope, receive, send))
        try:
            with suppress(Refusal):
                while not (await asyncio.wait([sending], timeout=_CHECK_SECONDS))[0]:
                    with suppress(Unavailable):
                        (await services.tables.fresh(table.log.id)).admits_to_read(sender)
                sending.result()
        finally:
            sending.cancel()
        return None

    async def _send(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(Refusal):  # The status has gone, so the client learns only that the answer was cut off.
            await super().__call__(scope, receive, send)

    async def _in_turn(self, services: Services, table: LiveTable, sender: Sender) -> AsyncIterator[bytes]:
        while True:
            async with services.working(table, sender):
                chunk = await to_thread.run_sync(next, self._chunks, b"")
            if not chunk:
                return
            yield chunk


def _chunks(parts: Iterable[bytes]) -> Iterator[bytes]:
    """Each chunk is made in a thread, so parts are joined into chunks that are worth the trip."""
    chunk = bytearray()
    for part in parts:
        chunk += part
        if len(chunk) >= _CHUNK:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)
