"""Malformed input is refused in plain words, with the path of its field."""

import json

import pytest

from domain.refusal import Refusal
from projections.games import GAMES
from server.api.requests import messages_for, parse, posts_for
from tests.domain.generators.ferry import new_character

RULES = GAMES["generators"].rules
SHEET = {"type": "create_character", **new_character()}


@pytest.mark.parametrize(
    ("command", "field", "message"),
    [
        (SHEET | {"name": " \u200b"}, "name", "The field “name” cannot be blank."),
        (SHEET | {"traits": [{"name": "A"}, {"name": ""}]}, "traits.1.name", "The field “name” cannot be blank."),
        (SHEET | {"traits": [{"name": "A"}] * 21}, "traits", "The field “traits” can have 20 items at most."),
        ({"type": "chat", "text": "a\0"}, "text", "The field “text” holds a NUL character, which cannot be stored."),
        ({"type": "chat"}, "text", "The field “text” is missing."),
        ({"type": "undo", "action": 1.5}, "action", "The field “action” must be a whole number."),
        (
            {"type": "roll_dice", "roll": "r1", "faces": [1, None]},
            "faces.1",
            "The field “faces” must be a whole number.",
        ),
        ({"type": "fly"}, None, "The command has no type that is known here."),
        ({"type": "pause", "a-secret-key": 1}, None, "The command has a field that is not known here."),
    ],
)
def test_the_socket_and_the_route_name_the_same_field(command, field, message):
    post = {"id": "1", "command": command}
    for adapter, sent in ((posts_for(RULES), post), (messages_for(RULES), post | {"type": "do"})):
        with pytest.raises(Refusal) as refused:
            parse(adapter, json.dumps(sent))
        assert (refused.value.details.get("field"), refused.value.message) == (field, message)


def test_other_routes_name_their_field_too(server):
    gm = server.campaign()
    blank = gm.request("POST", "preview", json={"type": "undo", "reason": " "}).json()
    assert blank == {"code": "malformed", "message": "The field “reason” cannot be blank.", "field": "reason"}
    assert gm.request("GET", "timeline?limit=many").json()["field"] == "limit"
