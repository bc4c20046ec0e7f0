import pytest

from projections.prose.cutting import beginning


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("It rains. The river rises.", "It rains. The river rises."),
        ("It rains all night. The river rises.", "It rains all night."),
        ("They go to see Dr. Voss about the toll.", "They go to see Dr. Voss about"),
        ("“Run for it!” she says, and they all do.", "“Run for it!” she says, and"),
        ("雨が一晩中降り続いた。" + "川" * 30, "雨が一晩中降り続いた。"),
        ("No. " + "x" * 40, "No. " + "x" * 26),
    ],
)
def test_words_are_cut_at_the_end_of_a_sentence_or_else_of_a_word(text, kept):
    assert beginning(text, 30) == kept
