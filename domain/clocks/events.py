"""What happens to clocks. Names and fields are a file format: see docs/client/formats.md."""

from domain.text import Id, Line, Name
from domain.vocabulary import StoryEvent


class ClockStarted(StoryEvent):
    type = "clock_started"
    creates = "clock"
    own_words = ("name",)
    clock: Id
    name: Name
    segments: int
    filled: int


class ClockTicked(StoryEvent):
    type = "clock_ticked"
    own_words = ("reason",)
    clock: Id
    by: int
    fills: bool  # A verdict, so that no undo of an earlier tick can silently change it.
    reason: Line | None = None


class ClockEnded(StoryEvent):
    type = "clock_ended"
    clock: Id
    how: Line | None = None


ClockEvent = ClockStarted | ClockTicked | ClockEnded
