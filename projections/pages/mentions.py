"""Whether an action mentions a page. The indexes only offer actions that might, and this has the last word."""

from collections.abc import Callable
from typing import NamedTuple

from domain.action import Action
from domain.history.events import WordingCorrected
from domain.pages.events import Clue, OnePageEvent, PageShown
from domain.recaps.events import NarrationAdded
from domain.vocabulary import Event
from domain.wording import Wording
from projections.markup.parse import parse
from projections.pages.shapes import How
from projections.search.names import names_in
from projections.visibility import Visibility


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

    def mentioned_by(self, action: Action, seen: Visibility) -> How | None:
        if action.number in self.marks:
            return "added" if self.marks[action.number] else None
        if not any(seen.sees(action, event) for event in _telling(action)):
            return None
        if self.page in pages_in_play(action):
            return "play"
        said = said_in(action, seen.read)
        if self.page in map(self.resolve, said.links):
            return "link"
        if getattr(action.events[0], "page", None) == self.page:
            return None
        return "name" if any(map(self.name_in, said.story)) else None


class Said(NamedTuple):
    """People's words alone, so that a page called Scene or Dice is not found in ours."""

    links: list[str]  # The links in a page's own text are its links, and no mentions.
    story: list[str]  # A revealed note is read out in the story, but a page that is shown is only a card.


def pages_in_play(action: Action) -> set[str]:
    """A character is in play when they speak, enter or roll."""
    if isinstance(first := action.events[0], Clue):
        return {first.page}
    events = _telling(action)
    pages = {page for event in events if event.in_play for page in event.pages_in_play()}
    return pages | {who for event in (events if action.is_roll else ()) if (who := getattr(event, "character", None))}


def said_in(action: Action, read: Wording) -> Said:
    first, said = action.events[0], Said([], [])
    links = isinstance(first, Clue) or not isinstance(first, (OnePageEvent, WordingCorrected))
    is_told = action.in_story and not isinstance(first, PageShown)
    story = is_told or first.with_links or isinstance(first, NarrationAdded)
    for event in _telling(action) if links or story else ():
        for field, words in event.words(action.number):
            if field not in event.borrowed and not read.is_retracted(words):
                parsed = parse(read(words)) if field in event.markdown_fields() else None
                if links and parsed:
                    said.links.extend(parsed.targets())
                if story:
                    said.story.append(parsed.plain if parsed else read(words))
    return said


def _telling(action: Action) -> list[Event]:
    """Of what is secret, only clues and threads mention pages."""
    return [event for event in action.events if event.audience() is None or event.with_links]
