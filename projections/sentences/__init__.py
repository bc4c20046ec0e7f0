"""The events that every game shares, in words."""

from typing import Any

from domain.clocks.events import ClockEvent
from domain.dice.events import TableDiceEvent
from domain.pages.events import PageEvent
from domain.profiles.events import CharacterDescribed
from domain.recaps.events import RecapEvent
from domain.rules import SharedEvent
from domain.table import events as e
from domain.transcripts.events import TranscriptEvent
from projections.sentences import clocks, dice, history, pages, profiles, recaps, story, table, transcripts
from projections.teller import Teller


def tell(t: Teller[Any], event: SharedEvent) -> str:
    if isinstance(event, e.TellingEvent):
        return story.telling(t, event)
    if isinstance(event, e.BoundaryEvent):
        return story.boundary(t, event)
    if isinstance(event, e.CharacterEvent):
        return story.character(t, event)
    if isinstance(event, e.RoomEvent):
        return table.room(t, event)
    if isinstance(event, e.SafetyEvent):
        return table.safety(t, event)
    if isinstance(event, PageEvent):
        return pages.tell(t, event)
    if isinstance(event, RecapEvent):
        return recaps.tell(t, event)
    if isinstance(event, TranscriptEvent):
        return transcripts.tell(t, event)
    if isinstance(event, TableDiceEvent):
        return dice.tell(t, event)
    if isinstance(event, ClockEvent):
        return clocks.tell(t, event)
    if isinstance(event, CharacterDescribed):
        return profiles.tell(t, event)
    if isinstance(event, e.SeatEvent):
        return table.seat(t, event)
    return history.tell(t, event)
