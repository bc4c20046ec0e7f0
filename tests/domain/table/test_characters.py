"""T6 and T9."""

import pytest

from tests.domain.generators.ferry import Ferry

LEAVINGS = {
    "dead": lambda t: t.kill(t.mara),
    "retired": lambda t: t.do(t.ann, "retire_character", character=t.mara),
}


def acts(t):
    """What Mara could do, or have done, while active."""
    return {
        "narrate": {"text": "Boo."},
        "call_roll": {"goal": "cross"},
        "offer_help": {"roll": t.call(t.teo)},
        "replace_generator": {"generator": "I rest"},
        "heal": {"injury": "i1"},
        "buy_trait": {"trait": {"name": "Calm"}},
        "drop_trait": {"trait": t.trait(t.mara)},
        **{command: {} for command in ("enter_scene", "retire_character", "set_aside")},
        **{f"{verb}_generator": {} for verb in ("activate", "subvert", "claim")},
    }


def refusals(t, commands):
    return {t.refusal(t.gm, command, character=t.mara, **fields) for command, fields in commands.items()}


@pytest.mark.parametrize("status", LEAVINGS)
class TestT6TheDeadAndTheRetired:
    def test_they_do_nothing_and_nothing_is_done_to_them(self, status):
        t = Ferry()
        LEAVINGS[status](t)
        others = {
            "bring_back": {},
            "rename_character": {"name": "Ghost"},
            "hand_over_character": {"seat": t.gm},
            "correct_supply": {"change": 1, "reason": "pity"},
        }
        assert refusals(t, acts(t) | others) == {"character_gone"}

    def test_their_sheet_stays_readable_and_no_boundary_changes_it(self, status):
        t = Ferry()
        t.disable(t.mara)
        LEAVINGS[status](t)
        sheet = t.sheet(t.mara)
        for command in ("end_session", "end_story", "begin_story"):
            t.do(t.gm, command)
        assert t.sheet(t.mara) == sheet
        assert (sheet["status"], len(sheet["traits"])) == (status, 3)

    def test_they_leave_the_scene_and_their_claim_goes_unanswered(self, status):
        t = Ferry()
        t.do(t.ann, "enter_scene", character=t.mara)
        claim = t.make(t.ann, "claim_generator", character=t.mara)
        LEAVINGS[status](t)
        assert t.view["present"] == t.view["claims"] == t.view["waiting"] == {}
        assert t.refusal(t.gm, "answer_claim", claim=claim, grant=False) == "character_gone"


class TestT9SettingAside:
    def test_a_character_set_aside_does_not_act_until_brought_back(self):
        t = Ferry()
        t.do(t.gm, "set_aside", character=t.mara)
        assert refusals(t, acts(t)) == {"character_aside"}
        t.do(t.gm, "bring_back", character=t.mara)
        assert t.call(t.mara) in t.view["rolls"]

    def test_only_a_character_in_nothing_unfinished_is_set_aside(self):
        t = Ferry()
        t.call(t.mara)
        t.imperil(t.teo)
        assert {t.refusal(t.gm, "set_aside", character=who) for who in (t.mara, t.teo)} == {"unfinished"}
        t.do(t.gm, "set_aside", character=t.ives)
        assert t.sheet(t.ives)["status"] == "aside"

    def test_nothing_waits_on_them_until_they_are_back(self):
        t = Ferry()
        roll, claim = t.roll(t.mara, [1]), t.make(t.ann, "claim_generator", character=t.mara)
        t.do(t.gm, "set_aside", character=t.mara)
        assert t.view["waiting"] == {}
        t.do(t.gm, "bring_back", character=t.mara)
        assert list(t.view["waiting"]) == [roll, claim]

    def test_they_do_not_count_as_their_seats_one_character(self):
        t = Ferry()
        t.do(t.gm, "set_aside", character=t.mara)
        noor = t.create(t.ann)
        assert t.refusal(t.gm, "bring_back", character=t.mara) == "seat_has_character"
        t.do(t.ann, "retire_character", character=noor)
        t.do(t.gm, "bring_back", character=t.mara)
        assert t.refusal(t.gm, "bring_back", character=t.mara) == "not_aside"

    def test_a_character_whose_player_has_left_comes_back_for_the_gm_to_play(self):
        t = Ferry()
        t.do(t.gm, "set_aside", character=t.mara)
        t.do(t.gm, "revoke_seat", seat=t.ann)
        t.do(t.gm, "bring_back", character=t.mara)
        roll = t.make(t.gm, "call_roll", character=t.mara, goal="cross")
        assert "seat" not in t.view["waiting"][roll]

    def test_the_gm_still_keeps_their_books(self):
        t = Ferry()
        t.do(t.gm, "set_aside", character=t.mara)
        t.set_supply(t.mara, 3)
        t.do(t.gm, "hand_over_character", character=t.mara, seat=t.bo)
        assert (t.supply(t.mara), t.sheet(t.mara)["seat"]) == (3, t.bo)

    def test_only_an_undo_reverses_a_death(self):
        t = Ferry()
        t.kill(t.mara)
        t.do(t.gm, "undo")
        assert t.sheet(t.mara)["status"] == "active"
