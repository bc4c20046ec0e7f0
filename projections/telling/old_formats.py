"""Format 1's notes and NPCs, in words."""

from typing import Any, assert_never

from domain.old_formats import events as e
from domain.wording import Words
from projections.prose import detailed, ended
from projections.prose.marks import plain
from projections.teller import Teller


def tell(t: Teller[Any], event: e.NoteOrNpcEvent) -> str:
    match event:
        case e.NoteWritten():
            return f"Secret note: {t.said(event.text, 'text')}"
        case e.NoteEdited():
            return f"Secret note, rewritten: {t.said(event.text, 'text')}"
        case e.NoteDiscarded():
            return f"{t.author} discards a secret note."
        case e.NoteRevealed():
            return f"It comes to light: {t.read(Words(event.text, event.written_by, 'text'))}"
        case e.NpcAdded():
            return detailed(f"{t.name(event.npc)} joins the cast", t.said_if(event.description, "description"))
        case e.NpcEdited():
            was, name = t.called(t.before.pages[event.npc].names[-1]), t.name(event.npc)
            if plain(was) == plain(name) and event.description == "":
                return ended(f"{t.author} removes the description of {name}")
            sentence = f"More is known of {name}" if plain(was) == plain(name) else f"{was} is now known as {name}"
            return detailed(sentence, t.said_if(event.description or None, "description"))
        case e.NpcSecretWritten() if not event.text:
            return f"{t.name(event.npc)} no longer has a secret."
        case e.NpcSecretWritten():
            return detailed(f"{t.name(event.npc)}’s secret", t.said(event.text, "text"))
        case _:
            assert_never(event)
