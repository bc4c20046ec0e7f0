"""The table of contents: sessions, newest first, each with its story and its scenes."""

from bisect import bisect_right
from collections.abc import Iterable
from typing import NotRequired

from typing_extensions import TypedDict

from domain.action import Action
from domain.history.past import find_action
from domain.table.events import SceneFramed
from domain.wording import Words
from projections.markup.parse import unlinked
from projections.recap.chronicle import Chronicle
from projections.recap.edits import Summary
from projections.recap.phrases import bare, excerpt

LONGEST_SUMMARY = 1_000


class ContentsScene(TypedDict):
    action: int
    title: str
    summary: NotRequired[str]


class ContentsSession(TypedDict):
    number: int
    title: str
    at: str
    story: str  # The title of the last story to have begun by its end.
    scenes: list[ContentsScene]


def session_in_contents(c: Chronicle, number: int, framings: Iterable[Action]) -> ContentsSession:
    """Given the actions that framed its scenes, struck or not."""
    session, stories = c.sessions[number - 1], c.now.story.stories
    story = bisect_right(stories, session.closed_by or c.record.seq, key=lambda each: each.opened_by)
    return {
        "number": number,
        "title": c.title(number),
        "at": find_action(c.record, session.opened_by).at,
        "story": c.story_title(story),
        "scenes": [_scene(c, each) for each in framings if each.number not in c.now.history.struck],
    }


def _scene(c: Chronicle, action: Action) -> ContentsScene:
    event = action.events[0]
    assert isinstance(event, SceneFramed)
    scene: ContentsScene = {"action": action.number, "title": c.now.wording(Words(event.title, action.number, "title"))}
    if (summary := c.edits.summary(action.number)) and not summary.withheld:
        scene["summary"] = as_listed(summary)
    return scene


def as_listed(summary: Summary) -> str:
    return bare(excerpt(unlinked(summary.text), LONGEST_SUMMARY))
