"""The one shape that every recap has, and that every format draws. All of its strings are plain text.

A string is either all someone's own words, or else our English, in which any words with right-to-left letters stand
between U+2068 and U+2069.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, Literal, NamedTuple, NotRequired, TypeVar

from typing_extensions import TypedDict

from projections.markup.tree import Tree
from projections.visibility import Edition

T = TypeVar("T")

Length = Literal["brief", "summary", "full"]
Scope = Literal["session", "previously", "since", "story", "book", "arc", "sheet", "npc"]
Layout = Literal["prose", "list", "facts"]
Tone = Literal["situation", "secret", "summary"]
Kind = Literal[
    "foreword",
    "attendance",
    "turning_points",
    "scene",
    "interlude",
    "unsummed",
    "new",
    "stopped",
    "changes",
    "threads",
    "chapter",
    "contents",
    "cast",
    "sheet",
    "arc",
    "luck",
    "summary",
    "cover",
    "page",
]


class Portrait(TypedDict):
    id: str  # One of the campaign's own images.
    alt: str


class Passage(TypedDict):
    """It is read in this order: lead, text, note, quote, coda."""

    lead: NotRequired[str]  # Who speaks, or what the text is about.
    text: str
    tree: NotRequired[Tree]  # The text with its markup, if it was written in Markdown.
    note: NotRequired[str]
    quote: NotRequired[str]  # A roll's narration.
    coda: NotRequired[str]
    action: NotRequired[int]  # Its source.
    tone: NotRequired[Tone]
    pinned: NotRequired[bool]
    target: NotRequired[str]  # The id of the section that it points to.
    image: NotRequired[Portrait]


class Point(TypedDict):
    action: int
    value: float


class Rule(TypedDict):
    y: float
    label: str


class Mark(TypedDict):
    x: float
    label: str


class Chart(TypedDict):
    """Laid out once, so that the page and the browser draw the same picture."""

    title: str
    width: int
    height: int
    line: str  # The `points` of an SVG polyline.
    rules: list[Rule]
    marks: list[Mark]  # Where sessions begin.
    points: list[Point]


class Section(TypedDict):
    kind: Kind
    layout: Layout
    level: Literal[2, 3]
    heading: NotRequired[str]
    action: NotRequired[int]
    id: NotRequired[str]
    passages: Sequence[Passage]
    chart: NotRequired[Chart]


class Head(TypedDict):
    scope: Scope
    title: str
    subtitle: str
    edition: Edition
    length: NotRequired[Length]
    session: NotRequired[int]
    at: NotRequired[str]
    attendance: NotRequired[list[str]]
    unsummed: NotRequired[int]  # How many of its scenes have no summary.


class Recap(Head):
    """A document as JSON."""

    sections: list[Section]


class Document(NamedTuple):
    head: Head
    sections: Iterable[Section]  # A book's are made as they are read, so they can be read only once.


class Deferred(Sequence[Passage], Generic[T]):
    """Passages that are made as they are read, so that only one long one is ever in memory."""

    def __init__(self, make: Callable[[T], Passage], sources: Iterable[T]) -> None:
        self._make, self._sources = make, list(sources)

    def __len__(self) -> int:
        return len(self._sources)

    def __iter__(self) -> Iterator[Passage]:
        return map(self._make, self._sources)

    def __getitem__(self, index: Any) -> Any:
        return self._make(self._sources[index])


def sourced(passage: Passage, action: int | None) -> Passage:
    return {**passage, "action": action} if action else passage


def section(kind: Kind, heading: str | None, passages: Iterable[Passage], layout: Layout = "prose") -> list[Section]:
    """One section, or none if it would be empty."""
    passages = passages if isinstance(passages, Deferred) else list(passages)
    made: Section = {"kind": kind, "layout": layout, "level": 2, "passages": passages}
    if heading:
        made["heading"] = heading
    return [made] if made["passages"] else []


def chapter(heading: str, id: str, sections: Iterable[Section]) -> list[Section]:
    """Sections under one heading, which appears only if they do."""
    within: list[Section] = [{**each, "level": 3} for each in sections]
    opening: Section = {"kind": "chapter", "layout": "prose", "level": 2, "heading": heading, "id": id, "passages": []}
    return [opening, *within] if within else []
