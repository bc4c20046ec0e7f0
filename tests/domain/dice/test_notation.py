"""What a formula means, and where a bad one is wrong."""

from random import Random

import pytest

from domain.dice.notation import parse, parse_with_names, read
from domain.dice.terms import written
from domain.dice.throwing import throw_with
from domain.refusal import Refusal
from domain.turn import loaded_dice
from tests.domain.dice.formulas import NAMES, any_terms, as_typed, is_read, mangled


@pytest.mark.parametrize(
    ("formula", "dice", "total", "dropped"),
    [
        ("2d6+1", [4, 5], 10, []),
        (" D20 – 1d4 − 2 ", [11, 3], 6, []),
        ("-d4+10", [3], 7, []),
        ("d%", [100], 100, []),
        ("4dF+2", [1, 2, 3, 3], 3, []),
        ("4d6kh3", [2, 6, 2, 5], 13, [2]),
        ("4d6k3", [1, 6, 2, 5], 13, [0]),
        ("2d20KL", [17, 4], 4, [0]),
        ("3d6dh1", [6, 6, 1], 7, [1]),
        ("4d6 dl 2", [3, 6, 2, 5], 11, [0, 2]),
        ("2d6kh5", [3, 4], 7, []),
        ("2d6dl5", [3, 4], 0, [0, 1]),
        ("2d6!+1d4", [6, 2, 6, 1, 4], 19, []),
        ("2d6kh2!", [6, 2, 5], 11, [1]),
        ("5d10>=8", [8, 7, 10, 1, 9], 3, []),
        ("2d10>=8!+1", [10, 8, 3], 3, []),
        ("3d6kl2>=4", [6, 4, 1], 1, [0]),
        ("1d8[sword] + 2d6 [fire + 1d4] + 3[rage]", [8, 1, 2], 14, []),
    ],
)
def test_a_formula_comes_to_what_players_expect(formula, dice, total, dropped):
    outcome = throw_with(loaded_dice(dice), parse(formula))
    assert (len(outcome.faces), outcome.total, list(outcome.terms[0].dropped)) == (len(dice), total, dropped)


@pytest.mark.parametrize(
    ("pointed", "advice"),
    [
        ("^", "put dice"),
        ("2d6+^", "At the end of the formula"),
        ("2d6+-^+1", "At character 6, “+1”"),
        ("^7", "no dice"),
        ("2d^", "how many sides"),
        ("2d^-6", "how many sides"),
        ("^0d6", "at least one die"),
        ("2d^0", "from 1 to 10,000 sides"),
        ("2d^10001", "from 1 to 10,000 sides"),
        ("60d6+^41d6", "100 dice"),
        ("d6+^1000001", "1,000,000"),
        ("^" + "9" * 5_000 + "d6", "1,000,000"),
        ("d6" + "+1" * 19 + "^+1", "20 things"),
        ("3d1^!", "for ever"),
        ("d6!!^!", "only one"),
        ("4d6kh3^dl1", "only one"),
        ("^1 0d6", "dice"),
        ("2d6 ^d8", "“2d6 + d8”"),
        ("2d6 ^to climb", "“2d6[to climb]”"),
        ("2d6^*d4", "plain number"),
        ("^٢d6", "put dice"),
        ("5d10^>7", "“5d10>=8” for 8 or more"),
        ("2d6+1^>=7", "cannot be tested"),
        ("5d10>=^", "put a number"),
        ("2d6^[fire", "closing ]"),
        ("2d6^[ ]", "from 1 to 60"),
        ("2d6^[" + "x" * 61 + "]", "from 1 to 60"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_formula_is_refused_at_its_fault(pointed, advice):
    with pytest.raises(Refusal) as refused:
        parse(pointed.replace("^", ""))
    assert (refused.value.details["field"], refused.value.details["at"]) == ("formula", pointed.index("^"))
    assert advice in refused.value.message


@pytest.mark.parametrize(
    ("formula", "meaning", "names"),
    [
        ("2d6 + edge", "2d6 + 1[Edge]", [None, "Edge"]),
        ("2d6 - @Cold  blood + Dex[quick]", "2d6 − 1[Cold blood] + 1[quick]", [None, "Cold blood", "Dex"]),
        ("(Edge)d6kh1", "1d6kh1", ["Edge"]),
        ("Edge d6 + Cold blood d8", "1d6 + 1d8", ["Edge", "Cold blood"]),
    ],
)
def test_a_name_stands_for_a_number_or_a_count(formula, meaning, names):
    terms, found = zip(*parse_with_names(formula, NAMES, "formula"), strict=True)
    assert (written(terms), list(found)) == (meaning, names)


def test_a_name_must_be_whole():
    with pytest.raises(Refusal, match="character 7, “Edges”: put dice, such as 2d6, a name"):
        parse_with_names("2d6 + Edges", NAMES, "formula")


def test_every_spelling_of_a_formula_is_read_alike():
    random = Random(1)
    for terms in (any_terms(random) for _ in range(500)):
        assert parse(as_typed(terms, random)) == terms == parse(written(terms))


def test_any_text_is_thrown_or_refused():
    random = Random(2)
    assert 100 < sum(is_read(mangled(random), random) for _ in range(2_000)) < 1_900


@pytest.mark.parametrize(
    ("line", "formula", "reason"),
    [
        ("1d20 (stealth)", "1d20", "stealth"),
        ("2d20kh 2nd attack", "2d20kh1", "2nd attack"),
        ("4dF+2 create an advantage", "4dF + 2", "create an advantage"),
        ("2d6 kill it", "2d6", "kill it"),
        ("1d20+5 dex", "1d20 + 5", "dex"),
        ("1d20 vs the guard", "1d20", "vs the guard"),
        ("1d20+5 vs DC 15, to climb", "1d20 + 5 vs 15", "to climb"),
        ("2d20kh1>=15", "2d20kh1 vs 15", None),
        ("1d20cs>=15", "1d20>=15", None),
        ("5d10>=8 vs 3", "5d10>=8 vs 3", None),
        ("d6 # +2 if adv", "1d6", "+2 if adv"),
    ],
)
def test_a_line_is_split_into_formula_and_reason(line, formula, reason):
    terms, goal, words, _ = read(line, with_reason=True)
    assert (written(terms, goal=goal), words) == (formula, reason)


@pytest.mark.parametrize(
    ("line", "spellings"),
    [
        ("2d6>=7", ["2d6 vs 7"]),
        ("3d6<=12", ["3d6 vs <= 12"]),
        ("3d6!>=5", ["3d6x>=5", "3d6>=5!", "3d6! vs 5"]),
        ("3d6>3", ["3d6>=3", "3d6>=4"]),
        ("2d6>7", ["2d6 vs 7", "2d6 vs 8"]),
        ("2d6ro<3", ["2d6ro<=3", "2d6ro<=2"]),
        ("2d6r1", ["2d6ro1", "2d6rr1"]),
        ("1d20+5 adv", ["2d20kh1+5"]),
        ("d20 stealth with disadvantage", ["2d20kl1 stealth"]),
        ("6d10 t7", ["6d10>=7"]),
        ("1d10x10", ["1d10*10", "1d10x>=10"]),
        ("1d8+3 slashing + 2d6 fire", ["1d8+3[slashing] + 2d6[fire]"]),
        ("1d20+3 d4", ["1d20+3d4", "1d20+3 + d4"]),
        ("2d6 + Cool", ["2d6 + 1[Cool]"]),
        ("3d6 ! to hit", ["3d6! to hit", "3d6 # to hit"]),
        ("stealth 1d20+5", ["1d20+5 # stealth"]),
        ("1d20 to hit, 2d6 damage", ["1d20 # to hit, 2d6 damage"]),
    ],
)
def test_what_could_be_misread_is_refused_with_the_spellings_to_use(line, spellings):
    with pytest.raises(Refusal) as refused:
        read(line, with_reason=True)
    assert refused.value.details["spellings"] == spellings
    assert all(f"“{each}”" in refused.value.message and read(each, with_reason=True) for each in spellings)


@pytest.mark.parametrize("formula", ["d66", "2d6ro1", "2d6 + Edge*2", "2d6 vs 7", "(Edge)d6>=7"])
def test_a_kept_formula_has_only_what_a_sheet_can_throw(formula):
    with pytest.raises(Refusal):
        parse_with_names(formula, ["Edge"], "formula")
