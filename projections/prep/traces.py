"""What each action leaves in the index, so that prep can say when something last happened without reading the log."""

from collections.abc import Iterable, Iterator
from typing import Any

from domain.action import Step
from domain.pages.events import Showing
from domain.recaps.events import told_of
from domain.table import events as e
from domain.wording import Wording
from projections.history.audit import ids_in
from projections.pages.mentions import Said, pages_in_play
from projections.pages.naming import Names
from projections.presentation import Presentation
from projections.visibility import Visibility


def traces_of(
    game: Presentation[Any], step: Step[Any], changed: Iterable[str], said: Said, names: Names, read: Wording
) -> Iterator[str]:
    """Of an action that the whole table saw, given whose ledgers it changed. Pages are as the table then knew them."""
    before, action, after = step
    first, characters = action.events[0], after.story.characters
    acting = set(changed)
    if action.is_roll:
        acting.update(*(ids_in(event) for event in action.events if event.audience() is None))
    if isinstance(first, e.Narrated) and first.character:
        acting.add(first.character)
    yield from [active(who) for who in acting if who in characters or who in before.story.characters]
    if isinstance(first, (e.ThreadOpened, e.ThreadRevealed, e.ThreadRaised)):
        yield raised(first.thread)
    is_of_an_earlier_session = after.story.sessions_since(told_of(first, action.number))
    if not (isinstance(first, (e.ThreadOpened, e.ThreadPutToSleep)) or is_of_an_earlier_session):
        pages = {first.page} if isinstance(first, Showing) else pages_in_play(action)
        if texts := [*said.story, *(said.links if action.in_story or first.with_links else ())]:
            pages |= {each.page for each in names.found_in("\n".join(texts), Visibility(after.worded(read), "table"))}
        yield from [met(page) for page in pages if page not in characters]
    yield from game.preparation.traces(step)


def active(character: str) -> str:
    """They spoke, rolled or had their sheet changed."""
    return f"active:{character}"


def met(page: str) -> str:
    return f"met:{page}"


def raised(thread: str) -> str:
    return f"raised:{thread}"
