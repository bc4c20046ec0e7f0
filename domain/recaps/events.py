"""What was written for the recaps. Names and fields are a file format: see docs/formats.md."""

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
        if self.basis is None:
            return False
        seen = min(self.basis.seen, action)
        amendments = filter(None, map(wording.amended.get, self.basis.drew_on))
        return any(each.by > seen and None in each.texts.values() for each in amendments)


class NarrationAdded(Event):
    type = "narration_added"
    own_words = ("text",)
    action: int
    text: Text


RecapEvent = SceneSummarised | NarrationAdded
