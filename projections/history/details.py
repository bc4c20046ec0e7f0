"""What an entry has beside its sentence, which depends on the kind of its action's first event."""

from functools import singledispatch
from typing import Any

from domain.action import Step
from domain.clocks.events import ClockStarted, ClockTicked
from domain.dice.events import TableRolled
from domain.history.events import HistoryRevised
from domain.pages.events import OnePageEvent
from domain.table.events import Chatted, Narrated, SceneFramed, Whispered
from domain.vocabulary import Event
from domain.wording import Wording, Words
from projections.pages.cards import card_of
from projections.sentences.markdown import tree_of_line
from projections.shapes import Entry


@singledispatch
def add_details(first: Event, entry: Entry, step: Step[Any], read: Wording) -> None:
    """Most kinds have none."""


@add_details.register
def _said(first: Narrated | Chatted | Whispered, entry: Entry, step: Step[Any], read: Wording) -> None:
    if first.format and "parts" in entry:
        entry["parts"][-1]["tree"] = tree_of_line(read(Words(first.text, step.action.number, "text")))
    if isinstance(first, Narrated) and first.character:
        entry["speaker"] = first.character
    if isinstance(first, Whispered):
        entry["to"] = list(first.to)


@add_details.register
def _scene(first: SceneFramed, entry: Entry, step: Step[Any], read: Wording) -> None:
    if first.place:
        entry["page"] = first.place


@add_details.register
def _page(first: OnePageEvent, entry: Entry, step: Step[Any], read: Wording) -> None:
    entry["page"] = first.page
    if card := card_of(step.action, read):
        entry["card"] = card


@add_details.register
def _table_roll(first: TableRolled, entry: Entry, step: Step[Any], read: Wording) -> None:
    if first.page:
        entry["page"] = first.page


@add_details.register
def _clock(first: ClockStarted | ClockTicked, entry: Entry, step: Step[Any], read: Wording) -> None:
    _, segments, filled = step.after.story.clocks[first.clock]
    entry["clock"] = {"segments": segments, "filled": filled}


@add_details.register
def _revision(first: HistoryRevised, entry: Entry, step: Step[Any], read: Wording) -> None:
    entry["struck"], entry["restored"] = list(first.struck), list(first.restored)
