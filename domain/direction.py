"""Keeping the direction of people's words to themselves, in text that has no markup. See Unicode's UAX #9."""

import re

# The blocks that Unicode gives to right-to-left scripts, and the right-to-left mark.
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
# Embeddings, overrides and isolates. One that was typed could close our isolate, or outlast it.
_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_PARAGRAPH = re.compile("[^\n\r\x1c-\x1e\x85\u2029]+")  # No isolate reaches past the end of one.


def isolated(words: str) -> str:
    """Ready to stand inside one of our sentences. Only a line with right-to-left letters is wrapped in an isolate."""
    if words.isascii() or not (_RIGHT_TO_LEFT.search(words) or _CONTROLS.search(words)):
        return words
    return _PARAGRAPH.sub(_isolate, _CONTROLS.sub("", words))


def _isolate(line: re.Match[str]) -> str:
    return f"\u2068{line[0]}\u2069" if _RIGHT_TO_LEFT.search(line[0]) else line[0]
