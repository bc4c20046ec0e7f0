"""Which totals a row of a random table is for, as in `3`, `01-05`, `96-00`, `12+` or `1, 2`."""

import re
from math import inf
from typing import NamedTuple

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−﹣－~〜～", "-") | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", " "))
_NUMBER = r"[-+]?(?:[0-9]{1,2},000|[0-9]{1,7})(?![0-9])%?"
_UP = r"\+|(?:or|and|&) (?:more|higher|above|over|up|greater|better)"
_DOWN = r"(?:or|and|&) (?:less|lower|below|under|fewer)"
_SPAN = re.compile(
    rf"(?P<sign>[≤≥]|[<>]=?|up to|under|below|over|above) ?(?P<bound>{_NUMBER})"
    rf"|(?P<first>{_NUMBER})(?: ?(?:--??|to|through|\.\.\.?|…) ?(?P<last>{_NUMBER})"
    rf"| ?(?P<up>{_UP})|(?P<down> ?{_DOWN}|-(?=[\s:)]|$)))?"
)
_ANY_SPAN = re.sub(r"\?P<\w+>", "?:", _SPAN.pattern)
_KEY = rf"(?:on an? |on |roll )?[(\[]?(?P<key>(?:{_ANY_SPAN})(?:(?: ?[,;/&] ?|,? or |,? and )(?:{_ANY_SPAN})){{0,30}})"
_CELL = re.compile(rf"{_KEY}(?P<dash> -)?[.:)\]]*", re.IGNORECASE)
# Times, dates and decimals open many a line, and are no keys.
_LINE = re.compile(
    rf"{_KEY}(?![-:.,/][0-9]+(?![0-9d]))(?:(?P<mark>(?:\s*(?:[:)\]|=→]|[-.,](?![0-9]+\b))>?)+)\s*|\s+|$)",
    re.IGNORECASE,
)
_LONGEST_KEY = 120


class Span(NamedTuple):
    least: float
    most: float


class Key(NamedTuple):
    written: str
    spans: tuple[Span, ...]

    @property
    def is_range(self) -> bool:
        return len(self.spans) > 1 or any(span.least != span.most for span in self.spans)


class KeyedLine(NamedTuple):
    """A list's item, split after the key that it opens with."""

    key: Key
    text: str
    is_marked: bool  # By a colon or the like. Otherwise the number may be a count, as in “3 wolves”.


def key_of(cell: str) -> Key | None:
    found = _CELL.fullmatch(" ".join(cell[:_LONGEST_KEY].translate(_DASHES).split()))
    return Key(cell.strip(), _spans(found["key"] + ("-" if found["dash"] else ""))) if found else None


def keyed_lines(items: list[str]) -> list[KeyedLine | None]:
    """One `6-` means “6 or less”. Where several items have such a dash, it only sets the number off."""
    found = [_LINE.match(re.sub(r"\s", " ", item[:_LONGEST_KEY].translate(_DASHES))) for item in items]
    dash = "-" if sum(each["key"].endswith("-") for each in found if each) > 1 else ""

    def line(item: str, each: re.Match[str]) -> KeyedLine:
        key = Key(item[each.start("key") : each.end("key")], _spans(each["key"].removesuffix(dash)))
        return KeyedLine(key, item[each.end() :], bool(each["mark"]) or each["key"].endswith("-"))

    return [line(item, each) if each else None for item, each in zip(items, found, strict=True)]


def _spans(key: str) -> tuple[Span, ...]:
    return tuple(map(_span, _SPAN.finditer(re.sub(r"(?<![0-9])(10?),000", r"\g<1>000", key.lower()).replace("%", ""))))


def _span(found: re.Match[str]) -> Span:
    if sign := found["sign"]:
        bound = _number(found["bound"])
        if sign in ("≤", "<=", "up to", "<", "under", "below"):
            return Span(-inf, bound - (sign in ("<", "under", "below")))
        return Span(bound + (sign in (">", "over", "above")), inf)
    if found["last"]:
        least, most = (int(found[end].replace(",", "")) for end in ("first", "last"))
        return Span(least, 10 ** len(found["last"]) if most == 0 < least else most)
    number = _number(found["first"])
    return Span(-inf if found["down"] else number, inf if found["up"] else number)


def _number(digits: str) -> int:
    """Percentile dice show 100 as 00."""
    return {"00": 100, "000": 1_000}.get(digits) or int(digits.replace(",", ""))
