"""Worked examples of the rules in docs/play/generators.md."""

from tests.domain.generators.ferry import Ferry


def outcome(t, roll):
    return t.shown(roll, "success", "narrator", "life_at_stake")


def injuries(t, character):
    return len(t.sheet(character)["injuries"])


def test_a_success_on_the_last_die_is_the_gms_to_tell():
    t = Ferry()
    roll = t.roll(t.mara, [2, 4, 7], trait=True, spend=True)
    assert (outcome(t, roll), t.supply(t.mara)) == ((True, "gm", False), 0)


def test_a_failure_with_a_die_to_spare_hurts_and_is_the_players_to_tell():
    t = Ferry()
    t.set_supply(t.mara, 2)
    roll = t.roll(t.mara, [10, 6], spend=True)
    assert (outcome(t, roll), t.supply(t.mara), injuries(t, t.mara)) == ((False, "player", False), 1, 1)


def test_a_failure_on_the_last_die_cannot_be_escaped_by_subverting():
    t = Ferry()
    roll = t.roll(t.mara, [8, 2, 4], trait=True, spend=True)
    assert (outcome(t, roll), injuries(t, t.mara)) == ((False, "gm", True), 1)
    assert t.refusal(t.gm, "subvert_generator", character=t.mara) == "life_at_stake"
    t.do(t.gm, "narrate_roll", roll=roll)
    t.do(t.gm, "subvert_generator", character=t.mara)
    assert t.supply(t.mara) == 5


def test_hurt_and_with_nothing_to_draw_on_a_character_fails_safely_with_no_dice():
    t = Ferry()
    t.hurt(t.mara)
    t.set_supply(t.mara, 0)
    roll = t.roll(t.mara, [])
    assert (outcome(t, roll), t.shown(roll, "faces"), injuries(t, t.mara)) == ((False, "gm", False), [], 1)


def test_a_failure_on_a_helpers_last_die_hurts_neither():
    t = Ferry()
    t.set_supply(t.mara, 0)
    assert outcome(t, t.roll(t.mara, [4, 6], helpers=[t.teo])) == (False, "gm", False)
    assert [(t.supply(who), injuries(t, who)) for who in (t.mara, t.teo)] == [(0, 0), (0, 0)]


def test_five_dice_are_paid_for_by_three_characters():
    t = Ferry()
    t.set_supply(t.mara, 2)
    t.set_supply(t.ives, 3)
    roll = t.roll(t.mara, [2, 4, 6, 8, 9], trait=True, spend=True, helpers=[t.teo, t.ives])
    assert outcome(t, roll) == (True, "player", False)
    assert [t.supply(who) for who in (t.mara, t.teo, t.ives)] == [1, 0, 2]


def test_with_dice_in_hand_only_a_costly_subversion_pays():
    t = Ferry()
    t.set_supply(t.mara, 2)
    for costly in (True, False):
        t.do(t.gm, "subvert_generator", character=t.mara, costly=costly)
        assert (t.supply(t.mara), t.sheet(t.mara)["generator"]["state"]) == (3, "active")


def test_the_five_dice_outlast_the_generator_that_paid_for_them():
    t = Ferry()
    t.set_supply(t.mara, 0)
    t.do(t.gm, "subvert_generator", character=t.mara, costly=True)
    assert (t.supply(t.mara), t.sheet(t.mara)["generator"]["state"]) == (5, "disabled")
    t.do(t.gm, "end_session")
    assert (t.supply(t.mara), t.sheet(t.mara)["generator"]["state"]) == (5, "deleted")


def test_three_dice_and_a_dropped_trait_buy_two_new_ones():
    t = Ferry()
    t.set_supply(t.mara, 3)
    t.do(t.gm, "end_story")
    trades = [("buy_trait", {"name": "Calm"}, 1), ("drop_trait", t.trait(t.mara), 2), ("buy_trait", {"name": "Sly"}, 0)]
    for command, trait, supply in trades:
        t.do(t.ann, command, character=t.mara, trait=trait)
        assert t.supply(t.mara) == supply
    t.do(t.gm, "begin_story")
    assert (t.supply(t.mara), len(t.sheet(t.mara)["traits"])) == (1, 4)
