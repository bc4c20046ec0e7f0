"""How a command or an event names a file: by its hash, in a field or in someone's words. See docs/client/formats.md."""

import re

import orjson

from domain.action import Action

# Both forms are found in the JSON itself, so no new event can be forgotten, and an archive is checked without its game.
_NAMED = re.compile(rb'(?:"(?:image|transcript)":"|\]\(image:)([0-9a-f]{64})')


def files_in(value: bytes | dict[str, object]) -> list[str]:
    """The hashes that some JSON names, in order. As bytes it must have no spaces, as a stored event has none."""
    text = value if isinstance(value, bytes) else orjson.dumps(value)
    if b"image" not in text and b"transcript" not in text:  # Far quicker than the pattern, and mostly enough.
        return []
    return list(dict.fromkeys(found.decode() for found in _NAMED.findall(text)))


def files_of(action: Action) -> list[str]:
    """All that it names as it was stored, retracted or not."""
    return files_in({"command": action.command, "events": [event.to_json() for event in action.events]})


def is_hash(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", text) is not None
