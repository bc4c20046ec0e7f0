"""Dice among words: those that a table is to be rolled with, and those in its results."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from domain.dice.notation import parse
from domain.dice.terms import Term, written
from domain.refusal import Refusal

MOST_IN_A_RESULT = 8
_MOST_READ = 2_000  # Characters.

_POOL = r"[0-9]{0,7}d(?:[0-9]{1,7}|%|f)(?:!?(?:[kd][hl]|k)[0-9]{0,3})?(?:!?>=[0-9]{1,7})?(?![^\Wx])"
_FORMULA = re.compile(rf"(?<![^\W_]){_POOL}(?:(?: ?[-+−] ?|–)(?:{_POOL}|[0-9]{{1,7}}(?![^\Wx])))*")
_TIMES = r"(?: ?[x×*] ?[0-9]{1,7}(?:,[0-9]{3})*(?![0-9d]))"
_PART = rf"(?: ?[-+−] ?|–)(?:{_POOL}|[0-9]{{1,7}}(?![^\Wx])){_TIMES}?"
_AMOUNT = re.compile(rf"(?:\({_POOL}(?:{_PART})*\){_TIMES}|(?<![^\W_]){_POOL}{_TIMES}?)(?:{_PART})*")
_ROLL = r"\b(?:roll\w*|throw|(?<!hit )(?:die|dice\S{0,4}):|tira\w*|lanza\w*|lance\w*|würf\w*)"
_CALLED_FOR = re.compile(rf"{_ROLL}[:\s]+(?:[^\W\d]+\s+){{0,4}}[(\[]?$")
_SET_APART = re.compile(r"(?:^|[(\[\n])\s*$"), re.compile(r"\s*(?:[)\]:]|$)")
_A_FIELD = re.compile(r"\b(?:hit ?di[ec]e?|hp|damage|daño)\W*$")
_AN_AMOUNT = re.compile(r"\)?\s*(?:\w+ ){0,2}(?:damage|daño|hit points|hp|gp|times|rounds|minutes|hours|days)\b")
_UNKNOWN_PART = re.compile(
    r" ?(?:[+×*] ?\w+|x ?[0-9]+|[-−](?:[^\W\d]{3}|level|mod\w*)\b|(?:with|at) (?:dis)?advantage"
    r"|,? ?(?:and )?(?:keep|drop|take)\w* (?:the )?(?:high|low|best|worst)\w*)"
)
_ROOM = re.compile(r"^D[0-9]+[a-z]?\.\s|\b(?:[Rr]oom|[Aa]rea|[Hh]ex) D[0-9]+")
_COUNTS = {"one": "1", "two": "2", "three": "3", "four": "4"}
_SIDES = {"four": 4, "six": 6, "eight": 8, "ten": 10, "twelve": 12, "twenty": 20}
_SPELLINGS = (
    (r"percentile(?: dice| die)?", "d100"),
    *((rf"\b{word}[- ]sided (?:dice|die)", f"d{sides}") for word, sides in _SIDES.items()),
    *((rf"\b{word} (?=d[0-9])", count) for word, count in _COUNTS.items()),
    (r"(^|\(|roll )([0-9]) ?[x×]? ?(?=d[0-9])", r"\1\2"),
    (r"\b([0-9]*)w(?=(?:4|6|8|10|12|20|66|100)\b)", r"\1d"),  # As German writes them.
    (r"(d[0-9]+)['’]?s\b", r"\1"),
    (r"\bd00\b", "d100"),
    (r"(?<=[0-9]),? (?:plus|(?:and |then )?add(?:ing)?) (?:your |the )?", "+"),
    (r"(?<=[0-9]),? (?:minus|(?:and |then )?subtract(?:ing)?) (?:your |the )?", "-"),
)


class NamedDice(NamedTuple):
    """The dice that some words name for a table."""

    terms: tuple[Term, ...]
    problem: str | None = None


def dice_in_title(title: str) -> NamedDice | None:
    """As in “Weather (2d6)” or “d20 rumours”, though not “D4. The crypt”."""
    words = _respelt(_ROOM.sub("", title))
    return next((_named(found) for found in _FORMULA.finditer(words) if not _AN_AMOUNT.match(words, found.end())), None)


def dice_in_head(head: str) -> NamedDice | None:
    """A column's head is notation, so its `!` is no exclamation."""
    if (found := _FORMULA.search(_respelt(head))) is None:
        return None
    named, explodes = _named(found), found.string.startswith("!", found.end())
    return named._replace(problem="A table’s dice cannot explode.") if explodes else named


def dice_in_prose(text: str) -> NamedDice | None:
    """Those that it says to roll, or else sets apart. “It deals 2d6 damage” names none."""
    words, (before, after) = _respelt(text[-_MOST_READ:]), _SET_APART
    mentions = [(each, words[max(0, each.start() - 60) : each.start()]) for each in _FORMULA.finditer(words)]
    mentions = [(each, lead) for each, lead in mentions if not _AN_AMOUNT.match(words, each.end())]
    called = (each for each, lead in mentions if _CALLED_FOR.search(lead))
    free = ((each, lead) for each, lead in mentions if not _A_FIELD.search(lead))
    apart = (each for each, lead in free if before.search(lead) or after.match(words, each.end()))
    return _named(found) if (found := next(called, None) or next(apart, None)) else None


def throwable_in(result: str) -> list[str]:
    """Each formula once."""

    def formulas() -> Iterator[str]:
        for found in _AMOUNT.finditer(result[:_MOST_READ].lower()):
            with suppress(Refusal):
                yield written(parse(found[0].replace("x", "*").replace(",", "")))

    return list(dict.fromkeys(formulas()))[:MOST_IN_A_RESULT]


def _respelt(text: str) -> str:
    words = re.sub(r"[^\S\n]+", " ", text[:_MOST_READ].lower())
    for spelling, usual in _SPELLINGS if re.search("[dw][0-9]|sided|percentile", words) else ():
        words = re.sub(spelling, usual, words)
    return words


def _named(found: re.Match[str]) -> NamedDice:
    """A table's own rows say whether its d66 is read as digits."""
    try:
        terms = tuple(term.model_copy(update={"digits": None}) for term in parse(found[0]))
    except Refusal:
        return NamedDice((), f"“{found[0][:40]}” cannot be thrown.")
    if any(term.explodes for term in terms):
        return NamedDice(terms, "A table’s dice cannot explode.")
    if unknown := _UNKNOWN_PART.match(found.string, found.end()):
        part = unknown[0].strip(" ,")[:40]
        return NamedDice(terms, f"“{part}” changes the odds of {written(terms)}. Write one formula, such as 2d6+1.")
    return NamedDice(terms)
