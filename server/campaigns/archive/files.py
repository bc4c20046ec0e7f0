"""The lines of an archive that follow its events: each file that they name, in parts, or a note that it is omitted."""

from base64 import b64decode, b64encode
from collections.abc import Iterator
from hashlib import sha256
from typing import Any, Literal, NamedTuple

import orjson
from pydantic import TypeAdapter

from domain.vocabulary import Model
from server.campaigns.archive.header import fault
from server.store.files import MOST_BYTES, parts_of


class File(NamedTuple):
    hash: str
    data: bytes | None  # None if it is omitted.


class _Part(Model):
    file: str
    part: int
    parts: int
    data: str


class _Omitted(Model):
    file: str
    omitted: Literal[True]


_LINE: TypeAdapter[_Part | _Omitted] = TypeAdapter(_Part | _Omitted)


def lines_for(hash: str, data: bytes | None) -> Iterator[bytes]:
    if data is None:
        yield orjson.dumps({"file": hash, "omitted": True}) + b"\n"
    parts = parts_of(data or b"")
    for number, part in enumerate(parts, 1):
        line = {"file": hash, "part": number, "parts": len(parts), "data": b64encode(part).decode()}
        yield orjson.dumps(line) + b"\n"


def is_omission(line: bytes) -> bool:
    """Of a line that `lines_for` gave."""
    return b'"omitted"' in line


def read_files(named: set[str], number: int, objects: Iterator[tuple[int, dict[str, Any]]]) -> Iterator[File]:
    """Every file that the events name must come once, and no other. `number` is that of the last event's line."""
    awaited, data, parts = set(named), bytearray(), 0
    for number, value in objects:
        if "seq" in value:
            raise fault(number, "the header promises no more events")
        try:
            line = _LINE.validate_python(value)
            data += b64decode(line.data, validate=True) if isinstance(line, _Part) else b""
        except ValueError:
            raise fault(number, "it is not part of a file") from None
        if line.file not in awaited:
            raise fault(number, "its file is repeated, or no event names it")
        parts += 1
        if parts != (line.part if isinstance(line, _Part) else 1) or len(data) > MOST_BYTES:
            raise fault(number, f"part {parts} of a file should be here, so a line is missing, repeated or moved")
        if isinstance(line, _Part) and line.part != line.parts:
            continue
        if isinstance(line, _Part) and sha256(data).hexdigest() != line.file:
            raise fault(number, "the file that ends here was changed, since it does not match its hash")
        awaited.remove(line.file)
        yield File(line.file, bytes(data) or None)
        data, parts = bytearray(), 0
    if awaited:
        raise fault(number + 1, f"it is cut off, without {len(awaited)} of the files that its events name")
