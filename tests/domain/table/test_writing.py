"""T10, and the GM's notes, cast, threads and recap edits."""

import json

from tests.domain.generators.ferry import Ferry


def entry(t, action):
    return next(entry for entry in t.entries() if entry["action"] == action.number)


def tables_eye(t):
    return json.dumps([t.view, t.entries()])


class TestT10Corrections:
    def test_a_player_corrects_their_own_narration_chat_and_goals_and_each_shows_as_edited(self):
        t = Ferry()
        for action, field in [
            (t.do(t.ann, "narrate", text="the rivr"), "text"),
            (t.do(t.ann, "chat", text="the rivr"), "text"),
            (t.do(t.ann, "call_roll", character=t.mara, goal="cross the rivr"), "goal"),
        ]:
            t.do(t.ann, "correct_wording", action=action.number, field=field, text="ford the river")
            assert "ford the river" in entry(t, action)["text"]
            assert entry(t, action)["edited"]
        assert "rivr" not in tables_eye(t)

    def test_a_player_corrects_neither_anothers_words_nor_a_sheet(self):
        t = Ferry()
        line = t.do(t.bo, "narrate", text="I win.").number
        assert t.refusal(t.ann, "correct_wording", action=line, text="I lose.") == "forbidden"
        created = t.campaign.story.characters[t.mara].name.action
        assert t.refusal(t.ann, "correct_wording", action=created, field="generator", text="I win") == "forbidden"

    def test_the_gm_corrects_any_wording_on_sheets_too_and_no_rules_state_changes(self):
        t = Ferry()
        line = t.do(t.bo, "narrate", text="I wni.")
        before, created = t.campaign, t.campaign.story.characters[t.mara].name.action
        t.do(t.gm, "correct_wording", action=line.number, text="I win.")
        t.do(t.gm, "correct_wording", action=created, field="traits.0.name", text="Pilot")
        assert entry(t, line)["text"] == "I win."
        assert t.sheet(t.mara)["traits"][t.trait(t.mara)]["name"] == "Pilot"
        assert (t.campaign.play, t.campaign.story, t.campaign.table) == (before.play, before.story, before.table)

    def test_only_words_can_be_corrected(self):
        t = Ferry()
        called = t.do(t.ann, "call_roll", character=t.mara, goal="cross").number
        assert t.refusal(t.gm, "correct_wording", action=called, field="character", text=t.teo) == "no_such_words"

    def test_its_player_describes_an_injury_later_only_while_it_has_no_words(self):
        t = Ferry()
        late = {"character": t.mara, "injury": t.hurt(t.mara)}
        assert t.refusal(t.bo, "describe_injury", **late, text="a limp") == "forbidden"
        t.do(t.ann, "describe_injury", **late, text="a split lip")
        assert t.refusal(t.ann, "describe_injury", **late, text="a scratch") == "forbidden"

    def test_the_gm_describes_an_injury_later(self):
        t = Ferry()
        injury = t.hurt(t.mara)
        t.do(t.gm, "end_session")
        t.do(t.gm, "describe_injury", character=t.mara, injury=injury, text="a split lip")
        assert t.sheet(t.mara)["injuries"] == {injury: {"text": "a split lip"}}
        assert t.refusal(t.gm, "describe_injury", character=t.teo, injury=injury, text="a limp") == "unknown_injury"


class TestThreadsAndRecaps:
    def test_a_thread_outlasts_sessions_and_is_closed_once(self):
        t = Ferry()
        thread = t.make(t.gm, "open_thread", text="Who cut the rope?")
        t.do(t.gm, "end_session")
        assert t.view["threads"] == {thread: {"text": "Who cut the rope?"}}
        t.do(t.gm, "close_thread", thread=thread)
        assert t.refusal(t.gm, "close_thread", thread=thread) == "unknown_thread"

    def test_a_recap_edit_needs_a_session_a_change_and_real_seats(self):
        t = Ferry()
        assert {t.refusal(t.gm, "edit_recap", session=n, title="Fog") for n in (0, 2)} == {"unknown_session"}
        assert t.refusal(t.gm, "edit_recap", session=1) == "nothing_to_change"
        assert t.refusal(t.gm, "edit_recap", session=1, attendance=["nobody"]) == "unknown_seat"

    def test_only_a_story_action_can_be_pinned(self):
        t = Ferry()
        line, aside = t.do(t.ann, "narrate", text="Onward."), t.do(t.ann, "chat", text="Pizza?")
        assert t.refusal(t.gm, "mark_moment", action=aside.number, mark="pinned") == "not_in_story"
        t.do(t.gm, "mark_moment", action=line.number, mark="pinned")
        assert entry(t, line)["mark"] == "pinned"
        t.do(t.gm, "mark_moment", action=line.number)
        assert "mark" not in entry(t, line)
