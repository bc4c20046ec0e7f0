"""Every event ever recorded, struck or not, as far as the reader may see it."""

from collections.abc import Container, Iterable, Iterator
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from domain.action import Step
from domain.campaign import Campaign
from domain.text import prose_in
from domain.vocabulary import Event
from projections.history.timeline import text_of
from projections.presentation import Presentation
from projections.secrecy import Audience, readable_data, sees
from projections.teller import Teller


class AuditEvent(TypedDict):
    seq: int
    action: int
    type: str
    at: str
    seat: str | None
    by: str | None
    command: str
    data: dict[str, Any]  # Words as first written, unless they were retracted.
    text: str  # The whole action, in sentences.
    undone: bool


class Filter(NamedTuple):
    seat: str | None = None
    character: str | None = None
    type: str | None = None

    def known_names(self, game: Presentation[Any], now: Campaign[Any]) -> list[str]:
        """Those that may be sought in raw records. The time that any other took could confirm a guess at a secret."""
        known: tuple[Container[str], ...] = (now.table.seats, now.story.characters, game.rules.events)
        return [name for name, names in zip(self, known, strict=True) if name and name in names]


def audit(
    game: Presentation[Any], seen: Iterable[Step[Any]], now: Campaign[Any], audience: Audience, only: Filter
) -> Iterator[AuditEvent]:
    for step in seen:
        action, text = step.action, None
        if only.seat not in (None, action.seat):
            continue
        for seq, event in enumerate(action.events, action.number):
            if not sees(audience, event) or only.type not in (None, event.type):
                continue
            if only.character and not _names(event, only.character):
                continue
            text = text or text_of(game, step, now.wording, audience)
            yield {
                "seq": seq,
                "action": action.number,
                "type": event.type,
                "at": action.at,
                "seat": action.seat,
                "by": Teller(*step, now.wording).author if action.seat else None,
                "command": action.command["type"],
                "data": readable_data(event, action.number, now.wording),
                "text": text,
                "undone": action.number in now.history.struck,
            }


def _names(event: Event, character: str) -> bool:
    """By an id, never by people's words, or the filter would confirm a guess at retracted ones."""
    mentions = sum(text == character for _, text, _ in prose_in(event))
    return _count(event.to_json(), character) > mentions


def _count(data: object, wanted: str) -> int:
    if isinstance(data, dict | list):
        return sum(_count(part, wanted) for part in (data.values() if isinstance(data, dict) else data))
    return data == wanted
