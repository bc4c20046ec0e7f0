"""One client's conversation on `/ws/ID`."""

import asyncio
from functools import partial

from pydantic import TypeAdapter
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from websockets.frames import CloseCode

from domain.refusal import Refusal
from server import limits
from server.api.requests import PROTOCOL, AskPreview, Hello, id_in, messages_for, parse
from server.api.services import Services, count_refusal
from server.campaigns.moment import Progress
from server.live.connection import EXTENSION, Connection, frame
from server.live.messages import Pong, Previewed
from server.live.table import LiveTable, Sender

_HELLO = TypeAdapter(Hello)


async def converse(services: Services, campaign_id: str, scope: Scope, receive: Receive, send: Send) -> None:
    request = HTTPConnection(scope)
    connection: Connection | None = scope["extensions"].get(EXTENSION, {}).get("connection")
    await receive()
    if connection is None or not services.trusts_origin(request):
        return await send({"type": "websocket.close"})
    await send({"type": "websocket.accept"})
    try:
        key = await _hello(receive)
        if key is None:
            return None
        table, sender = await services.auth.seat(request, campaign_id, key)
        table.subscribers.admit(connection, sender.caller.seat or "", sender.key_hash, table.now)
    except Refusal as refusal:
        _refuse(connection, refusal, None)
        retry = refusal.code in ("unavailable", "rate_limited")
        return connection.hang_up(CloseCode.TRY_AGAIN_LATER if retry else CloseCode.POLICY_VIOLATION)
    try:
        while (received := await receive())["type"] == "websocket.receive":
            await _answer(services, table, sender, connection, received.get("text"))
    finally:
        table.subscribers.release(connection)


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


async def _answer(
    services: Services, table: LiveTable, sender: Sender, connection: Connection, text: str | None
) -> None:
    message_id = None
    try:
        if text is None:
            raise Refusal("malformed", "Send JSON in text frames.")
        message = parse(messages_for(table.log.rules), text)
        if message.type == "ping":
            return connection.push(frame(await _pong(table, sender)))
        message_id = message.id
        services.rate.take((table.log.id, sender.caller))
        progress = partial(_report, connection, message_id)
        if message.type == "do":
            connection.push(frame(await table.do(sender, message_id, message.command, progress)))
        else:
            connection.push(frame(await _preview(services, table, sender, message, progress)))
    except Refusal as refusal:
        _refuse(connection, refusal, message_id or id_in(text or ""))
        await asyncio.sleep(0)  # A flood of refused messages must not keep the loop from other tables.


async def _pong(table: LiveTable, sender: Sender) -> Pong:
    await table.refresh()
    table.admits(sender)
    return {"type": "pong", "seq": table.now.seq}


async def _preview(
    services: Services, table: LiveTable, sender: Sender, ask: AskPreview, progress: Progress
) -> Previewed:
    await table.refresh()
    async with services.reading(table, sender):
        reader = table.reader(sender, progress)
        return {"type": "previewed", "id": ask.id, "preview": await asyncio.to_thread(reader.preview, ask.command)}


def _report(connection: Connection, message_id: str | None, done: int, total: int) -> None:
    """Called from the thread that is folding."""
    connection.loop.call_soon_threadsafe(
        connection.push, frame({"type": "progress", "id": message_id, "done": done, "total": total})
    )


def _refuse(connection: Connection, refusal: Refusal, message_id: str | None) -> None:
    count_refusal(refusal)
    connection.push(frame({"type": "refused", **({"id": message_id} if message_id else {}), **refusal.to_json()}))
