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


def notes(campaign: Campaign[Any], audience: Audience) -> Iterator[NoteView]:
    """Newest first."""
    if sees(audience, NoteWritten):
        for key, words in reversed(campaign.table.notes.items()):
            revealed = campaign.story.revealed.get(key) == words.action
            yield {"id": key, "action": words.action, "text": campaign.wording(words), "revealed": revealed}


def cast(campaign: Campaign[Any], audience: Audience) -> Iterator[NpcView]:
    """Newest first."""
    return (npc_view(campaign, key, audience) for key in reversed(campaign.table.cast))


def npc_view(campaign: Campaign[Any], key: str, audience: Audience) -> NpcView:
    npc, read = campaign.table.cast[key], campaign.wording
    view: NpcView = {"id": key, "name": read(npc.name)}
    if npc.description:
        view["description"] = read(npc.description)
    if npc.secret and sees(audience, NpcSecretWritten):
        view["secret"] = read(npc.secret)
    return view
