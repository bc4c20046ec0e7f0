"""T2 to T5."""

import pytest

from tests.domain.generators.ferry import Ferry, types_of
from tests.support.desk import Desk

ENDINGS = [("end_scene", {}), ("frame_scene", {"title": "Next"}), ("end_session", {}), ("end_story", {})]


def place(t):
    """The open story's number, the open session's, and the open scene's title."""
    view = t.view
    story = view["story"]["number"] if view["story"]["open"] else None
    return story, view.get("session", {}).get("number"), view.get("scene", {}).get("title")


class TestT2ANewCampaign:
    def test_it_is_inside_story_1_with_no_session_and_no_scene(self):
        assert place(Desk()) == (1, None, None)

    def test_it_begins_only_once(self):
        t = Desk()
        assert t.refusal(t.gm, "create_campaign", name="Again", game="generators") == "campaign_exists"


class TestT3Boundaries:
    def test_framing_a_scene_starts_a_session_if_none_is_open(self):
        t = Desk()
        assert types_of(t.do(t.gm, "frame_scene", title="One")) == ["scene_framed"]
        assert place(t) == (1, 1, "One")

    def test_framing_a_scene_ends_the_open_one(self):
        t = Ferry()
        t.do(t.ann, "enter_scene", character=t.mara)
        t.do(t.gm, "frame_scene", title="The far bank")
        assert place(t) == (1, 1, "The far bank")
        assert t.view["present"] == {}

    @pytest.mark.parametrize(
        ("command", "then"),
        [("end_scene", (1, 1, None)), ("end_session", (1, None, None)), ("end_story", (None, 1, None))],
    )
    def test_an_ending_ends_the_scene_and_itself_and_nothing_else(self, command, then):
        t = Ferry()
        assert len(t.do(t.gm, command).events) == 1
        assert place(t) == then

    def test_starting_a_story_or_a_session_changes_no_scene(self):
        t = Desk()
        t.do(t.gm, "start_session")
        assert place(t) == (1, 1, None)
        t.do(t.gm, "end_story")
        t.do(t.gm, "frame_scene", title="Epilogue")
        t.do(t.gm, "begin_story")
        assert place(t) == (2, 1, "Epilogue")

    def test_starting_what_is_open_is_refused(self):
        t = Ferry()
        assert t.refusal(t.gm, "begin_story") == "story_open"
        assert t.refusal(t.gm, "start_session") == "session_open"

    def test_ending_what_is_not_open_is_refused(self):
        t = Desk()
        t.do(t.gm, "end_story")
        assert t.refusal(t.gm, "end_story") == "no_story"
        assert t.refusal(t.gm, "end_session") == "no_session"
        assert t.refusal(t.gm, "end_scene") == "no_scene"


@pytest.mark.parametrize(("command", "fields"), ENDINGS)
class TestT4Unfinished:
    def test_a_scene_cannot_end_before_the_dice_fall(self, command, fields):
        t = Ferry()
        roll = t.call(t.mara)
        assert t.refusal(t.gm, command, **fields) == "unfinished"
        t.do(t.ann, "roll_dice", roll=roll, dice=[2])
        t.do(t.gm, command, **fields)
        assert t.view["rolls"] == {}

    def test_a_scene_cannot_end_while_a_life_is_at_stake(self, command, fields):
        t = Ferry()
        roll = t.imperil(t.mara)
        assert t.refusal(t.gm, command, **fields) == "unfinished"
        t.do(t.gm, "narrate_roll", roll=roll)
        t.do(t.gm, command, **fields)
        assert place(t)[2] != "The ford"


class TestT5WhatNeedsAScene:
    def refusals(self, t):
        commands = ("activate_generator", "subvert_generator", "claim_generator")
        called = t.refusal(t.ann, "call_roll", character=t.mara, goal="cross")
        return {called, *(t.refusal(t.gm, command, character=t.mara) for command in commands)}

    def test_rolls_and_generators_need_an_open_scene(self):
        t = Ferry()
        t.do(t.gm, "end_scene")
        assert self.refusals(t) == {"no_scene"}

    def test_an_epilogue_is_a_scene_with_no_dice(self):
        t = Ferry()
        t.do(t.gm, "end_story")
        t.frame()
        assert self.refusals(t) == {"no_story"}

    def test_narration_and_chat_need_no_scene(self):
        t = Desk()
        t.do(t.gm, "narrate", text="Long ago.")
        t.do(t.gm, "chat", text="Hello.")
        assert [entry["text"] for entry in t.entries()[-2:]] == ["Long ago.", "Gwen: Hello."]
        assert place(t) == (1, None, None)


class TestWhoIsInTheScene:
    def test_a_character_comes_in_by_entering_speaking_or_rolling_but_not_by_helping(self):
        t = Ferry()
        noor = t.create(t.gm)
        t.do(t.ann, "enter_scene", character=t.mara)
        t.do(t.bo, "narrate", character=t.teo, text="Wait for me.")
        t.call(t.ives, helpers=[noor])
        assert list(t.view["present"]) == [t.mara, t.teo, t.ives]

    def test_nobody_enters_twice_or_leaves_without_entering(self):
        t = Ferry()
        assert t.refusal(t.ann, "leave_scene", character=t.mara) == "not_in_scene"
        t.do(t.ann, "enter_scene", character=t.mara)
        assert t.refusal(t.ann, "enter_scene", character=t.mara) == "already_in_scene"
        t.do(t.ann, "leave_scene", character=t.mara)
        assert t.view["present"] == {}

    def test_nobody_walks_out_on_an_unfinished_roll(self):
        t = Ferry()
        t.call(t.mara)
        assert t.refusal(t.ann, "leave_scene", character=t.mara) == "unfinished"

    def test_only_a_gm_moves_an_npc(self):
        t = Ferry()
        warden = t.npc("The Warden")
        assert t.refusal(t.ann, "enter_scene", character=warden) == "forbidden"
        t.do(t.gm, "enter_scene", character=warden)
        assert t.view["present"] == {warden: {"name": "The Warden", "kind": "npc"}}
