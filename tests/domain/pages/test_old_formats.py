"""What earlier releases recorded is read as pages, and decided as it was."""

from domain.dice.events import TableRolled
from domain.history.trial import decide_again
from domain.old_formats.events import NoteRevealed, NoteWritten, NpcAdded, NpcSecretWritten
from tests.domain.pages.world import World


def note_in(t, text):
    note = f"n{t.seq + 1}"
    t.stored(t.gm, {"type": "write_note", "text": text}, NoteWritten(note=note, text=text))
    return note


def reveal(t, note, text):
    event = NoteRevealed(note=note, text=text, written_by=int(note[1:]))
    return t.stored(t.gm, {"type": "reveal_note", "note": note}, event).number


def test_no_client_can_send_the_commands_for_notes_and_npcs():
    rules = World().rules
    gone = {"write_note", "edit_note", "discard_note", "reveal_note", "add_npc", "edit_npc"}
    assert rules.stored_commands.keys() - rules.commands.keys() == gone


def test_a_note_is_a_hidden_page_whose_title_is_its_first_line():
    t = World()
    note = note_in(t, text := f"\n  {'Wolves, ' * 20}\nLater.")

    assert t.reads(note, "gm") == (f"{'Wolves, ' * 6}Wolves,…", text, None)
    assert "Wolves" not in t.screen()
    t.show(note)
    assert t.reads(note)[1] == text


def test_a_revealed_note_can_be_undone_and_brought_back_and_its_words_retracted():
    t = World()
    note = note_in(t, "The warden lies.")
    revealed = reveal(t, note, "The warden lies.")
    assert t.entries()[-1]["text"] == "It comes to light: The warden lies."

    t.do(t.gm, "undo", action=revealed)
    assert "warden" not in t.screen()
    t.do(t.gm, "redo")
    assert "warden" in t.screen()
    t.do(t.gm, "retract", action=revealed)
    assert "warden" not in t.screen("gm")


def test_an_npc_is_a_page_in_plain_text_that_was_shown_from_the_start():
    t = World()
    npc = f"p{t.seq + 1}"
    events = NpcAdded(npc=npc, name="Hesk", description="*Tall*."), NpcSecretWritten(npc=npc, text="A smuggler.")
    t.stored(t.gm, {"type": "add_npc", "name": "Hesk", "description": "*Tall*.", "secret": "A smuggler."}, *events)

    assert (t.reads(npc), t.copy(npc).text.markdown) == (("Hesk", "*Tall*.", None), False)
    t.edit(npc, text="Wet.")
    assert (t.reads(npc), t.reads(npc, "gm")[2]) == (("Hesk", "Wet.", None), "A smuggler.")


def test_a_roll_on_a_hidden_table_that_told_its_result_keeps_its_verdict():
    t = World()
    stored = {"type": "roll_on_table", "page": t.write(text="- Crows\n- Smoke"), "table": 0, "part": "text"}
    (upcast,) = t.rules.commands["roll_on_table"].upcasters
    before, action = t.campaign, t.stored(t.gm, upcast(stored), TableRolled(text="Smoke", faces=()))

    assert decide_again(t.rules, before, action) is None
