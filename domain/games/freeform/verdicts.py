"""F5: which dice an attempt throws, and what a throw comes to. The rules and the odds both ask here."""

from typing import NamedTuple

from domain.dice.terms import Term, Thrown
from domain.games.freeform.state import STAT, Attempt, Band, Outcome, Part, Play, Roll

Shown = frozenset[tuple[int, int]]  # Faces, each with how many dice show it.


class Dice(NamedTuple):
    terms: tuple[Term, ...]
    main: int | None  # The place of the term whose faces a result may ask for. What replaces an empty pool has none.

    @property
    def size(self) -> int:
        return sum(term.count for term in self.terms if term.sides)


class Verdict(NamedTuple):
    total: int
    band: int | None
    outcome: Outcome | None
    match: bool
    critical: bool


def dice_of(play: Play, attempt: Attempt, helpers: int) -> Dice:
    """The modifier, and one for each helper, adds dice to a pool from the sheet. With none, it adds to the total."""
    roll, extra = play.design.rolls[attempt.roll], attempt.modifier + helpers
    pool = roll.pool
    terms = [_term(play, attempt, part, extra if n == pool else 0) for n, part in enumerate(roll.formula)]
    if pool is None:
        return Dice((*terms, Term.constant(extra)) if extra else tuple(terms), roll.main)
    if roll.empty and not terms[pool].count:
        terms[pool] = roll.empty.model_copy(update={"sign": terms[pool].sign})
        return Dice(tuple(terms), None)
    return Dice(tuple(terms), roll.main)


def shown_by(roll: Roll, dice: Thrown) -> Shown:
    """Of the faces that results ask for. A dropped die counts only if a kept one shows the same."""
    kept = {face for place, face in enumerate(dice.faces) if place not in dice.dropped}
    return frozenset((face, dice.faces.count(face)) for face in kept.intersection(band.face for band in roll.bands))


def judge(roll: Roll, total: int, shown: Shown, against: tuple[int, ...], difficulty: int | None) -> Verdict:
    """The result is the first whose conditions all hold. A tie does not beat a die."""
    total = total if roll.cap is None else min(total, roll.cap)
    margin, beaten, counts = total - (difficulty or 0), sum(total > face for face in against), dict(shown)

    def holds(band: Band) -> bool:
        return (
            (band.least is None or margin >= band.least)
            and (band.face is None or counts.get(band.face, 0) >= band.times)
            and (band.beats is None or beaten >= band.beats)
        )

    place = next((n for n in roll.ranked() if holds(roll.bands[n])), None)
    band, match = None if place is None else roll.bands[place], len(against) > 1 and len(set(against)) == 1
    critical = (band is not None and band.critical) or (match and roll.critical_match)
    return Verdict(total, place, band.outcome if band else None, match, critical)


def _term(play: Play, attempt: Attempt, part: Part, extra: int) -> Term:
    term, field = part.term, attempt.stat if part.field == STAT else part.field
    if field is None:
        return term
    number = play.sheet_with(field, attempt.character).values[field].number + extra
    return term.model_copy(update={"count": max(number, 0)}) if term.sides else Term.constant(term.sign * number)
