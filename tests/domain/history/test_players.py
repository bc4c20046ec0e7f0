"""Dice are not a second chance."""


def test_a_player_undoes_and_redoes_their_own_latest_action(e):
    mine = e.do(e.ann, "narrate", text="I push off.").number
    e.do(e.bo, "narrate", text="I wave.")
    e.award(e.teo)

    assert e.do(e.ann, "undo").result() == {"actions": [mine]}
    e.do(e.gm, "undo")
    assert e.do(e.ann, "redo").result() == {"actions": [mine]}


def test_a_player_cannot_undo_a_failed_roll_by_any_route(e):
    call, dice = e.roll(e.mara, [2], by=e.ann)

    assert e.refusal(e.ann, "undo") == "forbidden"
    assert e.refusal(e.ann, "undo", action=call) == "has_dependents"
    assert e.refusal(e.ann, "undo", action=call, dependents=[dice]) == "forbidden"
    assert e.refusal(e.ann, "rewind", to=call) == "forbidden"


def test_a_player_cannot_strike_a_roll_by_redoing(e):
    roll = e.make(e.ann, "call_roll", character=e.mara, goal="cross")
    e.do(e.ann, "cancel_roll", roll=roll)
    e.do(e.ann, "undo")
    dice = e.do(e.ann, "roll_dice", roll=roll, dice=[2]).number

    assert e.refusal(e.ann, "redo") == "has_dependents"
    assert e.refusal(e.ann, "redo", dependents=[dice]) == "forbidden"


def test_a_player_cannot_touch_anothers_action_or_undo(e):
    theirs = e.do(e.bo, "narrate", text="I wave.").number

    assert e.refusal(e.ann, "undo", action=theirs) == "forbidden"
    assert e.refusal(e.ann, "redo", action=e.do(e.bo, "undo").number) == "forbidden"
    assert e.refusal(e.ann, "redo") == "nothing_to_redo"


def test_a_player_reaches_back_no_further_than_the_last_boundary(e):
    e.do(e.ann, "narrate", text="One.")
    e.do(e.ann, "narrate", text="Two.")
    e.do(e.ann, "undo")
    e.frame("The far bank")

    assert [e.refusal(e.ann, command) for command in ("undo", "redo")] == ["forbidden", "forbidden"]


def test_a_player_cannot_use_an_old_undo_to_bring_back_what_the_gm_struck(e):
    e.do(e.ann, "narrate", text="A dragon appears.")
    undo = e.do(e.ann, "undo").number
    e.do(e.ann, "redo")
    e.do(e.gm, "undo")

    assert e.refusal(e.ann, "redo", action=undo) == "forbidden"


def test_only_a_gm_can_redo_while_the_table_is_paused(e):
    e.do(e.ann, "narrate", text="Too far.")
    e.do(e.bo, "pause")
    e.do(e.ann, "undo")

    assert e.refusal(e.ann, "redo") == "paused"
    e.do(e.gm, "redo")
    assert e.struck == []


def test_undo_and_retraction_work_while_the_table_is_paused(e):
    said = e.do(e.ann, "narrate", text="Too far.").number
    e.do(e.bo, "pause")

    e.do(e.ann, "undo")
    e.do(e.ann, "retract", action=said)

    assert e.struck == [said]
    assert e.view["paused"]


def test_a_player_cannot_correct_over_the_gms_correction_but_can_still_retract(e):
    said = e.do(e.ann, "narrate", text="I kill the king.").number
    e.do(e.ann, "correct_wording", action=said, text="I slay the king.")
    e.do(e.ann, "correct_wording", action=said, text="I behead the king.")
    e.do(e.gm, "correct_wording", action=said, text="I swing at the king.")

    assert e.refusal(e.ann, "correct_wording", action=said, text="I kill the king.") == "forbidden"
    e.do(e.gm, "correct_wording", action=said, text="I bow to the king.")
    e.do(e.ann, "retract", action=said)


def test_the_gms_correction_of_one_field_leaves_the_others_to_their_author(e):
    e.award(e.mara)
    e.roll(e.mara, [2, 4], by=e.ann, spend=True)
    told = e.do(e.ann, "narrate_roll", roll=e.last_roll, text="I slip.", injury="A scratch").number
    e.do(e.gm, "correct_wording", action=told, field="injury", text="A broken arm")
    e.do(e.ann, "correct_wording", action=told, text="I fall.")

    assert e.refusal(e.ann, "correct_wording", action=told, field="injury", text="A scratch") == "forbidden"


def test_a_player_cannot_redo_their_undo_into_a_stretch_that_the_gm_has_rewound(e):
    e.do(e.bo, "narrate", text="I wave.")
    e.do(e.ann, "narrate", text="A dragon appears.")
    e.do(e.ann, "undo")
    rewind = e.do(e.gm, "rewind", to=e.scene).number
    assert e.refusal(e.ann, "redo") == "forbidden"

    redo = e.do(e.gm, "redo", action=rewind).number
    e.do(e.gm, "redo", action=redo)
    assert e.refusal(e.ann, "redo") == "forbidden"

    e.do(e.gm, "redo", action=rewind)
    e.do(e.ann, "redo")
    assert e.struck == []


def test_a_rewind_of_later_play_leaves_a_players_redo_open(e):
    e.do(e.ann, "narrate", text="I push off.")
    kept = e.do(e.bo, "narrate", text="I wave.").number
    e.do(e.ann, "undo")
    late = e.do(e.bo, "narrate", text="I sink.").number
    e.do(e.gm, "rewind", to=kept)

    e.do(e.ann, "redo")
    assert e.struck == [late]


def test_a_player_cannot_undo_again_what_the_gm_brought_back_over_their_undo(e):
    e.do(e.ann, "narrate", text="I burn the bridge.")
    e.do(e.gm, "undo")
    e.do(e.gm, "redo")
    e.do(e.ann, "undo")
    e.do(e.gm, "redo")

    assert e.refusal(e.ann, "undo") == "forbidden"
