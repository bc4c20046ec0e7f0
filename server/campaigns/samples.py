"""The sample campaigns: scripts of commands, played through the real rules. fixtures/README.md has their format."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import orjson
from pydantic import AwareDatetime, BaseModel, Field

from domain.action import Action
from domain.callers import HOST, Caller, SeatHolder, Visitor
from domain.refusal import Refusal
from domain.table.commands import AnswerReturn, CreateCampaign
from domain.turn import loaded_dice
from domain.vocabulary import Command
from server.campaigns.appender import Appender
from server.campaigns.deciding import utc_now
from server.campaigns.founding import founding
from server.store.store import Store

FOLDER = Path(__file__).parents[2] / "fixtures" / "samples"
_FILE = re.compile(r"<([\w-]+/[\w-]+\.(?:webp|vtt))>")


class Move(BaseModel, extra="forbid"):
    by: str | None  # None is a visitor with the group's link.
    do: dict[str, Any]
    dice: list[int] = []
    name: str | None = Field(default=None, alias="as")


class Sample(BaseModel, extra="forbid"):
    name: str
    game: str
    about: str
    gm: str
    starts: AwareDatetime
    moves: list[Move]


def samples() -> dict[str, Sample]:
    return {path.stem: Sample.model_validate_json(path.read_bytes()) for path in sorted(FOLDER.glob("*.json"))}


def until_now(sample: Sample) -> Sample:
    """With its last move just made, so that a session that it leaves open is not a stale one."""
    return sample.model_copy(update={"starts": utc_now() - max(_times(sample))})


def play(store: Store, sample: Sample) -> Appender:
    time: datetime = sample.starts
    with founding(store, CreateCampaign(name=sample.name, game=sample.game), sample.gm, lambda: time) as appender:
        known = {sample.gm: _facts(appender.now.last.action)}
        for number, (move, elapsed) in enumerate(zip(sample.moves, _times(sample), strict=True), 1):
            data = _resolved(move.do, known)
            command = appender.log.rules.commands[data["type"]].model_validate_json(_with_files(data, appender))
            time = sample.starts + elapsed
            try:
                action = appender.do(
                    SeatHolder(known[move.by]["id"]) if move.by else _seatless(command), command, loaded_dice(move.dice)
                )
            except Refusal as refusal:
                raise Refusal(
                    refusal.code, f"Move {number} of {sample.name} is refused: {refusal.message}"
                ) from refusal
            if action and move.name:
                known[move.name] = _facts(action)
    return appender


def _with_files(command: dict[str, Any], appender: Appender) -> str:
    """As JSON, with each file stored and its id in place of its path. The pictures are bare WebP already."""
    text = orjson.dumps(command).decode()
    return _FILE.sub(lambda found: appender.log.files.add((FOLDER / found[1]).read_bytes(), seat=None), text)


def _times(sample: Sample) -> Iterator[timedelta]:
    """How long after the start each move is made. Sessions are a week apart."""
    weeks = moves = 0
    for move in sample.moves:
        moves += 1
        yield timedelta(weeks=weeks, seconds=75 * moves)
        if move.do["type"] == "end_session":
            weeks, moves = weeks + 1, 0


def _facts(action: Action) -> dict[str, Any]:
    """What later moves can refer to."""
    data = {field: value for event in action.events for field, value in event.to_json().items()}
    return data | action.result() | {"action": action.number}


def _resolved(value: Any, known: dict[str, Any]) -> Any:
    if isinstance(value, dict):
        return {key: _resolved(part, known) for key, part in value.items()}
    if isinstance(value, list):
        return [_resolved(part, known) for part in value]
    if not (isinstance(value, str) and value.startswith("$")):
        return value
    found: Any = known
    for part in value[1:].split("."):
        found = found[int(part) if isinstance(found, list) else part]
    return found["id"] if isinstance(found, dict) else found


def _seatless(command: Command) -> Caller:
    """The server itself collects a GM's yes, for whoever asked to come back."""
    return HOST if isinstance(command, AnswerReturn) else Visitor()
