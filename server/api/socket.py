"""One client's conversation on `/ws/ID`."""

import asyncio
from collections import deque
from functools import partial
from typing import Any

from anyio import to_thread
from pydantic import TypeAdapter
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from websockets.frames import CloseCode

from domain.history.commands import Revision
from domain.refusal import Refusal
from domain.table.commands import Pause
from server import limits
from server.api.read_marks import MarkSaver
from server.api.requests import PROTOCOL, AskPreview, Do, Hello, Ping, id_in, messages_for, parse
from server.api.services import Services, count_refusal
from server.live.connection import EXTENSION, Connection, frame
from server.live.messages import Done, Pong, Previewed
from server.live.table import LiveTable, Sender
from server.store.read_marks import Marks

_HELLO = TypeAdapter(Hello)

Request = Do[Any] | AskPreview | Ping


async def converse(services: Services, campaign_id: str, scope: Scope, receive: Receive, send: Send) -> None:
    handshake = HTTPConnection(scope)
    connection: Connection | None = scope["extensions"].get(EXTENSION, {}).get("connection")
    await receive()
    if connection is None or not services.trusts_origin(handshake):
        return await send({"type": "websocket.close"})
    await send({"type": "websocket.accept"})
    try:
        key = await _hello(receive)
        if key is None:
            return None
        table, sender = await services.auth.seat(handshake, campaign_id, key)
        table.subscribers.admit(connection, sender.caller.seat or "", sender.key_hash, table.now, sender.base)
    except Refusal as refusal:
        _refuse(connection, refusal, None)
        retry = refusal.code in ("unavailable", "rate_limited")
        return connection.hang_up(CloseCode.TRY_AGAIN_LATER if retry else CloseCode.POLICY_VIOLATION)
    conversation = _Conversation(services, table, sender, connection)
    try:
        while (received := await receive())["type"] == "websocket.receive":
            await conversation.take(received.get("text"))
    finally:
        table.subscribers.release(connection)
    return await conversation.finish()


class _Conversation:
    """Requests are answered in the order sent. A trial may be long, so a pause or a ping overtakes one."""

    def __init__(self, services: Services, table: LiveTable, sender: Sender, connection: Connection) -> None:
        self._services = services
        self._table = table
        self._sender = sender
        self._connection = connection
        self._queue: deque[Request] | None = None  # A request that needs a trial, and those that came after it.
        self._draining: asyncio.Task[None] | None = None
        self._marking = MarkSaver(table, sender.caller.seat or "")

    async def take(self, text: str | None) -> None:
        try:
            if text is None:
                raise Refusal("malformed", "Send JSON in text frames.")
            request = parse(messages_for(self._table.log.rules), text)
        except Refusal as refusal:
            return await self._refuse(refusal, id_in(text or ""))
        if request.type == "mark":
            self._marking.take(Marks(request.read, request.dismissed))
            await asyncio.sleep(0)  # As with refusals, a flood must not keep the loop from other tables.
        elif self._queue and not _overtakes(request):
            self._queue.append(request)
            if len(self._queue) > limits.QUEUED_REQUESTS:
                await self.finish()
        elif _needs_a_trial(request):
            self._queue = deque([request])
            self._draining = asyncio.create_task(self._drain(self._queue))
        else:
            await self._answer(request)
        return None

    async def finish(self) -> None:
        await self._marking.finish()
        if self._draining:
            await self._draining

    async def _drain(self, queue: deque[Request]) -> None:
        try:
            while queue:
                await self._answer(queue[0])
                queue.popleft()
        except Exception:
            self._connection.hang_up(CloseCode.INTERNAL_ERROR)  # The conversation then ends, and `finish` raises.
            raise

    async def _answer(self, request: Request) -> None:
        self._connection.owed_an_answer = True
        try:
            self._connection.answer(frame(await (self._pong() if request.type == "ping" else self._act(request))))
        except Refusal as refusal:
            await self._refuse(refusal, getattr(request, "id", None))

    async def _pong(self) -> Pong:
        await self._table.refresh()
        self._table.admits(self._sender)
        return {"type": "pong", "seq": self._table.now.seq}

    async def _act(self, request: Do[Any] | AskPreview) -> Done | Previewed:
        table, sender, progress = self._table, self._sender, partial(self._report, request.id)
        self._services.rate.take((table.log.id, sender.caller))
        if request.type == "do":
            return await table.do(sender, request.id, request.command, progress, request.key, request.saw)
        await table.refresh()
        async with self._services.answering(table, sender), self._services.working(table, sender):
            preview = partial(table.reader(sender, progress).preview, request.command)
            return {"type": "previewed", "id": request.id, "preview": await to_thread.run_sync(preview)}

    def _report(self, request_id: str, done: int, total: int) -> None:
        """Called from the thread that is folding."""
        progress = frame({"type": "progress", "id": request_id, "done": done, "total": total})
        self._connection.loop.call_soon_threadsafe(self._connection.push, progress)

    async def _refuse(self, refusal: Refusal, request_id: str | None) -> None:
        _refuse(self._connection, refusal, request_id)
        await asyncio.sleep(0)  # A flood of refused messages must not keep the loop from other tables.


def _needs_a_trial(request: Request) -> bool:
    return request.type != "ping" and isinstance(request.command, Revision)


def _overtakes(request: Request) -> bool:
    return request.type == "ping" or isinstance(request.command, Pause)


async def _hello(receive: Receive) -> str | None:
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            received = await receive()
    except TimeoutError:
        raise Refusal("malformed", f"Say hello within {limits.HELLO_SECONDS} seconds of connecting.") from None
    if received["type"] != "websocket.receive":
        return None
    hello = parse(_HELLO, received.get("text") or "")
    if hello.protocol != PROTOCOL:
        raise Refusal("malformed", f"This server speaks protocol {PROTOCOL}.")
    return hello.key


def _refuse(connection: Connection, refusal: Refusal, request_id: str | None) -> None:
    count_refusal(refusal)
    connection.answer(frame({"type": "refused", **({"id": request_id} if request_id else {}), **refusal.to_json()}))
