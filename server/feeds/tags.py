"""What the index notes of each action, so that a read can find the few that it needs."""

from collections.abc import Iterable, Iterator

from domain.action import Action
from domain.table.events import SceneChange
from domain.wording import Wording
from projections.files import files_of
from projections.history.audit import tags_of
from projections.pages.mentions import links_said, pages_in_play
from projections.pages.names import stem
from projections.visibility import audiences_of
from server.store import schema
from server.store.files import file_tag
from server.store.page_index import Lookup
from server.store.positions import IndexWrite

SCENE_CHANGE = "scene"  # Of an action that frames a scene, or ends one.


def tags_for(action: Action, read: Wording) -> Iterator[str]:
    yield from tags_of(action)
    yield from (file_tag(hash, seat) for hash in files_of(action) for seat in (None, action.seat))
    if not action.quiet:
        seats = [event.audience() for event in action.events]
        yield from map(told_tag, ["table"] if None in seats else audiences_of(action)[1:])
    if any(isinstance(event, SceneChange) for event in action.events):
        yield SCENE_CHANGE
    yield from map(play_tag, pages_in_play(action))
    yield from (link_tag(stem(target)) for target in links_said(action, read))


def tagging(action: Action, tags: Iterable[str]) -> IndexWrite:
    """Tags are only ever added, so one says that an action had it on some line of play."""
    return IndexWrite(schema.TAGS, [(tag, action.number) for tag in tags])


def told_tag(audience: str) -> str:
    """Of the actions that have an entry on an audience's timeline."""
    return f"told:{audience}"


def words_tag(source: int) -> str:
    """Of the actions whose rows repeat the words of another."""
    return f"words:{source}"


def sheet_tag(character: str, part: str | None) -> str:
    """It is found by comparing sheets, so a boundary has it too, though its event names no character."""
    return f"sheet:{character}:{part}" if part else f"sheet:{character}"


def play_tag(page: str) -> str:
    return f"play:{page}"


def link_tag(stem: str) -> str:
    return f"link:{Lookup.STEM.key(stem).hex()}"
