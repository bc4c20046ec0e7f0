"""Letters as search compares them, and the runs that they form."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain
from typing import Literal, TypeVar

T = TypeVar("T")
Kind = Literal["word", "unspaced", "symbol"]

_SPELLINGS = (
    # Strokes and ligatures, which Unicode does not treat as accents.
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ß": "ss"}
    # Letters that Arabic, Persian and Urdu keyboards type differently.
    | dict(zip("یےکۀەہھةٱ", "ييكههههها", strict=True))
    # Hebrew's final forms.
    | dict(zip("ךםןףץ", "כמנפצ", strict=True))
    | dict(zip("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "0123456789" * 2, strict=True))
    | dict.fromkeys("'’‘ʼʻ`´′׳", "'")
)
_PLAIN = str.maketrans({a.upper(): b.capitalize() for a, b in _SPELLINGS.items() if a not in "ıß"} | _SPELLINGS)
# Accents, Hebrew and Arabic vowel points, the Arabic stretch, soft hyphens, joiners and variation selectors.
_IGNORED = re.compile(
    "[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u0640\u064b-\u065f\u0670\u00ad\u200c\u200d\ufe00-\ufe0f]"
)
# Scripts that put no spaces between words: Thai, Lao, Tibetan, Myanmar, Khmer, Japanese, Chinese; and Korean.
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3005\u3040-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff]")
_ASCII_WORD = re.compile(r"[a-z0-9']+")
_KINDS: dict[str, Kind] = {"w": "word", "u": "unspaced", "s": "symbol"}
_MOST_REMEMBERED, _LONGEST_REMEMBERED = 1 << 15, 40


def unaccented(text: str) -> str:
    """With one spelling for each letter and one kind of apostrophe, in its own case."""
    if text.isascii():
        return text.replace("`", "'")
    decomposed = unicodedata.normalize("NFKD", text.translate(_PLAIN))
    return unicodedata.normalize("NFC", _IGNORED.sub("", decomposed).translate(_PLAIN))


def folded(text: str) -> str:
    """Also without case. Many write a final ي as ى, though the two can tell a name from a word."""
    return unaccented(text).casefold().replace("ى", "ي")


def folded_words(text: str) -> str:
    """Also with single spaces, for comparing with a name that someone has typed."""
    return " ".join(folded(text).split())


def runs_in(text: str) -> Iterator[tuple[Kind, str]]:
    """The words of a text, folded; its stretches of unspaced script; and each symbol."""
    text = folded(text)
    if text.isascii():
        return (("word", run) for run in _ASCII_WORD.findall(text))
    runs = re.finditer("w+|u+|s", "".join(map(_initial, text)))
    return ((_KINDS[run[0][0]], text[run.start() : run.end()]) for run in runs)


class ByWord(dict[str, tuple[T, ...]]):
    """Makes something of a text a word at a time, and remembers what it made of each, since most words come again."""

    def __init__(self, make: Callable[[str], Iterable[T]]) -> None:
        self._make = make

    def __call__(self, text: str) -> Iterator[T]:
        return chain.from_iterable(map(self.__getitem__, text.split()))

    def __missing__(self, word: str) -> tuple[T, ...]:
        made = tuple(self._make(word))
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        return self.setdefault(word, made) if len(word) <= _LONGEST_REMEMBERED else made


def kind_of(character: str) -> Kind | None:
    """None for a space or punctuation, and for no character at all."""
    return _KINDS.get(_initial(character)) if character else None


@lru_cache(maxsize=1 << 15)
def _initial(character: str) -> str:
    category = unicodedata.category(character)
    if category[0] in "LMN" or character == "'":
        return "u" if _UNSPACED.match(character) else "w"
    return "s" if category == "So" else " "
