"""The GM's notes and the cast. A long campaign has many, so they are paged and are not in the view."""

from collections.abc import Iterator
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.campaign import Campaign
from domain.table.events import NoteWritten, NpcSecretWritten
from projections.secrecy import Audience, sees


class NoteView(TypedDict):
    id: str
    action: int  # The one that last wrote it.
    text: str
    revealed: bool


class NpcView(TypedDict):
    id: str
    name: str
    description: NotRequired[str]
    secret: NotRequired[str]


def notes(campaign: Campaign[Any], audience: Audience, after: str | None = None) -> Iterator[NoteView]:
    if sees(audience, NoteWritten):
        for key in _newest_first(campaign.table.notes, after):
            words = campaign.table.notes[key]
            revealed = campaign.story.revealed.get(key) == words.action
            yield {"id": key, "action": words.action, "text": campaign.wording(words), "revealed": revealed}


def cast(campaign: Campaign[Any], audience: Audience, after: str | None = None) -> Iterator[NpcView]:
    return (_npc(campaign, key, audience) for key in _newest_first(campaign.table.cast, after))


def _newest_first(things: dict[str, Any], after: str | None) -> Iterator[str]:
    """Ids end in their action's number, so a page can follow one that has been discarded since."""
    return (key for key in reversed(things) if after is None or (len(key), key) < (len(after), after))


def _npc(campaign: Campaign[Any], key: str, audience: Audience) -> NpcView:
    npc, read = campaign.table.cast[key], campaign.wording
    view: NpcView = {"id": key, "name": read(npc.name)}
    if npc.description:
        view["description"] = read(npc.description)
    if npc.secret and sees(audience, NpcSecretWritten):
        view["secret"] = read(npc.secret)
    return view
