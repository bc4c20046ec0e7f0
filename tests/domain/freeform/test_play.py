"""F3 to F6, and undo."""

import pytest

from tests.domain.freeform.marsh import Marsh, refusal_of
from tests.support.desk import Desk


def test_a_character_needs_only_a_name_even_before_there_is_a_sheet():
    t = Desk("freeform")
    mara = t.make(t.gm, "create_character", name="Mara")
    assert t.view["moves"][mara] == ["record_death", "retire_character", "set_aside"]

    (luck,) = t.do(t.gm, "design_sheet", fields=[{"name": "Luck", "kind": "number", "start": 2}]).result()["fields"]

    assert t.view["characters"][mara]["fields"][luck]["number"] == 2


def test_one_reason_covers_several_changes(t):
    (lantern,) = t.field(t.gear)["items"]
    changes = [
        {"field": t.harm, "change": 5, "maximum": 6},
        {"field": t.gear, "add": ["A wet map"], "remove": [lantern["id"]]},
        {"field": t.calling, "text": "Eel-catcher"},
        {"field": t.nerve, "change": 0},
    ]

    t.do(t.ann, "change_sheet", character=t.mara, changes=changes, reason="the sluice")

    assert t.last_text == (
        "Mara gains 5 Harm, gains “A wet map” (Gear), loses “A lantern” (Gear) "
        "and now has “Eel-catcher” for Calling: the sluice."
    )


@pytest.mark.parametrize(
    ("field", "change", "code"),
    [
        ("harm", {"change": -1}, "out_of_range"),
        ("harm", {"change": 5}, "out_of_range"),
        ("harm", {"change": 3, "maximum": 2}, "out_of_range"),
        ("nerve", {"maximum": 3}, "bad_value"),
        ("calling", {"add": ["x"]}, "bad_value"),
        ("gear", {"remove": ["i1"]}, "unknown_item"),
        ("nerve", {"change": 0}, "nothing_to_change"),
    ],
)
def test_a_change_must_suit_its_field(t, field, change, code):
    assert refusal_of(t.change, getattr(t, field), **change).code == code


@pytest.mark.parametrize(
    ("dice", "outcome"), [((2, 2), "failure"), ((2, 3), "mixed"), ((3, 4), "mixed"), ((4, 4), "success")]
)
def test_a_total_falls_in_the_highest_band_that_it_reaches(t, dice, outcome):
    assert t.roll(*dice).result() == {"faces": list(dice), "total": sum(dice) + 2, "outcome": outcome}


def test_a_total_below_every_band_has_none(t):
    roll = t.new_roll("Nerve - d%", [{"least": 0, "name": "Under", "outcome": "success"}])

    assert t.roll(50, roll=roll, stat=None).result() == {"faces": [50], "total": -48}


def test_a_modifier_adds_dice_to_a_pool_and_otherwise_adds_to_the_total(t):
    pool = t.new_roll("(stat)d6kh1")

    assert t.roll(1, 5, 2, roll=pool, modifier=1).result()["total"] == 5
    assert t.roll(roll=pool, modifier=-3).result() == {"faces": [], "total": 0}
    assert t.roll(1, 5, modifier=-1).result()["total"] == 7
    assert refusal_of(t.roll, roll=pool, modifier=99).code == "too_many_dice"


def test_the_stat_is_one_of_the_numbers_and_only_where_the_formula_asks(t):
    refusals = [
        refusal_of(t.roll, stat=None),
        refusal_of(t.roll, stat=t.harm),
        refusal_of(t.roll, roll=t.new_roll("d6")),
    ]

    assert {each.code for each in refusals} == {"bad_stat"}


def test_real_dice_need_the_option(t):
    assert refusal_of(t.roll, faces=[6, 6]).code == "typed_dice_off"
    assert Marsh(typed_dice=True).roll(faces=[6, 6]).result()["total"] == 14


def test_a_mistake_is_undone_from_under_later_play_that_did_not_use_it(t):
    mistake = t.change(t.harm, change=2)
    roll = t.roll(4, 4)
    t.change(t.harm, change=1)

    t.do(t.gm, "undo", action=mistake.number)

    assert (t.field(t.harm)["number"], set(t.campaign.history.struck)) == (1, {mistake.number})
    assert t.refusal(t.ann, "undo", action=roll.number) == "forbidden"


def test_a_roll_depends_on_the_number_that_it_used_and_a_redo_brings_the_same_dice(t):
    mistake = t.change(t.nerve, change=1)
    roll = t.roll(3, 4)
    view = t.view

    assert t.refusal(t.gm, "undo", action=mistake.number) == "has_dependents"
    t.do(t.gm, "rewind", to=mistake.number - 1)
    assert roll.number in t.campaign.history.struck
    t.do(t.gm, "redo")
    assert t.view == view


def test_each_event_is_stored_as_pinned_here(t):
    t.roll(3, 4, goal="cross")
    t.change(t.harm, change=1)
    t.do(t.ann, "record_death", character=t.mara, how="drowned")
    stored = {event.type: event.to_json() for step in t.steps for event in step.action.events}

    assert stored["sheet_designed"]["fields"][2] == {
        "id": "f5-3",
        "name": "Harm",
        "kind": "track",
        "start": 0,
        "maximum": 4,
    }
    assert stored["sheet_designed"]["rolls"][0]["formula"] == [
        {"term": {"sign": 1, "count": 2, "sides": 6}},
        {"term": {"sign": 1, "count": 1}, "field": "stat"},
    ]
    assert stored["character_created"]["values"] == [
        {"field": "f5-1", "number": 2},
        {"field": "f5-4", "add": [{"id": "i6-1", "text": "A lantern"}]},
    ]
    del stored["roll_made"]["terms"]
    assert stored["roll_made"] == {
        "character": "c6",
        "roll": "r5-1",
        "goal": "cross",
        "stat": "f5-1",
        "faces": [3, 4],
        "typed": False,
        "total": 9,
        "band": 0,
        "outcome": "mixed",
    }
    assert stored["sheet_changed"] == {
        "character": "c6",
        "changes": [{"field": "f5-3", "change": 1}],
        "reason": "the tide",
    }
    assert stored["character_died"] == {"character": "c6", "how": "drowned"}
