"""One client's conversation on `/ws/ID`."""

import asyncio
from functools import partial

from pydantic import TypeAdapter
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send
from websockets.frames import CloseCode

from domain.refusal import Refusal
from server import limits
from server.access import Door, note
from server.live.table import LiveTable, Sender
from server.live.wire import EXTENSION, Wire, frame
from server.messages import PROTOCOL, AskPreview, Hello, Pong, Previewed, id_in, messages_for, parse
from server.moment import Progress
from server.reading import Reader

_HELLO = TypeAdapter(Hello)


async def converse(door: Door, campaign_id: str, scope: Scope, receive: Receive, send: Send) -> None:
    connection = HTTPConnection(scope)
    wire: Wire | None = scope["extensions"].get(EXTENSION, {}).get("wire")
    await receive()
    if wire is None or not door.trusts_origin(connection):
        return await send({"type": "websocket.close"})
    await send({"type": "websocket.accept"})
    try:
        key = await _hello(receive)
        if key is None:
            return None
        table, sender = await door.seat(connection, campaign_id, key)
        table.room.admit(wire, sender.seat or "", sender.key_hash, table.now)
    except Refusal as refusal:
        _refuse(wire, refusal, None)
        retry = refusal.code in ("unavailable", "rate_limited")
        return wire.hang_up(CloseCode.TRY_AGAIN_LATER if retry else CloseCode.POLICY_VIOLATION)
    try:
        while (received := await receive())["type"] == "websocket.receive":
            await _answer(door, table, sender, wire, received.get("text"))
    finally:
        table.room.release(wire)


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


async def _answer(door: Door, table: LiveTable, sender: Sender, wire: Wire, text: str | None) -> None:
    message_id = None
    try:
        if text is None:
            raise Refusal("malformed", "Send JSON in text frames.")
        message = parse(messages_for(table.log.rules), text)
        if message.type == "ping":
            return wire.push(frame(await _pong(table, sender)))
        message_id = message.id
        door.rate.take((table.log.id, sender.seat))
        progress = partial(_report, wire, message_id)
        if message.type == "do":
            wire.push(frame(await table.do(sender, message_id, message.command, progress)))
        else:
            wire.push(frame(await _preview(door, table, sender, message, progress)))
    except Refusal as refusal:
        _refuse(wire, refusal, message_id or id_in(text or ""))
        await asyncio.sleep(0)  # A flood of refused messages must not keep the loop from other tables.


async def _pong(table: LiveTable, sender: Sender) -> Pong:
    await table.refresh()
    table.admits(sender)
    return {"type": "pong", "seq": table.now.seq}


async def _preview(door: Door, table: LiveTable, sender: Sender, ask: AskPreview, progress: Progress) -> Previewed:
    await table.refresh()
    async with door.reading(table, sender):
        reader = Reader(table.now._replace(progress=progress), sender.seat)
        return {"type": "previewed", "id": ask.id, "preview": await asyncio.to_thread(reader.preview, ask.command)}


def _report(wire: Wire, message_id: str | None, done: int, total: int) -> None:
    """Called from the thread that is folding."""
    wire.loop.call_soon_threadsafe(
        wire.push, frame({"type": "progress", "id": message_id, "done": done, "total": total})
    )


def _refuse(wire: Wire, refusal: Refusal, message_id: str | None) -> None:
    note(refusal)
    wire.push(frame({"type": "refused", **({"id": message_id} if message_id else {}), **refusal.to_json()}))
