"""Clocks, in words."""

from typing import Any, assert_never

from domain.clocks import events as e
from domain.table.state import Clock
from projections.prose import counted, detailed, quoted
from projections.teller import Teller


def reading(clock: Clock) -> str:
    return f"{clock.filled} of {clock.segments}"


def tell(t: Teller[Any], event: e.ClockEvent) -> str:
    clock = t.after.story.clocks.get(event.clock) or t.before.story.clocks[event.clock]
    name = quoted(t.read(clock.name))
    match event:
        case e.ClockStarted():
            size = f"at {reading(clock)}" if clock.filled else f"with {counted(clock.segments, 'segment')}"
            return f"The clock {name} starts, {size}."
        case e.ClockTicked():
            moves = "fills, at" if event.fills else "moves on to" if event.by > 0 else "goes back to"
            return detailed(f"The clock {name} {moves} {reading(clock)}", t.said_if(event.reason, "reason"))
        case e.ClockEnded():
            stops = f"stops at {reading(clock)}" if clock.left else "is put away"
            return detailed(f"The clock {name} {stops}", t.said_if(event.how, "how"))
        case _:
            assert_never(event)
