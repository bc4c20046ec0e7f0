"""Which pages a text names, among thousands, without reading the store."""

import re
import threading
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from domain.campaign import Campaign
from domain.pages.state import Copy, Page
from domain.wording import Wording
from projections.pages.names import names_of, precedence, read_names, short_names
from projections.prose.cutting import opens_a_sentence
from projections.search.letters import unaccented
from projections.search.names import keys_in, keys_of, places_of
from projections.visibility import Visibility

_CAPITALISED = re.compile(r"\b[A-Z][a-z]+ $")
_PEOPLE = ("npc", "character")


class Named(NamedTuple):
    start: int
    end: int
    page: str


class Names:
    """Every name that a campaign's pages have had. It only grows, and each find is checked against the reader's copy.

    So one serves every reader, every past and every line of play.
    """

    def __init__(self) -> None:
        self._pages: dict[str, dict[frozenset[str], set[str]]] = {}  # By a name's longest key, and all of its keys.
        self._learned: set[tuple[str, str]] = set()
        self._chunks: dict[int, Mapping[str, Page]] = {}
        self._amended: object = None
        self._corrections: set[tuple[int, str, str]] = set()
        self._lock = threading.Lock()

    def found_in(self, text: str, seen: Visibility, heard_only: bool = True) -> list[Named]:
        """In order, and never overlapping. With `heard_only`, of the pages that the table has heard of."""
        keys = set(keys_in(text))
        with self._lock:
            self._learn(seen.campaign)
            filed = [self._pages[key] for key in keys & self._pages.keys()]
            candidates = {page for each in filed for needed in filter(keys.issuperset, each) for page in each[needed]}
        live = filter(None, map(seen.campaign.pages.get, candidates))
        if not (pages := [page for page in live if page.shown or page.names or page.clues or not heard_only]):
            return []
        letters = None if text.isascii() else list(map(unaccented, text))
        found = _chosen(_places(unaccented(text) if letters is None else "".join(letters), pages, seen, heard_only))
        if letters is None:
            return list(found)
        ends = list(accumulate(map(len, letters), initial=0))
        return [Named(bisect_left(ends, start), bisect_right(ends, end) - 1, page) for start, end, page in found]

    def _learn(self, campaign: Campaign[Any]) -> None:
        read, chunks = campaign.wording, campaign.pages.live.chunks
        if read.amended is not self._amended:
            corrections = {
                (action, field, each.correction)
                for action, fields in read.amended.items()
                for field, each in fields.items()
                if each.correction and field.startswith(("title", "name", "alias"))
            }
            self._chunks = self._chunks if corrections <= self._corrections else {}
            self._amended, self._corrections = read.amended, self._corrections | corrections
        if chunks is self._chunks:
            return
        read = Wording(read.amended)  # A `Reading` would note every name.
        for index, chunk in chunks.items():
            if chunk is not (was := self._chunks.get(index, {})):
                for page in (page for page in chunk.values() if page is not was.get(page.id)):
                    self._file(page, read)
                    if read.amended:  # The past has it as it was first spelt.
                        self._file(page, Wording())
        self._chunks = chunks

    def _file(self, page: Page, read: Wording) -> None:
        copies = [copy for copy in (page.latest, page.shown) if copy and _has_a_name(copy)]
        names = [*(name for copy in copies for name in names_of(copy, read)), *read_names(page.names, read)]
        for name in (*names, *short_names(names if page.latest.kind in _PEOPLE else ())):
            if (page.id, name) not in self._learned and (keys := keys_of(name)):
                self._learned.add((page.id, name))
                self._pages.setdefault(max(sorted(keys), key=len), {}).setdefault(keys, set()).add(page.id)


def _places(text: str, pages: Iterable[Page], seen: Visibility, needs_capitals: bool) -> Iterator[tuple[Named, bool]]:
    """Each with whether it is only a short form. Of two pages with one name, the one that a link means comes first."""
    for page in sorted(pages, key=precedence):
        if (copy := seen.copy(page)) and not _has_a_name(copy):
            continue
        names = names_of(copy, seen.read) if copy else read_names(page.names[-1:], seen.read)
        yield from ((Named(*place, page.id), False) for name in names for place in places_of(name, text))
        for name in short_names(names if copy and copy.kind in _PEOPLE else ()):
            places = (at for at in places_of(name, text) if not needs_capitals or _is_alone(text, at[0]))
            yield from ((Named(*place, page.id), True) for place in places)


def _has_a_name(copy: Copy) -> bool:
    """A note's first line is none."""
    return copy.title.field != "text"


def _is_alone(text: str, start: int) -> bool:
    """Davit Orrell is not Widow Orrell, though "Orrell" is."""
    before = _CAPITALISED.search(text, max(0, start - 40), start)
    return text[start].isupper() and not (before and not opens_a_sentence(text, before.start()))


def _chosen(places: Iterable[tuple[Named, bool]]) -> Iterator[Named]:
    """The longest at each place. A short form that two people share names neither."""
    done = 0
    ordered = sorted(places, key=lambda each: (each[0].start, -each[0].end, each[1]))
    for _, same in groupby(ordered, lambda each: each[0][:2]):
        (first, is_short), *others = same
        if first.start >= done and not (is_short and any(other.page != first.page for other, _ in others)):
            done = first.end
            yield first
