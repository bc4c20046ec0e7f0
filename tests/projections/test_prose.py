import pytest

from projections.prose import attempt, counted, detailed, dice, ended, joined, listed, quoted


@pytest.mark.parametrize(
    "text", ["Go.", "Go!", "Go?", "Go…", "“Go.”", '"Go!"', "(Go.)", "行け。", "「行け！」", "«Кто?»", "من؟"]
)
def test_a_sentence_that_its_writer_ended_gets_no_second_stop(text):
    assert ended(text) == text


@pytest.mark.parametrize(("text", "sentence"), [("Go", "Go."), ("Go \n", "Go."), ("“Go”", "“Go”.")])
def test_any_other_gets_a_full_stop(text, sentence):
    assert ended(text) == sentence


@pytest.mark.parametrize(
    ("goal", "phrase"),
    [
        ("cross the river", "to cross the river"),
        (" cross the river. ", "to cross the river"),
        ("to cross the river", "to cross the river"),
        ("wait, and then...", "to wait, and then..."),
        ("tow the barge", "to tow the barge"),
        ("échapper", "to échapper"),
        ("The far bank", "for “The far bank”"),
        ("川を渡る", "for “川を渡る”"),
        ("[retracted]", "for “[retracted]”"),
        ("the guard looks away", "for “the guard looks away”"),
    ],
)
def test_a_goal_runs_on_if_it_is_a_verb_phrase_and_is_quoted_if_not(goal, phrase):
    assert attempt(goal) == phrase


@pytest.mark.parametrize(("items", "text"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")])
def test_a_list_reads_as_english(items, text):
    assert listed(items) == text


def test_a_count_agrees_with_its_noun():
    assert [counted(number, "action") for number in (0, 1, 1200)] == ["0 actions", "1 action", "1,200 actions"]
    assert [dice(1), dice(5), counted(1, "die", "dice")] == ["a die", "5 dice", "1 die"]


def test_what_is_absent_leaves_no_gap():
    assert (detailed("Mara heals", None), detailed("Mara heals", "rest")) == ("Mara heals.", "Mara heals: rest.")
    assert joined("One.", None, "", "Two.") == "One. Two."
    assert quoted(" calm ") == "“calm”"
