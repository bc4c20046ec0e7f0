"""A campaign's latest actions, kept in memory so that joining and ordinary undos never read the store."""

from bisect import bisect_left
from typing import Any, NamedTuple

from domain.action import Step
from domain.history.events import HistoryRevised
from server.store.snapshots import Snapshot

RECENT = 200
_NEWER = 16
_NEWER_CHARACTERS = 200_000  # If the newer actions hold more text than this, the older ones are let go.


class Recent(NamedTuple):
    """It is in two parts, so that adding an action copies only the short part."""

    older: tuple[Step[Any], ...] = ()
    newer: tuple[Step[Any], ...] = ()
    characters: int = 0  # Of text, in the newer part.

    @property
    def steps(self) -> tuple[Step[Any], ...]:
        return self.older + self.newer

    @property
    def first(self) -> int | None:
        """The number of the oldest."""
        return next((part[0].action.number for part in (self.older, self.newer) if part), None)

    def plus(self, step: Step[Any]) -> "Recent":
        older, newer, characters = self
        if characters > _NEWER_CHARACTERS:
            older, newer, characters = newer, (), 0
        elif len(newer) >= _NEWER:
            older, newer, characters = self.steps[-RECENT:], (), 0
        characters += sum([len(value) for value in step.action.command.values() if type(value) is str])
        return Recent(older, (*newer, step), characters)

    def reaches(self, number: int) -> bool:
        """Whether it has every action from this number on."""
        return (first := self.first) is not None and first <= number

    def since(self, number: int) -> tuple[Step[Any], ...]:
        steps = self.steps
        return steps[bisect_left(steps, number, key=lambda step: step.action.number) :]

    def state_before(self, number: int) -> Snapshot | None:
        """The latest state, before an action, that no later revision has reached behind."""
        for before, action, _ in reversed(self.steps):
            if type(event := action.events[0]) is HistoryRevised:
                number = min(number, event.reach)
            if action.number <= number:
                return Snapshot(action.number - 1, before)
        return None
