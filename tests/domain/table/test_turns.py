"""A turn lasts until its seat next acts in the story."""

import pytest

from tests.support.desk import Desk


@pytest.fixture
def t():
    desk = Desk()
    desk.ann, desk.bo = map(desk.invite, ("Ann", "Bo"))
    return desk


def test_each_seat_has_the_turn_until_it_acts_in_the_story(t):
    passed = t.do(t.gm, "pass_turn", seats=[t.ann, t.bo]).number
    assert t.last_text == "Gwen passes the turn to Ann and Bo."

    t.do(t.bo, "chat", text="Tonight, I promise.")
    t.do(t.bo, "whisper", text="Really.")
    t.do(t.ann, "narrate", text="I row.")

    assert t.view["turns"] == {t.bo: {"action": passed}}


def test_to_pass_ends_your_own_turn_and_nobody_elses(t):
    t.do(t.gm, "pass_turn", seats=[t.ann, t.bo])

    t.do(t.ann, "pass_turn", seats=[t.gm])
    assert t.view["turns"].keys() == {t.bo, t.gm}

    t.do(t.bo, "pass_turn", seats=[])
    assert (t.view["turns"].keys(), t.last_text) == ({t.gm}, "Bo passes.")


def test_only_a_gm_takes_a_turn_away(t):
    t.do(t.gm, "pass_turn", seats=[t.bo])
    assert t.refusal(t.ann, "pass_turn", seats=[t.ann], instead=True) == "forbidden"

    t.do(t.gm, "pass_turn", seats=[t.ann], instead=True)

    assert (t.view["turns"].keys(), t.last_text) == ({t.ann}, "Gwen passes the turn to Ann alone.")


def test_striking_a_post_gives_the_turn_back_and_striking_a_pass_topples_nothing(t):
    passed = t.do(t.gm, "pass_turn", seats=[t.ann, t.bo]).number
    t.do(t.bo, "narrate", text="I bail.")
    t.do(t.ann, "narrate", text="I row.")

    t.do(t.ann, "undo")
    assert t.view["turns"].keys() == {t.ann}

    assert t.do(t.gm, "undo", action=passed).result() == {"actions": [passed]}
    assert t.view["turns"] == {}


def test_a_turn_is_only_for_a_seat_that_can_act(t):
    assert t.refusal(t.gm, "pass_turn", seats=[t.invite("Sam", "spectator")]) == "spectator_seat"

    t.do(t.gm, "pass_turn", seats=[t.bo])
    t.do(t.gm, "revoke_seat", seat=t.bo)

    assert t.view["turns"] == {}
    assert t.refusal(t.gm, "pass_turn", seats=[t.bo]) == "seat_revoked"
