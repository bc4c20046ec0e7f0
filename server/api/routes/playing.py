"""Routes that act at a table, for bots, and for a visitor with the group's link."""

import secrets
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Request, Response
from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from domain.history.commands import Revision
from domain.table.commands import Invite
from domain.text import Name
from domain.vocabulary import Model
from projections.history.preview import Preview
from server.api.requests import parse, posts_for
from server.api.routes.common import AsReader, AtTable, Json, Key, WithServices
from server.live.messages import Done

router = APIRouter(prefix="/api/campaigns/{campaign_id}", tags=["seat"])

_REVISION: TypeAdapter[Revision] = TypeAdapter(Annotated[Revision, Field(discriminator="type")])
_COMMAND = {
    "type": "object",
    "required": ["type"],
    "properties": {"type": {"type": "string", "examples": ["chat", "undo"]}},
    "description": "The commands depend on the game: /api/schema.json has them all.",
}
_POST = {
    "type": "object",
    "required": ["id", "command"],
    "properties": {"id": {"type": "string"}, "command": _COMMAND},
}


def _body(schema: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


class Visitor(Model):
    name: Name


class Invitation(TypedDict):
    name: str
    game: str


class SeatTaken(TypedDict):
    id: str
    key: str
    link: str


@router.post("/commands", response_model=Done, openapi_extra=_body(_POST))
async def post_command(request: Request, services: WithServices, seated: AtTable) -> Response:
    """The same as `do` on the socket, so sending the same id again is safe."""
    table, sender = seated
    post = parse(posts_for(table.log.rules), await request.body())
    services.rate.take((table.log.id, sender.caller))
    return Json(await table.do(sender, post.id, post.command))


@router.post("/preview", response_model=Preview, openapi_extra=_body(_COMMAND))
async def preview(request: Request, services: WithServices, reader: AsReader) -> Response:
    """What an undo, rewind or redo would do. Nothing is recorded."""
    command = parse(_REVISION, await request.body())
    services.rate.take((reader.now.log.id, reader.caller))
    return Json(await to_thread.run_sync(reader.preview, command))


@router.get("/invitation", tags=["invitation"])
async def invitation(request: Request, campaign_id: str, services: WithServices, key: Key) -> Invitation:
    """With the key from the group's link: which campaign it leads to."""
    table, _ = await services.auth.visitor(request, campaign_id, key)
    return {"name": table.log.name, "game": table.now.game.name}


@router.post("/seats", status_code=201, response_model=SeatTaken, tags=["invitation"])
async def take_seat(request: Request, campaign_id: str, services: WithServices, key: Key, body: Visitor) -> Response:
    """With the key from the group's link: a player seat of one's own."""
    table, sender = await services.auth.visitor(request, campaign_id, key)
    services.rate.take((table.log.id, sender.caller))
    done = await table.do(sender, secrets.token_hex(8), Invite(name=body.name, role="player"))
    return Json(done["result"], 201)
