"""Whether a text repeats what another has lost. It ignores case and punctuation, and errs towards yes."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from unicodedata import normalize

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"  # Each letter counts as a word.
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_NUMBER_IN_GROUPS = re.compile(r"\d++(?:[^\w\n]{1,2}\d++)++")
_COMMON = frozenset(
    """about after again also because been before being could does every first from have here https image into just like
    more never only other over should some still than that their them then there these they thing this those through
    under very were what when where which while will with without would your""".split()  # noqa: SIM905
)
_EDGE = ""

Phrase = tuple[str, ...]


class WordsAtIssue:
    """The runs of words that one text has, and none of some others has.

    A telling part of a run is any of its words between its two neighbours, two uncommon words together, or one word
    that is long, has a digit, or is the whole run. So "call Dave on 555-0199" is found in "Dave's number: 555 0199".
    """

    def __init__(self, text: str, kept: Iterable[str]) -> None:
        words, others = _words_in(text), [(_words_in(each), each) for each in kept]
        known = {phrase for each, whole in others for phrase in _phrases_in(each, whole)}
        padded = [_EDGE, _EDGE, *words, _EDGE, _EDGE]
        matched = [tuple(padded[at : at + 3]) in known for at in range(len(words) + 2)]
        groups = groupby(range(len(words)), lambda at: any(matched[at : at + 3]))
        runs = [list(places) for is_kept, places in groups if not is_kept]
        self._telling = {phrase for run in runs for phrase in _telling_parts(words, run)}
        self._telling = (self._telling | set(_numbers_in(text))) - known
        self._runs = "|".join(_spaced(words[run[0] : run[-1] + 1]) for run in runs)
        self._kept = "|".join(_spaced(each) for each, _ in others)

    def found_in(self, text: str) -> bool:
        """Whether a text has a telling part of a run or, like a table's result, is itself nothing but part of one."""
        words = _words_in(text)
        is_a_part = bool(words) and _spaced(words) in self._runs and _spaced(words) not in self._kept
        return is_a_part or not self._telling.isdisjoint(_phrases_in(words, text))


def _words_in(text: str) -> list[str]:
    return _WORD.findall(normalize("NFKC", text).casefold())


def _numbers_in(text: str) -> Iterator[Phrase]:
    """555-0199 is also 5550199."""
    return ((re.sub(r"\D", "", number),) for number in _NUMBER_IN_GROUPS.findall(text) if len(number) > 6)


def _phrases_in(words: list[str], text: str) -> Iterator[Phrase]:
    padded = [_EDGE, _EDGE, *words, _EDGE, _EDGE]
    yield from _numbers_in(text)
    for length in (1, 2, 3):
        yield from zip(*(padded[start:] for start in range(length)), strict=False)


def _telling_parts(words: list[str], run: list[int]) -> Iterator[Phrase]:
    for at in run:
        word = words[at]
        yield tuple(words[max(0, at - 1) : at + 2])
        if _is_uncommon(word) and (len(word) > 4 or len(run) == 1 or not word.isalpha()):
            yield (word,)
        if at < run[-1] and _is_uncommon(word) and _is_uncommon(words[at + 1]):
            yield word, words[at + 1]


def _is_uncommon(word: str) -> bool:
    return word not in _COMMON and len(word) > (3 if word.isalpha() else 2)


def _spaced(words: list[str]) -> str:
    return f" {' '.join(words)} "
