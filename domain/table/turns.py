"""Whose move it is. A turn is a request to write, and never stops anyone else from acting."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from domain.campaign import Campaign, Play
from domain.refusal import Refusal
from domain.table import commands as c
from domain.table import events as e
from domain.table.evolve import without
from domain.table.guards import require_seat
from domain.table.permissions import audience_in
from domain.turn import Turn
from domain.vocabulary import Event


def pass_turn(campaign: Campaign[Any], command: c.PassTurn, turn: Turn) -> Iterator[Event]:
    """The event does not say whose turns were open, so it stands whichever other pass is struck."""
    if command.instead and audience_in(campaign, turn) != "gm":
        raise Refusal("forbidden", "Only a GM can take the turn from someone else.")
    for seat in command.seats:
        if require_seat(campaign, seat).role == "spectator":
            raise Refusal("spectator_seat", f"{campaign.name_of_seat(seat)} is a spectator, and cannot take a turn.")
    yield e.TurnPassed(seats=tuple(dict.fromkeys(command.seats)), instead=command.instead)


def end_turn(campaign: Campaign[Play], seat: str) -> Campaign[Play]:
    """It follows from the seat's next action in the story. It has no event, so striking a pass topples nothing."""
    return campaign.with_story(replace(campaign.story, turns=without(campaign.story.turns, seat)))


RULES = (pass_turn,)
