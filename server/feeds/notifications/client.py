"""The only way out for a notification: one request, to an allowed origin, with its reply bounded in time and size."""

import asyncio
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any, NamedTuple

import httpx
import orjson

REPLY_SECONDS = 15
REPLY_BYTES = 1 << 16


class Reply(NamedTuple):
    status: int
    headers: httpx.Headers
    body: bytes

    def json(self) -> dict[str, Any]:
        """Empty unless the body is a JSON object."""
        try:
            parsed = orjson.loads(self.body)
        except orjson.JSONDecodeError:
            return {}
        return parsed if isinstance(parsed, dict) else {}


class NoReply(Exception):
    """Why, as the end of a sentence that begins with the service's name. It never has the address."""


def url_in(text: str) -> httpx.URL:
    """An empty one, which is allowed nowhere, if the text is no address."""
    try:
        url = httpx.URL(text)
        return url if url.host else httpx.URL()
    except (httpx.InvalidURL, UnicodeError):
        return httpx.URL()


def is_allowed(url: httpx.URL, hosts: Iterable[str], listed: Iterable[str]) -> bool:
    """A service's own hosts count only over https, on port 443. A leading dot stands for any subdomain."""
    if url.userinfo:
        return False
    own = any(url.host.endswith(host) if host.startswith(".") else url.host == host for host in hosts)
    return (own and url.scheme == "https" and url.port in (None, 443)) or origin_of(url) in listed


def origin_of(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


def seconds_in(value: object) -> float | None:
    """A wait that a service asks for. More than a day is taken for a day."""
    try:
        seconds = float(value) if isinstance(value, str | int | float) else -1
    except ValueError:
        return None
    return min(seconds, 86_400) if seconds >= 0 else None


class Client:
    """It uses httpx's bare transport, which follows no redirect, keeps no cookie, uses no proxy and logs no address."""

    def __init__(self, listed: Iterable[str]) -> None:
        self.listed = frozenset(listed)
        self._headers = {"User-Agent": f"Storyfold/{version('storyfold')}", "Accept-Encoding": "identity"}
        self._transport: httpx.AsyncHTTPTransport | None = None

    async def send(self, request: httpx.Request, hosts: Iterable[str], seconds: float = REPLY_SECONDS) -> Reply:
        if not is_allowed(request.url, hosts, self.listed):
            raise NoReply("is at an origin that the host no longer lists in STORYFOLD_NOTIFY_ORIGINS.")
        request.headers.update(self._headers)
        # Loading the certificates takes long enough to be felt at the tables.
        self._transport = self._transport or await asyncio.to_thread(httpx.AsyncHTTPTransport)
        try:
            async with asyncio.timeout(seconds):
                return await _read(await self._transport.handle_async_request(request))
        except TimeoutError:
            raise NoReply(f"gave no answer within {seconds:g} seconds.") from None
        except httpx.HTTPError:
            raise NoReply("cannot be reached, or broke off its answer.") from None

    async def close(self) -> None:
        if self._transport:
            await self._transport.aclose()


async def _read(response: httpx.Response) -> Reply:
    """A long reply is cut off. Its status still says whether the request was taken."""
    body = b""
    try:
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > REPLY_BYTES:
                break
    finally:
        await response.aclose()
    return Reply(response.status_code, response.headers, body[:REPLY_BYTES])
