"""The names that a session's lines have: runs of words with a capital where no sentence begins."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from projections.prose.cutting import opens_a_sentence
from projections.recap.condensing.vocabulary import EMPTY, TALK
from projections.wrap_up.source import Said

_CAPITALS = "".join(filter(str.isupper, map(chr, range(0x2000))))
_NAME = (
    rf"(?:(?:Mrs?|Ms|Dr|St)\. |[{_CAPITALS}]['’])?[{_CAPITALS}][^\W\d_{_CAPITALS}][^\W\d_]{{0,40}}"
    r"(?:['’-](?!(?:s|ll|d|ve|re|m|t)\b)[^\W\d_]{1,40}){0,3}"
)
_RUN = re.compile(rf"(?<![\w'’-]){_NAME}(?: (?:(?:of|de|van|von|the|of the) )?{_NAME}){{0,5}}(?!\w)")
_NO_NAMES = EMPTY | TALK | {f"{day}day" for day in ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun")}
_BY_THE_GM = 3  # A name that the GM uses is more often the story's than one that a player does.


class Heard(NamedTuple):
    name: str
    words: list[str]  # Those of its words that are used only as names.
    line: Said  # The first that says it, and a GM's if any does.


def names_heard(lines: Iterable[Said]) -> Iterator[Heard]:
    """The most used first, each in the fullest form in which it is often said."""
    lines = list(lines)
    lower = Counter(word for line in lines for word in re.findall(r"[^\W\d_]+", line.words) if word.islower())
    weights, forms, first = Counter[str](), Counter[str](), dict[str, Said]()
    for line in lines:
        for run in _RUN.finditer(line.words):
            words = [word for word in run[0].split() if word[0].isupper()]
            is_first = opens_a_sentence(line.words, run.start())
            if is_first and (words[0].lower() in lower or words[0].lower() in EMPTY) and words[1:]:
                words, is_first = words[1:], False
            name = run[0][run[0].index(words[0]) :]
            weights.update(dict.fromkeys(words[is_first:], _BY_THE_GM if line.by_gm else 1))
            forms[name] += 1
            if name not in first or (line.by_gm and not first[name].by_gm):
                first[name] = line
    is_a_name = {
        word for word, weight in weights.items() if weight > 2 * lower[word.lower()] and word.lower() not in _NO_NAMES
    }
    having: dict[str, list[str]] = {}
    for name in forms:
        for word in name.split():
            having.setdefault(word, []).append(name)
    used: set[str] = set()
    for word, _ in weights.most_common():
        if word in is_a_name and word not in used:
            name = max(having[word], key=lambda name: (forms[name] * len(name.split()) ** 2, len(name)))
            used.update(name.split())
            yield Heard(name, [each for each in name.split() if each in is_a_name], first[name])
