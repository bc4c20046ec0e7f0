import re
from pathlib import Path

import pytest

from projections.history.timeline import reach_of
from tests.domain.generators.ferry import Ferry
from tests.domain.generators.tour import toured

GUESSES = re.compile(r"\b(he|him|his|she|her|hers|himself|herself)\b", re.IGNORECASE)


@pytest.fixture(scope="module")
def tour():
    return toured()


def reach(t, action):
    return reach_of(next(step for step in t.steps if step.action is action), action.events)


def test_every_event_is_told_in_these_sentences(tour):
    assert {event.type for step in tour.steps for event in step.action.events} == set(tour.rules.events)
    entries = tour.entries("gm")
    assert [entry["action"] for entry in entries] == [
        step.action.number for step in tour.steps if not step.action.quiet
    ]
    told = "\n".join(entry["text"] for entry in entries)
    assert told.splitlines() == Path(__file__).with_name("tour.txt").read_text(encoding="utf-8").splitlines()


def test_no_sentence_guesses_a_pronoun(tour):
    assert [entry["text"] for entry in tour.entries("gm") if GUESSES.search(entry["text"])] == []


def test_only_a_gms_entries_differ_and_those_are_marked_secret(tour):
    public = tour.entries("table")
    extra = [entry for entry in tour.entries("gm") if entry not in public]
    assert {"write_note", "add_npc", "retract", "write_page", "finish_import"} < {entry["kind"] for entry in extra}
    assert all(entry.get("secret") or entry["withdrawn"] for entry in extra)
    assert not any("secret" in entry or "smuggler" in entry["text"] for entry in public)


def test_a_roll_says_who_tried_what_with_what_and_with_whom():
    t = Ferry()
    t.roll(t.mara, [4, 6, 7, 8], trait=True, helpers=[t.teo, t.ives])
    entry = t.entries()[-1]
    assert entry["text"] == (
        "Mara tries to cross, drawing on “Ferry pilot”, with help from Teo and Ives: 4, 6, 7, 8. Mara makes it."
    )
    hits = [False, False, True, False]
    assert entry["dice"] == [{"label": "Mara", "sides": 10, "faces": [4, 6, 7, 8], "hits": hits, "typed": False}]
    assert (entry["seat"], entry["by"], entry["story"], entry["undone"]) == (t.ann, "Ann", True, False)


def test_a_helper_who_was_left_out_is_not_named():
    t = Ferry()
    roll = t.call(t.mara, helpers=[t.teo])
    t.set_supply(t.teo, 0)
    t.do(t.ann, "roll_dice", roll=roll, dice=[2])
    assert t.last_text == "Mara tries to cross: 2. Mara fails."


def test_an_empty_pool_and_a_spared_life_are_told_even_if_nobody_types_a_word():
    t = Ferry()
    t.do(t.gm, "narrate_roll", roll=t.imperil(t.mara))
    assert t.last_text == "Mara survives."
    t.roll(t.mara, [])
    assert t.last_text == "Mara tries to cross: no dice at all. Mara fails."


def test_a_scenes_heading_is_one_line_whatever_was_pasted():
    t = Ferry()
    t.do(t.gm, "frame_scene", title="The far\r\nbank", situation="Mud.\nReeds.")
    assert t.last_text == "Scene: The far bank.\nMud.\nReeds."


def test_a_rename_leaves_earlier_entries_the_old_name():
    t = Ferry()
    t.do(t.ann, "narrate", character=t.mara, text="Before.")
    t.do(t.ann, "rename_character", character=t.mara, name="Reed")
    t.do(t.ann, "narrate", character=t.mara, text="After.")
    assert [entry["text"] for entry in t.entries()[-3:]] == [
        "Mara: Before.",
        "Mara is now known as Reed.",
        "Reed: After.",
    ]


def test_retracting_every_action_leaves_none_of_anyones_words_in_any_entry():
    t = toured()
    said = set()
    for _, action, _ in list(t.steps):
        words = [words for event in action.events for _, words in event.words(action.number)]
        said |= {each.text for each in words}
        if not all(map(t.campaign.wording.is_retracted, words)):
            t.do(t.gm, "retract", action=action.number)
    told = " ".join(entry["text"] for entry in t.entries("gm"))
    assert {"Mara", "cross the river", "Stay close.", "a cut brow"} < said
    assert {text for text in said if text in told} == set()


def test_a_struck_action_keeps_its_words_and_the_undo_names_it():
    t = Ferry()
    line = t.do(t.ann, "narrate", text="I jump.").number
    undo = t.do(t.ann, "undo")
    struck, marker = t.entries()[-2:]
    assert (struck["text"], struck["undone"]) == ("I jump.", True)
    assert (marker["struck"], marker["restored"], marker["story"]) == ([line], [], False)
    assert reach(t, undo) == line


def test_an_action_reaches_back_to_the_entry_that_it_changes():
    t = Ferry()
    line = t.do(t.ann, "narrate", text="I jmup.")
    amendments = [("correct_wording", {"text": "I jump."}), ("mark_moment", {"mark": "pinned"}), ("retract", {})]
    assert {reach(t, t.do(t.gm, name, action=line.number, **fields)) for name, fields in amendments} == {line.number}
    assert reach(t, line) is None
