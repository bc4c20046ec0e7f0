"""Facts about the past. They are outside the story: the log only grows."""

from collections.abc import Iterator
from typing import Any, Literal

from domain.text import Id, Line, Text
from domain.vocabulary import Addressed, Event
from domain.wording import Source, Wording, Words


class HistoryRevised(Event):
    type = "history_revised"
    by: Literal["undo", "rewind", "redo"]
    struck: tuple[int, ...]
    restored: tuple[int, ...]
    dependents: tuple[int, ...] | None = None  # Those of the struck that fell with what was asked for.
    inverts: int | None = None
    sessions: tuple[tuple[int, int], ...] | None = None  # For each that another action now opens: the old and the new.
    reason: Line | None = None

    @property
    def reach(self) -> int:
        """The oldest action that it touches."""
        return min(self.struck + self.restored)

    def result(self) -> dict[str, Any]:
        return {"actions": list(self.restored if self.by == "redo" else self.struck)}


class WordingCorrected(Addressed):
    """It has the audience of its words."""

    type = "wording_corrected"
    action: int
    field: Id
    text: Text

    def words(self, action: int) -> Iterator[tuple[str, Words]]:
        """A correction shares its source, so that words and all their versions are retracted together."""
        yield "text", Words(self.text, self.action, self.field)

    def markdown_fields(self) -> tuple[str, ...]:
        return ("text",)  # If the words that it corrects were.

    def lost_words(self, action: int, wording: Wording) -> dict[str, str]:
        """Words that were written anew, after a retraction, stand."""
        amendment = wording.amendment(Source(self.action, self.field))
        return {"text": self.text} if amendment.withheld or amendment.retracted_by > action else {}


class WordsRetracted(Addressed):
    """It has the audience of its words. One with no fields tells of a summary that drew on them, and is withheld."""

    type = "words_retracted"
    action: int
    fields: tuple[Id, ...]


class SecretRetracted(WordsRetracted):
    """Of words that only GMs ever saw, so that the table does not learn that there were any."""

    type = "secret_retracted"
    secret = True

    def audience(self) -> tuple[str, ...]:
        return ()


HistoryEvent = HistoryRevised | WordingCorrected | WordsRetracted | SecretRetracted
