from projections.sheets.lines import changes, lines_of
from tests.domain.generators.ferry import Ferry


def lines(t, character):
    return list(lines_of(t.game, t.campaign, character))


def last_changes(t, character):
    before, _, after = t.steps[-1]
    found = changes(t.game, before, after, character, t.campaign.wording)
    return [(change["label"], change.get("before"), change.get("after")) for change in found]


def test_a_sheet_reads_from_its_name_to_its_injuries():
    t = Ferry()
    t.hurt(t.mara)
    t.disable(t.mara)
    assert [(line["label"], line["value"], line.get("note")) for line in lines(t, t.mara)] == [
        ("Name", "Mara", None),
        ("Played by", "Ann", None),
        ("Status", "active", None),
        ("Generator", "Nobody is left behind", "disabled"),
        ("Supply", 5, None),
        ("Trait (skill)", "Ferry pilot", None),
        ("Trait", "Weathered", None),
        ("Trait", "A brass whistle", None),
        ("Injury", "not yet described", None),
    ]


def test_each_lines_source_is_what_a_correction_of_that_line_takes():
    t = Ferry()
    t.do(t.gm, "narrate_roll", roll=t.imperil(t.mara), injury="a limp")
    t.set_supply(t.mara, 2)
    t.do(t.gm, "end_story")
    t.do(t.ann, "buy_trait", character=t.mara, trait={"name": "Calm"})
    worded = [line for line in lines(t, t.mara) if "source" in line]
    for line in worded:
        t.do(t.gm, "correct_wording", **line["source"], text=f"new {line['part']}")
    assert len(worded) == 8
    assert [line["value"] for line in lines(t, t.mara) if "source" in line] == [f"new {x['part']}" for x in worded]


def test_a_character_who_does_not_exist_has_no_lines():
    assert lines(Ferry(), "nobody") == []


def test_a_roll_changes_the_sheets_of_those_who_paid_and_no_other():
    t = Ferry()
    t.roll(t.mara, [2, 4, 6], spend=True, helpers=[t.teo])
    assert last_changes(t, t.mara) == [("Supply", 1, 0), ("Injury", None, "not yet described")]
    assert last_changes(t, t.teo) == [("Supply", 1, 0)]
    assert last_changes(t, t.ives) == []


def test_a_change_that_no_event_names_shows_too():
    t = Ferry()
    t.disable(t.mara)
    t.do(t.gm, "end_session")
    assert last_changes(t, t.mara) == [
        ("Generator", "Nobody is left behind (disabled)", "Nobody is left behind (deleted)")
    ]


def test_a_line_that_goes_has_no_after():
    t = Ferry()
    t.do(t.gm, "end_story")
    assert last_changes(t, t.mara) == []
    t.do(t.ann, "drop_trait", character=t.mara, trait=t.trait(t.mara))
    assert last_changes(t, t.mara) == [("Supply", 1, 2), ("Trait (skill)", "Ferry pilot", None)]
