"""Why a sheet or a clock says what it says: each change, with its cause and its author."""

from itertools import accumulate
from typing import Any

from domain.action import Step
from projections.history.timeline import sentence_of
from projections.presentation import Presentation
from projections.prose.marks import Part
from projections.sheets.clocks import clock_changes
from projections.sheets.lines import Change, changes
from projections.teller import Teller
from projections.visibility import Visibility


class LedgerLine(Change):
    action: int
    at: str
    cause: str
    cause_parts: list[Part]
    seat: str | None
    by: str


def ledger(game: Presentation[Any], standing: Step[Any], seen: Visibility, key: str) -> list[LedgerLine]:
    """Found by comparing sheets, so a change that no event names (a generator deleted at a session's end) shows too."""
    (before, action, after), read = standing, seen.read
    changed = [*changes(game, before, after, key, read), *clock_changes(before, after, key, read)]
    if not changed:
        return []
    cause, parts = sentence_of(game, standing, seen)
    by = Teller(*standing, read).author
    return [
        {
            **each,
            "action": action.number,
            "at": action.at,
            "cause": cause,
            "cause_parts": parts,
            "seat": action.seat,
            "by": by,
        }
        for each in changed
    ]


def parts_of(line: LedgerLine) -> tuple[str | None, ...]:
    """The parts of a sheet whose ledgers have a line, such as `traits.t4-1`, `traits`, and None for the whole."""
    return *accumulate(line["part"].split("."), "{}.{}".format), None
