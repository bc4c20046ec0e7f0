"""G5 to G8: from the call to the dice."""

from fractions import Fraction
from itertools import product

import pytest

from domain.games.generators.commands import RollDice
from domain.turn import loaded_dice
from tests.domain.generators.ferry import Ferry, types_of


class TestG5Calling:
    def test_a_call_has_a_goal_and_costs_nothing_yet(self):
        t = Ferry()
        roll = t.call(t.mara, trait=True, spend=True)
        assert t.shown(roll, "character", "goal", "state") == (t.mara, "cross", "open")
        assert t.supply(t.mara) == 1

    def test_the_trait_comes_from_the_characters_own_sheet(self):
        t = Ferry()
        assert t.refusal(t.ann, "call_roll", character=t.mara, goal="cross", trait=t.trait(t.teo)) == "unknown_trait"
        assert t.refusal(t.ann, "change_roll", roll=t.call(t.mara), trait=t.trait(t.teo)) == "unknown_trait"

    def test_spending_needs_a_die(self):
        t = Ferry()
        t.set_supply(t.mara, 0)
        assert t.refusal(t.ann, "call_roll", character=t.mara, goal="cross", spend=True) == "too_few_dice"
        assert t.refusal(t.ann, "change_roll", roll=t.call(t.mara), spend=True) == "too_few_dice"

    def test_a_change_states_the_choices_anew_and_keeps_the_offers(self):
        t = Ferry()
        roll = t.call(t.mara, trait=True, helpers=[t.teo])
        t.do(t.ann, "change_roll", roll=roll, spend=True)
        assert t.shown(roll, "goal", "pool") == ("cross", ["free", "own", "help"])
        t.do(t.ann, "change_roll", roll=roll, goal="swim")
        assert t.shown(roll, "goal", "pool") == ("swim", ["free", "help"])

    def test_a_refused_trait_cannot_be_named_again_on_that_roll_but_another_can(self):
        t = Ferry()
        first, second, _ = t.sheet(t.mara)["traits"]
        roll = t.call(t.mara, trait=True)
        t.do(t.gm, "refuse_trait", roll=roll)
        assert t.shown(roll, "pool", "refused_traits") == (["free"], [first])
        assert t.refusal(t.gm, "refuse_trait", roll=roll) == "no_trait"
        t.do(t.ann, "change_roll", roll=roll, trait=second)
        assert t.refusal(t.ann, "change_roll", roll=roll, trait=first) == "trait_refused"
        t.do(t.ann, "cancel_roll", roll=roll)
        assert t.shown(t.call(t.mara, trait=True), "trait") == first

    def test_a_cancelled_roll_costs_nobody_anything(self):
        t = Ferry()
        t.do(t.ann, "cancel_roll", roll=t.call(t.mara, spend=True, helpers=[t.teo]))
        assert (t.view["rolls"], t.supply(t.mara), t.supply(t.teo)) == ({}, 1, 1)

    def test_nothing_changes_once_the_dice_have_fallen(self):
        t = Ferry()
        roll = t.roll(t.mara, [2, 2, 2], trait=True, helpers=[t.teo])
        for command in ("change_roll", "refuse_trait", "cancel_roll", "roll_dice"):
            assert t.refusal(t.gm, command, roll=roll) == "already_rolled"
        assert t.refusal(t.cy, "offer_help", roll=roll, character=t.ives) == "already_rolled"
        assert t.refusal(t.bo, "withdraw_help", roll=roll, character=t.teo) == "already_rolled"

    def test_a_character_has_one_unfinished_roll_but_a_table_may_have_several(self):
        t = Ferry()
        rolls = [t.call(t.mara), t.call(t.teo)]
        assert t.refusal(t.ann, "call_roll", character=t.mara, goal="swim") == "unfinished"
        assert list(t.view["rolls"]) == rolls


class TestG6Help:
    def test_a_helper_may_be_absent_and_hurt(self):
        t = Ferry()
        t.hurt(t.teo)
        t.frame()
        assert t.shown(t.call(t.mara, helpers=[t.teo]), "pool") == ["free", "help"]
        assert t.teo not in t.view["present"]

    def test_a_helper_is_someone_else_with_a_die_who_has_not_offered_yet(self):
        t = Ferry()
        t.set_supply(t.ives, 0)
        t.set_supply(t.teo, 5)
        roll = t.call(t.mara, helpers=[t.teo])
        codes = [t.refusal(t.gm, "offer_help", roll=roll, character=who) for who in (t.mara, t.teo, t.ives)]
        assert codes == ["own_roll", "already_helping", "too_few_dice"]

    def test_an_offer_can_be_withdrawn_and_made_again_at_the_back_of_the_line(self):
        t = Ferry()
        roll = t.call(t.mara, helpers=[t.teo, t.ives])
        t.do(t.bo, "withdraw_help", roll=roll, character=t.teo)
        assert t.refusal(t.bo, "withdraw_help", roll=roll, character=t.teo) == "not_helping"
        t.do(t.bo, "offer_help", roll=roll, character=t.teo)
        assert t.do(t.ann, "roll_dice", roll=roll, dice=[1, 2, 3]).events[-1].helpers == (t.ives, t.teo)

    def test_any_number_may_help(self):
        t = Ferry()
        crowd = [t.create(t.gm) for _ in range(12)]
        assert t.shown(t.call(t.mara, helpers=crowd), "pool") == ["free", *["help"] * 12]

    @pytest.mark.parametrize("limit", [0, 1])
    def test_the_table_may_set_a_limit(self, limit):
        t = Ferry(max_helpers=limit)
        roll = t.call(t.mara, helpers=[t.teo][:limit])
        assert t.refusal(t.cy, "offer_help", roll=roll, character=t.ives) == "too_many_helpers"

    def test_an_offer_holds_its_place_under_the_limit_until_it_is_withdrawn(self):
        t = Ferry(max_helpers=1)
        roll = t.call(t.mara, helpers=[t.teo])
        t.set_supply(t.teo, 0)
        assert t.shown(roll, "may_help") == []
        t.do(t.bo, "withdraw_help", roll=roll, character=t.teo)
        assert t.shown(roll, "may_help") == [t.ives]

    def test_the_offer_of_a_helper_who_is_set_aside_can_be_withdrawn(self):
        t = Ferry(max_helpers=1)
        roll = t.call(t.mara, helpers=[t.teo])
        t.do(t.gm, "set_aside", character=t.teo)
        assert t.shown(roll, "may_help") == []
        t.do(t.gm, "withdraw_help", roll=roll, character=t.teo)
        assert t.shown(roll, "may_help") == [t.ives]

    def test_a_helper_who_is_gone_for_good_holds_no_place(self):
        t = Ferry(max_helpers=1)
        roll = t.call(t.mara, helpers=[t.teo])
        t.do(t.bo, "retire_character", character=t.teo)
        t.do(t.cy, "offer_help", roll=roll, character=t.ives)
        assert (list(t.shown(roll, "offers")), t.shown(roll, "pool")) == ([t.ives], ["free", "help"])

    def test_a_helpers_last_die_hurts_and_endangers_nobody(self):
        t = Ferry()
        roll = t.call(t.mara, helpers=[t.teo])
        assert types_of(t.do(t.ann, "roll_dice", roll=roll, dice=[2, 4])) == ["die_spent", "roll_resolved"]
        assert t.supply(t.teo) == 0


class TestG7ThePool:
    def test_the_order_is_free_trait_own_and_then_helpers_as_they_offered(self):
        t = Ferry()
        roll = t.call(t.mara, trait=True, spend=True, helpers=[t.ives, t.teo])
        *spent, resolved = t.do(t.ann, "roll_dice", roll=roll, dice=[1, 2, 3, 4, 5]).events
        assert resolved.pool == ("free", "trait", "own", "help", "help")
        assert [(event.type, event.character) for event in spent] == [("die_spent", c) for c in (t.mara, t.ives, t.teo)]

    def test_the_free_die_goes_by_the_sheet_as_the_dice_fall(self):
        t = Ferry()
        injury = t.hurt(t.mara)
        roll = t.call(t.mara, trait=True)
        assert t.shown(roll, "pool") == ["trait"]
        t.do(t.gm, "heal", character=t.mara, injury=injury)
        assert t.shown(roll, "pool") == ["free", "trait"]

    @pytest.mark.parametrize("face", [1, 2])
    def test_dice_are_gone_whatever_the_result(self, face):
        t = Ferry()
        t.roll(t.mara, [face] * 3, spend=True, helpers=[t.teo])
        assert (t.supply(t.mara), t.supply(t.teo)) == (0, 0)

    def test_rolling_is_refused_if_the_own_die_has_gone_elsewhere(self):
        t = Ferry()
        roll = t.call(t.mara, spend=True)
        t.roll(t.teo, [1, 1], helpers=[t.mara])
        assert t.refusal(t.ann, "roll_dice", roll=roll) == "too_few_dice"
        assert t.view["waiting"][roll]["command"] == "change_roll"
        t.do(t.ann, "change_roll", roll=roll, spend=False)
        assert types_of(t.do(t.ann, "roll_dice", roll=roll, dice=[1])) == ["roll_resolved"]

    def test_one_die_offered_to_two_rolls_goes_to_the_first_to_fall(self):
        t = Ferry()
        later = t.call(t.mara, helpers=[t.ives])
        t.roll(t.teo, [1, 1], helpers=[t.ives])
        t.do(t.ann, "roll_dice", roll=later, dice=[1])
        assert (t.shown(later, "pool"), t.supply(t.ives)) == (["free"], 0)

    @pytest.mark.parametrize("leaving", ["retire_character", "set_aside"])
    def test_a_helper_who_is_no_longer_active_is_left_out_and_pays_nothing(self, leaving):
        t = Ferry()
        roll = t.call(t.mara, helpers=[t.teo, t.ives])
        t.do(t.gm, leaving, character=t.teo)
        assert t.do(t.ann, "roll_dice", roll=roll, dice=[1, 1]).events[-1].helpers == (t.ives,)
        assert t.supply(t.teo) == 1


class TestG8Success:
    def test_any_odd_face_succeeds(self):
        t = Ferry()
        assert [face for face in range(1, 11) if t.shown(t.roll(t.mara, [face]), "success")] == [1, 3, 5, 7, 9]

    @pytest.mark.parametrize(("size", "known"), list(enumerate(["0", "1/2", "3/4", "7/8", "15/16"])))
    def test_every_way_that_a_pool_can_fall_adds_up_to_the_odds_shown(self, size, known):
        t = Ferry()
        t.hurt(t.mara)
        roll = t.call(t.mara, trait=size > 0, spend=size > 1, helpers=[t.teo, t.ives][: max(0, size - 2)])
        verdicts = [
            event.success
            for faces in product(range(1, 11), repeat=size)
            for event in t.decide(t.ann, RollDice(roll=roll), loaded_dice(faces)).action.events
            if event.type == "roll_resolved" and event.faces == faces
        ]
        assert Fraction(sum(verdicts), 10**size) == Fraction(known) == Fraction(**t.shown(roll, "odds"))
        assert len(verdicts) == 10**size
