"""F1 and F2."""

import pytest

from projections.sheets.lines import changes, lines_of
from tests.domain.freeform.marsh import refusal_of


def test_the_view_gives_a_roll_as_it_would_be_typed_with_its_bands_from_the_highest_down(t):
    t.new_roll("(NERVE)d6kh1 - quick  wits+1[luck]")

    risk, other = t.view["design"]["rolls"]

    assert [f"{band['totals']}: {band['name']}" for band in risk["bands"]] == [
        "10 or more: Success",
        "7 to 9: At a price",
        "6 or less: Trouble",
    ]
    assert (risk["formula"], other["formula"]) == ("2d6 + stat", "(Nerve)d6kh1 − Quick wits + 1[luck]")


def test_a_field_that_is_put_away_comes_back_with_all_that_was_in_it(t):
    t.redesign({t.gear: None})
    assert t.gear not in t.view["characters"][t.mara]["fields"]
    assert t.last_text == "The sheet changes: the GM puts away Gear."

    t.redesign(fields=[{"id": t.gear, "kind": "list"}])

    assert [item["text"] for item in t.field(t.gear)["items"]] == ["A lantern"]
    assert t.view["design"]["put_away"] == []


def test_a_field_can_change_its_kind_and_change_back(t):
    t.change(t.harm, change=3)
    t.redesign({t.harm: {"kind": "text"}})
    t.change(t.harm, text="A limp")
    t.redesign({t.harm: {"kind": "track"}})

    assert t.field(t.harm) == {"name": "Harm", "kind": "track", "number": 3, "maximum": 4}


def test_a_new_field_begins_at_its_start_and_a_new_start_changes_nobody(t):
    luck = t.redesign({t.wits: {"start": 5}}, [{"name": "Luck", "kind": "number", "start": 3}]).result()["fields"][-1]
    teo = t.make(t.bo, "create_character", name="Teo")

    assert [t.field(luck)["number"], t.field(t.wits)["number"], t.field(t.wits, teo)["number"]] == [3, 1, 5]


def test_a_lowered_maximum_takes_nothing_and_the_track_can_then_only_fall(t):
    t.change(t.harm, change=4)
    t.redesign({t.harm: {"maximum": 2}})

    assert refusal_of(t.change, t.harm, change=1).code == "out_of_range"
    t.change(t.harm, change=-1)
    assert (t.field(t.harm)["number"], t.field(t.harm)["maximum"]) == (3, 2)


def test_a_formula_and_the_ledger_follow_a_field_that_is_renamed(t):
    t.new_roll("d6 + Nerve")
    t.redesign({t.nerve: {"name": "Grit"}})
    before, _, after = t.steps[-1]

    assert t.view["design"]["rolls"][-1]["formula"] == "1d6 + Grit"
    assert [(each["before"], each["after"]) for each in changes(t.game, before, after, t.mara, after.wording)] == [
        ("Nerve", "Grit")
    ]


def test_the_dead_keep_the_sheet_that_they_left_with(t):
    t.do(t.ann, "record_death", character=t.mara)
    sheet = t.view["characters"][t.mara]

    t.redesign({t.gear: None})

    assert t.view["characters"][t.mara] == sheet


def test_retracting_a_fields_name_takes_it_from_every_sheet_formula_and_later_entry(t):
    roll = t.new_roll("d6 + Nerve")
    t.roll(3, roll=roll, stat=None)
    t.change(t.nerve, change=1)

    t.do(t.gm, "retract", action=t.designed.number, field="fields.0.name")

    later = [
        event.to_json() for step in t.steps if step.action.number > t.designed.number for event in step.action.events
    ]
    assert "nerve" not in str([t.view, t.entries(), later, list(lines_of(t.game, t.campaign, t.mara))]).lower()


@pytest.mark.parametrize(
    ("fields", "rolls", "path"),
    [
        ([{"kind": "text"}], [], "fields.5.name"),
        ([{"name": " nerve", "kind": "list"}], [], "fields.5.name"),
        ([{"name": "Luck", "kind": "track"}], [], "fields.5.maximum"),
        ([{"name": "Luck", "kind": "track", "maximum": 3, "start": 4}], [], "fields.5.start"),
        ([], [{"name": "Fight"}], "rolls.1.formula"),
        ([], [{"name": "Fight", "formula": "2d6 + Muscle"}], "rolls.1.formula"),
        ([], [{"name": "Fight", "formula": "2d6 + Gear"}], "rolls.1.formula"),
        ([], [{"name": "Fight", "formula": "d6", "bands": [{"name": "A"}, {"name": "B"}]}], "rolls.1.bands.1.least"),
    ],
)
def test_a_fault_in_a_design_is_refused_with_its_place(t, fields, rolls, path):
    assert refusal_of(t.redesign, fields=fields, rolls=rolls).details["field"] == path


def test_a_field_stays_while_a_roll_needs_it(t):
    t.new_roll("d6 + Harm")

    assert "uses “Harm”" in refusal_of(t.redesign, {t.harm: None}).message
    assert "it has none" in refusal_of(t.redesign, {t.nerve: None, t.wits: {"kind": "text"}}).message
    assert refusal_of(t.redesign, fields=[{"id": t.gear, "kind": "list"}]).code == "bad_design"


def test_a_fork_that_drops_retracted_words_drops_them_from_formulas_and_still_reads_those(t):
    rolls = [{"name": "Dodge", "formula": "2d6 + 1[the witch] + QUICK  wits"}]
    designed = t.do(t.gm, "design_sheet", fields=[{"name": "Quick wits", "kind": "number"}], rolls=rolls)

    scrubbed = t.rules.recall(designed.command).without_parts({"fields.0.name", "rolls.0.formula.1.term.label"}, ())

    assert scrubbed.rolls[0].formula == "2d6 + 1[[retracted]] + [retracted]"
    t.do(t.gm, "design_sheet", fields=[{"name": "[retracted]", "kind": "number"}], rolls=[scrubbed.rolls[0].to_json()])


def test_a_roll_that_tests_its_total_is_told_to_have_results_instead(t):
    refusal = refusal_of(t.new_roll, "2d6>=7")
    assert refusal.message.endswith("Write “2d6” and give it results.")
