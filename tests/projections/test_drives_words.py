"""Drives in sentences and ledgers, and what correction and retraction do to them."""

import json
from dataclasses import replace

import pytest

from domain.history.amendments import sayings
from projections.history.audit import Filter, audit
from projections.history.timeline import sentence_of
from projections.sheets.ledger import ledger
from projections.sheets.lines import lines_of
from projections.view.table import view_of
from projections.visibility import Visibility
from tests.domain.drives.quay import Quay


@pytest.fixture
def q():
    """An evening with every event in it."""
    q = Quay()
    q.create(q.ann, "Ida", entrance="Ida is running.")
    q.open(q.mara, abilities=2)
    q.oppose((3, 4), goal="Raise the alarm")
    q.oppose(rival=q.teo.side(), drives=[])
    q.roll([6, 2], [5])
    q.cancel(0)
    q.cancel(0)
    q.do(q.ann, "narrate_conflict", conflict=q.key, text="Splash.")
    q.next_scene()
    q.adjust(q.mara)
    q.accomplish(q.mara, how="They talk.")
    q.renew(q.mara, ability="Swimmer")
    q.do(q.bo, "call_off_conflict", conflict=q.open(q.teo, abilities=0, drives=2))
    q.accomplish(q.teo)
    q.retire(q.teo)
    return q


def test_the_timeline_tells_the_evening(q):
    assert [entry["text"] for entry in q.entries()[7:]] == [
        "Ida, played by Ann, enters the story, drawing on “Quick”, driven by “Get home”. Ida is running.",
        "Mara is about to try to board the ferry, drawing on “Pilot” and “A boathook”, driven by “Find my brother”.",
        "Mara meets opposition, whose goal is “Raise the alarm”. That makes it 2 dice at 5+ against 3 dice at 4+.",
        "Teo stands against Mara, trying to keep the gangway, drawing on “Liar”, driven by “Pay my debts”. "
        "The GM rules that Mara goes in drawing on “Pilot” and “A boathook”. "
        "That makes it 2 dice at 6+ against 1 die at 5+.",
        "Mara rolls 6, 2 at 6+, for one success. Teo rolls 5 at 5+, for one success. The choice is Mara’s.",
        "Mara lets every success stand. Teo may answer.",
        "Teo lets every success stand. Both sides have their way. "
        "For Mara, “board the ferry”; for Teo, “keep the gangway”.",
        "Splash.",
        "Scene: The ferry.",
        "Mara has changed: “Find my brother” becomes “Forgive my brother”.",
        "Mara has seen a drive through: “Forgive my brother”. They talk.",
        "Mara finds something new to want: “Go south”. A new ability comes with it: “Swimmer”.",
        "Teo is about to try to board the ferry, with no ability to draw on, driven by “Pay my debts” and “Stay dry”.",
        "Teo does not try to board the ferry after all.",
        "Teo has seen a drive through: “Pay my debts”.",
        "Teo retires from the story.",
    ]


@pytest.mark.parametrize(
    ("outcome", "ending"),
    [
        ("win", "The opposition rolls 1 at 5+, for no success. Mara wins outright: “board the ferry”."),
        ("loss", "for one success. Mara loses, and the opposition prevails: “keep the gangway”."),
        ("tie", "for no success. It is a tie, and neither side has its way."),
    ],
)
def test_a_roll_with_nothing_to_choose_is_told_with_its_outcome(q, outcome, ending):
    q.fight(q.mara, outcome)

    assert q.last_text.endswith(ending)


def test_a_rolls_entry_has_each_sides_dice(q):
    assert [entry["dice"] for entry in q.entries() if "dice" in entry] == [
        [
            {"label": "Mara", "sides": 6, "faces": [6, 2], "hits": [True, False], "typed": False},
            {"label": "Teo", "sides": 6, "faces": [5], "hits": [True], "typed": False},
        ]
    ]


def whole_ledger(q, character):
    return [line for step in q.steps for line in ledger(q.game, step, Visibility(q.campaign, "table"), character)]


def whole_audit(q, audience, only):
    told = ((step.action, sentence_of(q.game, step, Visibility(q.campaign, audience))) for step in q.steps)
    return list(audit(told, Visibility(q.campaign, audience), only))


def test_the_ledger_gives_each_change_to_a_sheet_with_its_author(q):
    def lines(part):
        found = [line for line in whole_ledger(q, q.mara.id) if line["part"].startswith(part)]
        return [(line.get("after"), line["by"]) for line in found]

    assert lines("drives") == [
        ("Find my brother", "Ann"),
        ("Forgive my brother", "Ann"),
        ("Forgive my brother (accomplished)", "Gwen"),
        ("Go south", "Ann"),
    ]
    assert lines("abilities") == [("Pilot", "Ann"), ("A boathook", "Ann"), ("Swimmer", "Ann")]
    assert lines("may_adjust") == [("one drive, before the next conflict", "Gwen"), (None, "Ann")]


def test_the_audit_of_a_rival_has_the_conflict_from_their_entry_on(q):
    events = whole_audit(q, "table", Filter(character=q.teo.id))

    assert [event["type"] for event in events][1:7] == [
        "conflict_opposed",
        "conflict_rolled",
        "successes_cancelled",
        "successes_cancelled",
        "conflict_resolved",
        "conflict_narrated",
    ]


def test_a_player_corrects_their_own_goal_and_only_the_gm_corrects_a_sheet(q):
    opened, *_ = q.fight(q.mara, "win")
    q.do(q.ann, "correct_wording", action=opened, field="goal", text="board the barge")
    assert q.conflict["goal"] == "board the barge"
    assert q.entries()[-2]["text"].endswith("Mara wins outright: “board the barge”.")

    source = next(line["source"] for line in lines_of(q.game, q.campaign, q.mara.id) if line["value"] == "Pilot")
    assert q.refusal(q.ann, "correct_wording", text="Admiral", **source) == "forbidden"
    play = q.campaign.play
    q.do(q.gm, "correct_wording", text="River pilot", **source)
    assert q.sheet(q.mara)["abilities"][q.mara.abilities[0]] == {"name": "River pilot"}
    assert q.campaign.play is play


def everything_shown(q):
    """Every view that there has been, and every sentence, audit line and ledger line."""
    read = q.campaign.wording
    views = [view_of(q.game, replace(step.after, wording=read)) for step in q.steps]
    ledgers = [whole_ledger(q, key) for key in q.campaign.story.characters]
    events = whole_audit(q, "gm", Filter())
    return json.dumps([views, ledgers, events, q.entries("gm")], ensure_ascii=False)


def test_any_words_can_be_retracted_from_everywhere(q):
    said = [saying.words for action in q.since(6) for saying in sayings(action).values()]
    assert {"Stay dry", "A boathook", "Swimmer", "Raise the alarm", "They talk."} <= {words.text for words in said}

    for text in dict.fromkeys(words.text for words in reversed(said)):
        assert text in everything_shown(q)
        for words in (words for words in said if words.text == text):
            q.do(q.gm, "retract", action=words.action, field=words.field)
        assert text not in everything_shown(q)
