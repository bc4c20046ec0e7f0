"""Why a sheet says what it says: each change, with its cause and its author."""

from collections.abc import Iterable, Iterator
from typing import Any

from domain.action import Step
from domain.wording import Wording
from projections.history.timeline import sentence_of
from projections.presentation import Presentation
from projections.prose.marks import Part
from projections.sheets.lines import Change, changes
from projections.teller import Teller


class LedgerLine(Change):
    action: int
    at: str
    cause: str
    cause_parts: list[Part]
    seat: str | None
    by: str


def ledger(
    game: Presentation[Any], standing: Iterable[Step[Any]], read: Wording, character: str, part: str | None = None
) -> Iterator[LedgerLine]:
    """Found by comparing sheets, so a change that no event names (a generator deleted at a session's end) shows too."""
    for step in standing:
        for change in changes(game, step.before, step.after, character, read):
            if part in (None, change["part"], change["part"].partition(".")[0]):
                cause, parts = sentence_of(game, step, read, "table")
                yield {
                    **change,
                    "action": step.action.number,
                    "at": step.action.at,
                    "cause": cause,
                    "cause_parts": parts,
                    "seat": step.action.seat,
                    "by": Teller(*step, read).author,
                }
