"""Words as search sees them, in any script. The databases only ever match tokens that were made here."""

import re
import unicodedata
from itertools import groupby

_APOSTROPHES = "'’‘ʼʻ`´′"
# Letters whose stroke or ligature Unicode does not treat as an accent, and the apostrophes, made one.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys(_APOSTROPHES, "'")
)
# Accents, Hebrew and Arabic vowel points, soft hyphens, joiners and variation selectors.
_IGNORED = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u064b-\u065f\u00ad\u200c\u200d\ufe00-\ufe0f]")
# Scripts that put no spaces between words: Thai, Lao, Tibetan, Myanmar, Khmer, Japanese, Chinese; and Korean.
_UNSPACED = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3005\u3040-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff]")
_ASCII_WORD = re.compile(r"[a-z0-9']+")
_LONGEST = 60
SNIPPET = 240


def folded(text: str) -> str:
    """Without case, accents or kinds of apostrophe."""
    if text.isascii():
        return text.lower().replace("`", "'")
    decomposed = unicodedata.normalize("NFKD", text.translate(_PLAIN)).casefold()
    return unicodedata.normalize("NFC", _IGNORED.sub("", decomposed).translate(_PLAIN))


def terms_of(query: str) -> list[str]:
    """Each must begin one of a text's tokens. Any query is valid: one with no words has no terms."""
    terms = []
    for kind, run in _runs(folded(query)):
        if kind == "unspaced":
            terms += _pairs(run)[: max(1, len(run) - 1)]
        else:
            terms += run if kind == "symbol" else [run.removesuffix("'s").replace("'", "")[:_LONGEST]]
    return list(dict.fromkeys(filter(None, terms)))


def tokens_of(text: str) -> list[str]:
    tokens = []
    for kind, run in _runs(folded(text)):
        if kind == "unspaced":
            tokens += _pairs(run)
        elif kind == "symbol":
            tokens += run
        else:  # O'Rourke is found by o'rourke, orourke and rourke.
            tokens += (word[:_LONGEST] for word in (run.replace("'", ""), *run.split("'")[1:]))
    return list(dict.fromkeys(filter(None, tokens)))


def snippet(text: str, terms: list[str]) -> str:
    """A short stretch of the text round its first match."""
    if len(text) <= SNIPPET:
        return text
    step = SNIPPET // 4
    windows = ((start, folded(text[start : start + 2 * step]).replace("'", "")) for start in range(0, len(text), step))
    found = next((start for start, window in windows if terms[0] in window), 0)
    start = max(0, min(found - step, len(text) - SNIPPET))
    end = start + SNIPPET
    if start and (space := text.find(" ", start, start + 20)) >= 0:
        start = space + 1
    if end < len(text) and (space := text.rfind(" ", end - 20, end)) >= 0:
        end = space
    return f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}"


def _runs(text: str) -> list[tuple[str, str]]:
    if text.isascii():
        return [("word", word) for word in _ASCII_WORD.findall(text)]
    return [(kind, "".join(run)) for kind, run in groupby(text, _kind) if kind]


def _kind(character: str) -> str:
    category = unicodedata.category(character)
    if category[0] in "LMN" or character == "'":
        return "unspaced" if _UNSPACED.match(character) else "word"
    return "symbol" if category == "So" else ""


def _pairs(run: str) -> list[str]:
    """Overlapping pairs, and the last character alone, so that any part of the run can be found."""
    return [run[index : index + 2] for index in range(len(run))]
