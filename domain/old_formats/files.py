"""Which files an archive of format 2 holds: those whose hashes match a pattern in its JSON, even in a text's code."""

import re

_NAMED = re.compile(rb'(?:"(?:image|transcript)":"|\]\(image:)([0-9a-f]{64})')


def files_in_format_2(record: bytes) -> list[str]:
    may_have = b"image" in record or b"transcript" in record  # Ten times as quick as the pattern.
    return [found.decode() for found in _NAMED.findall(record)] if may_have else []
