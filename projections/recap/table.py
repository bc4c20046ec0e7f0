"""The table's events as beats."""

from typing import Any, assert_never

from domain.pages import events as p
from domain.table import events as e
from domain.vocabulary import Event
from domain.wording import Words
from projections.prose import detailed, ended, joined
from projections.recap.beat import Beat, Weight
from projections.recap.narrator import Narrator
from projections.recap.phrases import cited, excerpt

SECRET = "GM only"


def beat_of(n: Narrator[Any], event: Event, seat: str | None) -> Beat | None:
    """Talk, seats, options and revisions are not the story, and give none."""
    if isinstance(event, e.TellingEvent):
        return _telling(n, event, seat)
    if isinstance(event, e.BoundaryEvent):
        return _boundary(n, event)
    if isinstance(event, e.CharacterEvent):
        return _character(n, event)
    return _page(n, event) if isinstance(event, p.VersionEvent) else None


def _page(n: Narrator[Any], event: p.VersionEvent) -> Beat | None:
    if n.action in n.now.pages.withdrawn:
        return None
    match event:
        case p.NoteWritten() | p.NoteEdited():
            return Beat(n.said(event.text, "text") or "", lead=SECRET, tone="secret")
        case p.NpcSecretWritten():
            lead = f"{SECRET}, about {n.name(event.npc)}"
            return Beat(n.said(event.text, "text") or "", (event.npc,), lead, tone="secret")
        case p.NoteRevealed():
            text = n.read(Words(event.text, event.written_by, "text")) or ""
            return Beat(text, lead=n.vary("revelation", "It comes to light", "The truth is out"), weight=Weight.TURN)
        case p.PageShown() if shown := n.after.pages[event.page].shown:
            told = n.text(shown.text)
            return Beat(ended(f"The table learns of {n.name(event.page)}"), (event.page,), note=told and excerpt(told))
    return None


def _telling(n: Narrator[Any], event: e.TellingEvent, seat: str | None) -> Beat | None:
    match event:
        case e.Narrated():
            text = n.said(event.text, "text") or ""
            if event.character:
                return Beat(text, (event.character,), n.name(event.character))
            by_player = seat is not None and n.after.table.seats[seat].role != "gm"
            return Beat(text, lead=n.seat(seat) if seat and by_player else None)
        case e.SceneEntered():
            return _entrance(n, event)
        case e.SceneLeft():
            return Beat(f"{n.name(event.character)} leaves.", (event.character,), routine=True)
        case e.ThreadOpened():
            text = n.said(event.text, "text") or ""
            return Beat(text and ended(text), lead="Left open", routine=True)  # The open threads will list it.
        case e.ThreadClosed():
            thread, how = n.read(n.before.story.threads[event.thread]), n.said(event.how, "how")
            return Beat(joined(thread and ended(thread), how and ended(how)), lead="Settled", weight=Weight.TURN)
        case _:
            assert_never(event)


def _entrance(n: Narrator[Any], event: e.SceneEntered) -> Beat:
    name, entrance = n.name(event.character), n.said(event.entrance, "entrance")
    npc = n.after.pages.get(event.character)
    if npc is None and entrance is None:
        return Beat(f"{name} is there.", (event.character,), routine=True)
    arrival = n.vary("entrance", f"Enter {name}", f"{name} appears", f"{name} comes on the scene")
    shown = npc.shown if npc and npc.shown and npc.shown.actions[0] not in n.now.pages.withdrawn else None
    known = n.text(shown.text) if shown and n.first(event.character) and not entrance else None
    return Beat(joined(ended(arrival), entrance), (event.character,), note=known and excerpt(known))


def _boundary(n: Narrator[Any], event: e.BoundaryEvent) -> Beat | None:
    match event:
        case e.SceneFramed():
            title, situation = n.said(event.title, "title"), n.said(event.situation, "situation") or ""
            return Beat(situation, tone="situation", headline=joined(title and ended(title), excerpt(situation)))
        case e.StoryBegan():
            title = n.said(event.title, "title")
            return Beat(detailed("A new story begins", title and cited(title)))
        case e.StoryEnded():
            story = n.cite(n.after.story.stories[-1].title, "the story")
            return Beat(f"So ends {story}.")
        case e.SceneEnded() | e.SessionStarted() | e.SessionEnded():
            return None
        case _:
            assert_never(event)


def _character(n: Narrator[Any], event: e.CharacterEvent) -> Beat | None:
    if event.character not in n.after.story.characters:  # A handover outlasts a character who was struck.
        return None
    name, who = n.name(event.character), (event.character,)
    match event:
        case e.CharacterCreated():
            return Beat(f"{name} joins the story.", who, milestone="joined")
        case e.CharacterRenamed():
            was = n.read(n.before.story.characters[event.character].name)
            text = ended(f"{was} is now known as {name}") if was and was != name else ""
            return Beat(text, who, milestone="renamed")
        case e.CharacterHandedOver():
            return Beat(ended(f"{n.seat(event.seat)} takes over {name}"), who, routine=True)
        case e.CharacterSetAside():
            return Beat(f"{name} steps out of the story for now.", who)
        case e.CharacterBroughtBack():
            return Beat(f"{name} is back in the story.", who)
        case e.CharacterRetired():
            text, headline = f"{name} leaves the story for good.", f"{name} retires."
            return Beat(text, who, weight=Weight.CHANGE, headline=headline, milestone="retired")
        case e.CharacterDied():
            return Beat(f"{name} dies.", who, weight=Weight.DEATH, milestone="died")
        case _:
            assert_never(event)
