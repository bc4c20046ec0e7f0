"""People's words, divided where they can be quoted without harm."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_SHORT_SPEECH = 160  # Characters. A quotation is not divided before this.

_CLOSERS = "\"'”’»›」』)）\\]"
_END = re.compile(rf"[.!?…؟।]+[{_CLOSERS}]*(?=\s)|[。！？]+[{_CLOSERS}]*|\n")
_ABBREVIATION = re.compile(r"\b(Mrs?|Ms|Dr|St|Lt|Sgt|Capt|Prof|vs|e\.g|i\.e|[A-HJ-Z])\.$")
_QUOTATION_MARK = re.compile('["“”„«»「」]')
_PAIRS = {'"': '"', "“": "”", "„": "“", "«": "»", "「": "」"}


class Sentence(NamedTuple):
    text: str  # Exactly as typed, with the space that follows it.
    opened: str = ""  # The mark that began a quotation which is under way at its start.
    unclosed: str = ""  # Likewise, at its end.
    cut: bool = False


def sentences_in(text: str, longest: int = 420) -> Iterator[Sentence]:
    """One that is too long is cut short."""
    start = scanned = 0
    opened = unclosed = ""
    for end in _ends(text):
        unclosed, scanned = _quotation_after(text[scanned:end], unclosed), end
        ends_paragraph = "\n" in text[end - 1] or end == len(text)
        if unclosed and not ends_paragraph and end - start < _SHORT_SPEECH:
            continue
        if (words := text[start:end]).strip():
            yield _bounded(Sentence(words, opened, unclosed), longest)
        start, opened = end, "" if ends_paragraph else unclosed
        unclosed = opened


def quotation(run: Sequence[Sentence]) -> str:
    """Neighbouring sentences as one passage. Part of a speech gets its marks back, so that it is not taken for fact."""
    words = " ".join("".join(each.text + "… " * each.cut for each in run).split())
    return run[0].opened + words + _PAIRS.get(run[-1].unclosed, "")


def _ends(text: str) -> Iterator[int]:
    """Where each sentence ends, with the space after it."""
    for match in re.finditer(rf"({_END.pattern})\s*", text):
        mark, following = match[1], text[match.end() : match.end() + 1]
        runs_on = mark not in ".!?\n" and following.islower()  # As in: “Run!” she says.
        if not runs_on and not _ABBREVIATION.search(text, max(0, match.start() - 5), match.end(1)):
            yield match.end()
    yield len(text)


def _quotation_after(text: str, opened: str) -> str:
    for mark in _QUOTATION_MARK.findall(text):
        if opened and mark == _PAIRS[opened]:
            opened = ""
        elif not opened and mark in _PAIRS:
            opened = mark
    return opened


def _bounded(sentence: Sentence, longest: int) -> Sentence:
    if len(sentence.text) <= longest:
        return sentence
    text = sentence.text[:longest]
    text = text[: text.rindex(" ")] if " " in text[longest // 2 :] else text
    return Sentence(text, sentence.opened, _quotation_after(text, sentence.opened), cut=True)
