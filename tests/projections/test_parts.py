"""People's names and words are told apart from ours, so that each can keep its own direction."""

import pytest

from domain.direction import isolated
from domain.refusal import Refusal
from projections.games import GAMES
from projections.history.timeline import sentence_of, text_of
from projections.prose import attempt, detailed, ended, quoted
from projections.prose.marks import clipped, marked, plain, sentence
from projections.visibility import Visibility
from server.cli import terminal
from tests.domain.generators.ferry import Ferry
from tests.domain.generators.tour import toured
from tests.support.tours import played

ARABIC = "ذهبت الى npc اسمه alex"


def parts_of(entry):
    return [(part["kind"], entry["text"][part["start"] : part["end"]]) for part in entry["parts"]]


def test_an_entry_says_where_its_names_and_words_are():
    t = Ferry()
    t.do(t.ann, "narrate", character=t.mara, text=ARABIC)
    t.do(t.ann, "call_roll", character=t.mara, goal=" cross the 🌊 river. ")
    t.do(t.invite("دانا"), "chat", text="hi")

    narration, call, seated, chat = t.entries()[-4:]
    assert narration["text"] == f"Mara: {ARABIC}"
    assert parts_of(narration) == [("name", "Mara"), ("words", ARABIC)]
    assert call["text"] == "Mara is about to try to cross the 🌊 river."
    assert parts_of(call) == [("name", "Mara"), ("words", "cross the 🌊 river")]
    assert (parts_of(seated), parts_of(chat)) == ([("name", "دانا")], [("name", "دانا"), ("words", "hi")])


def test_nothing_that_can_be_typed_is_taken_for_a_mark():
    t, typed = Ferry(), "".join(map(chr, range(1, 32))) + "\ue000\uffff\u2069 and so on"
    t.do(t.ann, "chat", text=typed)

    assert parts_of(t.entries()[-1]) == [("name", "Ann"), ("words", typed)]
    with pytest.raises(ValueError, match="pattern"):
        t.do(t.ann, "chat", text=marked("forged"))


@pytest.mark.parametrize("game", [*GAMES, "the tour"])
def test_marking_never_changes_a_sentence_or_leaves_words_unmarked(game):
    t = played(game) if game in GAMES else toured()
    for step in t.steps:
        text, parts = sentence_of(t.game, step, Visibility(t.campaign, "gm"))
        assert text == text_of(t.game, step, Visibility(t.campaign, "gm"))
        theirs = [text[part["start"] : part["end"]] for part in parts]
        for _, words in (each for event in step.action.events for each in event.words(step.action.number)):
            said = t.campaign.wording(words)
            assert len(said) < 12 or said not in text or any(said.removesuffix(".") in each for each in theirs)


@pytest.mark.parametrize("text", ["Go", "Go! \n", " cross. ", "to cross", "The bank", "“Go.”", "then..."])
@pytest.mark.parametrize("shape", [ended, quoted, attempt, lambda text: detailed("So", text)])
def test_prose_treats_marked_words_as_it_does_plain_ones(shape, text):
    assert plain(shape(marked(text))) == shape(text)


def test_a_mark_that_was_cut_off_from_its_partner_does_no_harm():
    assert sentence(marked("a long line")[:8]) == ("a long", [{"kind": "words", "start": 0, "end": 6}])


def test_an_excerpt_keeps_the_parts_that_are_in_it():
    _, parts = sentence(f"{marked('one')}, {marked('two')}, {marked('three')}")
    assert clipped(parts, 6, 12, shift=1) == [
        {"kind": "words", "start": 1, "end": 3},
        {"kind": "words", "start": 5, "end": 7},
    ]


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("Zoë 关云长", "Zoë 关云长"),
        ("דנה", "\u2068דנה\u2069"),
        ("one\nدانا\ntwo", "one\n\u2068دانا\u2069\ntwo"),
        ("\u2069\u202eMara", "Mara"),
    ],
)
def test_in_plain_text_only_right_to_left_lines_are_isolated_and_none_can_break_out(words, shown):
    assert isolated(words) == shown
    assert sentence(f"So: {marked(words)}.").isolated() == f"So: {shown}."


def test_a_name_keeps_its_direction_in_what_the_table_waits_for_and_in_a_refusal():
    t = Ferry()
    t.do(t.ann, "rename_character", character=t.mara, name="دانا")
    roll = t.call(t.mara)

    assert t.view["waiting"][roll]["text"] == "Roll the dice for \u2068دانا\u2069."
    with pytest.raises(Refusal, match=r"^\u2068دانا\u2069 has an unfinished roll"):
        t.call(t.mara)


def test_each_step_of_a_roll_names_that_roll():
    t = Ferry()
    maras, teos = t.call(t.mara), t.call(t.teo, spend=True, helpers=[t.ives])
    t.do(t.bo, "roll_dice", roll=teos, dice=[1, 1, 1])
    t.do(t.ann, "cancel_roll", roll=maras)
    t.do(t.gm, "narrate_roll", roll=teos, text="Across.")
    t.do(t.gm, "narrate", text="Night falls.")

    assert [entry.get("subject") for entry in t.entries()[-7:]] == [maras, teos, teos, teos, maras, teos, None]


def test_each_step_of_a_conflict_names_that_conflict():
    for entry, step in zip(played("drives").entries("gm"), played("drives").steps, strict=True):
        opened = step.action.result()["id"] if entry["kind"] == "open_conflict" else None
        assert entry.get("subject") == step.action.command.get("conflict", opened)


def test_a_terminal_is_given_closed_isolates_and_no_other_control():
    assert terminal.plain(f"Mara: {isolated(ARABIC)}") == f"Mara: \u2068{ARABIC}\u2069"
    assert terminal.plain("\u2068\x1b[2J\u202e\u2069") == "\u2068\ufffd[2J\ufffd\u2069"
    assert terminal.plain("\u2068a\nb\u2069") == "\ufffda\nb\ufffd"
