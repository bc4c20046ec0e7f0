"""Seats, options, chat and safety, in words."""

from typing import Any, assert_never

from domain.table import events as e
from domain.table.state import NAMELESS_GM
from projections.prose import detailed, joined, listed, quoted
from projections.prose.marks import plain
from projections.teller import Teller
from projections.telling import story

_ROLES = {"gm": "a GM", "player": "a player", "spectator": "a spectator"}


def tell(t: Teller[Any], event: e.TableEvent) -> str:
    if isinstance(event, e.TellingEvent):
        return story.telling(t, event)
    if isinstance(event, e.BoundaryEvent):
        return story.boundary(t, event)
    if isinstance(event, e.CharacterEvent):
        return story.character(t, event)
    if isinstance(event, e.RoomEvent):
        return _room(t, event)
    return _safety(t, event) if isinstance(event, e.SafetyEvent) else _seat(t, event)


def is_bookkeeping(event: e.TableEvent) -> bool:
    return not isinstance(event, e.Chatted | e.Whispered | e.SafetyEvent | e.CampaignCreated | e.BeginningSet)


def _room(t: Teller[Any], event: e.RoomEvent) -> str:
    match event:
        case e.Chatted():
            return f"{t.author}: {story.spoken(t, event)}"
        case e.Whispered():
            return f"{t.author} whispers to {listed(map(t.seat, event.to)) or 'the GM'}: {story.spoken(t, event)}"
        case e.CampaignCreated():
            return f"The campaign {quoted(t.verbatim(event.name))} begins."
        case e.CampaignRenamed():
            return f"The campaign is now called {quoted(t.verbatim(event.name))}."
        case e.OptionSet():
            label = next((option.label for option in t.options if option.name == event.option), event.option)
            option = f"the option {quoted(label)}"
            if isinstance(event.value, bool):
                return f"{t.author} turns {option} {'on' if event.value else 'off'}."
            return f"{t.author} sets {option} to {'its default' if event.value is None else event.value}."
        case e.PortraitSet():
            name = t.name(event.character)
            return f"{name} has a new portrait." if event.image else f"{name} no longer has a portrait."
        case e.RecapEdited():
            return f"{t.author} edits the recap of {story.session_keyed(t, event.session_opened_by)}."
        case e.BeginningSet():
            first, so_far = event.first_session, t.said_if(event.story_so_far or None, "story_so_far")
            return joined(
                None if first is None else f"The sessions here are numbered from {first}.",
                f"{t.author} takes away the story so far." if event.story_so_far == "" else None,
                so_far and f"The story so far: {so_far}",
            )
        case e.MomentMarked():
            what = {"pinned": "pins a moment to", "left_out": "leaves a moment out of", None: "unmarks a moment in"}
            return f"{t.author} {what[event.mark]} the recap."
        case _:
            assert_never(event)


def _safety(t: Teller[Any], event: e.SafetyEvent) -> str:
    match event:
        case e.TablePaused():
            return "Someone has paused the table."
        case e.TableResumed():
            return f"{t.author} resumes play."
        case e.LineAdded():
            kept = "out of the story" if event.kind == "line" else "off screen"
            return detailed(f"Someone asks to keep this {kept}", t.said(event.text, "text"))
        case e.LineRemoved():
            line = t.before.table.lines[event.line]
            return detailed(f"{t.author} removes a {line.kind}", t.read(line.text))
        case _:
            assert_never(event)


def _seat(t: Teller[Any], event: e.SeatEvent) -> str:
    match event:
        case e.SeatInvited() if event.role == "gm" and plain(t.seat(event.seat)) == NAMELESS_GM:
            return "The GM has a seat at the table."
        case e.SeatInvited():
            return f"{t.seat(event.seat)} has a seat at the table, as {_ROLES[event.role]}."
        case e.SeatRevoked():
            return f"{t.seat(event.seat)} no longer has a seat at the table."
        case e.SeatRekeyed():
            return f"{t.seat(event.seat)} has a new link."
        case e.RoleChanged():
            return f"{t.seat(event.seat)} is now {_ROLES[event.role]}."
        case e.ReturnAsked():
            return f"Someone asks to come back as {t.seat(event.seat)}."
        case e.ReturnGranted():
            return f"{t.author} agrees to let {t.seat(event.seat)} back in."
        case e.ReturnAnswered() if t.action.seat is None:
            name = t.seat(event.seat)
            return f"{name} is back, with a new link." if event.let_back else f"A request to be {name} is withdrawn."
        case e.ReturnAnswered() if event.let_back:
            return f"{t.author} lets {t.seat(event.seat)} back in, with a new link."
        case e.ReturnAnswered():
            return f"{t.author} turns away someone who asked to come back as {t.seat(event.seat)}."
        case e.InvitationOpened():
            return f"{t.author} makes a group link."
        case e.InvitationClosed():
            return f"{t.author} stops the group link."
        case _:
            assert_never(event)
