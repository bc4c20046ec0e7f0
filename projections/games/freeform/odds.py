"""The exact chance of each result of a roll, found by judging every way in which its dice can fall."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import NamedTuple

from domain.dice.terms import MOST_DICE, Term, Thrown, faces_of, scored
from domain.games.freeform.state import Roll
from domain.games.freeform.verdicts import Dice, Shown, judge, shown_by

ON_A_CARD = 800  # Cases: enough for seven six-sided dice. A card is built on the event loop.
IN_AN_ARC = 3_100  # Enough for ten six-sided dice, or five with ten sides.

_Throws = dict[tuple[int, Shown], float]  # From a total and the faces that matter, to their chance.


class Odds(NamedTuple):
    bands: dict[int | None, float]
    critical: float


@lru_cache(maxsize=512)
def odds_of(roll: Roll, dice: Dice, difficulty: int | None, most_cases: int) -> Odds | None:
    """None if any dice explode, or there are too many cases."""
    terms = (*dice.terms, roll.against) if roll.against else dice.terms
    if any(term.explodes or (term.sides and term.count > MOST_DICE) for term in terms):
        return None
    if sum(_cases(term) * (1 + term.count // 16) for term in terms if term.sides) > most_cases:
        return None
    against = {hand.faces: chance for hand, chance in _hands(roll.against)} if roll.against else {(): 1.0}
    throws = _throws(roll, dice, most_cases)
    if throws is None or len(throws) * len(against) > most_cases:
        return None
    bands: dict[int | None, float] = defaultdict(float)
    critical = 0.0
    for ((total, shown), share), (faces, chance) in product(throws.items(), against.items()):
        verdict = judge(roll, total, shown, faces, difficulty)
        bands[verdict.band] += share * chance
        critical += share * chance * verdict.critical
    return Odds(dict(bands), critical)


def _throws(roll: Roll, dice: Dice, most_cases: int) -> _Throws | None:
    throws: _Throws = {(0, frozenset()): 1.0}
    for place, term in enumerate(dice.terms):
        values: _Throws = defaultdict(float)
        for hand, chance in _hands(term):
            values[hand.value, shown_by(roll, hand) if place == dice.main else frozenset()] += chance
        if len(throws) * len(values) > most_cases:
            return None
        summed: _Throws = defaultdict(float)
        for ((total, shown), share), ((value, more), chance) in product(throws.items(), values.items()):
            summed[total + value, shown | more] += share * chance
        throws = summed
    return throws


def _cases(term: Term) -> int:
    return comb(len(faces_of(term.sides)) + term.count - 1, term.count) if term.sides else 1


def _hands(term: Term) -> Iterator[tuple[Thrown, float]]:
    """The order of the dice does not matter, so each hand is scored once, and weighed by the ways that it can fall."""
    if term.sides is None:
        yield scored(term, ()), 1.0
        return
    faces = faces_of(term.sides)
    for hand in combinations_with_replacement(faces, term.count):
        ways = factorial(term.count) // prod(map(factorial, Counter(hand).values()))
        yield scored(term, hand), ways / len(faces) ** term.count
