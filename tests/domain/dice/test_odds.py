"""Distributions, against odds that are worked out without the code under test."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb
from random import Random

import pytest

from domain.dice.notation import parse
from domain.dice.throwing import throw_with
from domain.turn import loaded_dice
from tests.domain.dice.formulas import dice_from

BEST_THREE_OF_FOUR = dict(enumerate([1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21], 3))
WAYS = {
    "2d6+1": ([6, 6], {total + 1: 6 - abs(total - 7) for total in range(2, 13)}),
    "d6-d6": ([6, 6], {total: 6 - abs(total) for total in range(-5, 6)}),
    "d%": ([100], dict.fromkeys(range(1, 101), 1)),
    "4dF": ([3] * 4, dict(enumerate([1, 4, 10, 16, 19, 16, 10, 4, 1], -4))),
    "2d20kh1": ([20, 20], {face: 2 * face - 1 for face in range(1, 21)}),
    "2d20kl1": ([20, 20], {face: 41 - 2 * face for face in range(1, 21)}),
    "4d6dl1": ([6] * 4, BEST_THREE_OF_FOUR),
    "4d6dh1": ([6] * 4, {21 - total: ways for total, ways in BEST_THREE_OF_FOUR.items()}),
    "3d10>=8": ([10] * 3, {hits: comb(3, hits) * 3**hits * 7 ** (3 - hits) for hits in range(4)}),
}


@pytest.mark.parametrize("formula", WAYS)
def test_over_every_way_that_the_dice_can_fall_each_total_has_its_exact_share(formula):
    (sides, ways), terms = WAYS[formula], parse(formula)
    falls = product(*(range(1, each + 1) for each in sides))
    assert Counter(throw_with(loaded_dice(fall), terms).total for fall in falls) == ways


@pytest.mark.parametrize(
    ("formula", "odds"),
    [
        ("d4!", {total: Fraction(1, 4 ** (total // 4 + 1)) for total in range(1, 12) if total % 4}),
        ("3d6!>=6", {hits: comb(hits + 2, 2) * Fraction(5**3, 6 ** (hits + 3)) for hits in range(4)}),
    ],
)
def test_exploding_dice_follow_their_exact_odds(formula, odds):
    """A geometric and a negative binomial distribution. Each count must be within four standard deviations."""
    throws, dice, terms = 6_000, dice_from(Random(3)), parse(formula)
    totals = Counter(throw_with(dice, terms).total for _ in range(throws))
    for total, chance in odds.items():
        assert (totals[total] - throws * chance) ** 2 < 16 * throws * chance * (1 - chance), total
    assert all(total in odds or total > max(odds) for total in totals)
