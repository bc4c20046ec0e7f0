"""Why a sheet or a clock says what it says: each change, with its cause and its author."""

from itertools import accumulate
from typing import Any

from domain.action import Step
from projections.history.timeline import sentence_of
from projections.presentation import Presentation
from projections.prose.marks import Part, Sentence
from projections.sheets.clocks import changed_clocks, clock_changes
from projections.sheets.lines import SHARED, Change, changed_characters, changes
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
    return ledgers(game, standing, seen).get(key, [])


def ledgers(
    game: Presentation[Any], standing: Step[Any], seen: Visibility, cause: Sentence | None = None
) -> dict[str, list[LedgerLine]]:
    """What an action adds to each. `cause` is its sentence, if that is known already.

    Sheets are compared, so a change that no event names (a generator deleted at a session's end) shows too.
    """
    (before, action, after), read = standing, seen.read
    keys = *changed_characters(game, before, after), SHARED
    changed = {key: lines for key in keys if (lines := list(changes(game, before, after, key, read)))}
    changed |= {key: list(clock_changes(before, after, key, read)) for key in changed_clocks(before, after)}
    if not changed:
        return {}
    text, parts = cause or sentence_of(game, standing, seen)
    why: Any = {"action": action.number, "at": action.at, "cause": text, "cause_parts": parts, "seat": action.seat}
    why["by"] = Teller(*standing, read).author
    return {key: [line | why for line in lines] for key, lines in changed.items()}


def parts_of(line: LedgerLine) -> tuple[str | None, ...]:
    """The parts of a sheet whose ledgers have a line, such as `traits.t4-1`, `traits`, and None for the whole."""
    return *accumulate(line["part"].split("."), "{}.{}".format), None
