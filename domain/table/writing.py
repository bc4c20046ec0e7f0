"""What people write: narration and chat, and the GM's notes, cast, threads and recap edits."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.refusal import Refusal
from domain.table import commands as c
from domain.table import events as e
from domain.table.guards import find, require_active
from domain.turn import Turn
from domain.vocabulary import Event


def narrate(campaign: Campaign[Any], command: c.Narrate, turn: Turn) -> Iterator[Event]:
    if command.character is not None:
        require_active(campaign, command.character)
    yield e.Narrated(text=command.text, character=command.character)


def chat(campaign: Campaign[Any], command: c.Chat, turn: Turn) -> Iterator[Event]:
    yield e.Chatted(text=command.text)


def write_note(campaign: Campaign[Any], command: c.WriteNote, turn: Turn) -> Iterator[Event]:
    yield e.NoteWritten(note=turn.new_id("n"), text=command.text)


def edit_note(campaign: Campaign[Any], command: c.EditNote, turn: Turn) -> Iterator[Event]:
    find(campaign.table.notes, command.note, "note")
    yield e.NoteEdited(note=command.note, text=command.text)


def discard_note(campaign: Campaign[Any], command: c.DiscardNote, turn: Turn) -> Iterator[Event]:
    find(campaign.table.notes, command.note, "note")
    yield e.NoteDiscarded(note=command.note)


def reveal_note(campaign: Campaign[Any], command: c.RevealNote, turn: Turn) -> Iterator[Event]:
    """The event carries the text, so that a later edit of the note stays secret."""
    note = find(campaign.table.notes, command.note, "note")
    if campaign.story.revealed.get(command.note) == note.action:
        raise Refusal("already_revealed", "The table has seen this note. Edit it if you have more to reveal.")
    yield e.NoteRevealed(note=command.note, text=note.text, written_by=note.action)


def add_npc(campaign: Campaign[Any], command: c.AddNpc, turn: Turn) -> Iterator[Event]:
    npc = turn.new_id("p")
    yield e.NpcAdded(npc=npc, name=command.name, description=command.description)
    if command.secret:
        yield e.NpcSecretWritten(npc=npc, text=command.secret)


def edit_npc(campaign: Campaign[Any], command: c.EditNpc, turn: Turn) -> Iterator[Event]:
    find(campaign.table.cast, command.npc, "NPC")
    if not (command.name or command.description or command.secret):
        raise Refusal("nothing_to_change", "Give a name, a description or a secret.")
    if command.name or command.description:
        yield e.NpcEdited(npc=command.npc, name=command.name, description=command.description)
    if command.secret:
        yield e.NpcSecretWritten(npc=command.npc, text=command.secret)


def open_thread(campaign: Campaign[Any], command: c.OpenThread, turn: Turn) -> Iterator[Event]:
    yield e.ThreadOpened(thread=turn.new_id("q"), text=command.text)


def close_thread(campaign: Campaign[Any], command: c.CloseThread, turn: Turn) -> Iterator[Event]:
    find(campaign.story.threads, command.thread, "thread")
    yield e.ThreadClosed(thread=command.thread, how=command.how)


def edit_recap(campaign: Campaign[Any], command: c.EditRecap, turn: Turn) -> Iterator[Event]:
    if not 1 <= command.session <= len(campaign.story.sessions):
        raise Refusal("unknown_session", f"There is no session {command.session}.")
    if command.title is None and command.foreword is None and command.attendance is None:
        raise Refusal("nothing_to_change", "Give a title, a foreword or the seats that were there.")
    for seat in command.attendance or ():
        find(campaign.table.seats, seat, "seat")
    yield e.RecapEdited(
        session_opened_by=campaign.story.sessions[command.session - 1].opened_by,
        title=command.title,
        foreword=command.foreword,
        attendance=command.attendance,
    )


RULES = (
    narrate,
    chat,
    write_note,
    edit_note,
    discard_note,
    reveal_note,
    add_npc,
    edit_npc,
    open_thread,
    close_thread,
    edit_recap,
)
