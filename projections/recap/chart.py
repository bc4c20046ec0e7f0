"""A number over time, laid out as a line of steps."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from projections.recap.document import Chart, Mark, Rule

WIDTH, HEIGHT = 360, 140
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, WIDTH - 6, 8, HEIGHT - 20
_MOST_RULES = 5
_LABEL_WIDTH = 28


class Sample(NamedTuple):
    action: int
    session: int | None  # As it is shown, if there has been one.
    value: float


def chart(title: str, readings: Sequence[Sample]) -> Chart:
    """Each reading has an equal share of the width, so that a week between sessions takes no room."""
    low = floor(min(0, *(reading.value for reading in readings)))
    high = ceil(max(1, *(reading.value for reading in readings)))

    def x(index: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * index / len(readings), 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low), 1)

    step = ceil((high - low) / _MOST_RULES)
    rules = [Rule(y=y(value), label=str(value)) for value in range(ceil(low / step) * step, high + 1, step)]
    marks: list[Mark] = []
    for index, reading in enumerate(readings):
        begins = reading.session is not None and (index == 0 or reading.session != readings[index - 1].session)
        if begins and (not marks or x(index) - marks[-1]["x"] >= _LABEL_WIDTH):
            marks.append({"x": x(index), "label": f"S{reading.session}"})
    corners = (f"{x(i + side):g},{y(reading.value):g}" for i, reading in enumerate(readings) for side in (0, 1))
    return {
        "title": title,
        "width": WIDTH,
        "height": HEIGHT,
        "line": " ".join(corners),
        "rules": rules,
        "marks": marks,
        "points": [{"action": reading.action, "value": round(reading.value, 2)} for reading in readings],
    }
