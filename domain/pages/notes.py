"""The shorter commands for two kinds of page, in plain text: a note, and an NPC who is public from the start."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.pages import commands as c
from domain.pages import events as e
from domain.pages.guards import require_kind, require_version
from domain.pages.state import Page
from domain.refusal import Refusal, unknown
from domain.turn import Turn
from domain.vocabulary import Event

_NOTE, _NPC = "n", "p"  # How the ids begin that `write_note` and `add_npc` make.


def is_note(page: Page) -> bool:
    return page.id.startswith(_NOTE)


def is_revealed(note: Page) -> bool:
    return note.shown is not None and note.shown.text == note.latest.text


def write_note(campaign: Campaign[Any], command: c.WriteNote, turn: Turn) -> Iterator[Event]:
    yield e.NoteWritten(note=turn.new_id(_NOTE), text=command.text)


def edit_note(campaign: Campaign[Any], command: c.EditNote, turn: Turn) -> Iterator[Event]:
    require_version(_require_note(campaign, command.note).latest.version, command.version, "note")
    yield e.NoteEdited(note=command.note, text=command.text)


def discard_note(campaign: Campaign[Any], command: c.DiscardNote, turn: Turn) -> Iterator[Event]:
    yield e.NoteDiscarded(note=_require_note(campaign, command.note).id)


def reveal_note(campaign: Campaign[Any], command: c.RevealNote, turn: Turn) -> Iterator[Event]:
    """The event carries the text, so that a later edit of the note stays secret."""
    note = _require_note(campaign, command.note)
    if is_revealed(note) or (text := note.latest.text) is None:
        raise Refusal("already_revealed", "The table has seen this note. Edit it if you have more to reveal.")
    yield e.NoteRevealed(note=note.id, text=turn.quote(text), written_by=text.action)


def add_npc(campaign: Campaign[Any], command: c.AddNpc, turn: Turn) -> Iterator[Event]:
    npc = turn.new_id(_NPC)
    yield e.NpcAdded(npc=npc, name=command.name, description=command.description)
    if command.secret:
        yield e.NpcSecretWritten(npc=npc, text=command.secret)


def edit_npc(campaign: Campaign[Any], command: c.EditNpc, turn: Turn) -> Iterator[Event]:
    """An `NpcEdited` is public, so it serves only for an NPC who was public from the start, and still is."""
    npc, name, description = require_kind(campaign, command.npc, "npc"), command.name, command.description
    require_version(npc.latest.version, command.version, "NPC")
    described, public = name is not None or description is not None, npc.shown and npc.id.startswith(_NPC)
    if not described and command.secret is None:
        raise Refusal("nothing_to_change", "Give a name, a description or a secret.")
    if described and public:
        yield e.NpcEdited(npc=npc.id, name=name, description=description)
    elif described:
        yield e.PageEdited(page=npc.id, title=name, text=description, readers=npc.readers)
    if command.secret is not None and public:
        yield e.NpcSecretWritten(npc=npc.id, text=command.secret)
    elif command.secret is not None:
        yield e.PageSecretWritten(page=npc.id, secret_text=command.secret)


def _require_note(campaign: Campaign[Any], key: str) -> Page:
    page = campaign.pages.get(key)
    if page is None or not is_note(page):
        raise unknown("note")
    return page


RULES = (write_note, edit_note, discard_note, reveal_note, add_npc, edit_npc)
