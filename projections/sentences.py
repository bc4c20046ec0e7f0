"""The table's events, and the history's, in words."""

from typing import Any, assert_never

from domain.history import events as h
from domain.table import events as e
from domain.table.state import NAMELESS_GM
from domain.wording import Words
from projections.prose import counted, detailed, ended, joined, quoted
from projections.teller import Teller

_ROLES = {"gm": "a GM", "player": "a player", "spectator": "a spectator"}


def tell(t: Teller[Any], event: e.TableEvent | h.HistoryEvent) -> str:
    if isinstance(event, e.TellingEvent):
        return _telling(t, event)
    if isinstance(event, e.BoundaryEvent):
        return _boundary(t, event)
    if isinstance(event, e.CharacterEvent):
        return _character(t, event)
    if isinstance(event, e.RoomEvent):
        return _room(t, event)
    if isinstance(event, e.PrepEvent):
        return _prep(t, event)
    if isinstance(event, e.SeatEvent):
        return _seat(t, event)
    return _history(t, event)


def _telling(t: Teller[Any], event: e.TellingEvent) -> str:
    match event:
        case e.Narrated():
            text = t.said(event.text, "text")
            return f"{t.name(event.character)}: {text}" if event.character else text
        case e.SceneEntered():
            return joined(f"{t.name(event.character)} enters.", t.said_if(event.entrance, "entrance"))
        case e.SceneLeft():
            return f"{t.name(event.character)} leaves the scene."
        case e.NoteRevealed():
            return f"It comes to light: {t.read(Words(event.text, event.written_by, 'text'))}"
        case e.ThreadOpened():
            return detailed("A thread opens", t.said(event.text, "text"))
        case e.ThreadClosed():
            thread = quoted(t.read(t.before.story.threads[event.thread]))
            return joined(detailed("A thread closes", thread), t.said_if(event.how, "how"))
        case _:
            assert_never(event)


def _boundary(t: Teller[Any], event: e.BoundaryEvent) -> str:
    session, story = f"Session {len(t.after.story.sessions)}", f"Story {len(t.after.story.stories)}"
    match event:
        case e.SceneFramed():
            opening = "Scene" if t.before.story.in_session else f"{session} opens"
            situation = t.said_if(event.situation, "situation")
            title = " ".join(t.said(event.title, "title").splitlines())  # The entry's first line is its heading.
            return detailed(opening, title) + (f"\n{situation}" if situation else "")
        case e.SceneEnded():
            return "The scene ends."
        case e.SessionStarted():
            return detailed(f"{session} begins", t.said_if(event.title, "title"))
        case e.SessionEnded():
            return f"{session} ends."
        case e.StoryBegan():
            return detailed(f"{story} begins", t.said_if(event.title, "title"))
        case e.StoryEnded():
            return f"{story} ends."
        case _:
            assert_never(event)


def _character(t: Teller[Any], event: e.CharacterEvent) -> str:
    name = t.name(event.character)
    match event:
        case e.CharacterCreated():
            return ended(f"{name} joins the story, played by {t.seat(event.seat)}")
        case e.CharacterRenamed():
            return ended(f"{t.read(t.before.story.characters[event.character].name)} is now known as {name}")
        case e.CharacterHandedOver():
            return ended(f"{t.seat(event.seat)} now plays {name}")
        case e.CharacterSetAside():
            return f"{name} steps out of the story for now."
        case e.CharacterBroughtBack():
            return f"{name} returns to the story."
        case e.CharacterRetired():
            return f"{name} retires from the story."
        case e.CharacterDied():
            return f"{name} dies."
        case _:
            assert_never(event)


def _room(t: Teller[Any], event: e.RoomEvent) -> str:
    match event:
        case e.Chatted():
            return f"{t.author}: {t.said(event.text, 'text')}"
        case e.CampaignCreated():
            return f"The campaign {quoted(event.name)} begins."
        case e.OptionSet():
            label = next((option.label for option in t.options if option.name == event.option), event.option)
            option = f"the option {quoted(label)}"
            if isinstance(event.value, bool):
                return f"{t.author} turns {option} {'on' if event.value else 'off'}."
            return f"{t.author} sets {option} to {'its default' if event.value is None else event.value}."
        case e.TablePaused():
            return "Someone has paused the table."
        case e.TableResumed():
            return f"{t.author} resumes play."
        case e.RecapEdited():
            number = sum(session.opened_by <= event.session_opened_by for session in t.after.story.sessions)
            return f"{t.author} edits the recap of session {number}."
        case e.MomentMarked():
            what = {"pinned": "pins a moment to", "left_out": "leaves a moment out of", None: "unmarks a moment in"}
            return f"{t.author} {what[event.mark]} the recap."
        case _:
            assert_never(event)


def _prep(t: Teller[Any], event: e.PrepEvent) -> str:
    match event:
        case e.NoteWritten():
            return f"Secret note: {t.said(event.text, 'text')}"
        case e.NoteEdited():
            return f"Secret note, rewritten: {t.said(event.text, 'text')}"
        case e.NoteDiscarded():
            return f"{t.author} discards a secret note."
        case e.NpcAdded():
            return detailed(f"{t.name(event.npc)} joins the cast", t.said_if(event.description, "description"))
        case e.NpcEdited():
            was, name = t.read(t.before.table.cast[event.npc].name), t.name(event.npc)
            sentence = f"More is known of {name}" if was == name else f"{was} is now known as {name}"
            return detailed(sentence, t.said_if(event.description, "description"))
        case e.NpcSecretWritten():
            return detailed(f"{t.name(event.npc)}’s secret", t.said(event.text, "text"))
        case _:
            assert_never(event)


def _seat(t: Teller[Any], event: e.SeatEvent) -> str:
    match event:
        case e.SeatInvited() if event.role == "gm" and t.seat(event.seat) == NAMELESS_GM:
            return "The GM has a seat at the table."
        case e.SeatInvited():
            return f"{t.seat(event.seat)} has a seat at the table, as {_ROLES[event.role]}."
        case e.SeatRevoked():
            return f"{t.seat(event.seat)} no longer has a seat at the table."
        case e.SeatRekeyed():
            return f"{t.seat(event.seat)} has a new link."
        case e.InvitationOpened():
            return f"{t.author} makes a link for the whole group."
        case e.InvitationClosed():
            return f"{t.author} stops the link for the whole group."
        case _:
            assert_never(event)


def _history(t: Teller[Any], event: h.HistoryEvent) -> str:
    match event:
        case h.HistoryRevised():
            struck, restored = counted(len(event.struck), "action"), counted(len(event.restored), "action")
            if event.by == "rewind":
                deed = f"rewinds the story by {struck}"
            elif event.restored:
                deed = f"brings back {restored}" + (f", and undoes {struck}" if event.struck else "")
            else:
                deed = f"undoes {struck}"
            return detailed(f"{t.author} {deed}", t.said_if(event.reason, "reason"))
        case h.WordingCorrected():
            return f"{t.author} corrects some earlier wording."
        case h.SecretRetracted():
            return f"{t.author} retracts a secret."
        case h.WordsRetracted():
            return f"{t.author} retracts some earlier words."
        case _:
            assert_never(event)
