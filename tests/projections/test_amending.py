"""What an entry's menu may offer."""

import pytest

from projections.history.amending import amending
from projections.visibility import Visibility
from tests.domain.generators.ferry import Ferry
from tests.support.desk import caller_at


@pytest.fixture
def t():
    return Ferry()


def menu(t, seat, action=None):
    step = next(step for step in reversed(t.steps) if action in (None, step.action.number))
    return amending(t.game, t, step, caller_at(seat), Visibility(t.campaign, "gm" if seat == t.gm else seat))


def shown(items):
    return {item["text"]: item["may_correct"] for item in items}


def test_the_dice_offer_their_own_goal_and_never_a_name_or_a_line_of_the_sheet(t):
    t.roll(t.mara, [1, 2], trait=True)
    dice = t.steps[-1].action.number

    assert shown(menu(t, t.ann)["quoted"]) == shown(menu(t, t.gm)["quoted"]) == {"cross": True}
    assert menu(t, t.bo)["quoted"] == menu(t, t.ann)["words"] == []

    (goal,) = (item for item in menu(t, t.ann)["quoted"] if item["may_correct"])
    t.do(t.ann, "correct_wording", action=goal["action"], field=goal["field"], text="swim")
    assert next(entry for entry in t.entries() if entry["action"] == dice)["text"].startswith("Mara tries to swim")


def test_a_retracted_generator_can_be_written_anew_and_its_first_words_stay_gone(t):
    made = int(t.mara[1:])
    t.do(t.ann, "retract", action=made, field="generator")
    (offered,) = (each for each in menu(t, t.ann, made)["words"] if each.get("retracted"))
    assert (offered["field"], offered["may_correct"], offered["may_retract"]) == ("generator", True, False)

    anew = t.do(t.ann, "correct_wording", action=made, field="generator", text="I keep my word")

    seen = Visibility(t.campaign, t.bo)
    assert t.sheet(t.mara)["generator"]["text"] == seen.data(anew, anew.events[0])["text"] == "I keep my word"
    assert seen.data(t.action(made), t.action(made).events[0])["generator"] == "[retracted]"
    t.do(t.gm, "retract", action=made, field="generator")
    assert Visibility(t.campaign, t.bo).data(anew, anew.events[0])["text"] == "[retracted]"
    assert t.refusal(t.ann, "correct_wording", action=made, field="generator", text="Again") == "forbidden"


def test_words_that_cannot_be_corrected_say_why(t):
    said = t.do(t.ann, "narrate", text="I win.").number
    t.do(t.gm, "correct_wording", action=said, text="I try.")

    (words,) = menu(t, t.ann, said)["words"]
    assert (words["may_correct"], words["may_retract"]) == (False, True)
    assert words["reason"] == "The GM corrected those words, so only a GM can change them again."


def test_struck_words_and_an_undos_reason_can_be_retracted(t):
    said = t.do(t.ann, "narrate", text="Call 555 0100.").number
    undo = t.do(t.ann, "undo", reason="555 0100 is private").number

    for action in (said, undo):
        (words,) = menu(t, t.ann, action)["words"]
        assert words["may_retract"]
        t.do(t.ann, "retract", action=action, field=words["field"])
    assert "555" not in str([entry["text"] for entry in t.entries("gm")])
    t.do(t.ann, "redo")
    assert "555" not in str([entry["text"] for entry in t.entries("gm")])


def test_undo_is_offered_only_to_those_who_may(t):
    t.roll(t.mara, [2])
    reason = "Dice are not a second chance: only the GM can undo a roll."

    assert menu(t, t.ann)["undo"] == {"allowed": False, "reason": reason}
    assert [menu(t, seat)["undo"]["allowed"] for seat in (t.gm, t.bo, t.sam)] == [True, False, False]
    t.do(t.ann, "chat", text="Alas.")
    assert "undo" not in menu(t, t.gm)


def test_each_marker_says_what_its_redo_would_do_now(t):
    said = t.do(t.ann, "narrate", text="I push off.").number
    undo = t.do(t.ann, "undo").number
    assert menu(t, t.ann)["redo"] == {"allowed": True, "struck": 0, "restored": 1}
    assert "undo" not in menu(t, t.ann, said)

    t.do(t.ann, "redo")

    assert "redo" not in menu(t, t.gm, undo)
    assert menu(t, t.gm)["redo"] == {"allowed": True, "struck": 1, "restored": 0}
    assert not menu(t, t.ann)["redo"]["allowed"]
