"""Markdown in narration and chat. An entry's text stays plain, and its words carry the tree."""

import re
from functools import lru_cache

from projections.markup.parse import as_typed, parse
from projections.markup.tree import Tree
from projections.markup.walk import plain_text

MOST_MARKS = 1_500  # Entries are made on the event loop, and parsing takes time for each mark.

_MARK = re.compile(r"[\n*_~=|<>`&\[\\]|://")


@lru_cache(maxsize=128)
def tree_of_line(text: str) -> Tree:
    """It is shared, so do not change it."""
    return parse(text) if len(_MARK.findall(text)) <= MOST_MARKS else as_typed(text)


def without_marks(text: str) -> str:
    return plain_text(tree_of_line(text)).strip() or "(a picture)"
