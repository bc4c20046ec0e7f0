"""Sending on a WebSocket without waiting.

An update goes to every socket at a table in one turn of the event loop, as a frame that was built once. So no socket
needs a queue or a task of its own, and a slow one cannot hold up the others.
"""

from typing import Any

import orjson
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State

from server import limits, metrics

EXTENSION = "storyfold.connection"


def frame(message: Any) -> bytes:
    return Frame(Opcode.TEXT, orjson.dumps(message)).serialize(mask=False)


class Connection(WebSocketsSansIOProtocol):
    """uvicorn's protocol, which the application finds among the scope's extensions."""

    _longest = 0  # The longest message that may still be unsent. One such as a large welcome is no sign of a stall.
    _held = b""
    owed_an_answer = False

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope["extensions"][EXTENSION] = {"connection": self}

    def push(self, data: bytes) -> None:
        if self.owed_an_answer:  # The answer mostly follows in this turn of the loop, and then both take one write.
            if not self._held:
                self.loop.call_soon(self._flush)
            self._held += data
        elif self.conn.state is State.OPEN and not self.transport.is_closing():
            unsent = self.transport.get_write_buffer_size()
            if unsent > limits.UNSENT_BYTES + self._longest:
                metrics.DROPPED.inc()
                self.transport.abort()  # A polite close would wait for a reader that is not reading.
            else:
                self._longest = max(min(self._longest, unsent), len(data)) if unsent else len(data)
                self.transport.write(data)

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading after every message, which costs two system calls. Stop only if one is waiting."""
        if self.queue.empty() and not self.read_paused:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False
        else:
            super().send_receive_event_to_app()

    def answer(self, data: bytes) -> None:
        held, self._held, self.owed_an_answer = self._held, b"", False
        self.push(held + data)

    def _flush(self) -> None:
        if self._held:
            self.answer(b"")

    def shutdown(self) -> None:
        """A client that has sent its Close, and reads nothing, is past saying goodbye to."""
        if self.handshake_complete and self.conn.state is not State.OPEN:
            self.transport.abort()
        else:
            super().shutdown()

    def hang_up(self, code: int) -> None:
        self._flush()
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        self.conn.send_close(code)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self.transport.resume_reading()

    def handle_ping(self) -> None:
        self.push(b"".join(self.conn.data_to_send()))  # Pongs, too, must not pile up for a reader that never reads.

    def handle_cont(self, event: Frame) -> None:
        if event.data or event.fin:  # Empty fragments would never reach the size limit.
            super().handle_cont(event)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        getattr(self, "scope", {}).get("extensions", {}).pop(EXTENSION, None)  # Or the cycle outlives the socket.

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()
