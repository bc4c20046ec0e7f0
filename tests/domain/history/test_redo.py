"""No play is ever out of reach."""

from tests.support.scenes import TRAITS


def test_a_redo_brings_back_the_same_faces(e):
    _, dice = e.roll(e.mara, [8, 3], spend=True)
    view = e.view
    e.do(e.gm, "undo")

    assert e.do(e.gm, "redo").result() == {"actions": [dice]}
    assert e.view == view
    assert e.refusal(e.gm, "redo") == "nothing_to_redo"


def test_redos_unwind_undos_latest_first(e):
    first, second = e.award(e.mara), e.award(e.teo)
    e.do(e.gm, "undo")
    e.do(e.gm, "undo")

    assert [e.do(e.gm, "redo").result()["actions"] for _ in range(2)] == [[first], [second]]


def test_a_redo_can_itself_be_inverted(e):
    award = e.award(e.mara)
    e.do(e.gm, "undo")
    redo = e.do(e.gm, "redo").number

    e.do(e.gm, "redo", action=redo)

    assert e.struck == [award]


def test_after_a_mistaken_rewind_and_new_play_the_old_line_comes_back(e):
    for number in range(10):
        e.frame(f"Scene {number}")
        e.award(e.mara)
        e.roll(e.mara, [2, 5], spend=True)
    old_line = e.view
    mistake = e.do(e.gm, "rewind", to=e.scene)
    assert len(mistake.result()["actions"]) == 40
    e.roll(e.mara, [2, 4], spend=True)
    e.do(e.gm, "narrate_roll", roll=e.last_roll, death=True)

    e.do(e.gm, "rewind", to=mistake.number)
    e.do(e.gm, "redo", action=mistake.number)

    assert e.view == old_line


def test_a_rewind_keeps_seats_notes_options_and_chat(e):
    e.award(e.mara)
    e.do(e.gm, "write_page", title="A note", text="The ferryman lies.")
    e.do(e.gm, "revoke_seat", seat=e.bo)
    e.do(e.gm, "set_option", option="max_helpers", value=1)
    e.do(e.ann, "chat", text="Wait!")
    table = e.campaign.table

    e.do(e.gm, "rewind", to=1)

    assert e.campaign.table == table
    assert e.view["characters"] == {}
    assert e.refusal(e.gm, "rewind", to=1) == "nothing_to_undo"


def test_new_play_that_contradicts_what_is_restored_is_a_dependent(e):
    _, first = e.roll(e.mara, [2])
    e.do(e.gm, "undo")
    second = e.do(e.ann, "roll_dice", roll=e.last_roll, dice=[7]).number

    assert e.dependents("redo") == [second]
    e.do(e.gm, "redo", dependents=[second])

    assert e.view["rolls"][e.last_roll]["faces"] == [2]
    assert e.struck == [second] != [first]


def test_an_action_that_would_now_be_refused_cannot_be_restored(e):
    made = e.do(e.gm, "create_character", name="Ives", generator="I keep watch", traits=TRAITS)
    e.award(made.result()["id"])
    undo = e.do(e.gm, "undo").number
    e.do(e.gm, "undo", action=made.number)

    assert e.refusal(e.gm, "redo", action=undo) == "cannot_restore"


def test_only_a_revision_can_be_redone(e):
    assert e.refusal(e.gm, "redo", action=e.scene) == "not_an_undo"


def test_a_restored_call_that_would_block_later_scenes_topples_none_of_them(e):
    e.do(e.ann, "call_roll", character=e.mara, goal="cross")
    e.do(e.gm, "undo")
    e.frame("The far bank")

    assert e.refusal(e.gm, "redo") == "cannot_restore"


def test_a_scenes_end_cannot_come_back_over_a_roll_that_is_open_again(e):
    e.roll(e.mara, [3])
    e.do(e.gm, "end_scene")
    undo = e.do(e.gm, "undo").number
    e.do(e.gm, "undo")

    assert e.refusal(e.gm, "redo", action=undo) == "cannot_restore"


def test_a_redo_that_was_inverted_is_the_next_to_be_redone(e):
    e.award(e.mara)
    e.do(e.gm, "undo")
    later = e.award(e.teo)
    e.do(e.gm, "undo")
    e.do(e.gm, "redo", action=e.do(e.gm, "redo").number)

    assert e.do(e.gm, "redo").result() == {"actions": [later]}
