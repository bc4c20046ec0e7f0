"""Striking one old action keeps the play that came after it."""

from domain.callers import SeatHolder
from domain.history.commands import Undo
from domain.history.revisions import plan
from domain.table.guards import require_session_key
from domain.transcripts.rules import attachment_of
from projections.history.preview import preview, told_in
from projections.visibility import Visibility
from tests.support.desk import Desk
from tests.support.scenes import TRAITS


def test_a_die_given_to_the_wrong_player_is_struck_and_the_rest_of_the_evening_stays(e):
    wrong = e.award(e.teo)
    e.roll(e.mara, [3])
    e.frame("The far bank")
    e.award(e.mara)

    assert e.do(e.gm, "undo", action=wrong).result() == {"actions": [wrong]}
    assert (e.sheet(e.teo)["supply"], e.sheet(e.mara)["supply"]) == (1, 2)
    assert e.view["scene"]["title"] == "The far bank"


def test_an_award_that_a_roll_depended_on_takes_that_roll_and_nothing_of_the_later_scenes(e):
    award = e.award(e.mara)
    roll = e.roll(e.mara, [2, 3], spend=True)  # With the award, Mara kept a die and narrated.
    narration = e.do(e.ann, "narrate_roll", roll=e.last_roll, text="The rope holds.").number
    e.frame("The far bank")
    e.roll(e.mara, [5])
    e.do(e.gm, "end_session")
    e.frame("A week later")

    assert e.dependents(action=award) == [*roll, narration]
    assert plan(e, Undo(action=award), SeatHolder(e.gm)).trial.falls[roll[1]].instead[-1].narrator == "gm"
    e.do(e.gm, "undo", action=award, dependents=[narration, *roll])

    assert e.struck == [award, *roll, narration]
    assert (e.view["session"], e.view["scene"]["title"], e.sheet(e.mara)["supply"]) == (
        {"number": 2},
        "A week later",
        1,
    )


def test_a_roll_whose_dice_are_struck_is_open_again_if_it_blocks_nothing(e):
    _, dice = e.roll(e.mara, [2])

    e.do(e.gm, "undo", action=dice)

    assert e.view["rolls"][e.last_roll]["state"] == "open"


def test_striking_dice_takes_the_whole_roll_if_it_would_block_the_characters_next(e):
    call, offer, dice = e.roll(e.mara, [2, 4], helper=e.teo)
    e.roll(e.mara, [3])

    assert e.dependents(action=dice) == [call, offer]


def test_striking_the_narration_that_spared_a_life_takes_its_roll_and_not_the_scene(e):
    roll = e.roll(e.mara, [2, 4], spend=True)
    spared = e.do(e.gm, "narrate_roll", roll=e.last_roll).number
    e.award(e.mara)
    e.frame("The far bank")

    assert e.dependents(action=spared) == roll


def test_one_fallen_roll_can_bring_down_another_that_was_called_earlier(e):
    teos = e.do(e.bo, "call_roll", character=e.teo, goal="follow", spend=True)
    e.award(e.teo)
    call, offer, dice = e.roll(e.mara, [2, 4], helper=e.teo)
    rolled = e.do(e.bo, "roll_dice", roll=teos.result()["id"], dice=[1, 2]).number  # Teo's last die: the GM narrates.
    e.frame("The far bank")

    assert e.dependents(action=dice) == [teos.number, call, offer, rolled]


def test_striking_one_scene_topples_no_later_one(e):
    second = e.frame("The bank")
    e.award(e.mara)
    e.frame("The village")

    e.do(e.gm, "undo", action=second)

    assert e.struck == [second]


def test_undoing_a_death_brings_back_both_supplies_the_injury_and_the_life(e):
    before = e.view["characters"]
    *_, dice = e.roll(e.mara, [2, 4, 6], spend=True, helper=e.teo)
    death = e.do(e.gm, "narrate_roll", roll=e.last_roll, injury="Drowned", death=True).number
    assert (e.sheet(e.mara)["status"], e.sheet(e.teo)["supply"]) == ("dead", 0)

    e.do(e.gm, "undo", action=dice, dependents=[death])

    assert e.view["characters"] == before


def test_dependents_must_be_named_exactly(e):
    made = int(e.mara.removeprefix("c"))
    award, other = e.award(e.mara), e.award(e.teo)

    assert e.dependents(action=made, dependents=[award, other]) == [award]
    assert e.refusal(e.gm, "undo", action=other, dependents=[award]) == "stale"
    assert e.struck == []


def test_with_no_action_undo_takes_the_latest_that_stands_in_the_story(e):
    first, second = e.award(e.mara), e.award(e.teo)
    e.do(e.ann, "chat", text="Oops")

    assert [e.do(e.gm, "undo").result()["actions"] for _ in range(2)] == [[second], [first]]


def test_what_is_outside_the_story_or_struck_or_unknown_cannot_be_undone(e):
    chat, award = e.do(e.ann, "chat", text="Hi").number, e.award(e.mara)
    undo = e.do(e.gm, "undo").number

    codes = [e.refusal(e.gm, "undo", action=action) for action in (chat, undo, award, 999)]

    assert codes == ["not_in_story", "not_in_story", "already_undone", "unknown_action"]


def test_seen_is_stale_once_the_story_moves_but_not_for_chat(e):
    e.award(e.mara)
    seen = e.seq
    e.do(e.ann, "chat", text="Hi")
    e.do(e.gm, "undo", seen=seen)

    for command, fields in (("undo", {}), ("redo", {}), ("rewind", {"to": 1})):
        assert e.refusal(e.gm, command, seen=seen, **fields) == "stale"


def test_later_actions_are_decided_with_the_options_and_seats_of_their_own_time(e):
    award = e.award(e.teo)
    e.do(e.gm, "set_option", option="typed_dice", value=True)
    roll = e.make(e.ann, "call_roll", character=e.mara, goal="cross")
    e.do(e.ann, "roll_dice", roll=roll, faces=[7])
    e.do(e.gm, "set_option", option="typed_dice", value=False)
    e.do(e.gm, "revoke_seat", seat=e.ann)

    e.do(e.gm, "undo", action=award)

    assert e.struck == [award]


def test_a_handover_of_a_struck_character_waits_for_the_redo(e):
    cy = e.invite("Cy")
    made = e.do(e.gm, "create_character", name="Ives", generator="I keep watch", traits=TRAITS)
    ives = made.result()["id"]
    e.do(e.gm, "hand_over_character", character=ives, seat=cy)

    e.do(e.gm, "undo", action=made.number)
    assert ives not in e.view["characters"]
    e.do(e.gm, "redo")

    assert e.sheet(ives)["seat"] == cy


def test_a_preview_says_what_falls_and_why_and_how_sheets_change(e):
    award = e.award(e.mara)
    _, dice = e.roll(e.mara, [2, 3], spend=True)
    e.do(e.ann, "narrate_roll", roll=e.last_roll, text="The rope holds.")
    e.award(e.teo)
    planned = plan(e, Undo(action=award), SeatHolder(e.gm))

    shown = preview(
        e.game,
        planned,
        [s for s in e.steps if s.action.number in told_in(planned)],
        Visibility(e.campaign, "gm"),
        e.seq,
    )

    assert [(each["fate"], each.get("why")) for each in shown["actions"]] == [
        ("struck", None),
        ("dependent", "The GM would narrate it instead."),
        ("dependent", "It would be refused: The dice have not fallen yet. Roll them first."),
    ]
    assert shown["dependents"][0] == dice
    assert shown["changes"] == []  # The die that was never given was also never spent.
    assert plan(e, Undo(), SeatHolder(e.gm)).trial.campaign.play.sheets[e.teo].supply == 1


def test_a_session_keeps_its_title_foreword_and_transcript_while_its_first_scene_is_undone():
    t = Desk()
    first, _ = (t.do(t.gm, "frame_scene", title=title).number for title in ("Dawn", "Noon"))
    t.do(t.gm, "edit_recap", session=1, title="Fog")
    t.do(t.gm, "attach_transcript", session=1, transcript="ab" * 32)

    def kept():
        key, edits = require_session_key(t.campaign, 1), t.campaign.table.recap
        return [part[key].text for part in (edits.titles, edits.forewords) if key in part], bool(
            attachment_of(t.campaign, 1)
        )

    t.do(t.gm, "undo", action=first)
    t.do(t.gm, "edit_recap", session=1, foreword="Hello.")
    assert (kept(), t.last_text) == ((["Fog", "Hello."], True), "Gwen edits the recap of session 1.")
    t.do(t.gm, "redo")
    assert kept() == (["Fog", "Hello."], True)
    t.do(t.gm, "rewind", to=2)
    t.do(t.gm, "frame_scene", title="Another night")
    assert kept() == ([], False)
