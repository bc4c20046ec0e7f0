"""The stretch of a text that a hit shows."""

from collections.abc import Iterable, Sequence

from projections.prose.marks import Part, Sentence, clipped
from projections.search.letters import folded
from projections.search.tokens import Term, tokens_of

LONGEST = 240
_STEP = LONGEST // 4
_SLACK = 20  # How far an end may move, to fall between words.


def snippet(text: str, terms: Sequence[Term], parts: Iterable[Part] = ()) -> Sentence:
    """A short stretch round the first match of the longest term, which is likely to be the rarest, or the start."""
    term = max(terms, key=lambda term: len(term.start or ""), default=None)
    found = _position(text, term) if term and len(text) > LONGEST else 0
    start = max(0, min(found - _STEP, len(text) - LONGEST))
    end = start + LONGEST
    if start and (space := text.find(" ", start, start + _SLACK)) >= 0:
        start = space + 1
    if end < len(text) and (space := text.rfind(" ", end - _SLACK, end)) >= 0:
        end = space
    opening, closing = "…" * (start > 0), "…" * (end < len(text))
    return Sentence(opening + text[start:end] + closing, clipped(parts, start, end, len(opening)))


def _position(text: str, term: Term) -> int:
    """Making tokens is slow, so only the windows that have the term's first letters are tried."""
    letters = min(filter(None, (term.start, *term.whole)), key=len)[:2]
    for start in range(0, len(text), _STEP):
        window = text[start : start + 2 * _STEP]
        if letters in folded(window).replace("'", ""):
            whole_words = window.partition(" ")[2] if start and " " in window[:_STEP] else window
            if any(map(term.matches, tokens_of(whole_words))):
                return start
    return 0
