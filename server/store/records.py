"""Events as they are stored and archived: one JSON object each, chained by hashes. See docs/client/formats.md."""

import os
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any, TypeVar

import orjson
from pydantic import ValidationError

from domain.action import Action
from domain.refusal import Refusal
from domain.rules import Rules
from domain.vocabulary import Event, Versioned

Record = dict[str, Any]
V = TypeVar("V")

FIRST_HASH = "0" * 64


def canonical(record: Record) -> bytes:
    return orjson.dumps(record, option=orjson.OPT_SORT_KEYS)


def digest_of(body: bytes) -> str:
    return sha256(body).hexdigest()


def chained(previous: str, digest: str) -> str:
    return sha256((previous + digest).encode()).hexdigest()


def with_hash(body: bytes, link: str) -> bytes:
    return b'%b,"hash":"%b"}' % (body[:-1], link.encode())


def seal(rules: Rules, action: Action, previous: str) -> tuple[list[bytes], str]:
    """An action's records, and the last of their hashes."""
    sealed = []
    for seq, event in enumerate(action.events, action.number):
        record = {
            "seq": seq,
            "action": action.number,
            "size": len(action.events),
            "at": action.at,
            "type": event.type,
            "version": event.version(),
            "data": event.to_json(),
            "salt": os.urandom(16).hex(),  # Or a digest would confirm a guess at a secret.
        }
        if action.seat:
            record["seat"] = action.seat
        if seq == action.number:
            record["command"] = action.command
            record["command_version"] = len(rules.stored_commands[action.command["type"]].upcasters) + 1
            if action.command_id:
                record["command_id"] = action.command_id
        body = canonical(record)
        previous = chained(previous, digest_of(body))
        sealed.append(with_hash(body, previous))
    return sealed, previous


def actions_in(rules: Rules, records: Iterable[Record]) -> Iterator[Action]:
    """Whole actions only: part of one, at either end, is left out."""
    first: Record | None = None
    events: list[Event] = []
    for record in records:
        if record["seq"] == record["action"]:
            first, events = record, []
        if first is None:
            continue
        events.append(event_in(rules, record))
        if len(events) == first["size"]:
            command = first["command"]
            command = _upcast(_known(rules.stored_commands, command["type"]), command, first["command_version"])
            yield Action(first["seq"], first["at"], first.get("seat"), first.get("command_id"), command, tuple(events))


def event_in(rules: Rules, record: Record) -> Event:
    model = _known(rules.events, record["type"])
    try:
        return model.from_json(_upcast(model, record["data"], record["version"]))
    except ValidationError:
        raise damaged() from None


def damaged() -> Refusal:
    return Refusal("damaged", "Some of this campaign's events are missing or unreadable; restore it from a backup.")


def load(stored: bytes) -> Record:
    try:
        record: Record = orjson.loads(stored)
    except orjson.JSONDecodeError:
        raise damaged() from None
    return record


def link_after(previous: str, stored: bytes) -> str | None:
    """A stored record's hash, if it follows from the one before. It is the last field, so nothing is parsed."""
    body = stored[: stored.rfind(b',"hash":')] + b"}"
    link = chained(previous, digest_of(body))
    return link if with_hash(body, link) == stored else None


def newer_format(what: str) -> Refusal:
    return Refusal("newer_format", f"{what} was written by a newer Storyfold. Upgrade Storyfold to open it.")


def _known(registry: dict[str, V], name: str) -> V:
    if name not in registry:
        raise newer_format("This campaign")
    return registry[name]


def _upcast(model: type[Versioned], data: Record, version: int) -> Record:
    upcasters = model.upcasters
    if version > len(upcasters) + 1:
        raise newer_format("This campaign")
    for upcast in upcasters[version - 1 :]:
        data = upcast(data)
    return data
