"""Whether a text has a name in it: the whole name, in order, and used as a name.

The word index finds the candidates, by `terms_for`, and `names_in` judges each.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from projections.search import english
from projections.search.forms import ARABIC_PREFIXES, HEBREW_PREFIXES
from projections.search.letters import ByWord, kind_of, unaccented
from projections.search.tokens import Term, terms_in, tokens_of

_BETWEEN_WORDS = re.compile(r"([\s\-‐–,.·・]+)")
_ARABIC, _HEBREW, _HANGUL = re.compile("[ء-ي]"), re.compile("[א-ת]"), re.compile("[가-힣]")
_KATAKANA, _HAN = re.compile("[ァ-ヺー]"), re.compile("[\u3400-\u9fff\U00020000-\U0003ffff]")
# How the particles and titles that Korean joins to a name begin.
_PARTICLES = re.compile(
    "[이가은는을를의에와과도만로으랑아야씨님께라였입네들나요예다]|한테|하고|부터|까지|처럼|보다|조차|마저"
)
# Russian and Ukrainian names and adjectives change their endings with their case.
_DECLINED = re.compile("([а-яіє']{3,}?)(?:[ыи]и|ая|[аяоеыиь])?", re.IGNORECASE)
_CASE_ENDING = "(?:[аяуюеыиіоь]|[оеє][мию]|[ое]ві|[ыи][имхе]|[ое](?:го|му)|ая|ую)?"


def name_key(name: str) -> str:
    """What two spellings of one title share, for following a link. Accents count, but case and spacing do not."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def terms_for(name: str) -> list[Term]:
    """Every text that has the name has all of these. A name with no terms is never found."""
    return terms_in(" ".join(map(_root, _pieces(name)[::2])))


def names_in(text: str, names: Iterable[str]) -> bool:
    text = unaccented(text)
    return any(any(places_of(name, text)) for name in names)


def places_of(name: str, text: str) -> Iterator[tuple[int, int]]:
    """Where it starts and ends, in a text that is already `unaccented`."""
    if not keys_of(name):
        return
    start, plain_name = 0, unaccented(name)
    while found := _pattern(name).search(text, start):
        before, after = text[max(0, found.start() - 200) : found.start()], text[found.end() : found.end() + 20]
        if _stands_alone(before, found[0], after) and english.is_used_as_name(plain_name, before, found[0], after):
            yield found.span()
        start = found.start() + 1


@lru_cache(maxsize=4_096)
def keys_of(name: str) -> frozenset[str]:
    """Every text that has the name has all of these among its `keys_in`."""
    return frozenset(_key(term.start or term.whole[0]) for term in terms_for(name))


@ByWord
def keys_in(text: str) -> set[str]:
    return {*map(_key, tokens_of(text)), *(letter for letter in text if kind_of(letter) == "unspaced")}


def _key(word: str) -> str:
    return word[:3] if _DECLINED.fullmatch(word) else word


def _pieces(name: str) -> list[str]:
    """Its words, with what lies between them at the odd places. A text may leave out the article."""
    return _BETWEEN_WORDS.split(english.without_article(unaccented(name)).strip(" .,-"))


def _root(word: str) -> str:
    if declined := _DECLINED.fullmatch(word):
        return declined[1]
    return word


@lru_cache(maxsize=1_000)
def _pattern(name: str) -> re.Pattern[str]:
    pieces, pattern = _pieces(name), ""
    for gap, word in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        if gap:  # Only unspaced scripts may close it.
            pattern += f"[-‐– ·・{re.escape(gap)}]{{{int(kind_of(word[:1]) != 'unspaced')},4}}"
        pattern += re.escape(_root(word)) + (_CASE_ENDING if _DECLINED.fullmatch(word) else "")
    return re.compile(re.sub("^ال", "(?:ال|(?<=ل)ل)", pattern), re.IGNORECASE)


def _stands_alone(before: str, found: str, after: str) -> bool:
    """Whether the letters found are a word of their own, and not part of a longer one."""
    for script, prefixes in ((_ARABIC, ARABIC_PREFIXES), (_HEBREW, HEBREW_PREFIXES)):
        if script.match(found):
            before = re.sub(rf"(?<!\w)(?:{prefixes})$", "", before)
    if _HANGUL.match(found[-1]) and _PARTICLES.match(after):
        after = ""
    if re.match(r"'t\b", after, re.IGNORECASE):  # Don is not in "don't".
        return False
    return not (_joins(found[0], before[-1:], len(found)) or _joins(found[-1], after[:1], len(found)))


def _joins(edge: str, neighbour: str, length: int) -> bool:
    if kind_of(edge) == "word":
        return kind_of(neighbour) == "word" and neighbour != "'"
    # Without spaces, only these scripts show where a word ends. One Chinese character is part of too many words.
    scripts = (_HANGUL, _KATAKANA, _HAN) if length == 1 else (_HANGUL, _KATAKANA)
    return any(script.match(edge) and script.match(neighbour) for script in scripts)
