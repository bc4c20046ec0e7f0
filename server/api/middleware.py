"""What every request passes first: the sub-path, the socket's route, the Origin and size checks, and the headers."""

from urllib.parse import unquote, urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from domain.refusal import Refusal
from server import limits
from server.api.routes.errors import refused
from server.api.services import Services
from server.api.socket import converse

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    b"content-security-policy": POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"x-frame-options": b"DENY",
    b"referrer-policy": b"no-referrer",
    b"cross-origin-opener-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"permissions-policy": b"camera=(), microphone=(), geolocation=()",
}


class Middleware:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        public = urlsplit(services.settings.public_url or "")
        self._prefix = unquote(public.path).rstrip("/")
        self._headers = _HEADERS | (
            {b"strict-transport-security": b"max-age=31536000"} if public.scheme == "https" else {}
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        # A proxy may pass the public URL's sub-path on, or take it off.
        if self._prefix and scope["path"].startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix)
        if scope["type"] == "http":
            return await self._http(scope, receive, send)
        if scope["path"].startswith("/ws/"):
            return await converse(self._services, scope["path"].removeprefix("/ws/"), scope, receive, send)
        return await send({"type": "websocket.close"})

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        path, received = scope["path"], 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limits.MESSAGE_BYTES and not scope.get("state", {}).get("is_upload"):
                raise Refusal("too_large", f"A request can have {limits.MESSAGE_BYTES:,} bytes at most.")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = b"no-store" if path.startswith(("/api/", "/metrics")) else b"no-cache"
                ours, theirs = self._headers | {b"cache-control": caching}, message.get("headers", [])
                given = {name for name, _ in theirs}
                message["headers"] = [*theirs, *(header for header in ours.items() if header[0] not in given)]
            await send(message)

        app = self._app
        if path == self._prefix:
            app = RedirectResponse(f"{self._prefix}/")
        elif not self._services.trusts_origin(HTTPConnection(scope)):
            app = refused(Refusal("forbidden", "Pages from other sites may not use this server. See --public-url."))
        await app(scope, receive_within_limit, send_with_headers)
