"""The table's events as beats."""

from typing import Any, assert_never

from domain.direction import isolated
from domain.old_formats.events import NoteEdited, NoteRevealed, NoteWritten, NpcSecretWritten
from domain.pages import events as p
from domain.pages.state import headline
from domain.table import events as e
from domain.wording import Words, words_if
from projections.prose import ended, joined
from projections.recap.beat import SECRET, Beat, Weight
from projections.recap.narrator import Narrator
from projections.recap.phrases import cited, detailed, excerpt, opening
from projections.visibility import Visibility


def of_the_table(n: Narrator[Any], event: e.TableEvent, seat: str | None) -> Beat | None:
    """Talk, seats and options are not the story, and give none."""
    if isinstance(event, e.TellingEvent):
        return _telling(n, event, seat)
    if isinstance(event, e.BoundaryEvent):
        return _boundary(n, event)
    return _character(n, event) if isinstance(event, e.CharacterEvent) else None


def of_pages(n: Narrator[Any], event: p.PageEvent, seat: str | None) -> Beat | None:
    match event:
        case NoteWritten() | NoteEdited():
            return Beat(n.said(event.text, "text") or "", lead=SECRET, tone="secret")
        case NpcSecretWritten():
            return _secret(n, event.page, n.said(event.text, "text"), markdown=False)
        case p.PageSecretWritten():
            return _secret(n, event.page, n.said(event.secret_text, "secret_text"), event.format == "markdown")
        case p.PageWritten() if event.readers == () and event.text:
            return _secret(n, event.page, n.said(event.text, "text"), event.format == "markdown")
        case NoteRevealed():
            text = n.read(Words(event.text, event.written_by, "text")) or ""
            return Beat(text, lead=n.vary("revelation", "It comes to light", "The truth is out"), weight=Weight.TURN)
        case p.PageShown():
            return _shown(n, event)
        case p.ClueAdded():
            title, clue = n.read(event.quoted("title")), n.linked(Words(event.text, n.action, "text"))
            lead = f"Learned of {isolated(title)}" if title else "Learned"
            return Beat(ended(clue) if clue else "", (event.page,), lead, weight=Weight.NEWS)
    return None


def of_threads(n: Narrator[Any], event: e.ThreadEvent, seat: str | None) -> Beat | None:
    if isinstance(event, e.SecretThreadEvent | e.ThreadPutToSleep):
        return None
    thread = n.linked(n.after.story.threads.get(event.thread) or n.before.story.threads[event.thread])
    if isinstance(event, e.ThreadOpened):
        return Beat(ended(thread) if thread else "", lead="Left open", routine=True)  # The open threads will list it.
    if isinstance(event, e.ThreadRevealed):
        return Beat(ended(thread) if thread else "", lead="It comes to light", weight=Weight.NEWS)
    how = n.linked(words_if(event.how, n.action, "how"))
    text = joined(*(isolated(ended(each)) for each in (thread, how) if each))
    if isinstance(event, e.ThreadRaised):
        return Beat(text, lead="It comes up", routine=not how)
    return Beat(text, lead="Settled", weight=Weight.TURN)


def _secret(n: Narrator[Any], page: str, text: str | None, markdown: bool) -> Beat:
    title = n.read(n.after.pages[page].latest.title)
    lead = f"{SECRET}, about {isolated(headline(title))}" if title else SECRET
    return Beat(text or "", (page,), lead, tone="secret", markdown=markdown)


def _shown(n: Narrator[Any], event: p.PageShown) -> Beat:
    """A handout is read out whole. Any other page is introduced, and the book has the rest."""
    words, name = dict(event.words(n.action)), n.name(event.page)
    text, markdown = n.read(words.get("text")), event.format == "markdown"
    beat = Beat(text or "", (event.page,), name, weight=Weight.TURN, markdown=markdown)
    if event.kind not in ("handout", "note"):
        beat.text, beat.markdown, beat.weight = opening(beat.text, markdown, 400), False, Weight.ATTEMPT
    if not beat.text:
        beat.text, beat.lead, beat.markdown = ended(f"The table learns of {name}"), None, False
    beat.image = n.picture(words.get("image"), words.get("alt"), name)
    return beat


def _telling(n: Narrator[Any], event: e.TellingEvent, seat: str | None) -> Beat | None:
    match event:
        case e.Narrated():
            text = n.said(event.text, "text") or ""
            beat = Beat(text, verbatim=True, markdown=event.format == "markdown")
            if event.character:
                beat.who, beat.lead = (event.character,), n.name(event.character)
            elif seat and n.after.table.seats[seat].role != "gm":
                beat.lead = n.seat(seat)
            return beat
        case e.SceneEntered():
            return _entrance(n, event)
        case e.SceneLeft():
            return Beat(f"{n.name(event.character)} leaves.", (event.character,), routine=True)
        case e.TurnPassed():
            return None
        case _:
            assert_never(event)


def _entrance(n: Narrator[Any], event: e.SceneEntered) -> Beat:
    name, entrance = n.name(event.character), n.said(event.entrance, "entrance")
    npc = None if event.character in n.after.story.characters else n.after.pages.get(event.character)
    if npc is None and entrance is None:
        return Beat(f"{name} is there.", (event.character,), routine=True)
    arrival = n.vary("entrance", f"Enter {name}", f"{name} appears", f"{name} comes on the scene")
    shown = npc and Visibility(n.now, "table").copy(npc)
    beat = Beat(ended(arrival), (event.character,), quote=entrance, headline=ended(arrival) if npc else None)
    if shown and n.first(event.character) and shown.text and not entrance and (gist := n.gist(shown.text)):
        beat.note = gist
        n.sources.add(shown.text.action)
    return beat


def _boundary(n: Narrator[Any], event: e.BoundaryEvent) -> Beat | None:
    match event:
        case e.SceneFramed():
            title, situation = n.said(event.title, "title"), n.said(event.situation, "situation") or ""
            both = joined(title and isolated(ended(title)), isolated(excerpt(situation)))
            return Beat(situation, tone="situation", headline=both, verbatim=True)
        case e.StoryBegan():
            title = n.said(event.title, "title")
            text = detailed("A new story begins", title and cited(title))
            return Beat(text, headline=text)
        case e.StoryEnded():
            text = ended(f"So ends {n.cite(n.after.story.stories[-1].title, 'the story')}")
            return Beat(text, headline=text)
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
            text = ended(f"{isolated(was)} is now known as {name}") if was and isolated(was) != name else ""
            return Beat(text, who, milestone="renamed")
        case e.CharacterHandedOver():
            return Beat(ended(f"{n.seat(event.seat)} takes over {name}"), who, routine=True)
        case e.CharacterSetAside():
            return Beat(f"{name} steps out of the story for now.", who)
        case e.CharacterBroughtBack():
            return Beat(f"{name} is back in the story.", who)
        case e.CharacterRetired():
            text = f"{name} leaves the story for good."
            return Beat(text, who, weight=Weight.CHANGE, headline=f"{name} retires.", milestone="retired")
        case e.CharacterDied():
            return Beat(f"{name} dies.", who, weight=Weight.DEATH, milestone="died")
        case _:
            assert_never(event)
