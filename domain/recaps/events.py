"""What was written for the recaps. Names and fields are a file format: see docs/client/formats.md."""

from domain.recaps.commands import Basis
from domain.text import Text
from domain.vocabulary import Event
from domain.wording import Wording


class SceneSummarised(Event):
    type = "scene_summarised"
    own_words = ("text",)
    scene: int
    text: Text
    basis: Basis | None = None

    def may_repeat_retracted_words(self, action: int, wording: Wording) -> bool:
        """Whether an action that its draft drew on has lost words since the draft was made."""
        return self.basis is not None and self.basis.has_lost_words(wording, action)


class NarrationAdded(Event):
    type = "narration_added"
    own_words = ("text",)
    action: int
    text: Text


RecapEvent = SceneSummarised | NarrationAdded
