"""The dialect: CommonMark without HTML, with tables, tasks and bare addresses, and with Obsidian's links.

The library reads plain CommonMark, so the text is first changed where the dialect differs. NUL, which nobody can type,
marks each sign that is put in, and `restored` takes them out again.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from pyromark import Options, events_with_range

MAX_DEPTH = 32
WIKILINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]|\n]{1,1000}?)(?:\\?\|(?P<label>[^\[\]\n]{0,1000}))?\]\]")
WEB_ADDRESS = re.compile(r"https?://[^/]|mailto:.", re.IGNORECASE)
IMAGE_ADDRESS = re.compile(r"image:([0-9a-f]{64})")
BARE_ADDRESS = re.compile(
    r"https?://\w(?:[^\s<>()\[\]\"“”«»、。，！？「」（）]|\([^\s<>()]*+\))*(?<![.,:;!?'’…*_~=\0])"
)
CALLOUT = re.compile(r"\[!(?P<kind>[\w-]{1,40})(?:\|[^\]\n]{0,200})?\](?P<fold>[+-]?) *")

_SECRET_CALLOUT = re.compile(
    r"\[!(?:(?:secrets?|hidden|private|[gd]m(?:only|notes?)?)(?![a-z])|spoiler"
    r"|[^\]\n]{1,240}\][+-]? *[*_]*[gd]m['’s]*[ -]only)",
    re.IGNORECASE,
)
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_PLAIN_PIPE = re.compile(r"\[\[[^\[\]|\n]{1,1000}+(?<!\\)(?=\|[^\[\]\n]{0,1000}+\]\])")
# What would begin HTML, or define a reference. People write "<sigh>" and "[Mara]: hello", and neither should vanish.
_NOT_OURS = re.compile(r"<(?<!\]\(<)(?![a-zA-Z][a-zA-Z0-9+.-]+:[^\s<>]*+>|[\w.+-]++@[\w.-]++>)|\](?=:)")
_OPTIONS = Options.ENABLE_STRIKETHROUGH | Options.ENABLE_TABLES | Options.ENABLE_TASKLISTS | Options.ENABLE_WIKILINKS
_INDENTED = {"Start": {"CodeBlock": "Indented"}}


class TooComplex(Exception):
    """The text has more parts, or nests more deeply, than the caps allow."""


def has_scheme(address: str) -> bool:
    return bool(_SCHEME.match(address))


def secret_callouts(text: str) -> Iterator[int]:
    """Where the marker of a callout such as `[!secret]` stands."""
    return (found.start() for found in _SECRET_CALLOUT.finditer(text))


def is_secret_callout(line: str) -> bool:
    return bool(_SECRET_CALLOUT.match(line))


def restored(text: str) -> str:
    return text.replace("\0\\", "").replace("\0", "")


class Scan:
    """The library's events for a text, and the way from their offsets back to places in it."""

    def __init__(self, text: str, most: int) -> None:
        self._most = most
        self._added = sorted(_additions(text))
        pieces, done = list[str](), 0
        for at, signs in self._added:
            pieces += text[done:at], signs
            done = at
        self._given = "".join(pieces) + text[done:]
        self.data = self._given.encode()
        self._dropped: list[tuple[int, int]] = []
        if ("    " in text or "\t" in text) and (indents := list(self._indents())):
            self._unindent(indents)

    def typed(self, start: int, end: int) -> str:
        return restored(self.data[start:end].decode())

    def places(self, offsets: Iterable[int]) -> dict[int, int]:
        """From offsets in `data` to places in the text."""
        given, places = self._given.encode(), {}
        done = count = 0
        for offset in sorted(set(offsets)):
            drops = bisect_right(self._dropped, offset, key=lambda drop: drop[0])
            end = offset + (self._dropped[drops - 1][1] if drops else 0)
            count += len(given[done:end].decode())
            places[offset], done = count, end
        added, shift = iter(self._added), 0
        addition = next(added, None)
        for offset, count in places.items():
            while addition and addition[0] + shift + len(addition[1]) <= count:
                shift += len(addition[1])
                addition = next(added, None)
            places[offset] = min(count - shift, addition[0]) if addition else count - shift
        return places

    def events(self) -> Iterator[Any]:
        try:
            events = iter(events_with_range(self.data.decode(), options=_OPTIONS))
            yield from islice(events, self._most)
            if next(events, None):
                raise TooComplex
        except BaseException as error:  # Rust's panics have no class that can be imported.
            if type(error).__name__ != "PanicException":
                raise
            raise TooComplex from None

    def _indents(self) -> Iterator[tuple[int, int]]:
        """People indent prose, which CommonMark takes for code."""
        inside = False
        for event, span in self.events():
            inside = event == _INDENTED or (inside and "Text" in event)
            if inside and "Text" in event and span["start"] < span["end"]:
                before = self.data[max(0, span["start"] - 4) : span["start"]]
                lead = 1 if before.endswith(b"\t") else len(before) - len(before.rstrip(b" \t"))
                line = self.data[span["start"] : span["end"]]
                yield span["start"] - lead, span["end"] - len(line.lstrip(b" \t"))

    def _unindent(self, indents: list[tuple[int, int]]) -> None:
        pieces, done, dropped = [], 0, 0
        for start, end in indents:
            start = max(start, done)
            pieces.append(self.data[done:start])
            self._dropped.append((start - dropped, dropped + end - start))
            done, dropped = end, dropped + end - start
        self.data = b"".join(pieces) + self.data[done:]


def _additions(text: str) -> Iterator[tuple[int, str]]:
    yield from ((found.end(), "\0") for found in _NOT_OURS.finditer(text))
    yield from ((found.end(), "\0\\") for found in _PLAIN_PIPE.finditer(text))  # Or it would end a table's cell.
    for address in (each for each in BARE_ADDRESS.finditer(text) if not text.endswith(("](", "<"), 0, each.start())):
        yield from ((address.start() + sign.start(), "\0\\") for sign in re.finditer(r"(?<!\\)[_~]", address[0]))
