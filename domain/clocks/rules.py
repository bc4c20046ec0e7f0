"""Any player may start a clock or move one. What a full clock means is for the table to say."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.clocks import commands as c
from domain.clocks import events as e
from domain.refusal import Refusal
from domain.table.guards import find
from domain.turn import Turn
from domain.vocabulary import Event


def start_clock(campaign: Campaign[Any], command: c.StartClock, turn: Turn) -> Iterator[Event]:
    if command.filled >= command.segments:
        raise Refusal("clock_full", "A clock must start with a segment still to fill.", field="filled")
    yield e.ClockStarted(
        clock=turn.new_id("clock"), name=command.name, segments=command.segments, filled=command.filled
    )


def tick_clock(campaign: Campaign[Any], command: c.TickClock, turn: Turn) -> Iterator[Event]:
    clock = find(campaign.story.clocks, command.clock, "clock")
    if command.by == 0:
        raise Refusal("nothing_to_change", "Say how many segments to fill, or to clear.", field="by")
    by = max(-clock.filled, min(command.by, clock.left))
    if by == 0:
        end = "full" if command.by > 0 else "empty"
        raise Refusal(f"clock_{end}", f"That clock is {end} already.")
    yield e.ClockTicked(clock=command.clock, by=by, fills=by == clock.left, reason=command.reason)


def end_clock(campaign: Campaign[Any], command: c.EndClock, turn: Turn) -> Iterator[Event]:
    find(campaign.story.clocks, command.clock, "clock")
    yield e.ClockEnded(clock=command.clock, how=command.how)


RULES = (start_clock, tick_clock, end_clock)
