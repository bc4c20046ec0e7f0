"""What an entry's menu may offer."""

import pytest

from projections.history.amending import amending
from tests.domain.generators.ferry import Ferry
from tests.support.desk import caller_at


@pytest.fixture
def t():
    return Ferry()


def menu(t, seat, action=None):
    step = next(step for step in reversed(t.steps) if action in (None, step.action.number))
    return amending(t.game, t, step, caller_at(seat), "gm" if seat == t.gm else "table")


def shown(items):
    return {item["text"]: item["may_correct"] for item in items if "name" not in item}


def test_the_dice_offer_the_goal_and_the_trait_that_they_show_to_those_who_may_change_them(t):
    t.roll(t.mara, [1, 2], trait=True)
    dice, trait = t.steps[-1].action.number, t.sheet(t.mara)["traits"][t.trait(t.mara)]["name"]

    assert shown(menu(t, t.ann)["quoted"]) == {"cross": True, trait: False}
    assert shown(menu(t, t.gm)["quoted"]) == {"cross": True, trait: True}
    assert [item["text"] for item in menu(t, t.gm)["quoted"] if "name" in item] == ["Mara"]
    assert menu(t, t.bo)["quoted"] == menu(t, t.ann)["words"] == []

    (goal,) = (item for item in menu(t, t.ann)["quoted"] if item["may_correct"])
    t.do(t.ann, "correct_wording", action=goal["action"], field=goal["field"], text="swim")
    assert next(entry for entry in t.entries() if entry["action"] == dice)["text"].startswith("Mara tries to swim")


def test_a_granted_claim_offers_its_deed_until_that_is_retracted(t):
    claim = t.do(t.ann, "claim_generator", character=t.mara, deed="I went back for Teo.")
    granted = t.do(t.gm, "answer_claim", claim=claim.result()["id"], grant=True).number

    assert shown(menu(t, t.ann)["quoted"])["I went back for Teo."]
    t.do(t.ann, "retract", action=claim.number)
    assert list(shown(menu(t, t.ann, granted)["quoted"])) == ["Nobody is left behind"]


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
