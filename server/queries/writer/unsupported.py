"""The names and numbers in a draft that its source lacks. It cannot tell whether the rest is true."""

import re
from collections.abc import Iterable

from projections.prose.cutting import opens_a_sentence
from projections.recap.condensing.vocabulary import EMPTY, SPEAKERS
from projections.search.letters import folded

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")
_UNITS = "two three four five six seven eight nine ten eleven twelve"
_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = (
    {word: str(value) for value, word in enumerate(_UNITS.split() + _TEENS.split(), 2)}
    | {word: f"{tens}0" for tens, word in enumerate(_TENS.split(), 2)}
    | {"dozen": "12", "hundred": "100", "thousand": "1000", "million": "1000000"}
)
# English words that often have a capital only because they open a sentence.
_MORE_OPENERS = """afterwards amid among beneath beside beyond despite earlier first inside instead later meanwhile
    neither nobody none outside several soon throughout thus together unless"""
_OPENERS = EMPTY | SPEAKERS | set(_MORE_OPENERS.split())


def unsupported(draft: str, source: Iterable[str]) -> list[str]:
    """A name is known by its capital, so in a script without capitals only numbers are found."""
    known = {_key(word) for word in {word for line in source for word in _WORD.findall(line)}}
    known |= {_key(word) for word in _WORD.findall(draft) if word.islower() and word not in _NUMBERS}
    flagged = (word[0] for word in _WORD.finditer(draft) if _key(word[0]) not in known and _is_a_claim(word))
    return list(dict.fromkeys(flagged))


def _key(word: str) -> str:
    return _NUMBERS.get(word.lower()) or folded(word).replace(",", "").removesuffix("s")


def _is_a_claim(match: re.Match[str]) -> bool:
    word = match[0]
    if word[0].isdigit() or word.lower() in _NUMBERS:
        return True
    if not word[0].isupper() or word.lower() in _OPENERS:
        return False
    return not (opens_a_sentence(match.string, match.start()) and re.fullmatch(r"\w{4,}(?:ly|ing|ed)", word))
