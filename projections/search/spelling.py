"""Near spellings. They are sought in the index like any word, so they come only from texts that the reader may see."""

from collections.abc import Iterable
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from projections.search.letters import folded, kind_of
from projections.search.tokens import Term

SHORTEST, LONGEST = 4, 24
_LONG = 8  # From this length a word may have two slips, if neither is among its first letters.
_FIRST_LETTERS = 5


def may_be_misspelt(word: str) -> bool:
    return SHORTEST <= len(word) <= LONGEST and all(kind_of(letter) == "word" for letter in word) and not word.isdigit()


def terms_near(word: str) -> list[Term]:
    """Where to look, nearest first: at every word one slip away, and then at those that begin alike."""
    cuts = [(word[:index], word[index:]) for index in range(len(word) + 1)]
    letters = _alphabet(ord(word[0]) >> 7)
    slips = {head + letter + tail[dropped:] for head, tail in cuts for letter in ("", *letters) for dropped in (0, 1)}
    slips |= {head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-2]}
    return [Term(None, tuple(sorted(slips - {word}))), *([Term(word[:_FIRST_LETTERS])] if len(word) >= _LONG else [])]


def nearest(word: str, words: Iterable[str], limit: int) -> list[str]:
    """Those near enough to be offered in its place, nearest first."""
    slips = 2 if len(word) >= _LONG else 1
    others = [other for other in dict.fromkeys(words) if other != word]
    return [other for other, *_ in process.extract(word, others, scorer=OSA.distance, score_cutoff=slips, limit=limit)]


@cache
def _alphabet(block: int) -> list[str]:
    """Unicode keeps a script's everyday letters together, in a block of 128."""
    characters = map(chr, range(block << 7, (block + 1) << 7))
    return [c for c in characters if kind_of(c) == "word" and folded(c) == c and c != "'" and not c.isdigit()]
