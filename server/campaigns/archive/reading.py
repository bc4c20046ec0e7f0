"""Reading an archive line by line, and checking its chain. Only meaning counts, not spacing or the order of keys."""

import io
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any, NamedTuple, NotRequired

import orjson
from pydantic import ValidationError
from typing_extensions import TypedDict

from domain.old_formats.files import files_in_format_2
from domain.refusal import Refusal
from projections.files import files_in
from server.campaigns.archive.files import File, read_files
from server.campaigns.archive.header import VERSION, Header, check_of, fault
from server.store.records import FIRST_HASH, Record, canonical, chained, digest_of, newer_format, with_hash

LONGEST_LINE = 1 << 24


class ArchiveLine(NamedTuple):
    number: int
    record: Record  # Without its hash.
    hash: str
    stored: bytes | None  # As the store keeps it. None for an event that a player's archive withholds.


class Verdict(TypedDict):
    campaign: str
    events: int
    withheld: int
    files: int
    omitted: int  # Files that events name, but that it does not hold.
    hash: str
    continues_from: NotRequired[int]  # The seq whose hash was asked about.


def lines_of(file: IO[bytes]) -> Iterator[str]:
    # Bytes that are not UTF-8 become surrogates, which the parser refuses with the line's number.
    text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="surrogateescape")
    return iter(lambda: text.readline(LONGEST_LINE), "")


class Archive:
    """Read its lines to their end, and then its files."""

    def __init__(self, text: Iterable[str]) -> None:
        self._objects = _objects(text)
        self._number, first = next(self._objects, (1, None))
        self._named: set[str] = set()
        self.header = _header(self._number, first)

    def lines(self) -> Iterator[ArchiveLine]:
        for line in _chain(self.header, self._number, islice(self._objects, min(self.header.events, sys.maxsize))):
            self._number = line.number
            if line.stored and self.header.version > 1:
                self._named.update((files_in_format_2 if self.header.version == 2 else files_in)(line.stored))
            yield line

    def files(self) -> Iterator[File]:
        return read_files(self._named, self._number, self._objects)


def verify(text: Iterable[str], noted: str | None = None) -> Verdict:
    archive, noted = Archive(text), noted and noted.strip().lower()
    header = archive.header
    verdict = Verdict(campaign=header.campaign, events=header.events, withheld=0, files=0, omitted=0, hash=header.hash)
    for line in archive.lines():
        verdict["withheld"] += line.stored is None
        if line.hash == noted:
            verdict["continues_from"] = line.record["seq"]
    for file in archive.files():
        verdict["files"] += file.data is not None
        verdict["omitted"] += file.data is None
    if noted is not None and "continues_from" not in verdict:
        raise Refusal("other_history", "The archive is whole, but it does not continue from that hash.")
    return verdict


def _header(number: int, first: dict[str, Any] | None) -> Header:
    if first is None:
        raise fault(number, "the file is empty")
    if (
        first.get("type") == "storyfold_archive"
        and isinstance(first.get("version"), int)
        and first["version"] > VERSION
    ):
        raise newer_format("This archive")
    try:
        header = Header.model_validate(first)
    except ValidationError:
        raise fault(number, "it is not the header of a Storyfold archive") from None
    if header.check != check_of(header.campaign):
        raise fault(number, "its campaign's id was changed (import --as-copy gives a new one)")
    return header


def _objects(text: Iterable[str]) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in enumerate(text, 1):
        if line.isspace():
            continue
        try:
            value = orjson.loads(line)
        except orjson.JSONDecodeError:
            value = None
        if not isinstance(value, dict):
            raise fault(number, "it is cut off, or is not one JSON object in UTF-8")
        yield number, value


def _chain(header: Header, number: int, objects: Iterator[tuple[int, dict[str, Any]]]) -> Iterator[ArchiveLine]:
    header_line, previous, seq = number, FIRST_HASH, 0
    for seq, (number, record) in enumerate(objects, 1):
        if record.get("seq") != seq:
            raise fault(number, f"event {seq} should be here, so a line is missing, repeated, moved or changed")
        link = record.pop("hash", None)
        try:
            body = None if record.keys() == {"seq", "digest"} else canonical(record)
        except orjson.JSONEncodeError:
            raise fault(number, "it is nested too deeply") from None
        previous = chained(previous, str(record["digest"]) if body is None else digest_of(body))
        if link != previous:
            raise fault(number, "it was changed, since it does not match its hash")
        yield ArchiveLine(number, record, previous, body and with_hash(body, previous))
    if seq < header.events:
        raise fault(
            number + 1, f"the file is cut off, with {seq} of the {header.events} events that its header promises"
        )
    if previous != header.hash:
        raise fault(header_line, f"its hash is not that of the last event, on line {number}")
