"""The JSON Schema of the protocol: messages, and each game's commands and view."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from projections.games import GAMES
from server.messages import PROTOCOL, Hello, ServerMessage, any_command, any_message


@cache
def protocol_schema() -> dict[str, Any]:
    shapes: dict[str, Any] = {"Hello": Hello, "ServerMessage": ServerMessage}
    for name, game in GAMES.items():
        shapes[f"{name.title()}Message"] = any_message(game.rules)
        shapes[f"{name.title()}Command"] = any_command(game.rules)
        shapes[f"{name.title()}View"] = game.view_shape
    mode: JsonSchemaMode = "validation"
    roots, definitions = TypeAdapter.json_schemas([(name, mode, TypeAdapter(shape)) for name, shape in shapes.items()])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Storyfold protocol {PROTOCOL}",
        "$defs": {name: root for (name, _), root in roots.items()} | definitions["$defs"],
    }
