"""Random tables: which dice a list or a table takes, and which of its rows they choose."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from domain.dice.notation import MOST_SIDES, parse
from domain.dice.terms import Term, faces_of, scored, written
from domain.dice.throwing import throw_with
from domain.refusal import Refusal
from domain.turn import Dice, Draw

_SPAN = re.compile(
    r"(?:≤|<=|up to) ?(?P<most>-?[0-9]{1,7})|(?:≥|>=) ?(?P<least>-?[0-9]{1,7})|(?P<first>[-+]?[0-9]{1,7})"
    r" ?(?:(?:-|to) ?(?P<last>[-+]?[0-9]{1,7})|(?P<up>\+|or (?:more|higher))|(?P<down>-|or (?:less|lower))|\.)?"
)
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_DICE_IN_A_HEADING = re.compile(r"(?<![a-z0-9])[0-9]*d(?:[0-9]+|%|f\b)[^()]*")
# A d66 is two six-sided dice, read as tens and units.
_D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


class Row(NamedTuple):
    least: float
    most: float
    text: str


class RandomTable(NamedTuple):
    heading: str | None
    terms: tuple[Term, ...]
    rows: tuple[Row, ...]
    is_d66: bool = False

    @property
    def dice(self) -> str:
        return "d66" if self.is_d66 else written(self.terms, [None] * len(self.terms))

    @property
    def problem(self) -> str | None:
        """Found before any die is thrown, since a refusal afterwards would be a second chance."""
        if any(term.explodes for term in self.terms):
            return "A table’s dice cannot explode."
        totals, covered = self._totals(), 0
        spans = ((bisect_left(totals, row.least), bisect_right(totals, row.most)) for row in self.rows)
        for start, end in sorted(span for span in spans if span[0] < span[1]):
            if start < covered:
                return f"Two rows are for {totals[start]}."
            if start > covered:
                break
            covered = end
        return f"No row is for {totals[covered]}, which {self.dice} can give." if covered < len(totals) else None

    def draw(self, dice: Dice) -> Draw:
        if problem := self.problem:
            raise Refusal("bad_table", f"{problem} Edit the page, and then roll.")
        faces, _, _, total = throw_with(dice, self.terms)
        total = 10 * faces[0] + faces[1] if self.is_d66 else total
        text = next(row.text for row in self.rows if row.least <= total <= row.most)
        return Draw(text, self.heading, self.dice, faces, total)

    def _totals(self) -> Sequence[int]:
        if self.is_d66:
            return _D66
        ends = [sorted(_all_showing(term, side) for side in (0, -1)) for term in self.terms]
        return range(sum(low for low, _ in ends), sum(high for _, high in ends) + 1)


def no_such_table() -> Refusal:
    return Refusal("unknown_table", "That page has no such list or dice table. Look at it again.")


def list_of(heading: str | None, items: Sequence[str]) -> RandomTable:
    rows = tuple(Row(number, number, text) for number, text in enumerate(items, 1))
    return RandomTable(heading, (Term(count=1, sides=len(rows)),), rows)


def dice_table(heading: str | None, corner: str, lines: Sequence[tuple[str, str]]) -> RandomTable | None:
    """From the head of a table's first column, and each row's first cell and the rest. None if it is no dice table."""
    spans = [_span(cell) for cell, _ in lines]
    rows = tuple(Row(*span, text) for span, (_, text) in zip(spans, lines, strict=True) if span)
    terms = _dice_in(corner)
    if terms is None and len(rows) == len(lines):
        terms = _dice_that_span(rows)
    if terms is None or not rows:
        return None
    if written(terms) == "1d66" and all(row.least in _D66 for row in rows):
        return RandomTable(heading, (Term(count=2, sides=6),), rows, is_d66=True)
    return RandomTable(heading, terms, rows)


def _span(cell: str) -> tuple[float, float] | None:
    found = _SPAN.fullmatch(" ".join(cell.translate(_DASHES).lower().split()))
    if found is None:
        return None
    least, most = found["least"] or found["first"], found["most"] or found["last"] or found["first"]
    return -inf if found["down"] or not least else _number(least), inf if found["up"] or not most else _number(most)


def _number(digits: str) -> int:
    """Percentile dice show 100 as 00."""
    return 100 if digits == "00" else int(digits)


def _dice_in(corner: str) -> tuple[Term, ...] | None:
    """As in “2d6+1”, “Roll (d8)” or “d20 roll”."""
    found = _DICE_IN_A_HEADING.search(corner.lower()[:200])
    for formula in (found[0], found[0].split()[0]) if found else ():
        with suppress(Refusal):
            return parse(formula)
    return None


def _dice_that_span(rows: Sequence[Row]) -> tuple[Term, ...] | None:
    """For a table that names none, only what is beyond doubt: one die for rows from 1, and 2d6 for 2 to 12."""
    least, most = min((row.least for row in rows), default=0), max((row.most for row in rows), default=0)
    if least == 1 < most <= MOST_SIDES:
        return (Term(count=1, sides=int(most)),)
    return (Term(count=2, sides=6),) if (least, most) == (2, 12) else None


def _all_showing(term: Term, side: int) -> int:
    return scored(term, [faces_of(term.sides)[side]] * term.count if term.sides else []).value
