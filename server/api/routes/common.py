"""What the routes share: keys, parameters and answers."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any, NamedTuple
from unicodedata import category
from urllib.parse import quote

import orjson
from anyio import to_thread
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import AfterValidator

from domain.refusal import Refusal
from server import limits
from server.api.services import Services
from server.live.table import LiveTable, Sender
from server.queries.reader import Reader
from server.store.log import Log

CAMPAIGN = "/api/campaigns/{campaign_id}"

Seq = Annotated[int, Query(ge=0, le=2**53)]
SeqOrNone = Annotated[int | None, Query(ge=0, le=2**53)]
Limit = Annotated[
    int,
    Query(ge=1, description=f"No page holds more than {limits.PAGE}."),
    AfterValidator(lambda limit: min(limit, limits.PAGE)),
]


def json_of(*models: str) -> dict[str, Any]:
    """For a route's `responses`. A model is built again for each route that names it, so this only refers to some."""
    schemas = [{"$ref": f"#/components/schemas/{name}"} for name in models]
    return {"application/json": {"schema": {"anyOf": schemas} if schemas[1:] else schemas[0]}}


def router_for(tag: str, prefix: str = CAMPAIGN, answers: dict[str, Any] | None = None, **options: Any) -> APIRouter:
    responses: dict[int | str, dict[str, Any]] = {
        **({200: {"content": answers}} if answers else {}),
        "4XX": {"content": json_of("Problem"), "description": "Refused. Nothing was recorded."},
        503: {"content": json_of("Problem"), "description": "The database is away."},
    }
    return APIRouter(prefix=prefix, tags=[tag], responses=responses, **options)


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


async def _answering(request: Request, services: WithServices, seated: AtTable) -> AsyncIterator[Seated]:
    request.state.seated = seated  # For a `Download`.
    async with services.answering(*seated):
        yield seated


async def _reader(services: WithServices, seated: Annotated[Seated, Depends(_answering)]) -> AsyncIterator[Reader]:
    async with services.working(*seated):
        yield seated.table.reader(seated.sender)


AsReader = Annotated[Reader, Depends(_reader, scope="function")]


async def _viewer(
    reader: AsReader,
    audience: Annotated[str | None, Query(description="`table`, or for a GM a seat: only what that may see.")] = None,
) -> Reader:
    return reader.seeing_as(audience)


AsViewer = Annotated[Reader, Depends(_viewer)]


async def _viewer_at(
    reader: AsViewer,
    at: Annotated[int | None, Query(ge=0, le=2**53, description="As the table saw it at this seq.")] = None,
) -> Reader:
    return reader if at is None else await to_thread.run_sync(reader.at, at)


AsReaderAt = Annotated[Reader, Depends(_viewer_at)]


async def host_only(request: Request, services: WithServices, key: Key) -> None:
    services.auth.host(request, key)


async def _hosted(campaign_id: str, services: WithServices) -> Log:
    log = await asyncio.to_thread(services.store.log, campaign_id)
    if log is None:
        raise Refusal("unknown_campaign", "There is no such campaign on this server.")
    return log


Hosted = Annotated[Log, Depends(_hosted)]


def attachment(name: str, extension: str, has_secrets: bool) -> dict[str, str]:
    """A header that saves a download under a person's words, made safe for any file system."""
    safe = "".join(each if category(each)[0] in "LMN" else " " for each in name)  # Letters, their marks, and digits.
    stem = "-".join(safe.split())[:60] or "storyfold"
    stem = f"GM-only-{stem}" if has_secrets else stem
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(stem)}.{extension}"}
