"""Beginning and ending stories, sessions and scenes."""

from typing import Annotated, Literal

from pydantic import Field

from domain.text import Emptied, Id, Name, Text
from domain.vocabulary import Command, StoryCommand


class SetBeginning(Command):
    """For a campaign that began elsewhere: the number to show for its first session here, or the story so far."""

    type: Literal["set_beginning"] = "set_beginning"
    first_session: Annotated[int, Field(ge=0, le=100_000)] | None = None
    story_so_far: Text | Emptied | None = None


class BeginStory(StoryCommand):
    """Begin the next story."""

    type: Literal["begin_story"] = "begin_story"
    title: Name | None = None


class EndStory(StoryCommand):
    """End the story and the open scene, but not the session."""

    type: Literal["end_story"] = "end_story"


class StartSession(StoryCommand):
    """Start a session."""

    type: Literal["start_session"] = "start_session"
    title: Name | None = None


class EndSession(StoryCommand):
    """End the session and the open scene."""

    type: Literal["end_session"] = "end_session"


class FrameScene(StoryCommand):
    """Open a scene, if wished at a place. This ends the open one, and starts a session if none is open."""

    type: Literal["frame_scene"] = "frame_scene"
    title: Name
    situation: Text | None = None
    place: Id | None = None


class EndScene(StoryCommand):
    """End the open scene."""

    type: Literal["end_scene"] = "end_scene"
