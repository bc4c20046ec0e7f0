"""Changes to clocks, in the shape of changes to sheets, so that ledgers and an undo's preview have them too."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.wording import Wording
from projections.sheets.lines import Change
from projections.telling.clocks import reading


def changed_clocks(before: Campaign[Any], after: Campaign[Any]) -> list[str]:
    old, new = before.story.clocks, after.story.clocks
    return [] if old is new else [key for key in old | new if old.get(key) != new.get(key)]


def clock_changes(before: Campaign[Any], after: Campaign[Any], key: str, read: Wording) -> Iterator[Change]:
    was, now = before.story.clocks.get(key), after.story.clocks.get(key)
    if was != now and (clock := now or was):
        change: Change = {"character": key, "name": read(clock.name), "part": "filled", "label": "Clock"}
        if was:
            change["before"] = reading(was)
        if now:
            change["after"] = reading(now)
        yield change
