"""Routes that act at a table, for bots."""

from typing import Annotated

from anyio import to_thread
from fastapi import Request, Response
from pydantic import Field, TypeAdapter

from domain.history.commands import Revision
from projections.history.preview import Preview
from server.api.requests import parse, posts_for
from server.api.routes.common import AsReader, AtTable, Json, WithServices, router_for
from server.api.routes.uploads import body_of
from server.live.messages import Done

router = router_for("seat")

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
    "properties": {"id": {"type": "string"}, "command": _COMMAND, "key": {"type": "string"}, "saw": {"type": "object"}},
}


@router.post("/commands", response_model=Done, openapi_extra=body_of("application/json", _POST))
async def post_command(request: Request, services: WithServices, seated: AtTable) -> Response:
    """The same as `do` on the socket, so sending the same id again is safe."""
    table, sender = seated
    post = parse(posts_for(table.log.rules), await request.body())
    services.rate.take((table.log.id, sender.caller))
    return Json(await table.do(sender, post.id, post.command, key=post.key, saw=post.saw))


@router.post("/preview", response_model=Preview, openapi_extra=body_of("application/json", _COMMAND))
async def preview(request: Request, services: WithServices, reader: AsReader) -> Response:
    """What an undo, rewind or redo would do. Nothing is recorded."""
    command = parse(_REVISION, await request.body())
    services.rate.take((reader.now.log.id, reader.caller))
    return Json(await to_thread.run_sync(reader.preview, command))
