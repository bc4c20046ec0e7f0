"""Pages as the rules know them: their names, their versions and who may see them. Their text stays in the log."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field, replace
from typing import Literal, NamedTuple

from domain.history.state import Numbers
from domain.immutable import immutable
from domain.turn import origin_of
from domain.vocabulary import Audience
from domain.wording import Source, Wording, Words

Kind = Literal["note", "npc", "place", "faction", "thing", "handout", "scene"]
AnyKind = Literal[Kind, "character"]  # A character's page is made with the character.

_FIRST_LINE = re.compile(r"[^\s\u200b-\u200d\u2060\ufeff][^\r\n]*")
_HEADLINE = 60
_CHUNK = 256


def headline(text: str) -> str:
    """The first line, shortened. It is the title of a note that was written without one."""
    line = found[0].rstrip() if (found := _FIRST_LINE.search(text)) else text
    return line if len(line) <= _HEADLINE else f"{line[:_HEADLINE].rsplit(' ', 1)[0]}…"


def read_title(title: Words, read: Wording) -> str:
    """A title that was cut from a text is cut again, in case that text was corrected."""
    return headline(read(title)) if title.field == "text" else read(title)


class Copy(NamedTuple):
    """A page as one audience has it."""

    kind: AnyKind
    title: Words
    aliases: tuple[Words, ...] = ()
    text: Source | None = None
    image: Words | None = None
    alt: Words | None = None
    secret: Source | None = None
    former: tuple[Words, ...] = ()  # Earlier titles, which serve as aliases.
    actions: tuple[int, ...] = ()  # One for each version.

    @property
    def version(self) -> int:
        return len(self.actions)

    def looks_like(self, other: "Copy") -> bool:
        """Whether the two have the same public parts."""
        return self._replace(secret=other.secret, former=other.former, actions=other.actions) == other


class Told(NamedTuple):
    """A clue, with what its readers know the page as."""

    action: int
    readers: tuple[str, ...] | None
    kind: AnyKind
    title: Words


class Page(NamedTuple):
    id: str
    latest: Copy  # The GMs'. No undo changes it.
    shown: Copy | None = None  # The table's, which is folded from public events alone.
    names: tuple[Words, ...] = ()  # The titles that the table has heard. The story uses the last, hidden or not.
    owner: str | None = None  # The player who wrote it,
    owners_actions: tuple[int, ...] = ()  # and the versions that they could see being made.
    path: Words | None = None  # Where it was in the folder that it was imported from,
    vault: str = ""  # and which folder that was.
    folder: Words | None = None  # These two are for GMs, and make no version.
    tags: tuple[Words, ...] = ()
    marks: tuple[tuple[int, bool], ...] = ()  # Actions that people said do, or do not, mention it.
    clues: tuple[Told, ...] = ()

    @property
    def is_a_character(self) -> bool:
        return self.latest.kind == "character"

    def copy_for(self, audience: Audience) -> Copy | None:
        if audience == "gm":
            return self.latest
        if audience == self.owner:
            return self.latest._replace(secret=None, actions=self.owners_actions)
        return self.shown

    @property
    def readers(self) -> tuple[str, ...] | None:
        """Who may see it besides the GMs, or None for everyone."""
        return None if self.shown else (self.owner,) if self.owner else ()

    @property
    def is_behind(self) -> bool:
        """Whether the table has an older copy than the GMs."""
        return self.shown is not None and not self.shown.looks_like(self.latest)

    @property
    def edited_since_import(self) -> bool:
        return self.path is None or self.path.action != self.latest.actions[-1]

    def named(self, title: Words) -> "Page":
        return self if self.names[-1:] == (title,) else self._replace(names=(*self.names, title))


@immutable
class PagesById:
    """They are kept in chunks, so that a change copies one chunk, however many pages there are."""

    chunks: dict[int, Mapping[str, Page]] = field(default_factory=dict)

    def __len__(self) -> int:
        return sum(map(len, self.chunks.values()))

    def __iter__(self) -> Iterator[Page]:
        return self.after(0)

    def get(self, key: str) -> Page | None:
        chunk = self.chunks.get(_number(key) // _CHUNK)
        return chunk.get(key) if chunk else None

    def after(self, number: int) -> Iterator[Page]:
        """Those made by later actions, oldest first."""
        chunks = (self.chunks[index] for index in sorted(self.chunks) if index >= number // _CHUNK)
        return (chunk[key] for chunk in chunks for key in sorted(chunk, key=_number) if _number(key) > number)

    def before(self, number: int) -> Iterator[Page]:
        """Those made by earlier actions, newest first."""
        chunks = (self.chunks[index] for index in sorted(self.chunks)[::-1] if index <= number // _CHUNK)
        return (chunk[key] for chunk in chunks for key in sorted(chunk, key=_number)[::-1] if _number(key) < number)

    def adding(self, pages: Iterable[Page]) -> "PagesById":
        added: dict[int, dict[str, Page]] = {}
        for page in pages:
            added.setdefault(_number(page.id) // _CHUNK, {})[page.id] = page
        return PagesById(self.chunks | {index: {**self.chunks.get(index, {}), **some} for index, some in added.items()})

    def without(self, key: str) -> "PagesById":
        index = _number(key) // _CHUNK
        return PagesById(
            self.chunks | {index: {other: page for other, page in self.chunks[index].items() if other != key}}
        )


def _number(key: str) -> int:
    return origin_of(key) or 0


class Vault(NamedTuple):
    """A folder of notes that has been imported."""

    name: Words | None
    listing: str | None  # A digest of its files' paths, as they last were.


@immutable
class Pages:
    live: PagesById = field(default_factory=PagesById)
    # The story may still name these, and their words be retracted.
    discarded: PagesById = field(default_factory=PagesById)
    withdrawn: Numbers = field(default_factory=Numbers)  # Actions about pages that the players have since lost.
    at_hand: tuple[str, ...] = ()
    vaults: dict[str, Vault] = field(default_factory=dict)
    importing: str | None = None  # The import under way,
    staged: PagesById = field(default_factory=PagesById)  # and its pages, which count for nothing yet.

    @property
    def size(self) -> int:
        return len(self.live) + len(self.discarded) + len(self.staged)

    def get(self, key: str) -> Page | None:
        return self.live.get(key)

    def ever(self, key: str) -> Page | None:
        return self.live.get(key) or self.discarded.get(key)

    def __getitem__(self, key: str) -> Page:
        """A page that an event names, so that it must exist or have been discarded."""
        if page := self.ever(key):
            return page
        raise KeyError(key)

    def name_of(self, key: str) -> Words | None:
        """What the story calls a page, if the table has heard of it."""
        page = self.ever(key)
        return page.names[-1] if page and page.names else None

    def with_page(self, page: Page) -> "Pages":
        return replace(self, live=self.live.adding([page]))
