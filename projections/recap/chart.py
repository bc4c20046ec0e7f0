"""A number over time, laid out as a line of steps."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor

from projections.recap.document import Chart, Mark, Rule

WIDTH, HEIGHT = 360, 140
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, WIDTH - 6, 8, HEIGHT - 20
_MOST_RULES = 5
_LABEL_WIDTH = 28

Sample = tuple[int, int | None, float]  # An action, its session's number as it is shown, and a value.


def chart(title: str, readings: Sequence[Sample]) -> Chart:
    """Each reading has an equal share of the width, so that a week between sessions takes no room."""
    values = {value for _, _, value in readings}
    low, high = floor(min(0, *values)), ceil(max(1, *values))
    edges = [round(_LEFT + (_RIGHT - _LEFT) * index / len(readings), 1) for index in range(len(readings) + 1)]

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low), 1)

    step = ceil((high - low) / _MOST_RULES)
    rules = [Rule(y=y(value), label=str(value)) for value in range(ceil(low / step) * step, high + 1, step)]
    marks: list[Mark] = []
    for index, (_, session, _) in enumerate(readings):
        begins = session is not None and (index == 0 or session != readings[index - 1][1])
        if begins and (not marks or edges[index] - marks[-1]["x"] >= _LABEL_WIDTH):
            marks.append({"x": edges[index], "label": f"S{session}"})
    spans = zip(pairwise(f"{x:g}" for x in edges), readings, strict=True)
    heights = {value: f"{y(value):g}" for value in values}
    corners = (f"{left},{heights[value]} {right},{heights[value]}" for (left, right), (_, _, value) in spans)
    return {
        "title": title,
        "width": WIDTH,
        "height": HEIGHT,
        "line": " ".join(corners),
        "rules": rules,
        "marks": marks,
        "points": [{"action": action, "value": round(value, 2)} for action, _, value in readings],
    }
