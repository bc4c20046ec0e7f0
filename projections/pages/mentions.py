"""Whether an action mentions a page. The indexes only offer actions that might, and this has the last word."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from domain.action import Action
from domain.pages.events import OnePageEvent, PageShown
from domain.wording import Wording
from projections.markup.parse import as_typed
from projections.markup.tree import Tree
from projections.markup.walk import links_in, plain_text
from projections.pages.shapes import How
from projections.search.names import names_in
from projections.sentences.markdown import tree_of_line


class Sought(NamedTuple):
    """A page, as one reader knows it."""

    page: str
    names: list[str]
    short_names: list[str]  # These count only with their capital.
    marks: dict[int, bool]
    resolve: Callable[[str], str | None]

    def name_in(self, text: str) -> str | None:
        names = (*self.names, *(name for name in self.short_names if name in text))
        return next((name for name in names if names_in(text, [name])), None)

    def mentioned_by(self, action: Action, read: Wording) -> How | None:
        if action.number in self.marks:
            return "added" if self.marks[action.number] else None
        if self.page in pages_in_play(action):
            return "play"
        if self.page in map(self.resolve, links_said(action, read)):
            return "link"
        first = action.events[0]  # A revealed note is read out in the story, but a page that is shown is only a card.
        if not action.in_story or isinstance(first, PageShown) or getattr(first, "page", None) == self.page:
            return None
        return "name" if any(self.name_in(plain_text(tree)) for tree in _said(action, read)) else None


def pages_in_play(action: Action) -> set[str]:
    return {page for event in action.events if event.audience() is None for page in event.pages_in_play()}


def links_said(action: Action, read: Wording) -> list[str]:
    """In narration and chat. The links in a page's own text are its links, and no mentions."""
    if isinstance(first := action.events[0], OnePageEvent) or not getattr(first, "format", None):
        return []
    return [target for tree in _said(action, read) for target in links_in(tree)]


def _said(action: Action, read: Wording) -> Iterator[Tree]:
    """People's words alone, so that a page called Scene or Dice is not found in ours."""
    for event in action.events:
        as_tree = tree_of_line if getattr(event, "format", None) else as_typed
        for _, words in event.words(action.number) if event.audience() is None else ():
            if not read.is_retracted(words):
                yield as_tree(read(words))
