"""The timeline: one entry for each action, in sentences."""

from typing import Any

from domain.action import Action, Step
from domain.campaign import Campaign
from domain.dice.events import FormulaThrown, TableDiceEvent
from domain.history.events import HistoryRevised, WordingCorrected, WordsRetracted
from domain.pages.events import OnePageEvent, PageDiscarded, PageHidden, Showing
from domain.table.events import MomentMarked
from domain.vocabulary import Audience
from domain.wording import Wording
from projections import sentences
from projections.history.details import add_details
from projections.history.thrown import thrown_of
from projections.presentation import Presentation
from projections.prose.marks import Marking, Sentence, sentence
from projections.secrecy import sees, withdrawn
from projections.sentences.pages import WITHDRAWN
from projections.shapes import Entry
from projections.teller import Teller
from projections.turns.calls import calls_in_words

UNTOLD = "Something happened that Storyfold could not put into words. The audit has it."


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
    action, first = step.action, step.action.events[0]
    if first.quiet:
        return None
    taken_back = withdrawn(now, action) and isinstance(first, OnePageEvent)
    text, parts = (WITHDRAWN, []) if taken_back and audience != "gm" else sentence_of(game, step, now.wording, audience)
    if not text:
        return None
    entry = _bare_entry(action, text, now)
    if action.seat:
        entry["seat"], entry["by"] = action.seat, step.after.table.seats[action.seat].shown_name(now.wording)
    if taken_back:
        entry["withdrawn"] = True
        if audience != "gm":
            return entry
    if parts:
        entry["parts"] = parts
    if subject := game.subject(first):
        entry["subject"] = subject
    if action.is_roll and not isinstance(first, TableDiceEvent):
        entry["dice"] = game.throws(Teller(*step, now.wording))
    for event in action.events:
        if isinstance(event, FormulaThrown):
            entry.setdefault("thrown", thrown_of(event, action.number, now.wording))
        if event.audience() is not None and sees(audience, event):
            entry["secret"] = True
    add_details(first, entry, step, now.wording)
    if calls := calls_in_words(step, now.wording):
        entry["calls"] = [call.seat for call in calls]
    if isinstance(first, Showing) or now.wording.changes_to(action.number):
        seen = (words for event in action.events if sees(audience, event) for _, words in event.words(action.number))
        for words in filter(now.wording.amended_by, seen):
            entry["retracted" if now.wording.is_retracted(words) else "edited"] = True
    if mark := now.table.recap.marks.get(action.number):
        entry["mark"] = mark
    return entry


def untold_entry_of(action: Action, now: Campaign[Any], audience: Audience) -> Entry | None:
    """For an action whose sentences have failed."""
    if not any(sees(audience, event) for event in action.events):
        return None
    return _bare_entry(action, UNTOLD, now)


def reach_of(action: Action) -> int | None:
    """The oldest earlier action whose entry this one may change."""
    event = action.events[0]
    if isinstance(event, HistoryRevised):
        return event.reach
    if isinstance(event, PageHidden | PageDiscarded):
        return event.shown_since
    if isinstance(event, WordsRetracted):
        return min(each.action for each in action.events if isinstance(each, WordsRetracted))
    return event.action if isinstance(event, WordingCorrected | MomentMarked) else None


def _bare_entry(action: Action, text: str, now: Campaign[Any]) -> Entry:
    return {
        "action": action.number,
        "at": action.at,
        "text": text,
        "undone": action.number in now.history.struck,
        "kind": action.command["type"],
        "story": action.in_story,
    }
