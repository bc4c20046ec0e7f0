"""The commands that made format 1's notes and NPCs. No client can send one."""

from collections.abc import Iterator
from typing import Any, Literal

from domain.campaign import Campaign
from domain.old_formats.events import NoteRevealed
from domain.refusal import Refusal, unknown
from domain.text import Emptied, Id, Name, Number, Text
from domain.turn import Turn
from domain.vocabulary import Command, Event, StoryCommand


class WriteNote(Command):
    type: Literal["write_note"] = "write_note"
    text: Text


class EditNote(Command):
    type: Literal["edit_note"] = "edit_note"
    note: Id
    text: Text
    version: Number | None = None


class DiscardNote(Command):
    type: Literal["discard_note"] = "discard_note"
    note: Id


class RevealNote(StoryCommand):
    type: Literal["reveal_note"] = "reveal_note"
    note: Id


class AddNpc(Command):
    type: Literal["add_npc"] = "add_npc"
    name: Name
    description: Text | None = None
    secret: Text | None = None


class EditNpc(Command):
    type: Literal["edit_npc"] = "edit_npc"
    npc: Id
    name: Name | None = None
    description: Text | Emptied | None = None
    secret: Text | Emptied | None = None
    version: Number | None = None


def reveal_note(campaign: Campaign[Any], command: RevealNote, turn: Turn) -> Iterator[Event]:
    """Of them all only this is in the story, and so can be decided again in an undo."""
    note = campaign.pages.get(command.note)
    if note is None:
        raise unknown("note")
    if (text := note.latest.text) is None or (note.shown and note.shown.text == text):
        raise Refusal("already_revealed", "The table has seen this note.")
    yield NoteRevealed(note=note.id, text=turn.quote(text), written_by=text.action)


COMMANDS = (WriteNote, EditNote, DiscardNote, RevealNote, AddNpc, EditNpc)
RULES = (reveal_note,)
