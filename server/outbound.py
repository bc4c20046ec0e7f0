"""The one way to ask another service: a single request, with its reply bounded in time and size."""

import asyncio
from importlib.metadata import version
from typing import Any, NamedTuple

import httpx
import orjson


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


def origin_of(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


class Client:
    """It uses httpx's bare transport, which follows no redirect, keeps no cookie, uses no proxy and logs no address."""

    def __init__(self) -> None:
        self._headers = {"User-Agent": f"Storyfold/{version('storyfold')}", "Accept-Encoding": "identity"}
        self._transport: httpx.AsyncHTTPTransport | None = None

    async def send(self, request: httpx.Request, seconds: float, most_bytes: int) -> Reply:
        for name, value in self._headers.items():
            request.headers.setdefault(name, value)
        # Loading the certificates takes long enough to be felt at the tables.
        self._transport = self._transport or await asyncio.to_thread(httpx.AsyncHTTPTransport)
        try:
            async with asyncio.timeout(seconds):
                return await _read(await self._transport.handle_async_request(request), most_bytes)
        except TimeoutError:
            raise NoReply(f"gave no answer within {seconds:g} seconds.") from None
        except httpx.HTTPError:
            raise NoReply("cannot be reached, or broke off its answer.") from None

    async def aclose(self) -> None:
        if self._transport:
            await self._transport.aclose()


async def _read(response: httpx.Response, most_bytes: int) -> Reply:
    """A long reply is cut off. Its status still says whether the request was taken."""
    body = b""
    try:
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > most_bytes:
                break
    finally:
        await response.aclose()
    return Reply(response.status_code, response.headers, body[:most_bytes])
