"""A whisper is for its sender, the seats that it names and the GMs, and so is all that is done to it."""

import pytest

from tests.support.desk import Desk


@pytest.fixture
def t():
    desk = Desk()
    desk.ann, desk.bo, desk.cy = map(desk.invite, ("Ann", "Bo", "Cy"))
    return desk


def readers(t, action):
    return [who for who in ("gm", t.ann, t.bo, t.cy, "table") if action.number in {e["action"] for e in t.entries(who)}]


def test_with_no_seats_named_it_goes_to_the_gms(t):
    assert readers(t, t.do(t.ann, "whisper", text="I take the key.")) == ["gm", t.ann]
    assert t.last_text == "Ann whispers to the GM: I take the key."


def test_a_gm_can_read_what_players_whisper_to_each_other(t):
    assert readers(t, t.do(t.ann, "whisper", text="Trust me.", to=[t.bo, t.bo, t.ann])) == ["gm", t.ann, t.bo]
    assert t.last_text == "Ann whispers to Bo: Trust me."


def test_it_needs_seats_that_are_at_the_table(t):
    t.do(t.gm, "revoke_seat", seat=t.cy)

    assert t.refusal(t.ann, "whisper", text="Psst.", to=[t.cy]) == "seat_revoked"
    assert t.refusal(t.ann, "whisper", text="Psst.", to=["s99"]) == "unknown_seat"


def test_it_works_in_a_pause_and_no_undo_reaches_it(t):
    t.do(t.bo, "pause")
    said = t.do(t.ann, "whisper", text="That was me.")

    assert t.refusal(t.gm, "undo", action=said.number) == "not_in_story"


def test_a_correction_and_a_retraction_have_its_readers(t):
    said = t.do(t.ann, "whisper", text="At dusk.", to=[t.bo]).number

    corrected = t.do(t.ann, "correct_wording", action=said, text="At dawn.")
    assert readers(t, corrected) == ["gm", t.ann, t.bo]
    assert t.entries(t.bo)[-2]["text"] == "Ann whispers to Bo: At dawn."

    assert readers(t, t.do(t.gm, "retract", action=corrected.number)) == ["gm", t.ann, t.bo]
    assert t.entries(t.bo)[-3]["text"] == "Ann whispers to Bo: [retracted]"


def test_only_its_author_or_a_gm_may_change_it(t):
    said = t.do(t.ann, "whisper", text="At dusk.", to=[t.bo]).number

    assert {t.refusal(seat, "retract", action=said) for seat in (t.bo, t.cy)} == {"forbidden"}
