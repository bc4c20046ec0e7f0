"""The timeline: one entry for each action, in sentences."""

from typing import Any

from domain.action import Action, Step
from domain.campaign import Campaign
from domain.history.events import HistoryRevised, WordingCorrected, WordsRetracted
from domain.table.events import MomentMarked, NoteRevealed
from domain.wording import Wording
from projections import sentences
from projections.presentation import Presentation
from projections.prose.marks import Marking, Sentence, sentence
from projections.secrecy import Audience, sees
from projections.shapes import Entry
from projections.teller import Teller


def text_of(game: Presentation[Any], step: Step[Any], read: Wording, audience: Audience) -> str:
    """The action in sentences, or "" if this audience may not see it."""
    teller = Teller(*step, read, game.rules.options)
    own = game.rules.game.events
    told = (
        (game.tell if type(event) in own else sentences.tell)(teller, event)  # type: ignore[arg-type]
        for event in step.action.events
        if sees(audience, event)
    )
    return " ".join(filter(None, told))


def sentence_of(game: Presentation[Any], step: Step[Any], read: Wording, audience: Audience) -> Sentence:
    """The same text, and where in it people's names and words are."""
    return sentence(text_of(game, step, Marking.over(read), audience))


def entry_of(game: Presentation[Any], step: Step[Any], now: Campaign[Any], audience: Audience) -> Entry | None:
    """An entry tells its action as the table saw it then, with the wording as it stands `now`."""
    text, parts = sentence_of(game, step, now.wording, audience)
    if not text:
        return None
    action, first = step.action, step.action.events[0]
    entry = _bare_entry(action, text, now)
    if parts:
        entry["parts"] = parts
    if subject := game.subject(first):
        entry["subject"] = subject
    if action.seat:
        entry["seat"], entry["by"] = action.seat, now.wording(step.after.table.seats[action.seat].name)
    if action.is_roll:
        entry["dice"] = game.throws(Teller(*step, now.wording))
    if audience == "gm" and has_secret(action):
        entry["secret"] = True
    if isinstance(first, HistoryRevised):
        entry["struck"], entry["restored"] = list(first.struck), list(first.restored)
    if changes := now.wording.changes_to(first.written_by if isinstance(first, NoteRevealed) else action.number):
        seen = (words for event in action.events if sees(audience, event) for _, words in event.words(action.number))
        for field in changes.keys() & {words.field for words in seen}:
            entry["edited" if changes[field] else "retracted"] = True
    if mark := now.table.recap.marks.get(action.number):
        entry["mark"] = mark
    return entry


def untold_entry_of(action: Action, now: Campaign[Any], audience: Audience) -> Entry | None:
    """For an action whose sentences have failed."""
    if not any(sees(audience, event) for event in action.events):
        return None
    return _bare_entry(action, "Something happened that Storyfold could not put into words. The audit has it.", now)


def has_secret(action: Action) -> bool:
    return not all(sees("table", event) for event in action.events)


def reach_of(action: Action) -> int | None:
    """The oldest earlier action whose entry this one may change."""
    event = action.events[0]
    if isinstance(event, HistoryRevised):
        return event.reach
    return event.action if isinstance(event, WordingCorrected | WordsRetracted | MomentMarked) else None


def _bare_entry(action: Action, text: str, now: Campaign[Any]) -> Entry:
    return {
        "action": action.number,
        "at": action.at,
        "text": text,
        "undone": action.number in now.history.struck,
        "kind": action.command["type"],
        "story": action.in_story,
    }
