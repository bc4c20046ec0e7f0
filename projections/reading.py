"""The one reader of people's words, for sentences, recaps, indexes and posts alike."""

from dataclasses import field
from typing import Any

from domain.immutable import immutable
from domain.wording import Wording, Words
from projections.prose.marks import marked


@immutable
class Reading(Wording):
    """A wording that notes what is read, so that a correction can find what was made from it."""

    words: list[Words] = field(default_factory=list)
    marks: bool = False  # Whether it marks words, for `prose.marks.sentence` to find.

    @classmethod
    def of(cls, wording: Wording, marks: bool = False) -> "Reading":
        """A reading of a reading shares its notes."""
        return cls(wording.amended, wording.drafted, wording.words if isinstance(wording, Reading) else [], marks)

    @property
    def sources(self) -> set[int]:
        return {words.action for words in self.words}

    def __call__(self, words: Words | None) -> Any:
        """Retracted words read as a marker."""
        if words is None:
            return None
        self.words.append(words)
        text = Wording.__call__(self, words)
        return marked(text) if self.marks else text
