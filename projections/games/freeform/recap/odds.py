"""How likely each total of a formula was, for telling luck in an arc."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from domain.dice.terms import Term, faces_of, scored

_MOST_CASES = 3_100  # Enough for ten six-sided dice, or five with ten sides.

Odds = dict[int, float]


def totals(terms: Iterable[Term]) -> Odds | None:
    """None if the dice explode, or are too many to count quickly."""
    odds = {0: 1.0}
    for term in terms:
        values = _values(Term(**{name: getattr(term, name) for name in Term.model_fields}))
        if values is None or len(odds) * len(values) > _MOST_CASES:
            return None
        summed: Odds = defaultdict(float)
        for total, share in odds.items():
            for value, chance in values.items():
                summed[total + value] += share * chance
        odds = summed
    return odds


@lru_cache(maxsize=256)
def _values(term: Term) -> Odds | None:
    """The order of the dice does not matter, so each hand is scored once, and weighed by the ways that it can fall."""
    if term.sides is None:
        return {term.sign * term.count: 1.0}
    faces = faces_of(term.sides)
    if term.explodes or comb(len(faces) + term.count - 1, term.count) > _MOST_CASES:
        return None
    odds: Odds = defaultdict(float)
    for hand in combinations_with_replacement(faces, term.count):
        ways = factorial(term.count) // prod(map(factorial, Counter(hand).values()))
        odds[scored(term, hand).value] += ways / len(faces) ** term.count
    return odds
