"""Which parts of a sentence are ours, and which are a name or someone's words.

A sentence is put together as a string, in which marks stand round the names and words. Each mark starts with NUL, the
one character that `domain.text` lets nobody type, so no text can be mistaken for a mark. `sentence` takes them out.
"""

import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from domain.direction import isolated
from projections.markup.tree import Tree

Kind = Literal["name", "words"]

_NAME, _WORDS, _END = "\0\1", "\0\2", "\0\3"
_MARK = re.compile("\0.")
_KINDS: dict[str, Kind] = {_NAME[1]: "name", _WORDS[1]: "words"}


class Part(TypedDict):
    """A stretch of a text, counted in code points, that a person wrote. It keeps its own direction."""

    kind: Kind
    start: int
    end: int
    tree: NotRequired[Tree]  # If they are Markdown: what to show in their place.


class Sentence(NamedTuple):
    text: str
    parts: list[Part]  # In order. What lies between them is ours.

    def isolated(self) -> str:
        """For a reader that takes only text, such as a terminal."""
        pieces, done = list[str](), 0
        for part in self.parts:
            pieces += self.text[done : part["start"]], isolated(self.text[part["start"] : part["end"]])
            done = part["end"]
        return "".join(pieces) + self.text[done:]


def marked(words: str) -> str:
    return f"{_WORDS}{words}{_END}"


def as_name(words: str) -> str:
    """The same words, marked as a name if they were marked at all."""
    return words.replace(_WORDS, _NAME, 1)


def sentence(text: str) -> Sentence:
    """Take the marks out of a text, and say where they were."""
    first, *rest = text.split("\0")
    pieces, parts, start = [first], list[Part](), len(first)
    for piece in rest:
        pieces.append(piece[1:])
        end = start + len(pieces[-1])
        if kind := _KINDS.get(piece[:1]):
            parts.append({"kind": kind, "start": start, "end": end})
        start = end
    return Sentence("".join(pieces), parts)


def plain(text: str) -> str:
    return _MARK.sub("", text) if "\0" in text else text


def within(text: str, change: Callable[[str], str]) -> str:
    """Apply a change such as `str.strip` inside any marks at the two ends of a text."""
    if "\0" not in text:
        return change(text)
    opening = text[:2] if text.startswith((_NAME, _WORDS)) else ""
    closing = _END if text.endswith(_END) else ""
    return opening + change(text.removeprefix(opening).removesuffix(closing)) + closing


def clipped(parts: Iterable[Part], start: int, end: int, shift: int = 0) -> list[Part]:
    """The parts of `text[start:end]`, once that stands at `shift` in another text."""
    shift -= start
    return [
        {"kind": part["kind"], "start": max(part["start"], start) + shift, "end": min(part["end"], end) + shift}
        for part in parts
        if part["start"] < end and part["end"] > start
    ]
