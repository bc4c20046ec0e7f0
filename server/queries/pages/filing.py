"""Pages by their folders and tags. A player has none of either."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NotRequired, cast

from typing_extensions import TypedDict

from domain.pages.filing import tidy_folder
from projections.pages.shelves import Shelves, shelves_of
from projections.search.names import name_key
from projections.search.tokens import Term, tokens_of
from projections.view.table import worded
from server.queries.reader import Reader


class Counted(TypedDict):
    name: str
    pages: int


class VaultLine(TypedDict):
    id: str
    name: NotRequired[str]


class Filing(TypedDict):
    folders: list[Counted]  # Each by its whole path, with the pages in it or under it.
    tags: list[Counted]
    vaults: list[VaultLine]  # The folders of notes that have been imported.


def filing_of(reader: Reader) -> Filing:
    folders, tags = (
        [
            Counted(name=name, pages=len(pages))
            for _, (name, pages) in sorted(each.items(), key=lambda item: item[0].split("/"))
        ]
        for each in _shelves(reader)
    )
    vaults = reader.now.campaign.pages.vaults if reader.seen.sees_secrets else {}
    lines = [cast(VaultLine, {"id": key, **worded(reader.seen.read, name=each.name)}) for key, each in vaults.items()]
    return {"folders": folders, "tags": tags, "vaults": lines}


def filed_under(reader: Reader, folder: str | None, tag: str | None) -> list[str] | None:
    """Oldest first. None if neither is asked for."""
    shelves, found = _shelves(reader) if folder or tag else Shelves({}, {}), None
    for shelf, name in zip(shelves, (folder and tidy_folder(folder), tag and tag.lstrip("#")), strict=True):
        if name:
            pages = shelf[key].pages if (key := name_key(name)) in shelf else []
            found = pages if found is None else list(filter(set(pages).__contains__, found))
    return found


def filed_with(reader: Reader, term: Term) -> Iterator[str]:
    """Those with a word in their folder's name, or in a tag."""
    for name, pages in (each for shelf in _shelves(reader) for each in shelf.values()):
        yield from pages if any(map(term.matches, _tokens_of(name.rpartition("/")[2]))) else ()


def _shelves(reader: Reader) -> Shelves:
    if not reader.seen.sees_secrets:
        return Shelves({}, {})
    kept, live, amended = _kept_for(reader.now.log.stream), reader.now.campaign.pages.live, reader.seen.read.amended
    kept_live, kept_amended, shelves = kept[0]
    if kept_live is not live or kept_amended is not amended:
        shelves = shelves_of(live, reader.seen)
        kept[0] = live, amended, shelves
    return shelves


@lru_cache(maxsize=32)
def _kept_for(stream: str) -> list[tuple[object, object, Shelves]]:
    """Its one item is replaced whole, since several threads may ask."""
    return [(None, None, Shelves({}, {}))]


_tokens_of = lru_cache(maxsize=8_192)(tokens_of)
