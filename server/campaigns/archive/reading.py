"""Reading an archive line by line, and checking its chain. Only meaning counts, not spacing or the order of keys."""

import io
from collections.abc import Iterable, Iterator
from typing import IO, Any, NamedTuple, NotRequired

import orjson
from pydantic import ValidationError
from typing_extensions import TypedDict

from domain.refusal import Refusal
from server.campaigns.archive.header import VERSION, Header, check_of
from server.store.records import FIRST_HASH, Record, canonical, chained, digest_of, newer_format, with_hash

LONGEST_LINE = 1 << 24


class Line(NamedTuple):
    number: int
    record: Record  # Without its hash.
    hash: str
    stored: bytes | None  # As the store keeps it. None for an event that a player's archive withholds.


class Verdict(TypedDict):
    campaign: str
    events: int
    withheld: int
    hash: str
    continues_from: NotRequired[int]  # The seq whose hash was asked about.


def fault(line: int, what: str) -> Refusal:
    return Refusal("bad_archive", f"The archive is refused at line {line}: {what}.")


def lines_of(file: IO[bytes]) -> Iterator[str]:
    # Bytes that are not UTF-8 become surrogates, which the parser refuses with the line's number.
    text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="surrogateescape")
    return iter(lambda: text.readline(LONGEST_LINE), "")


def read(text: Iterable[str]) -> tuple[Header, Iterator[Line]]:
    objects = _objects(text)
    number, first = next(objects, (1, None))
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
    return header, _chain(header, number, objects)


def verify(text: Iterable[str], noted: str | None = None) -> Verdict:
    header, lines = read(text)
    verdict: Verdict = {"campaign": header.campaign, "events": header.events, "withheld": 0, "hash": header.hash}
    noted = noted and noted.strip().lower()
    for line in lines:
        verdict["withheld"] += line.stored is None
        if line.hash == noted:
            verdict["continues_from"] = line.record["seq"]
    if noted is not None and "continues_from" not in verdict:
        raise Refusal("other_history", "The archive is whole, but it does not continue from that hash.")
    return verdict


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


def _chain(header: Header, number: int, objects: Iterator[tuple[int, dict[str, Any]]]) -> Iterator[Line]:
    header_line, previous, seq = number, FIRST_HASH, 0
    for seq, (number, record) in enumerate(objects, 1):
        if seq > header.events:
            raise fault(number, f"the header, on line {header_line}, promises only {header.events} events")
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
        yield Line(number, record, previous, body and with_hash(body, previous))
    if seq < header.events:
        raise fault(
            number + 1, f"the file is cut off, with {seq} of the {header.events} events that its header promises"
        )
    if previous != header.hash:
        raise fault(header_line, f"its hash is not that of the last event, on line {number}")
