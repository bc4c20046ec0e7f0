"""What a device is told. It shows on a locked screen, so it says who wants what, and quotes nobody."""

from collections.abc import Sequence

from projections.recap.phrases import excerpt
from projections.turns.calls import Call

MOST_LINES = 3


def summary(calls: Sequence[Call], reminder: bool) -> str:
    lines = list(dict.fromkeys(excerpt(call.text) for call in calls))
    more = [f"And {len(lines) - MOST_LINES} more."] if len(lines) > MOST_LINES else []
    return ("When you have a moment: " if reminder else "") + "\n".join([*lines[:MOST_LINES], *more])
