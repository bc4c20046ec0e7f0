"""Two kinds of page as simple lists, with their text: the notes, and the cast."""

from collections.abc import Iterator
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.campaign import Campaign
from domain.history.past import Past
from domain.pages.notes import is_note, is_revealed
from domain.pages.state import Page
from domain.pages.versions import words_at
from domain.turn import origin_of
from domain.vocabulary import Audience
from projections.secrecy import copy_seen


class NoteView(TypedDict):
    id: str
    action: int  # The one that last wrote it.
    version: int
    text: str
    revealed: bool


class NpcView(TypedDict):
    id: str
    version: int
    name: str
    description: NotRequired[str]
    secret: NotRequired[str]


def notes(past: Past, audience: Audience, after: str | None = None) -> Iterator[NoteView]:
    for note in filter(is_note, _newest_first(past.campaign, after)) if audience == "gm" else ():
        source = note.latest.text
        yield {
            "id": note.id,
            "action": source.action if source else note.latest.actions[-1],
            "version": note.latest.version,
            "text": past.campaign.wording(words_at(past, source)) if source else "",
            "revealed": is_revealed(note),
        }


def cast(past: Past, audience: Audience, after: str | None = None) -> Iterator[NpcView]:
    read = past.campaign.wording
    for page in _newest_first(past.campaign, after):
        if (npc := copy_seen(past.campaign, audience, page)) and npc.kind == "npc":
            view: NpcView = {"id": page.id, "version": npc.version, "name": read(npc.title)}
            if npc.text:
                view["description"] = read(words_at(past, npc.text))
            if npc.secret:
                view["secret"] = read(words_at(past, npc.secret))
            yield view


def _newest_first(campaign: Campaign[Any], after: str | None) -> Iterator[Page]:
    """Ids end in their action's number, so a list can go on from a page that has been discarded since."""
    return campaign.pages.live.before(2**53 if after is None else origin_of(after) or 0)
