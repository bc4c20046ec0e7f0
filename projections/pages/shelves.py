"""The GMs' pages by folder and by tag. A page is in each folder above its own, and `npc/villain` is also `npc`."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from domain.pages.state import Page
from projections.search.names import name_key
from projections.visibility import Visibility


class Group(NamedTuple):
    """A folder or a tag."""

    name: str  # As it was first typed.
    pages: list[str]  # Oldest first.


class Shelves(NamedTuple):
    folders: dict[str, Group]  # By `name_key`.
    tags: dict[str, Group]


def shelves_of(pages: Iterable[Page], seen: Visibility) -> Shelves:
    shelves = Shelves({}, {})
    for page in pages:
        for words in seen.filing(page):
            groups = shelves.folders if words is page.folder else shelves.tags
            for key, name in _levels(words.text):
                if (own := groups.setdefault(key, Group(name, [])).pages)[-1:] != [page.id]:
                    own.append(page.id)
    return shelves


@lru_cache(maxsize=4_096)
def _levels(path: str) -> list[tuple[str, str]]:
    return [(name_key(each), each) for each in accumulate(path.split("/"), "{}/{}".format)]
