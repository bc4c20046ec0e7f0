"""How a command or an event names a file: by its hash, in a field or in someone's words. See docs/formats.md."""

import re

import orjson

# Both forms are found in the JSON itself, so no new event can be forgotten, and an archive is checked without its game.
_NAMED = re.compile(rb'(?:"(?:image|transcript)":"|\]\(image:)([0-9a-f]{64})')


def files_in(value: bytes | dict[str, object]) -> list[str]:
    """The hashes that some JSON names, in order. As bytes it must have no spaces, as a stored event has none."""
    text = value if isinstance(value, bytes) else orjson.dumps(value)
    return list(dict.fromkeys(found.decode() for found in _NAMED.findall(text)))
