import pytest

from projections.recap.grammar import Goal, predicate
from projections.recap.phrases import excerpt


@pytest.mark.parametrize(
    ("goal", "told"),
    [
        ("cross the river", "trying to cross the river"),
        ("to cross the river.", "trying to cross the river"),
        ("bring the boat round", "trying to bring the boat round"),
        ("Cross the river!", "trying to cross the river"),
        ("Get the seat", "trying to get the seat"),
        ("i hold the door", "trying to hold the door"),
        ("I try to defenestrate him", "trying to defenestrate him"),
        ("bamboozle the clerk", "trying to bamboozle the clerk"),
        ("hide", "trying to hide"),
        ("save my brother", "trying to “save my brother”"),
        ("lock", "taking a chance (goal: “lock”)"),
        ("lock opens", "taking a chance (goal: “lock opens”)"),
        ("guards look away", "taking a chance (goal: “guards look away”)"),
        ("the guard looks away", "taking a chance (goal: “the guard looks away”)"),
        ("crossing the river", "taking a chance (goal: “crossing the river”)"),
        ("Sunniva escapes", "taking a chance (goal: “Sunniva escapes”)"),
        ("run. Then hide", "taking a chance (goal: “run. Then hide”)"),
        ("wait and see...", "taking a chance (goal: “wait and see...”)"),
        ("переплыть реку", "taking a chance (goal: “переплыть реку”)"),
        ("no", "taking a chance"),
        (None, "taking a chance"),
    ],
)
def test_a_goal_runs_on_only_if_it_is_a_verb_phrase(goal, told):
    assert Goal(goal).trying == told


@pytest.mark.parametrize("deed", ["takes the bridle", "crosses first", "has seen it before", "will not run"])
def test_a_deed_that_starts_with_a_verb_follows_a_name(deed):
    assert predicate(deed) == deed


@pytest.mark.parametrize(
    "deed", ["ropes and hooks", "his last coin", "across the ice", "Takes it", "gives me a leg up", "with a rope", None]
)
def test_any_other_deed_is_set_apart(deed):
    assert predicate(deed) is None


def test_an_excerpt_ends_with_a_sentence_and_closes_its_quotation():
    assert excerpt("“" + "The river is up. " * 20 + "”") == "“" + "The river is up. " * 10 + "The river is up.”"
    assert excerpt("rain " * 100).endswith("rain…")
