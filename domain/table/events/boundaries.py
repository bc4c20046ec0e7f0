"""Where stories, sessions and scenes begin and end."""

from domain.text import Emptied, Id, Name, Text
from domain.vocabulary import Boundary, Event


class BeginningSet(Event):
    type = "beginning_set"
    first_session: int | None = None
    story_so_far: Text | Emptied | None = None


class StoryBegan(Boundary):
    type = "story_began"
    title: Name | None = None


class StoryEnded(Boundary):
    type = "story_ended"


class SessionStarted(Boundary):
    type = "session_started"
    title: Name | None = None


class SessionEnded(Boundary):
    type = "session_ended"


class SceneFramed(Boundary):
    type = "scene_framed"
    in_play = ("place",)
    title: Name
    situation: Text | None = None
    place: Id | None = None


class SceneEnded(Boundary):
    type = "scene_ended"


BoundaryEvent = StoryBegan | StoryEnded | SessionStarted | SessionEnded | SceneFramed | SceneEnded
SceneChange = SceneFramed | SceneEnded | SessionEnded | StoryEnded  # Each ends any scene that is open.
