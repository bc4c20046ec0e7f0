"""Whether an action mentions a page. The indexes only offer actions that might, and this has the last word."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from domain.action import Action
from domain.history.events import WordingCorrected
from domain.pages.events import OnePageEvent, PageShown
from domain.wording import Wording
from projections.markup.parse import parse
from projections.pages.shapes import How
from projections.search.names import names_in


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
        return "name" if any(self.name_in(text) for text in _said(action, read)) else None


def pages_in_play(action: Action) -> set[str]:
    return {page for event in action.events if event.audience() is None for page in event.pages_in_play()}


def links_said(action: Action, read: Wording) -> list[str]:
    """In narration and chat. The links in a page's own text are its links, and no mentions."""
    if isinstance(action.events[0], OnePageEvent | WordingCorrected):
        return []
    return [target for text, markdown in _texts(action, read) if markdown for target in parse(text).targets()]


def _said(action: Action, read: Wording) -> Iterator[str]:
    return (parse(text).plain if markdown else text for text, markdown in _texts(action, read))


def _texts(action: Action, read: Wording) -> Iterator[tuple[str, bool]]:
    """People's words alone, so that a page called Scene or Dice is not found in ours."""
    for event in (event for event in action.events if event.audience() is None):
        for field, words in event.words(action.number):
            if not read.is_retracted(words):
                yield read(words), field in event.markdown_fields()
