"""People's words, and what was later corrected or retracted.

State never holds bare text. It holds `Words`, which remember where they were said, and every reader passes them
through a `Wording`. So a correction changes no rule's state, and a retraction holds whatever a snapshot contains.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, overload

RETRACTED = "[retracted]"


class Words(NamedTuple):
    text: str
    action: int
    field: str

    @property
    def source(self) -> tuple[int, str]:
        return self.action, self.field


class Source(NamedTuple):
    """Where a long text was written. State holds this in its place, and readers fetch the words from the log."""

    action: int
    field: str
    markdown: bool = False

    def holds(self, words: Words) -> bool:
        return words.source == (self.action, self.field)


def words_if(text: str | None, action: int, field: str) -> Words | None:
    return None if text is None else Words(text, action, field)


class Amendment(NamedTuple):
    """What became of one action's words."""

    by: int  # The latest action to amend them.
    texts: dict[str, str | None]  # By field. None is a retraction.
    latest: dict[str, int]  # By field, the latest action to amend it.


@dataclass(frozen=True, slots=True)
class Wording:
    amended: dict[int, Amendment] = field(default_factory=dict)

    @overload
    def __call__(self, words: Words) -> str: ...
    @overload
    def __call__(self, words: Words | None) -> str | None: ...
    def __call__(self, words: Words | None) -> str | None:
        """Read words as they now stand."""
        if words is None:
            return None
        if words.action not in self.amended:
            return words.text
        return self.amended[words.action].texts.get(words.field, words.text) or RETRACTED

    def changes_to(self, action: int) -> dict[str, str | None]:
        return self.amended[action].texts if action in self.amended else {}

    def is_retracted(self, words: Words) -> bool:
        return self.changes_to(words.action).get(words.field, words.text) is None

    def amend(self, action: int, texts: dict[str, str | None], by: int) -> "Wording":
        earlier = self.changes_to(action)
        latest = (self.amended[action].latest if earlier else {}) | dict.fromkeys(texts, by)
        return Wording(self.amended | {action: Amendment(by, earlier | texts | _retractions(earlier), latest)})

    def amended_by(self, words: Words) -> int | None:
        """The latest action to correct or retract these words."""
        return self.amended[words.action].latest.get(words.field) if words.action in self.amended else None

    def has_lost_words(self, action: int, since: int) -> bool:
        """Whether an action has retracted words, and was last amended after a seq."""
        amendment = self.amended.get(action)
        return amendment is not None and amendment.by > since and None in amendment.texts.values()

    def with_retractions_of(self, later: "Wording") -> "Wording":
        """The wording for a past view: corrections as they were then, retractions as they are now."""
        amended = dict(self.amended)
        for action, (by, texts, latest) in later.amended.items():
            if retracted := _retractions(texts):
                amended[action] = Amendment(by, self.changes_to(action) | retracted, latest)
        return Wording(amended)


@dataclass(frozen=True, slots=True)
class WatchedWording(Wording):
    """Notes what is read, so that a correction can find what was made from it."""

    words: list[Words] = field(default_factory=list)
    sources: set[int] = field(default_factory=set)  # Their actions, and any others that were asked about.

    def __call__(self, words: Words | None) -> Any:
        if words is not None:
            self.words.append(words)
            self.sources.add(words.action)
        return Wording.__call__(self, words)

    def has_lost_words(self, action: int, since: int) -> bool:
        self.sources.add(action)
        return Wording.has_lost_words(self, action, since)


def _retractions(texts: dict[str, str | None]) -> dict[str, str | None]:
    return {field: None for field, text in texts.items() if text is None}
