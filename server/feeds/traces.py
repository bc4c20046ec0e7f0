"""The names by which the index, and its readers, find pages in a campaign's words."""

from functools import lru_cache

from projections.pages.naming import Names


@lru_cache(maxsize=32)
def names_in(stream: str) -> Names:
    return Names()
