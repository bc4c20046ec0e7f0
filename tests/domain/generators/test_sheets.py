"""G1, G12 and G13."""

import pytest

from tests.domain.generators.ferry import Ferry, new_character

CALM = {"name": "Calm"}


class TestG1Characters:
    def test_a_character_has_a_name_a_generator_three_traits_and_one_die(self):
        t = Ferry()
        traits = [{"name": "Pilot", "kind": "skill", "when": "when afloat"}, {"name": "Tall"}, CALM]
        sheet = t.sheet(t.create(t.gm, "Noor", generator="I go first", traits=traits))
        assert list(sheet.pop("traits").values()) == traits
        assert sheet == {
            "name": "Noor",
            "seat": t.gm,
            "status": "active",
            "supply": 1,
            "generator": {"text": "I go first", "state": "active"},
            "injuries": {},
        }

    @pytest.mark.parametrize("count", [0, 2, 4])
    def test_any_other_number_of_traits_is_refused(self, count):
        t = Ferry()
        assert t.refusal(t.gm, "create_character", **new_character(traits=[CALM] * count)) == "three_traits"

    def test_one_trait_of_each_kind_is_only_advice(self):
        t = Ferry()
        assert len(t.sheet(t.create(t.gm, traits=[CALM | {"kind": "style"}] * 3))["traits"]) == 3

    @pytest.mark.parametrize("ending", ["end_scene", "end_session", "end_story"])
    def test_a_character_may_be_created_at_any_time(self, ending):
        t = Ferry()
        t.do(t.gm, ending)
        assert t.supply(t.create(t.invite("Dee"))) == 1

    def test_a_player_seat_has_one_active_character_by_whatever_route(self):
        t = Ferry()
        assert {
            t.refusal(t.ann, "create_character", **new_character()),
            t.refusal(t.gm, "create_character", **new_character(seat=t.ann)),
            t.refusal(t.gm, "hand_over_character", character=t.teo, seat=t.ann),
        } == {"seat_has_character"}
        t.kill(t.mara)
        assert t.sheet(t.create(t.ann))["seat"] == t.ann

    def test_an_undo_that_revives_a_character_leaves_a_later_handover_standing(self):
        t = Ferry()
        retired = t.do(t.ann, "retire_character", character=t.mara)
        t.do(t.gm, "hand_over_character", character=t.teo, seat=t.ann)
        t.do(t.gm, "undo", action=retired.number)
        assert {(t.sheet(who)["seat"], t.sheet(who)["status"]) for who in (t.mara, t.teo)} == {(t.ann, "active")}

    def test_a_gm_seat_holds_any_number(self):
        t = Ferry()
        assert [t.sheet(t.create(t.gm))["seat"] for _ in range(5)] == [t.gm] * 5


class TestG12BetweenStories:
    def test_a_trait_costs_two_dice_and_dropping_one_gives_one(self):
        t = Ferry()
        t.do(t.gm, "end_story")
        assert t.refusal(t.ann, "buy_trait", character=t.mara, trait=CALM) == "too_few_dice"
        t.do(t.ann, "drop_trait", character=t.mara, trait=t.trait(t.mara))
        assert t.supply(t.mara) == 2
        bought = t.make(t.ann, "buy_trait", character=t.mara, trait=CALM)
        assert (t.supply(t.mara), t.sheet(t.mara)["traits"][bought]) == (0, CALM)

    def test_every_trait_may_be_dropped_and_each_only_once(self):
        t = Ferry()
        t.do(t.gm, "end_story")
        for trait in t.sheet(t.mara)["traits"]:
            t.do(t.ann, "drop_trait", character=t.mara, trait=trait)
            assert t.refusal(t.ann, "drop_trait", character=t.mara, trait=trait) == "unknown_trait"
        assert (t.supply(t.mara), t.sheet(t.mara)["traits"]) == (4, {})

    @pytest.mark.parametrize("boundaries", [[], ["end_session"], ["end_story", "begin_story"]])
    def test_nothing_is_traded_inside_a_story_even_between_sessions(self, boundaries):
        t = Ferry()
        for command in boundaries:
            t.do(t.gm, command)
        t.set_supply(t.mara, 2)
        assert t.refusal(t.ann, "buy_trait", character=t.mara, trait=CALM) == "story_open"
        assert t.refusal(t.ann, "drop_trait", character=t.mara, trait=t.trait(t.mara)) == "story_open"

    def test_a_character_made_since_the_story_ended_waits_for_the_end_of_the_next(self):
        t = Ferry()
        t.do(t.gm, "end_story")
        noor = t.create(t.gm)
        assert t.refusal(t.gm, "drop_trait", character=noor, trait=t.trait(noor)) == "new_character"
        t.do(t.gm, "begin_story")
        t.do(t.gm, "end_story")
        t.do(t.gm, "drop_trait", character=noor, trait=t.trait(noor))
        assert t.supply(noor) == 2

    def test_a_character_who_was_set_aside_as_the_story_ended_trades_on_coming_back(self):
        t = Ferry()
        t.do(t.gm, "set_aside", character=t.mara)
        t.do(t.gm, "end_story")
        t.do(t.gm, "bring_back", character=t.mara)
        t.do(t.ann, "drop_trait", character=t.mara, trait=t.trait(t.mara))
        assert t.supply(t.mara) == 2

    def test_the_next_story_gives_every_active_character_a_supply_of_one(self):
        t = Ferry()
        for who, supply in ((t.mara, 0), (t.teo, 6), (t.ives, 4)):
            t.set_supply(who, supply)
        t.do(t.gm, "set_aside", character=t.ives)
        t.do(t.gm, "end_story")
        t.do(t.gm, "begin_story")
        assert [t.supply(who) for who in (t.mara, t.teo, t.ives)] == [1, 1, 4]


class TestG13RetiringAndCorrecting:
    def test_a_character_retires_once_no_roll_of_theirs_is_unfinished(self):
        t = Ferry()
        roll = t.call(t.mara)
        assert t.refusal(t.ann, "retire_character", character=t.mara) == "unfinished"
        t.do(t.ann, "roll_dice", roll=roll, dice=[2])
        t.do(t.ann, "retire_character", character=t.mara)
        assert t.sheet(t.mara)["status"] == "retired"

    @pytest.mark.parametrize(("change", "supply"), [(3, 4), (-1, 0)])
    def test_the_gm_corrects_a_supply_and_the_table_sees_why(self, change, supply):
        t = Ferry()
        t.do(t.gm, "correct_supply", character=t.mara, change=change, reason="a miscount")
        assert t.supply(t.mara) == supply
        assert "a miscount" in t.entries()[-1]["text"]

    @pytest.mark.parametrize(("change", "code"), [(-2, "too_few_dice"), (0, "nothing_to_change")])
    def test_a_correction_changes_something_and_leaves_no_debt(self, change, code):
        t = Ferry()
        assert t.refusal(t.gm, "correct_supply", character=t.mara, change=change, reason="a miscount") == code
