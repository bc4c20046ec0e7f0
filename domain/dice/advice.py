"""What was probably meant by text that is not this notation, and whether words after a formula are only words."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from domain.dice.scanner import MINUS
from domain.direction import isolated
from domain.refusal import Refusal

T = TypeVar("T")
Spellings = Mapping[str, str]  # From a whole formula to what it is for, which may go without saying.

_MOST_MENDS = 3  # To one text, in search of a spelling that is accepted.
_MOST_SPELLINGS = 6
_SIGN = rf"(?:\+|{MINUS})"
_WORDS = r"[^\W\d_]+(?:[ '’][^\W\d_]+)*"
_EDGE = re.compile(  # “Create an advantage” asks for no second die.
    r"(?:\b(?:with|at) |w/ ?|\(|-)?(?<!\ban )(?<!\bthe )(?<!\btake )"
    r"\b(?:(dis)(?:adv(?:antage)?)?|adv(?:antage)?)\b\)?",
    re.IGNORECASE,
)
_ONE_DIE = re.compile(r"(?<![\w\[])1?[dw]([0-9]+)", re.IGNORECASE)
_NOTATION = re.compile(
    rf"""^(?:[^\w\s"“‘'«„(¿¡@\U0001f000-\U0001faff\u2600-\u26ff]|{_SIGN})  # It opens with an operator,
    | ^\(?[0-9]+(?![0-9]|st|nd|rd|th|[ºª°])  # a number, a modifier, or
    | ^(?:[a-z]{{1,3}}[0-9]|(?:[defkrstx]|i[er]|[kd][hl]|r[aor]|c[fs]|s[ad]|xo|m[ai]|min|max)(?:\s*[0-9]|$))
    | ^(?:i?e|x|plus|minus|times|twice|half|halved|doubled?|explod\w+|re-?roll\w*)(?!\S)  # an operation's name.
    | (?<![^\W_])(?:[0-9]*[dw](?:[0-9]|%|f\b)|(?:[tfexk]|ie|[kd][hl]|r[or])[0-9]+\b)  # Further on it has dice,
    | (?:[+*×÷<>=≤≥＋]|(?<![\w])(?:{MINUS}|/|x))\s*[0-9] | \s\+ | [^\W\d]{MINUS}[0-9]  # arithmetic,
    | \b(?:vs\.?|versus|dc|ac|tn|plus|minus|times|(?:divided|multiplied)\ by|target|difficulty)\s*[0-9]+\b  # a test,
    | \b(?:against|to\ beat)\s*[0-9]+\W*$
    | \b(?:keep|drop|take)\w*\s+(?:the\s+)?(?:[0-9]|(?:high|low)(?:e[rs]t?)?\b|best\b|worst\b)  # or a choice of dice.
    """,
    re.IGNORECASE | re.VERBOSE,
)
# What other tools and plain English write straight after some dice, and what is written here.
_RESPELLINGS = (
    (r"t ?([0-9]+)", r">=\1"),
    (r"(?:i?e|xo?|!|explod(?:es?|ing)(?: on)?) ?([0-9]+)", r"x>=\1"),
    (r"(?:i?e|xo?|explod(?:es?|ing))\b", "!"),
    (r"(?:ir|re-?roll) ?([0-9]+)s?", r"r\1"),
    (r"(k|d)(?:eep|rop) (?:the )?(h|l)(?:igh|ow)(?:est|er)? ?([0-9]*)", r"\1\2\3"),
    (r"keep ([0-9]+)", r"kh\1"),
    (r"(?:drop |pl)([0-9]+)", r"dl\1"),
    (r"plus\b", " +"),
    (r"minus\b", " -"),
    (r"times\b", " *"),
    (r"(?:against|to beat|target|difficulty|ac|tn) ?(?=[0-9])", " vs "),
    (r"([0-9]*d[0-9%f]|[0-9]+$)", r" + \1"),
)


class UnreadableError(Exception):
    def __init__(self, why: str, at: int, guesses: Spellings, last_resort: Spellings) -> None:
        self.why, self.at, self.guesses, self.last_resort = why, at, guesses, last_resort


def advised(reader: Callable[[str], T], text: str, field: str) -> T:
    """Read a text, or refuse it with the place of its fault and the spellings that would be accepted."""
    try:
        return reader(text)
    except UnreadableError as fault:
        why, at, spellings = fault.why, fault.at, _accepted(reader, fault, _MOST_MENDS)
    rest = text[at:].rstrip()
    shown = isolated(rest if len(rest) <= 20 else f"{rest[:20]}…")
    place = f"At character {at + 1}, “{shown}”" if rest else "At the end of the formula"
    advice = ", or ".join(f"“{isolated(each)}” {use}".rstrip() for each, use in spellings.items())
    message = f"{place}: {why[0].lower()}{why[1:]}{f' Write {advice}.' if advice else ''}"
    raise Refusal("bad_formula", message, field=field, at=at, **({"spellings": list(spellings)} if spellings else {}))


def _accepted(reader: Callable[[str], object], fault: UnreadableError, mends: int) -> Spellings:
    """Every guess is tried, and one with a further fault is mended in its turn."""
    found: dict[str, str] = {}
    for guesses in (fault.guesses, fault.last_resort):
        for guess, use in guesses.items() if mends and not found else ():
            try:
                reader(guess)
                found[guess.strip()] = use
            except UnreadableError as further:
                found |= {each: use or its for each, its in _accepted(reader, further, mends - 1).items()}
    return dict(list(found.items())[:_MOST_SPELLINGS])


def looks_like_notation(words: str) -> bool:
    return bool(_NOTATION.search(words) or _EDGE.search(words))


def spellings_of(formula: str, rest: str, is_apart: bool) -> Spellings:
    """For a good formula, and the rest of the text, which does not go on from it."""
    return dict.fromkeys(_guesses(formula, rest, is_apart), "")


def spellings_for_name(before: str, rest: str) -> Spellings:
    """For a word where a number should be, as in `2d6 + Cool`."""
    if name := re.match(r"@?([^\W\d_]+)", rest):
        return {f"{before}1[{name[1]}]{rest[name.end() :]}": "with its number in place of the 1"}
    return {}


def spellings_with_dice_first(text: str) -> Spellings:
    """For words before the dice, or a number of throws, as in `6x 4d6`."""
    found = re.fullmatch(rf"(?:[0-9]+ ?[x# ]|({_WORDS}):? ) ?([0-9]*d[0-9%f].*)", text.strip(), re.IGNORECASE)
    return {f"{found[2]} # {found[1]}" if found[1] else found[2]: ""} if found else {}


def _guesses(formula: str, rest: str, is_apart: bool) -> Iterator[str]:
    if (edge := _EDGE.search(rest)) and _ONE_DIE.search(formula):
        twice = _ONE_DIE.sub(rf"2d\1k{'l' if edge[1] else 'h'}1", formula, count=1)
        yield " ".join([twice, *_EDGE.sub("", rest, count=1).split()])
        return
    for spelling, usual in _RESPELLINGS:
        if found := re.match(spelling, rest, re.IGNORECASE):
            yield formula + found.expand(usual).lower() + rest[found.end() :]
            return
    labelled = re.sub(rf"(?:^|(?<=[0-9%!]) )({_WORDS}?)(?= ?{_SIGN}| vs | dc |$)", r"[\1]", rest)
    if is_apart and labelled.startswith("[") and labelled != rest:
        yield formula + labelled
