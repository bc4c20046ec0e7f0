"""The JSON Schema of the protocol: its messages, and each game's commands and view."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from projections.games import GAMES
from server.api.requests import PROTOCOL, AskPreview, Do, Hello, Mark, Ping, any_command
from server.live.messages import ServerMessage

_MODE: JsonSchemaMode = "validation"


@cache
def protocol_schema() -> dict[str, Any]:
    shapes: dict[str, Any] = {"ClientMessage": Hello | Do | AskPreview | Ping | Mark, "ServerMessage": ServerMessage}
    for name, game in GAMES.items():
        shapes[f"{name.title()}Command"] = any_command(game.rules)
        shapes[f"{name.title()}View"] = game.view_shape
    roots, definitions = TypeAdapter.json_schemas([(name, _MODE, TypeAdapter(shape)) for name, shape in shapes.items()])
    schemas = {name: root for (name, _), root in roots.items()} | definitions["$defs"]
    schemas["Do"]["properties"]["command"] = {"anyOf": [{"$ref": f"#/$defs/{name.title()}Command"} for name in GAMES]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Storyfold protocol {PROTOCOL}",
        "$defs": schemas,
    }
