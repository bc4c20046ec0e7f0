"""Random tables: which dice a list or a table takes, and which of its rows they choose."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import inf
from typing import NamedTuple

from domain.dice.mentions import NamedDice
from domain.dice.ranges import Key, Span
from domain.dice.terms import DIGITS, MOST_SIDES, Term, as_digits, faces_of, scored, written
from domain.dice.throwing import throw_with
from domain.direction import isolated
from domain.refusal import Refusal
from domain.turn import Dice, Draw

_DIGITS = {f"1d{name}": sides for name, sides in DIGITS.items()}
_WITH_A_ZERO = {"1d10": 10, "1d100": 100, "1d1000": 1_000}  # Their highest face is often written as 0.
_BEYOND_DOUBT = {(0, 9): (1, 10), (0, 99): (1, 100), (2, 12): (2, 6), (3, 18): (3, 6), (11, 66): (1, 66)}


class Row(NamedTuple):
    key: Key  # With no spans if it could not be read.
    text: str

    @property
    def name(self) -> str:
        words = " ".join(f"{self.key.written}: {self.text[:200]}".removeprefix(": ").split())
        return f"“{isolated(words if len(words) <= 40 else words[:40] + '…')}”"


@dataclass(frozen=True)
class RandomTable:
    heading: str | None
    named: NamedDice
    rows: tuple[Row, ...]
    is_offered: bool = True  # It names dice or ranges. Otherwise it is only a list, which can be rolled on too.

    @property
    def dice(self) -> str:
        return self._formula.removeprefix("1") if self._digits else self._formula

    @cached_property
    def problem(self) -> str | None:
        """Found before any die is thrown, since a refusal afterwards would be a second chance."""
        if self.named.problem:
            return self.named.problem
        if unread := next((row for row in self.rows if not row.key.spans), None):
            return f"The row {unread.name} needs a number or a range, such as 3 or 4–6."
        totals, covered, last = self._totals, 0, self.rows[0]
        places = [
            ([(bisect_left(totals, least), bisect_right(totals, most)) for least, most in self._spans(row)], row)
            for row in self.rows
        ]
        if never := next((row for spans, row in places if all(start >= end for start, end in spans)), None):
            return f"The row {never.name} can never come up on {self.dice}."
        for start, end, row in sorted((*span, row) for spans, row in places for span in spans if span[0] < span[1]):
            if start < covered and row is not last:
                return f"Two rows are for {totals[start]}: {last.name} and {row.name}."
            if start > covered:
                return f"No row is for {totals[covered]}, which {self.dice} can give. The next is {row.name}."
            covered, last = max(covered, end), row
        if covered < len(totals):
            return f"No row is for {totals[covered]}, which {self.dice} can give. The last is {last.name}."
        return None

    def goes_on_in(self, other: "RandomTable") -> bool:
        """As a long table does that is set in several columns."""
        is_alike = (self.heading, self.named) == (other.heading, other.named) and self.is_offered and other.is_offered
        return is_alike and self.problem is not None and _ends(self.rows).most < _ends(other.rows).least < inf

    def draw(self, dice: Dice) -> Draw:
        if problem := self.problem:
            raise Refusal("bad_table", f"{problem} Edit the page, and then roll.")
        faces, _, _, total = throw_with(
            dice, [Term(count=1, sides=sides) for sides in self._digits] or self.named.terms
        )
        total = as_digits(faces) if self._digits else total
        text = next(row.text for row in self.rows if any(least <= total <= most for least, most in self._spans(row)))
        return Draw(text, self.heading, self.dice, faces, total)

    @cached_property
    def _formula(self) -> str:
        return written(self.named.terms)

    @cached_property
    def _digits(self) -> tuple[int, ...]:
        """The sides of each die, if they are read as digits. A “d66” whose rows start from 1 is one die."""
        return () if _ends(self.rows).least in (0, 1) else _DIGITS.get(self._formula, ())

    @cached_property
    def _totals(self) -> Sequence[int]:
        return _totals_of(self.named.terms, self._digits)

    @cached_property
    def _zero(self) -> int | None:
        """The total that a 0 stands for, where no row has it already."""
        highest = _WITH_A_ZERO.get(self._formula)
        return highest if highest and _ends(self.rows).most < highest else None

    def _spans(self, row: Row) -> tuple[Span, ...]:
        if self._zero and any(span.least == 0 for span in row.key.spans):
            return (*row.key.spans, Span(self._zero, self._zero))
        return row.key.spans


def no_such_table() -> Refusal:
    return Refusal("unknown_table", "That page has no such list or dice table. Look at it again.")


def by_place(heading: str | None, named: NamedDice | None, texts: Sequence[str], start: int | None) -> RandomTable:
    """Rows with no keys take the dice's totals in order, or count from a numbered list's `start`."""
    if named is None and start and (start, start + len(texts) - 1) in ((2, 12), (3, 18)):
        named = NamedDice((Term(count=start, sides=6),))
    dice = named or NamedDice((Term(count=1, sides=len(texts)),))
    totals = _totals_of(dice.terms, _DIGITS.get(written(dice.terms), ()) if named else ())
    first = totals[0] if start is None or named is None else start
    numbers = totals if (totals[0], len(totals)) == (first, len(texts)) else range(first, first + len(texts))
    rows = (Row(numbered(number), text) for number, text in zip(numbers, texts, strict=True))
    return RandomTable(heading, dice, tuple(rows), is_offered=named is not None)


def by_key(heading: str | None, named: NamedDice | None, rows: Sequence[Row], is_offered: bool = True) -> RandomTable:
    return RandomTable(heading, named or _dice_that_span(rows), tuple(rows), is_offered)


def numbered(number: int) -> Key:
    return Key(str(number), (Span(number, number),))


def could_be_totals(rows: Sequence[Row]) -> bool:
    """As years and prices could not."""
    least, most = _ends(rows)
    return least == 1 or (least <= 11 and (most <= 100 or most == inf))


def _dice_that_span(rows: Sequence[Row]) -> NamedDice:
    """For a table that names none, only what is beyond doubt."""
    least, most = _ends(rows)
    for ends, (count, sides) in _BEYOND_DOUBT.items():
        if ends == (least, most):
            return NamedDice((Term(count=count, sides=sides),))
    if least == 1 < most <= MOST_SIDES:
        return NamedDice((Term(count=1, sides=int(most)),))
    return NamedDice((), f"The rows from {rows[0].name} to {rows[-1].name} do not say which dice they take. Name them.")


def _ends(rows: Sequence[Row]) -> Span:
    spans = [span for row in rows for span in row.key.spans]
    return Span(min((span.least for span in spans), default=inf), max((span.most for span in spans), default=inf))


def _totals_of(terms: Sequence[Term], digits: tuple[int, ...]) -> Sequence[int]:
    if digits:
        return _readings(digits)
    ends = [sorted(_all_showing(term, side) for side in (0, -1)) for term in terms]
    return range(sum(low for low, _ in ends), sum(high for _, high in ends) + 1)


@cache
def _readings(digits: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(as_digits, product(*map(faces_of, digits))))


def _all_showing(term: Term, side: int) -> int:
    return scored(term, [faces_of(term.sides)[side]] * term.count if term.sides else []).value
