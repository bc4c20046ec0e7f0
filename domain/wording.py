"""People's words, and what was later corrected or retracted.

State never holds bare text. It holds `Words`, which remember where they were said, and every reader passes them
through a `Wording`. So a correction changes no rule's state, and a retraction holds whatever a snapshot contains.
"""

from collections.abc import Iterable
from dataclasses import field
from typing import NamedTuple, overload

from domain.immutable import immutable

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
    """What became of the words in one field."""

    by: int = 0  # The latest action to amend them.
    correction: str | None = None
    retracted_by: int = 0  # It took the first words, and every correction before it.
    withheld: bool = False  # They were drafted from words that have since been retracted.

    @property
    def is_gone(self) -> bool:
        return self.withheld or (self.retracted_by > 0 and self.correction is None)


_UNAMENDED = Amendment()


@immutable
class Wording:
    amended: dict[int, dict[str, Amendment]] = field(default_factory=dict)  # By action and field.
    drafted: dict[int, tuple[int, ...]] = field(default_factory=dict)  # From an action to those that its text drew on.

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
        amendment = self.amendment(words)
        return RETRACTED if amendment.is_gone else amendment.correction or words.text

    def amendment(self, words: Words | Source) -> Amendment:
        return self.amended[words.action].get(words.field, _UNAMENDED) if words.action in self.amended else _UNAMENDED

    def is_retracted(self, words: Words | Source) -> bool:
        """Whether there is nothing to read in their place."""
        return self.amendment(words).is_gone

    def has_lost_words(self, action: int, since: int) -> bool:
        """Whether any of an action's words were retracted, or withheld, after a seq."""
        amendments = self.amended.get(action, {}).values()
        return any((each.by if each.withheld else each.retracted_by) > since for each in amendments)

    def corrected(self, source: Source, text: str, by: int) -> "Wording":
        return self._amending(source.action, {source.field: self.amendment(source)._replace(by=by, correction=text)})

    def retracted(self, action: int, fields: Iterable[str], by: int) -> "Wording":
        """A copy shares the fate of its source, so whatever was drafted from this action is withheld."""
        wording = self._amending(action, dict.fromkeys(fields, Amendment(by, retracted_by=by)))
        return wording._withholding(wording.drafted_from({action}), by)

    def drafted_from(self, actions: set[int]) -> list[int]:
        """The actions whose text stands, and drew on one of these, directly or not."""
        sources, copies = set(actions), []
        for copy, drew_on in self.drafted.items():
            if not sources.isdisjoint(drew_on) and not self.is_retracted(Source(copy, "text")):
                sources.add(copy)
                copies.append(copy)
        return copies

    def drafting(self, action: int, sources: tuple[int, ...], seen: int) -> "Wording":
        """An action's text was drafted from others, as they stood at the seq `seen`."""
        wording = Wording(self.amended, self.drafted | {action: sources})
        is_late = any(self.has_lost_words(source, min(seen, action)) for source in sources)
        return wording._withholding([action], action) if is_late else wording

    def with_retractions_of(self, later: "Wording") -> "Wording":
        """The wording for a past view: corrections as they were then, retractions as they are now."""
        amended = dict(self.amended)
        for action, fields in later.amended.items():
            for name, now in fields.items():
                if now.withheld or now.retracted_by > self.amendment(Source(action, name)).by:
                    amended[action] = amended.get(action, {}) | {name: now._replace(correction=None)}
        return Wording(amended, self.drafted)

    def _withholding(self, actions: list[int], by: int) -> "Wording":
        texts = {action: self.amendment(Source(action, "text"))._replace(by=by, withheld=True) for action in actions}
        return Wording(self.amended | {action: {"text": each} for action, each in texts.items()}, self.drafted)

    def _amending(self, action: int, fields: dict[str, Amendment]) -> "Wording":
        return Wording(self.amended | {action: self.amended.get(action, {}) | fields}, self.drafted)
