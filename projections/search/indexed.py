"""The index's rows for `ask`. They are apart from the corpus, so that only asking loads NumPy."""

from typing import Literal, NamedTuple

# The table's entries are `play`, and are read together. A `scene` is one that begins a new passage.
Sort = Literal["play", "scene", "entry", "edit", "page", "transcript"]


class Indexed(NamedTuple):
    """Where some of the index's words are."""

    action: int
    sort: Sort
    audiences: str = ""  # Of an entry, with commas between them.
    field: str = ""  # Of a page's text.
    page: str = ""  # That it is part of, or a clue about.


class Packed(NamedTuple):
    text: Indexed
    terms: bytes  # As `ranking.packed` gives them.
