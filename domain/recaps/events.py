"""What was written for the recaps. Names and fields are a file format: see docs/client/formats.md."""

from domain.recaps.commands import Basis
from domain.text import Text
from domain.vocabulary import Event


class SceneSummarised(Event):
    type = "scene_summarised"
    own_words = ("text",)
    scene: int
    text: Text
    basis: Basis | None = None


class NarrationAdded(Event):
    type = "narration_added"
    own_words = ("text",)
    action: int
    text: Text


RecapEvent = SceneSummarised | NarrationAdded
