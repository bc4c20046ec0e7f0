"""Lists and dice tables, as people write them."""

import pytest

from projections.markup.parse import parse
from projections.pages.random_tables import rollables
from projections.visibility import Visibility
from tests.support.desk import Desk


def table(corner, *cells):
    return f"| {corner} | Sky |\n|-|-|\n" + "\n".join(f"| {cell} | row {n} |" for n, cell in enumerate(cells, 1))


def with_page(text, shown=True, **fields):
    t = Desk()
    t.ann, t.page = t.invite("Ann"), t.make(t.gm, "write_page", title="The pass", text=text, **fields)
    if shown:
        t.showing = t.do(t.gm, "show_page", page=t.page).number
    return t


@pytest.mark.parametrize(
    ("text", "dice", "result"),
    [
        ("- Sleet\n- **Thick** [[Fog|fog]]", [2], "Thick fog"),
        ("4. Sleet\n5. Fog\n6.", [3], "(nothing)"),
        (table("2d6", "5 or less", "6 – 9", "10+"), [4, 5], "row 2"),
        (table("Roll (D8)", "1", "2 to 7", "8"), [8], "row 3"),
        (table("`dice: 1d4+1`", "≤3", "≥4"), [3], "row 2"),
        (table("d% roll", "01-95", "96-00"), [100], "row 2"),
        (table("d66", "11-36", "41-66"), [4, 1], "row 2"),
        (table("2dF", "−2 to −1", "0", "+1 or more"), [1, 2], "row 1"),
        (table("Roll", "1-3", "4"), [4], "row 2"),
        (table("Roll", "2-11", "12"), [6, 6], "row 2"),
    ],
)
def test_the_dice_choose_the_row(text, dice, result):
    t = with_page(text)
    assert t.do(t.ann, "roll_on_table", page=t.page, dice=dice).result() == {"text": result}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (table("d6", "1-2", "4-6"), "No row is for 3, which 1d6 can give."),
        (table("d6", "1-5"), "No row is for 6, which 1d6 can give."),
        (table("d6", "1-3", "3-6"), "Two rows are for 3."),
        (table("d6!", "1-5", "6+"), "A table’s dice cannot explode."),
    ],
)
def test_a_faulty_table_is_refused_before_any_die_is_thrown(text, problem):
    t = with_page(text)
    assert [each["problem"] for each in rollables(parse(text), None, False)] == [problem]
    assert t.refusal(t.ann, "roll_on_table", page=t.page) == "bad_table"


def test_tables_are_named_by_what_leads_to_them_and_other_tables_are_left_alone():
    parts = [
        "# Road",
        "- a\n- b",
        "Inns:",
        "- Cheap\n  - c\n  - d\n- Dear",
        table("Name", "Osk"),
        table("Year", "1702"),
    ]
    found = rollables(parse("\n\n".join([*parts, "* alone", table("d2", "1", "2")])), None, False)
    assert [each["heading"] for each in found] == ["Road", "Inns", "Cheap", "Road"]


def test_a_shown_page_is_named_with_its_dice_and_a_later_edit_changes_no_result():
    t = with_page(table("2d6", "2-6", "7-12"))
    early = t.do(t.gm, "narrate", text="Dawn.").number
    t.do(t.ann, "roll_on_table", page=t.page, version=1, dice=[3, 4])
    assert t.last_text == "Ann rolls on The pass, “Sky” (7 on 2d6): row 2."
    assert t.refusal(t.ann, "undo") == "forbidden"

    t.do(t.gm, "edit_page", page=t.page, version=1, text="Nothing.")
    t.do(t.gm, "undo", action=early)
    assert t.refusal(t.ann, "roll_on_table", page=t.page, version=1) == "stale"
    assert t.refusal(t.ann, "roll_on_table", page=t.page) == "unknown_table"


@pytest.mark.parametrize(
    ("shown", "part", "refusal"), [(False, "text", "unknown_page"), (True, "secret", "unknown_table")]
)
def test_the_result_of_a_hidden_table_is_for_the_gms_who_may_tell_it_and_nothing_more(shown, part, refusal):
    t = with_page("Omens:\n- A crow\n- A comet", shown, secret="Omens:\n- A crow\n- A comet")
    t.do(t.gm, "roll_on_table", page=t.page, part=part, dice=[1])
    assert t.last_text.endswith("(1 on 1d2): A crow.")
    assert "roll_on_table" not in [entry["kind"] for entry in t.entries()]

    action = t.do(t.gm, "roll_on_table", page=t.page, part=part, tell=True, dice=[2])

    assert [event.to_json() for event in action.events] == [{"text": "A comet", "faces": [], "typed": False}]
    assert not Visibility(t.campaign, "table").may_keep(action)
    assert t.entries()[-1]["text"] == "Gwen rolls on a table: A comet."
    assert t.refusal(t.ann, "roll_on_table", page=t.page, part=part) == refusal
