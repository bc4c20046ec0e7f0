"""G9 to G11: who tells it, and what it costs."""

import pytest

from tests.domain.generators.ferry import Ferry, types_of


class TestG9TheNarrator:
    @pytest.mark.parametrize("face", [1, 2])
    @pytest.mark.parametrize(
        ("supply", "spend", "narrator"), [(0, False, "gm"), (1, False, "player"), (1, True, "gm"), (2, True, "player")]
    )
    def test_the_player_narrates_if_a_die_is_left_after_paying_win_or_lose(self, supply, spend, narrator, face):
        t = Ferry()
        t.set_supply(t.mara, supply)
        assert t.shown(t.roll(t.mara, [face] * (1 + spend), spend=spend), "narrator") == narrator

    def test_dice_gained_later_do_not_give_the_narration_back(self):
        t = Ferry()
        roll = t.roll(t.mara, [1, 1], spend=True)
        t.do(t.gm, "activate_generator", character=t.mara)
        assert t.refusal(t.ann, "narrate_roll", roll=roll) == "forbidden"

    def test_dice_lost_later_do_not_take_it_away(self):
        t = Ferry()
        roll = t.roll(t.mara, [1])
        t.set_supply(t.mara, 0)
        assert types_of(t.do(t.ann, "narrate_roll", roll=roll)) == ["roll_narrated"]

    def test_a_player_is_reminded_of_the_here_and_now_and_any_narrator_of_the_helpers(self):
        t = Ferry()
        players = t.shown(t.roll(t.mara, [1, 1], helpers=[t.teo]), "hint")
        gms = t.shown(t.roll(t.teo, [1, 1], helpers=[t.ives]), "hint")
        assert ("here and now" in players, "here and now" in gms) == (True, False)
        assert ("Teo" in players, "Ives" in gms) == (True, True)

    def test_a_roll_is_narrated_after_its_dice_fall_and_once(self):
        t = Ferry()
        roll = t.call(t.mara)
        assert t.refusal(t.ann, "narrate_roll", roll=roll) == "not_rolled"
        t.do(t.ann, "roll_dice", roll=roll, dice=[1])
        t.do(t.gm, "narrate_roll", roll=roll, text="Across.")
        assert t.refusal(t.ann, "narrate_roll", roll=roll) == "unknown_roll"

    def test_the_chance_lapses_when_that_characters_next_roll_is_called(self):
        t = Ferry()
        first, others = t.roll(t.mara, [1]), t.call(t.teo)
        assert first in t.view["rolls"]
        t.do(t.ann, "cancel_roll", roll=t.call(t.mara))
        assert list(t.view["rolls"]) == [others]

    def test_the_chance_lapses_when_the_scene_ends(self):
        t = Ferry()
        roll = t.roll(t.mara, [1])
        t.frame()
        assert t.refusal(t.ann, "narrate_roll", roll=roll) == "unknown_roll"


class TestG10Hurt:
    @pytest.mark.parametrize(("spend", "face", "injuries"), [(True, 2, 1), (True, 1, 0), (False, 2, 0), (False, 1, 0)])
    def test_only_failing_with_your_own_die_hurts_and_it_hurts_as_the_dice_fall(self, spend, face, injuries):
        t = Ferry()
        t.roll(t.mara, [face] * (1 + spend), spend=spend)
        assert list(t.sheet(t.mara)["injuries"].values()) == [{}] * injuries

    def test_the_narrator_describes_the_injury_if_there_is_one(self):
        t = Ferry()
        assert t.refusal(t.ann, "narrate_roll", roll=t.roll(t.mara, [2]), injury="a limp") == "not_hurt"
        t.set_supply(t.mara, 2)
        t.do(t.ann, "narrate_roll", roll=t.roll(t.mara, [2, 2], spend=True), injury="a limp")
        assert list(t.sheet(t.mara)["injuries"].values()) == [{"text": "a limp"}]

    @pytest.mark.parametrize(("death", "status"), [(False, "active"), (True, "dead")])
    def test_with_a_life_at_stake_the_gm_spares_unless_the_narration_says_death(self, death, status):
        t = Ferry()
        roll = t.imperil(t.mara)
        assert t.refusal(t.ann, "narrate_roll", roll=roll) == "forbidden"
        t.do(t.gm, "narrate_roll", roll=roll, death=death)
        assert t.sheet(t.mara)["status"] == status

    def test_until_then_the_character_cannot_roll_earn_dice_heal_or_retire(self):
        t = Ferry()
        claim = t.make(t.ann, "claim_generator", character=t.mara)
        t.imperil(t.mara)
        (injury,) = t.sheet(t.mara)["injuries"]
        assert {
            t.refusal(t.gm, "call_roll", character=t.mara, goal="crawl"),
            *(t.refusal(t.gm, f"{verb}_generator", character=t.mara) for verb in ("activate", "subvert", "claim")),
            t.refusal(t.gm, "answer_claim", claim=claim, grant=True),
            t.refusal(t.gm, "heal", character=t.mara, injury=injury),
            t.refusal(t.gm, "retire_character", character=t.mara),
        } == {"life_at_stake"}

    def test_a_corrected_supply_does_not_lift_the_danger(self):
        t = Ferry()
        roll = t.imperil(t.mara)
        t.set_supply(t.mara, 2)
        assert t.shown(roll, "life_at_stake", "narrator") == (True, "gm")

    @pytest.mark.parametrize(("supply", "spend", "dice"), [(2, True, [2, 2]), (1, True, [1, 2]), (0, False, [2])])
    def test_no_other_roll_can_kill(self, supply, spend, dice):
        t = Ferry()
        t.set_supply(t.mara, supply)
        roll = t.roll(t.mara, dice, spend=spend)
        assert t.refusal(t.gm, "narrate_roll", roll=roll, death=True) == "life_not_at_stake"

    def test_injuries_add_up_but_cost_only_the_free_die(self):
        t = Ferry()
        injuries = [t.hurt(t.mara) for _ in range(3)]
        assert list(t.sheet(t.mara)["injuries"]) == injuries
        assert t.shown(t.call(t.mara, trait=True, spend=True), "pool") == ["trait", "own"]


class TestG11Healing:
    def test_the_gm_heals_one_injury_at_a_time(self):
        t = Ferry()
        first, second = t.hurt(t.mara), t.hurt(t.mara)
        t.do(t.gm, "heal", character=t.mara, injury=first)
        assert list(t.sheet(t.mara)["injuries"]) == [second]
        assert t.refusal(t.gm, "heal", character=t.mara, injury=first) == "unknown_injury"

    def test_healing_needs_a_scene_and_an_epilogue_will_do(self):
        t = Ferry()
        injury = t.hurt(t.mara)
        t.do(t.gm, "end_story")
        assert t.refusal(t.gm, "heal", character=t.mara, injury=injury) == "no_scene"
        t.frame()
        t.do(t.gm, "heal", character=t.mara, injury=injury)
        assert t.sheet(t.mara)["injuries"] == {}

    def test_injuries_outlast_sessions_and_stories(self):
        t = Ferry()
        injury = t.hurt(t.mara)
        for command in ("end_session", "end_story", "begin_story", "start_session"):
            t.do(t.gm, command)
        assert list(t.sheet(t.mara)["injuries"]) == [injury]

    def test_describing_an_injury_that_is_healed_already_does_not_bring_it_back(self):
        t = Ferry()
        t.set_supply(t.mara, 2)
        roll = t.roll(t.mara, [2, 2], spend=True)
        t.do(t.gm, "heal", character=t.mara, injury=next(iter(t.sheet(t.mara)["injuries"])))
        t.do(t.ann, "narrate_roll", roll=roll, injury="a graze")
        assert t.sheet(t.mara)["injuries"] == {}
