"""A campaign that began elsewhere: its veterans, its count of sessions, and the story so far."""

import pytest

from projections.recap.arc import arc
from projections.recap.book import book
from projections.sheets.ledger import ledger
from projections.visibility import Visibility
from tests.projections.recap.tables import Table, as_markdown, at_the_ford, everything, headings, since, texts

ODILE = {
    "name": "Odile",
    "generator": "The mail goes through",
    "traits": [{"name": name} for name in ("Rider", "Stubborn", "A horn", "Knows the pass")],
    "supply": 4,
    "injuries": ["a broken wrist"],
}
DOT = {"name": "Dot", "drives": [{"text": "Find Otto", "accomplished": True}], "abilities": ["Keys", "A van", "Nerve"]}


def test_a_veteran_of_generators_starts_from_one_entry_and_then_keeps_every_rule():
    t = Table()
    ann = t.invite("Ann")
    odile = t.make(t.gm, "enter_veteran", seat=ann, **ODILE)

    assert t.last_text == (
        "Odile, played by Ann, comes with the campaign as a veteran. "
        "Traits: “Rider”, “Stubborn”, “A horn” and “Knows the pass”. Generator: “The mail goes through”. "
        "Injuries: “a broken wrist”. Starting point: 4 dice."
    )
    stored = t.steps[-1].action.events[0].to_json()
    assert (stored["veteran"], stored["injuries"]) == (True, [{"id": "i4-1", "text": "a broken wrist"}])
    lines = {
        line["part"]: line["after"] for line in ledger(t.game, t.steps[-1], Visibility(t.campaign, "table"), odile)
    }
    assert (lines["supply"], lines["injuries.i4-1"]) == (4, "a broken wrist")
    assert t.refusal(t.gm, "enter_veteran", seat=ann, **ODILE) == "seat_has_character"
    assert t.refusal(t.invite("Bo"), "enter_veteran", **ODILE) == "forbidden"
    t.do(t.gm, "frame_scene", title="The pass")
    roll = t.make(ann, "call_roll", character=odile, goal="ride on")
    assert t.view["rolls"][roll]["pool"] == []  # The injury costs her the free die.
    assert texts(t.recap(), "changes") == []


def test_a_veteran_may_owe_a_generator_and_may_trade_if_no_story_is_open():
    t = Table()
    t.do(t.gm, "end_story")

    odile = t.make(t.gm, "enter_veteran", generator_state="deleted", **ODILE)

    assert {"replace_generator", "buy_trait"} <= set(t.view["moves"][odile])


def test_a_veteran_of_drives_needs_no_scene_and_may_owe_a_drive():
    t = Table("drives")
    dot = t.make(t.gm, "enter_veteran", **DOT)

    assert t.last_text.endswith(
        "Starting point: driven by “Find Otto” (accomplished), with “Keys”, “A van” and “Nerve”."
    )
    (event,) = t.steps[-1].action.events
    assert event.to_json()["drives"] == [{"id": "d3-1", "text": "Find Otto", "accomplished": True}]
    assert [each["command"] for each in t.view["waiting"].values()] == ["renew_drive"]
    t.do(t.gm, "frame_scene", title="The depot")
    t.do(t.gm, "enter_veteran", **DOT)
    assert t.view["present"] == {}
    assert "open_conflict" in t.view["moves"][dot]


@pytest.mark.parametrize("first", [0, 14])
def test_sessions_are_shown_from_the_gms_number_and_counted_from_one(first):
    t, at = at_the_ford()
    t.do(t.gm, "set_beginning", first_session=first)
    t.do(t.gm, "end_session")
    t.do(t.gm, "start_session")

    assert t.last_text == f"Session {first + 1} begins."
    assert (t.view["session"]["number"], t.view["beginning"]) == (2, {"first_session": first})
    assert (t.recap(1).head["title"], t.recap(1).head["session"]) == (f"Session {first}: The ford", 1)
    assert f"sessions {first} and {first + 1}" in as_markdown(since(t.chronicle(), at.ann))
    (chart,) = (part["chart"] for part in arc(t.chronicle(), at.mara).sections if "chart" in part)
    assert [mark["label"] for mark in chart["marks"]] == [f"S{first}"]


def test_the_story_so_far_opens_the_book_until_it_is_retracted():
    t, _ = at_the_ford()
    written = t.do(t.gm, "set_beginning", story_so_far="The quokka sank the ferry.")
    t.do(t.gm, "set_beginning", first_session=3)

    assert headings(book(t.chronicle()))[:3] == ["Contents", "The story so far", "Cast"]
    assert texts(book(t.chronicle()), "foreword") == ["The quokka sank the ferry."]
    assert t.refusal(t.gm, "set_beginning") == "nothing_to_change"

    t.do(t.gm, "retract", action=written.number)

    assert "quokka" not in everything(t.chronicle()) + str(t.view) + str(t.entries())
    assert t.view["beginning"] == {"first_session": 3}
