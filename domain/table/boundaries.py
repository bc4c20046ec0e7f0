"""T3 and T4: stories, sessions and scenes."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.game import Game
from domain.pages.guards import require_kind
from domain.refusal import Refusal
from domain.table import commands as c
from domain.table import events as e
from domain.table.guards import require_finished, require_scene
from domain.turn import Turn
from domain.vocabulary import Event


def require_no_story(campaign: Campaign[Any]) -> None:
    if campaign.story.in_story:
        raise Refusal("story_open", "A story is still under way. The GM must end it first.")


def begin_story(campaign: Campaign[Any], command: c.BeginStory, turn: Turn) -> Iterator[Event]:
    require_no_story(campaign)
    yield e.StoryBegan(title=command.title)


def end_story(game: Game[Any], campaign: Campaign[Any], command: c.EndStory, turn: Turn) -> Iterator[Event]:
    if not campaign.story.in_story:
        raise Refusal("no_story", "No story is under way, so there is none to end.")
    require_finished(campaign, game.unfinished(campaign.play))
    yield e.StoryEnded()


def start_session(campaign: Campaign[Any], command: c.StartSession, turn: Turn) -> Iterator[Event]:
    if campaign.story.in_session:
        raise Refusal("session_open", "A session is still open. End it first.")
    yield e.SessionStarted(title=command.title)


def end_session(game: Game[Any], campaign: Campaign[Any], command: c.EndSession, turn: Turn) -> Iterator[Event]:
    if not campaign.story.in_session:
        raise Refusal("no_session", "No session is open, so there is none to end.")
    require_finished(campaign, game.unfinished(campaign.play))
    yield e.SessionEnded()


def frame_scene(game: Game[Any], campaign: Campaign[Any], command: c.FrameScene, turn: Turn) -> Iterator[Event]:
    if command.place is not None:
        require_kind(campaign, command.place, "place")
    require_finished(campaign, game.unfinished(campaign.play))
    yield e.SceneFramed(title=command.title, situation=command.situation, place=command.place)


def end_scene(game: Game[Any], campaign: Campaign[Any], command: c.EndScene, turn: Turn) -> Iterator[Event]:
    require_scene(campaign)
    require_finished(campaign, game.unfinished(campaign.play))
    yield e.SceneEnded()


def set_beginning(campaign: Campaign[Any], command: c.SetBeginning, turn: Turn) -> Iterator[Event]:
    if command.first_session is None and command.story_so_far is None:
        raise Refusal("nothing_to_change", "Give the number of the first session, or the story so far.")
    yield e.BeginningSet(first_session=command.first_session, story_so_far=command.story_so_far)


def open_boundaries(game: Game[Any], campaign: Campaign[Any]) -> list[str]:
    """The boundary commands that would be accepted now."""
    in_story, in_session = campaign.story.in_story, campaign.story.in_session
    all_finished = not any(game.unfinished(campaign.play))
    accepted = {
        "frame_scene": all_finished,
        "end_scene": all_finished and campaign.story.scene is not None,
        "start_session": not in_session,
        "end_session": all_finished and in_session,
        "begin_story": not in_story,
        "end_story": all_finished and in_story,
    }
    return [command for command, is_open in accepted.items() if is_open]


RULES = (begin_story, start_session, set_beginning, end_story, end_session, frame_scene, end_scene)
