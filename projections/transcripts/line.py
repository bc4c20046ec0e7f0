"""One thing that was said, where it is in its transcript, and how files write its time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.refusal import Refusal

TIME = r"(?:[0-9]{1,3}:)?[0-9]{1,3}:[0-9]{1,2}(?:[.,][0-9]{1,3})?"


class Line(NamedTuple):
    seconds: float | None  # Into the recording.
    speaker: str | None
    text: str


class Spot(NamedTuple):
    """Where a line is in its transcript."""

    line: int  # From 1.
    seconds: float | None  # None if the file has no times.
    length: int  # Of the recording, in seconds.


def spots_of(lines: Sequence[Line]) -> Iterator[Spot]:
    timed = any(line.seconds is not None for line in lines)
    length = int(max((line.seconds or 0 for line in lines), default=0))
    for index, line in enumerate(lines, 1):
        yield Spot(index, (line.seconds or 0) if timed else None, length)


def seconds_in(time: str) -> float:
    parts = reversed(time.replace(",", ".").split(":"))
    return round(sum(float(part) * 60.0**place for place, part in enumerate(parts)), 3)


def unreadable(message: str) -> Refusal:
    return Refusal("bad_transcript", message)
