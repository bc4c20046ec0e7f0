"""Retracted words vanish, and a marker stays."""

from domain.callers import SeatHolder
from domain.history.commands import Undo
from domain.history.revisions import plan


def told(e):
    return " ".join(entry["text"] for entry in e.entries("gm")) + str(e.view)


def test_a_retracted_goal_vanishes_from_the_entries_that_quote_it(e):
    call = e.do(e.ann, "call_roll", character=e.mara, goal="reach 12 Real Street")
    e.do(e.ann, "roll_dice", roll=call.result()["id"], dice=[3])

    e.do(e.ann, "retract", action=call.number)

    assert "Real Street" not in told(e)
    assert next(entry for entry in e.entries() if entry["action"] == call.number)["retracted"]
    assert e.view["rolls"][call.result()["id"]]["goal"] == "[retracted]"


def test_words_and_their_corrections_go_together_and_for_good(e):
    said = e.do(e.ann, "narrate", text="First secret").number
    correction = e.do(e.ann, "correct_wording", action=said, text="Second secret").number

    e.do(e.ann, "retract", action=correction)

    assert "secret" not in told(e)
    assert e.refusal(e.ann, "correct_wording", action=said, text="Third") == "already_retracted"


def test_retracting_a_revealed_note_takes_the_note_too(e):
    reveal = e.do(
        e.gm, "show_page", page=e.make(e.gm, "write_page", title="A note", text="Ann lives at 12 Real Street")
    )

    e.do(e.gm, "retract", action=reveal.number)

    assert "Real Street" not in told(e)


def test_one_field_can_be_retracted_alone(e):
    e.do(e.gm, "retract", action=int(e.mara.removeprefix("c")), field="traits.1.name")

    assert [trait["name"] for trait in e.sheet(e.mara)["traits"].values()] == [
        "Ferry pilot",
        "[retracted]",
        "A brass whistle",
    ]


def test_only_the_author_or_a_gm_retracts(e):
    said = e.do(e.ann, "chat", text="Hello").number

    assert e.refusal(e.bo, "retract", action=said) == "forbidden"
    assert e.refusal(e.gm, "retract", action=e.award(e.mara)) == "no_such_words"


def test_a_retraction_changes_no_verdict_so_undo_finds_no_dependents(e):
    award = e.award(e.teo)
    call, _ = e.roll(e.mara, [3])
    e.do(e.gm, "retract", action=call)

    assert e.do(e.gm, "undo", action=award).result() == {"actions": [award]}


def test_the_reason_why_an_action_depends_quotes_no_retracted_name(e):
    e.roll(e.mara, [3, 4], spend=True)
    award = e.award(e.mara)
    call, _ = e.roll(e.mara, [3, 4], spend=True)
    e.do(e.gm, "retract", action=int(e.mara.removeprefix("c")), field="name")

    fall = plan(e, Undo(action=award), SeatHolder(e.gm)).trial.falls[call]

    assert fall.refusal.message == "[retracted] has no die to spend."


def test_the_table_does_not_learn_of_a_secret_from_its_retraction(e):
    npc = int(e.npc("Honest Tom", secret="A thief")[1:])
    note = e.do(e.gm, "write_page", title="A note", text="Tom has the bell").number
    before = e.entries()

    e.do(e.gm, "retract", action=npc, field="secret_text")
    e.do(e.gm, "retract", action=note)

    assert e.entries() == before
    assert "thief" not in told(e)


def test_retracting_a_note_that_was_ever_revealed_reaches_the_table(e):
    note = e.do(e.gm, "write_page", title="A note", text="Ann lives at 12 Real Street")
    e.do(e.gm, "show_page", page=note.result()["id"])
    e.do(e.gm, "undo")

    e.do(e.gm, "retract", action=note.number)

    assert e.entries()[-1]["kind"] == "retract"
