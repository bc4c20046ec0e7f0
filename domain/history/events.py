"""Facts about the past. They are outside the story: the log only grows."""

from collections.abc import Iterator
from typing import Any, Literal

from domain.text import Id, Line, Text
from domain.vocabulary import Addressed, Event
from domain.wording import Words


class HistoryRevised(Event):
    type = "history_revised"
    by: Literal["undo", "rewind", "redo"]
    struck: tuple[int, ...]
    restored: tuple[int, ...]
    dependents: tuple[int, ...] | None = None  # Those of the struck that fell with what was asked for.
    inverts: int | None = None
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


class WordsRetracted(Addressed):
    """It has the audience of its words."""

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
