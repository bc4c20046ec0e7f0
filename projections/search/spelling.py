"""Near spellings. They are sought in the index like any word, so they come only from texts that the reader may see."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import OSA

from projections.search.letters import folded, kind_of
from projections.search.snippets import snippet
from projections.search.tokens import Term, words_of

SHORTEST, LONGEST = 4, 24
_LONG = 8  # From this length a word may have two slips, if neither is among its first letters.
_FIRST_LETTERS = 5


def pieces_of(text: str) -> list[str]:
    """Its words as they are written, and what lies between them."""
    return ["".join(run) for _, run in groupby(text, lambda each: each in "’\u200c" or kind_of(each) == "word")]


def may_be_misspelt(piece: str) -> bool:
    words = words_of(piece)
    return len(words) == 1 and SHORTEST <= len(words[0]) <= LONGEST and not words[0].isdigit()


def terms_near(word: str) -> list[Term]:
    """Where to look, nearest first: at every word one slip away, and then at those that begin alike."""
    cuts = [(word[:index], word[index:]) for index in range(len(word) + 1)]
    letters = _alphabet(ord(word[0]) >> 7)
    slips = {head + letter + tail[dropped:] for head, tail in cuts for letter in ("", *letters) for dropped in (0, 1)}
    slips |= {head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-2]}
    return [Term(None, tuple(sorted(slips - {word}))), *([Term(word[:_FIRST_LETTERS])] if len(word) >= _LONG else [])]


def nearest(word: str, texts: Iterable[str], limit: int) -> list[str]:
    """The texts' words that are near enough to be offered in its place, nearest first, as they are written there."""
    slips = 2 if len(word) >= _LONG else 1
    homes = {other: text for text in texts for other in words_of(text) if other != word}
    near = process.extract(word, list(homes), scorer=OSA.distance, score_cutoff=slips, limit=limit)
    return [_as_written(other, homes[other]) for other, *_ in near]


def _as_written(word: str, text: str) -> str:
    pieces = pieces_of(snippet(text, [Term(word)]).text)
    return next((re.sub("['’]s$", "", piece).strip("'’") for piece in pieces if words_of(piece) == [word]), word)


@cache
def _alphabet(block: int) -> list[str]:
    """Unicode keeps a script's everyday letters together, in a block of 128."""
    characters = map(chr, range(block << 7, (block + 1) << 7))
    return [c for c in characters if kind_of(c) == "word" and folded(c) == c and c != "'" and not c.isdigit()]
