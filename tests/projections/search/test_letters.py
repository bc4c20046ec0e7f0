"""Taking a text a word at a time."""

from hypothesis import given
from hypothesis import strategies as st

from projections.search import letters
from projections.search.letters import ByWord, runs_in


@given(st.text(st.characters(codec="utf-8") | st.sampled_from(" \n\u00a0\u3000\u0301\u00b4'aΣ語")))
def test_a_text_has_the_same_runs_whole_as_a_word_at_a_time(text):
    assert list(ByWord(runs_in)(text)) == list(runs_in(text))


def test_only_so_many_words_are_remembered_and_no_long_one(monkeypatch):
    monkeypatch.setattr(letters, "_MOST_REMEMBERED", 3)
    by_word, text = ByWord(lambda word: [word]), f"a b c d e {'語' * 50} a"

    assert list(by_word(text)) == text.split()
    assert set(by_word) == {"d", "e", "a"}
