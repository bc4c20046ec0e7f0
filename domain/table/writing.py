"""What people write: narration, chat, whispers and recap edits."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.pages.guards import require_version
from domain.refusal import Refusal
from domain.table import commands as c
from domain.table import events as e
from domain.table.guards import find, require_npc_or_active, require_session_key, whispering
from domain.turn import Turn
from domain.vocabulary import Event


def narrate(campaign: Campaign[Any], command: c.Narrate, turn: Turn) -> Iterator[Event]:
    if command.character is not None:
        require_npc_or_active(campaign, command.character)
    yield e.Narrated(text=command.text, character=command.character, format=command.format)


def chat(campaign: Campaign[Any], command: c.Chat, turn: Turn) -> Iterator[Event]:
    yield e.Chatted(text=command.text, format=command.format)


def whisper(campaign: Campaign[Any], command: c.Whisper, turn: Turn) -> Iterator[Event]:
    readers, to = whispering(campaign, command.to or (), turn)
    yield e.Whispered(readers=readers, text=command.text, to=to, format=command.format)


def edit_recap(campaign: Campaign[Any], command: c.EditRecap, turn: Turn) -> Iterator[Event]:
    session = require_session_key(campaign, command.session)
    require_version(campaign.table.recap.versions.get(session, 0), command.version, "recap")
    if command.title is None and command.foreword is None and command.attendance is None:
        raise Refusal("nothing_to_change", "Give a title, a foreword or the seats that were there.")
    for seat in command.attendance or ():
        find(campaign.table.seats, seat, "seat")
    yield e.RecapEdited(session_opened_by=session, **command.model_dump(include={"title", "foreword", "attendance"}))


RULES = (narrate, chat, whisper, edit_recap)
