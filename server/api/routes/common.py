"""What the routes share: keys, parameters and answers."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator
from typing import Annotated, Any, NamedTuple
from unicodedata import category
from urllib.parse import quote

import orjson
from fastapi import Depends, Query, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import AfterValidator

from domain.refusal import Refusal
from server import limits
from server.api.services import Services
from server.live.messages import Problem
from server.live.table import LiveTable, Sender
from server.queries.reader import Reader
from server.store.log import Log

PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused. Nothing was recorded."},
    503: {"model": Problem, "description": "The database is away."},
}

Seq = Annotated[int, Query(ge=0, le=2**53)]
SeqOrNone = Annotated[int | None, Query(ge=0, le=2**53)]
Limit = Annotated[
    int,
    Query(ge=1, description=f"No page holds more than {limits.PAGE}."),
    AfterValidator(lambda limit: min(limit, limits.PAGE)),
]

_CHUNK = 1 << 16


class Json(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return orjson.dumps(content)


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _key(bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]) -> str:
    return bearer.credentials if bearer else ""


WithServices = Annotated[Services, Depends(_services)]
Key = Annotated[str, Depends(_key)]


class Seated(NamedTuple):
    table: LiveTable
    sender: Sender


async def _seated(request: Request, campaign_id: str, services: WithServices, key: Key) -> Seated:
    table, sender = await services.auth.seat(request, campaign_id, key)
    return Seated(table, sender)


AtTable = Annotated[Seated, Depends(_seated)]


async def _reader(services: WithServices, seated: AtTable) -> AsyncIterator[Reader]:
    """The turn lasts until the answer has been sent, which for a download is the end of its work."""
    table, sender = seated
    async with services.reading(table, sender):
        yield table.reader(sender)


async def host_only(request: Request, services: WithServices, key: Key) -> None:
    services.auth.host(request, key)


async def _hosted(campaign_id: str, services: WithServices) -> Log:
    log = await asyncio.to_thread(services.store.log, campaign_id)
    if log is None:
        raise Refusal("unknown_campaign", "There is no such campaign on this server.")
    return log


AsReader = Annotated[Reader, Depends(_reader)]
Hosted = Annotated[Log, Depends(_hosted)]


def attachment(name: str, extension: str) -> dict[str, str]:
    """A header that saves a download under a person's words, made safe for any file system."""
    safe = "".join(each if category(each)[0] in "LMN" else " " for each in name)  # Letters, their marks, and digits.
    stem = "-".join(safe.split())[:60] or "storyfold"
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{extension}"}


def download(parts: Iterable[bytes], media_type: str, headers: dict[str, str]) -> StreamingResponse:
    """Each chunk is made in a thread, so parts are joined into chunks that are worth the trip."""

    def chunks() -> Iterator[bytes]:
        chunk = bytearray()
        for part in parts:
            chunk += part
            if len(chunk) >= _CHUNK:
                yield bytes(chunk)
                chunk.clear()
        yield bytes(chunk)

    return StreamingResponse(chunks(), media_type=media_type, headers=headers)
