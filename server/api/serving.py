"""Running the server in this process."""

import asyncio
import ctypes
import gc
import logging
import os
import platform
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from domain.refusal import Refusal
from projections.games import GAMES
from server import limits
from server.api.app import create_app
from server.api.middleware import Middleware
from server.api.requests import messages_for
from server.api.services import Services
from server.live.connection import Connection
from server.settings import Settings
from server.sharing.reach import Reach
from server.store.database import Unavailable
from server.store.snapshot_codec import codec_for
from server.store.store import Store

_NOT_FAULTS = ("Invalid UTF-8", "ASGI callable returned without completing")

_M_ARENA_MAX = -8

logger = logging.getLogger("storyfold")


class _Http(H11Protocol):
    """uvicorn would wait for ever on a connection that never asks for anything."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._patience = self.loop.call_later(limits.HELLO_SECONDS, transport.abort)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.scope:
            self._patience.cancel()


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except (OSError, TypeError) as error:  # The second is for a name that no host could have.
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number).lower() if number > 0 else "no such address"
        message = f"Cannot listen on {settings.host}, port {settings.port} ({reason}); choose another --port or --host."
        raise Refusal("cannot_listen", message) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Accepted sockets inherit it.
    return listener


def address_of(settings: Settings, listener: socket.socket) -> str:
    """Where links start."""
    return settings.public_url or url_of(listener, settings.host)


def url_of(listener: socket.socket, host: str) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"


def serve(
    store: Store,
    settings: Settings,
    listeners: list[socket.socket],
    announce: Callable[[Services], None],
    reach: Reach | None = None,
) -> None:
    """Serve until SIGTERM or Ctrl-C. Connections made after `announce` wait in the backlog, and are not lost."""
    _start_logging()
    _allow_many_sockets()
    _share_one_heap()
    services = Services(store, settings)
    store.set("address", address_of(settings, listeners[0]))  # For the links that `new` and `link` print.
    app = create_app(services)
    app.state.reach = reach or Reach.of(settings)
    config = uvicorn.Config(
        Middleware(app, services),
        loop="server.api.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        http=_Http,
        ws=Connection,
        ws_max_size=limits.MESSAGE_BYTES,
        ws_ping_interval=limits.PING_SECONDS,
        ws_ping_timeout=limits.PING_SECONDS,
        ws_per_message_deflate=False,  # It doubles a command's CPU, and quadruples an idle socket's memory.
        lifespan="on",
        log_config=None,
        access_log=False,  # It would tell the host who paused the table, and what people search for.
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    server = uvicorn.Server(config)
    for stop in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises its signal again once it has stopped.
        signal.signal(stop, lambda *_: setattr(server, "should_exit", True))
    for game in GAMES.values():  # Or the first tables to need these would all wait, and each make its own.
        messages_for(game.rules)
        codec_for(game.rules)
    gc.freeze()  # Or each full collection would look through all the code, while every table waits.
    announce(services)
    for listener in listeners:
        logger.info("Listening on %s, port %d, with %s.", *listener.getsockname()[:2], store.database.name)
    if services.auth.host_key_is_short:
        logger.warning("The host key is short enough to guess. Leave STORYFOLD_HOST_KEY unset to have a good one made.")
    server.run(sockets=listeners)
    try:
        store.database.require_sound()
    except Unavailable as error:
        raise Refusal("unavailable", f"Stopped. {error.reason}.") from None
    logger.info("Stopped. Everything that was acknowledged is saved.")


def _share_one_heap() -> None:
    """glibc gives each thread a heap, so what one has freed after a long text is of no use to the next."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _allow_many_sockets() -> None:
    """Most shells allow 1,024 open files, or 256, though a process may raise that for itself."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.OPEN_FILES if most == resource.RLIM_INFINITY else min(most, limits.OPEN_FILES)
        with suppress(ValueError, OSError):  # macOS has a ceiling that it does not report.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _start_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.raiseExceptions = False  # On a full disk the log fails too.
    logger.setLevel(logging.INFO)
    logging.getLogger("psycopg.pool").setLevel(logging.ERROR)  # It reports each attempt while the database is away.
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)


def _is_our_fault(record: logging.LogRecord) -> bool:
    """uvicorn logs a client's bad UTF-8, a request that it cuts off as it stops, and a download that we cut off."""
    error = record.exc_info[1] if record.exc_info else None
    return not (isinstance(error, asyncio.CancelledError) or str(record.msg).startswith(_NOT_FAULTS))
