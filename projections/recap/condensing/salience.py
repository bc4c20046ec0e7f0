"""Which sentences say the most, with no model: names, what is new, what is at stake, and what a scene returns to.

Each word has a value in each stretch of the text. The sentence with the most value for its length is taken, its words
lose most of theirs, and so on. So the choice does not repeat itself, and moves through the whole evening.
"""

import heapq
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

from projections.recap.condensing.vocabulary import EMPTY, LEANING, SPEAKERS, STAKES, TALK, UNSPACED

_STRETCH = 2_000  # Words. A longer scene is weighed in several stretches.
_NAME = 2.5  # How many times more a name is worth than another word.
_NEW_NAME = 1.2  # And again, in the stretch in which it first comes up.
_STAKE = 3.0
_ONCE = 0.25  # A word that is never said again is most often scenery.
_SAID_HERE, _SAID_ELSEWHERE = 0.4, 0.8  # What is left of a word's value once it has been quoted.
_OVERHEAD = 25  # Words. Each passage costs the reader a fresh start.
_FRAGMENT = 10  # Words. A shorter sentence seldom stands alone.
_TALK, _SPEAKER, _QUESTION, _LEANING = 0.65, 0.92, 0.5, 0.7  # What is left of a sentence's value after each.

# A word with its vowel signs, or else two characters of a script that has no spaces.
_WORD = re.compile(rf"(?=([{UNSPACED}]{{2}}))|((?:[^\W{UNSPACED}]|[\u0300-\u036f\u0591-\u0dff])+)(?:['’][a-z]+)?")
_ENDING = re.compile(r"(?<=[a-z]{3})(ing|ed|es|(?<!s)s|e)$")


class Candidate(NamedTuple):
    text: str
    scene: int
    stress: float = 1  # What is known of it from outside: a roll's narration matters as much as the roll did.
    speaker: str = ""  # Their own name is no news.


class _Reading(NamedTuple):
    terms: tuple[str, ...]
    stretch: int
    factor: float


def best_first(candidates: Sequence[Candidate], said: Iterable[str] = (), least: float = 0) -> Iterator[int]:
    """The candidates' indexes. What has been `said` by other means is worth less to say again.

    It ends when what is left is worth no more than `least`, as a share of the best.
    """
    words = [_words_in(candidate.text) for candidate in candidates]
    readings = list(_readings(candidates, words))
    values = _values(readings, _names_in(words))
    left = dict.fromkeys((_term(word) for text in said for word in _words_in(text)), _SAID_ELSEWHERE)

    def cost(index: int) -> float:
        terms, stretch, factor = readings[index]
        return -factor * sum(values[stretch, term] * left.get(term, 1) for term in terms)

    # Values only fall, so a sentence need be weighed again only when it comes to the top.
    worst_first = sorted(((cost(index), index) for index in range(len(readings))), reverse=True)
    waiting = sorted({readings[index].terms: (was, index) for was, index in worst_first}.values())  # No repeats.
    floor = waiting[0][0] * least if waiting else 0
    while waiting:
        was, index = heapq.heappop(waiting)
        if (now := cost(index)) > was:
            heapq.heappush(waiting, (now, index))
            continue
        if now >= floor:
            return
        yield index
        for term in readings[index].terms:
            values[readings[index].stretch, term] *= _SAID_HERE
            left[term] = left.get(term, 1) * _SAID_ELSEWHERE


def _words_in(text: str) -> list[str]:
    return [pair or word for pair, word in _WORD.findall(text)]


@lru_cache(maxsize=8_192)
def _term(word: str) -> str:
    return _ENDING.sub("", word.casefold())


def _names_in(sentences: list[list[str]]) -> set[str]:
    """Words that have a capital in the middle of a sentence more often than not."""
    lead: Counter[str] = Counter()
    for word, count in Counter(word for words in sentences for word in words[1:]).items():
        lead[_term(word)] += count if word.istitle() else -count
    return {term for term, count in lead.items() if count > 0}


def _readings(candidates: Sequence[Candidate], sentences: list[list[str]]) -> Iterator[_Reading]:
    stretch, filled, scene = 0, 0, None
    for candidate, words in zip(candidates, sentences, strict=True):
        if candidate.scene != scene or filled >= _STRETCH:
            stretch, filled, scene = stretch + 1, 0, candidate.scene
        filled += len(words)
        plain = [word.casefold() for word in words]
        factor = candidate.stress * _standing_alone(candidate.text, plain) / (_OVERHEAD + len(words))
        telling = (word for word in plain if len(word) > 1 and not word.isdigit() and word not in _SAYS_NOTHING)
        own = set(map(_term, _words_in(candidate.speaker)))
        yield _Reading(tuple(term for term in dict.fromkeys(map(_term, telling)) if term not in own), stretch, factor)


def _standing_alone(text: str, words: list[str]) -> float:
    """How well a sentence would tell the story to someone who read no other, from 0 to 1."""
    talk = sum(word in TALK or word.isdigit() for word in words) + text.count("(") + text.count("--")
    return (
        min(1, len(words) / _FRAGMENT)
        * _TALK**talk
        * _SPEAKER ** sum(word in SPEAKERS for word in words)
        * (_QUESTION if "?" in text else 1)
        * (_LEANING if words and words[0] in LEANING else 1)
    )


def _values(readings: list[_Reading], names: set[str]) -> dict[tuple[int, str], float]:
    here = Counter((reading.stretch, term) for reading in readings for term in reading.terms)
    anywhere = Counter(term for reading in readings for term in reading.terms)
    values, met = {}, set()
    for (stretch, term), count in here.items():
        value = log(1 + count) * (_ONCE + log(anywhere[term]))
        if term in names:
            value *= _NAME if term in met else _NAME * _NEW_NAME
        values[stretch, term] = value * (_STAKE if term in _AT_STAKE else 1)
        met.add(term)
    return values


_SAYS_NOTHING = EMPTY | TALK | SPEAKERS
_AT_STAKE = frozenset(map(_term, STAKES))
