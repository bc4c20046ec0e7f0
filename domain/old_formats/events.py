"""Format 1's notes and NPCs, which are read as pages in plain text."""

from collections.abc import Iterator

from domain.text import Emptied, Id, LongText, Name, Text
from domain.vocabulary import Event, StoryEvent
from domain.wording import Words


class NoteEvent(Event):
    note: Id

    @property
    def page(self) -> str:
        return self.note


class NoteWritten(NoteEvent):
    type = "note_written"
    secret = True
    creates = "note"
    text: Text


class NoteEdited(NoteEvent):
    type = "note_edited"
    secret = True
    text: Text


class NoteDiscarded(NoteEvent):
    type = "note_discarded"
    secret = True


class NoteRevealed(NoteEvent, StoryEvent):
    type = "note_revealed"
    text: LongText
    written_by: int

    def words(self, action: int) -> Iterator[tuple[str, Words]]:
        yield "text", Words(self.text, self.written_by, "text")


class NpcEvent(Event):
    npc: Id

    @property
    def page(self) -> str:
        return self.npc


class NpcAdded(NpcEvent):
    type = "npc_added"
    creates = "npc"
    name: Name
    description: Text | None = None


class NpcEdited(NpcEvent):
    type = "npc_edited"
    name: Name | None = None
    description: Text | Emptied | None = None


class NpcSecretWritten(NpcEvent):
    type = "npc_secret_written"
    secret = True
    text: Text | Emptied


NoteOrNpcEvent = NoteWritten | NoteEdited | NoteDiscarded | NoteRevealed | NpcAdded | NpcEdited | NpcSecretWritten
