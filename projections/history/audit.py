"""Every event ever recorded, struck or not, as far as the reader may see it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, NotRequired

from typing_extensions import TypedDict

from domain.action import Action
from domain.text import prose_in
from domain.vocabulary import Event
from projections.prose.marks import Part, Sentence
from projections.visibility import Visibility

_ID = re.compile(r"[a-z]{1,20}\d{1,16}(-\d{1,9})?")  # As `Turn.new_id` makes them.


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
    parts: list[Part]
    undone: bool
    first_written: NotRequired[list[str]]  # Those of its words that have been corrected, as they were before.


class Filter(NamedTuple):
    seat: str | None = None
    character: str | None = None
    type: str | None = None

    @property
    def tags(self) -> list[str]:
        """What `tags_of` gives for any action that has an event which passes."""
        return [f"{kind}:{value}" for kind, value in zip(("seat", "names", "type"), self, strict=True) if value]


def tags_of(action: Action) -> set[str]:
    named = (f"names:{each}" for event in action.events for each in ids_in(event))
    return {*named, *(f"type:{event.type}" for event in action.events), *Filter(action.seat).tags}


def audit(told: Iterable[tuple[Action, Sentence]], seen: Visibility, only: Filter) -> Iterator[AuditEvent]:
    """Given actions, each with its sentence for this reader."""
    now = seen.campaign
    for action, (text, parts) in told:
        if only.seat not in (None, action.seat):
            continue
        for seq, event in enumerate(action.events, action.number):
            if not seen.sees(action, event) or only.type not in (None, event.type):
                continue
            if only.character and only.character not in ids_in(event):
                continue
            shown: AuditEvent = {
                "seq": seq,
                "action": action.number,
                "type": event.type,
                "at": action.at,
                "seat": action.seat,
                "by": now.table.seats[action.seat].shown_name(now.wording) if action.seat else None,
                "command": action.command["type"],
                "data": seen.data(action, event),
                "text": text,
                "parts": parts,
                "undone": action.number in now.history.struck,
            }
            if action.number in now.wording.amended and (first := _first_written(seen, action, event)):
                shown["first_written"] = first
            yield shown


def _first_written(seen: Visibility, action: Action, event: Event) -> list[str]:
    amended = ((field, words, seen.read.amendment(words)) for field, words in event.words(action.number))
    return [
        seen.words(event, field, words.text)
        for field, words, amendment in amended
        if amendment.correction and not (amendment.retracted_by or amendment.withheld)
    ]


def ids_in(event: Event) -> set[str]:
    """Never people's words, or the filter would confirm a guess at retracted ones."""
    ids, parts = list[str](), list[object](event.to_json().values())
    for part in parts:
        if isinstance(part, str):
            if _ID.fullmatch(part):
                ids.append(part)
        elif isinstance(part, (dict, list)):
            parts += part.values() if isinstance(part, dict) else part
    for _, text, _ in prose_in(event) if ids else ():
        if text in ids:
            ids.remove(text)
    return set(ids)
