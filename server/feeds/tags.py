"""What the index notes of each action, so that a read can find the few that it needs."""

from domain.action import Action
from domain.table.events import SceneChange
from projections.files import files_of
from projections.history.audit import tags_of
from projections.pages.mentions import Said, pages_in_play
from projections.pages.names import stem
from projections.visibility import audiences_of
from server.store.files import file_tag
from server.store.page_index import Lookup

SCENE_CHANGE = "scene"  # Of an action that frames a scene, or ends one.


def tags_for(action: Action, said: Said) -> set[str]:
    tags = tags_of(action)
    for hash in files_of(action):
        tags |= {file_tag(hash, None), file_tag(hash, action.seat)}
    for event in action.events:
        if isinstance(event, SceneChange):
            tags.add(SCENE_CHANGE)
    if not action.quiet:
        seats = [event.audience() for event in action.events]
        tags.update(map(told_tag, ["table"] if None in seats else audiences_of(action)[1:]))
    tags.update(map(play_tag, pages_in_play(action)), map(link_tag, map(stem, said.links)))
    return tags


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
