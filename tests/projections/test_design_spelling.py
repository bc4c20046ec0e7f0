"""A design that format 2 stored is saved as a file in a spelling that means the same today."""

import pytest

from tests.support.desk import Desk

FIELDS = [{"name": "Nerve", "kind": "number", "start": 3}]


def with_stored_roll(formula):
    t = Desk("freeform")
    sent = {"type": "design_sheet", "fields": FIELDS, "rolls": [{"name": "Luck", "formula": formula}]}
    stored = t.rules.commands["design_sheet"].upcasters[0](sent)
    t.record(t.decide(t.gm, t.rules.recall(stored), None))
    return t


def total_of(t, dice):
    character = t.make(t.gm, "create_character", name="Mara")
    (roll,) = t.view["design"]["rolls"]
    return t.do(t.gm, "make_roll", character=character, roll=roll["id"], dice=dice).result()["total"]


@pytest.mark.parametrize(
    ("formula", "dice", "total"),
    [
        ("3d6!>=5", [6, 5, 1, 5], 3),
        ("(Nerve)d6!>=5", [6, 5, 1, 2], 2),
        ("4d6!kh3>=5", [6, 5, 5, 1, 5], 3),
        ("4d6!kh3", [6, 4, 2, 1, 3], 13),
        ("1d20>=15", [17], 1),
    ],
)
def test_a_stored_design_that_is_saved_as_a_file_loads_again_and_rolls_alike(formula, dice, total):
    old, new = with_stored_roll(formula), Desk("freeform")

    new.do(new.gm, "design_sheet", **old.game.design_file(old.campaign))

    assert total_of(old, dice) == total_of(new, dice) == total
