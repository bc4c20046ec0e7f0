"""G2 to G4, and claims."""

import pytest

from tests.domain.generators.ferry import Ferry, types_of


def standing(t):
    return t.supply(t.mara), t.sheet(t.mara)["generator"]["state"]


def refusals(t):
    return {t.refusal(t.gm, f"{verb}_generator", character=t.mara) for verb in ("activate", "subvert", "claim")}


class TestG2Activating:
    def test_each_activation_adds_a_die_and_supply_has_no_cap(self):
        t = Ferry()
        for _ in range(30):
            t.do(t.gm, "activate_generator", character=t.mara)
        assert standing(t) == (31, "active")

    def test_a_claim_pays_only_when_the_gm_grants_it(self):
        t = Ferry()
        claim = t.make(t.ann, "claim_generator", character=t.mara, deed="dives in")
        assert t.view["claims"] == {claim: {"character": t.mara, "kind": "activation", "deed": "dives in"}}
        assert t.supply(t.mara) == 1
        t.do(t.gm, "answer_claim", claim=claim, grant=True)
        assert (t.supply(t.mara), t.view["claims"]) == (2, {})

    @pytest.mark.parametrize("grant", [True, False])
    def test_a_claim_is_answered_once(self, grant):
        t = Ferry()
        claim = t.make(t.ann, "claim_generator", character=t.mara)
        t.do(t.gm, "answer_claim", claim=claim, grant=grant)
        assert t.refusal(t.gm, "answer_claim", claim=claim, grant=True) == "unknown_claim"
        assert t.supply(t.mara) == 1 + grant

    def test_a_character_has_one_claim_at_a_time(self):
        t = Ferry()
        t.do(t.ann, "claim_generator", character=t.mara)
        assert t.refusal(t.ann, "claim_generator", character=t.mara, kind="subversion") == "claim_waiting"

    def test_an_unanswered_claim_lapses_with_its_scene(self):
        t = Ferry()
        claim = t.make(t.ann, "claim_generator", character=t.mara)
        t.frame()
        assert t.refusal(t.gm, "answer_claim", claim=claim, grant=True) == "unknown_claim"

    def test_a_claim_that_can_no_longer_be_granted_can_still_be_declined(self):
        t = Ferry()
        claim = t.make(t.ann, "claim_generator", character=t.mara)
        t.disable(t.mara)
        assert t.refusal(t.gm, "answer_claim", claim=claim, grant=True) == "generator_disabled"
        assert types_of(t.do(t.gm, "answer_claim", claim=claim, grant=False)) == ["claim_answered"]


class TestG3Subverting:
    @pytest.mark.parametrize("costly", [True, False])
    def test_with_an_empty_supply_it_gives_exactly_five_dice_and_disables_the_generator(self, costly):
        t = Ferry()
        t.set_supply(t.mara, 0)
        assert types_of(t.do(t.gm, "subvert_generator", character=t.mara, costly=costly)) == ["generator_subverted"]
        assert standing(t) == (5, "disabled")

    def test_with_dice_in_hand_it_is_recorded_and_gives_nothing(self):
        t = Ferry()
        assert types_of(t.do(t.gm, "subvert_generator", character=t.mara)) == ["generator_subverted"]
        assert standing(t) == (1, "active")

    def test_a_costly_one_counts_as_an_activation_too(self):
        t = Ferry()
        action = t.do(t.gm, "subvert_generator", character=t.mara, costly=True)
        assert types_of(action) == ["generator_subverted", "generator_activated"]
        assert standing(t) == (2, "active")

    def test_a_claimed_subversion_goes_by_the_supply_when_it_is_granted(self):
        t = Ferry()
        claim = t.make(t.ann, "claim_generator", character=t.mara, kind="subversion")
        t.roll(t.teo, [1, 1], helpers=[t.mara])
        t.do(t.gm, "answer_claim", claim=claim, grant=True)
        assert standing(t) == (5, "disabled")


class TestG4DisabledAndDeleted:
    def test_a_disabled_generator_gives_nothing_more_but_its_character_still_rolls(self):
        t = Ferry()
        t.disable(t.mara)
        assert refusals(t) == {"generator_disabled"}
        assert t.shown(t.roll(t.mara, [1]), "success")

    def test_a_new_story_does_not_restore_it(self):
        t = Ferry()
        t.disable(t.mara)
        t.do(t.gm, "end_story")
        t.do(t.gm, "begin_story")
        assert standing(t) == (1, "disabled")

    def test_it_is_deleted_when_the_session_ends_and_only_then_replaced(self):
        t = Ferry()
        new = {"character": t.mara, "generator": "I go first"}
        assert t.refusal(t.ann, "replace_generator", **new) == "generator_not_deleted"
        t.disable(t.mara)
        assert t.refusal(t.ann, "replace_generator", **new) == "generator_not_deleted"
        t.do(t.gm, "end_session")
        assert standing(t) == (5, "deleted")
        t.do(t.ann, "replace_generator", **new)
        assert t.sheet(t.mara)["generator"] == {"text": "I go first", "state": "active"}

    def test_it_is_deleted_even_while_its_character_is_set_aside(self):
        t = Ferry()
        t.disable(t.mara)
        t.do(t.gm, "set_aside", character=t.mara)
        t.do(t.gm, "end_session")
        assert standing(t) == (5, "deleted")

    def test_while_it_is_deleted_the_character_helps_but_cannot_call_a_roll(self):
        t = Ferry()
        t.disable(t.mara)
        t.do(t.gm, "end_session")
        t.frame()
        assert refusals(t) == {t.refusal(t.ann, "call_roll", character=t.mara, goal="cross")} == {"generator_deleted"}
        t.roll(t.teo, [2, 3], helpers=[t.mara])
        assert standing(t) == (4, "deleted")
