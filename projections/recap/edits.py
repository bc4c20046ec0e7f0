"""What the table has done to its recaps since the play: summaries, late narration, and moments left out."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import cache
from typing import Literal, NamedTuple

from domain.history.past import Past
from domain.recaps.commands import Basis
from domain.recaps.events import NarrationAdded, SceneSummarised
from domain.vocabulary import Event
from domain.wording import Words
from projections.visibility import Visibility

Withheld = Literal["retracted", "struck", "left_out", "hidden"]  # What became of an action that a summary drew on.


class Summary(NamedTuple):
    words: Words
    text: str  # Even if it is withheld, for whoever may confirm it.
    seat: str | None
    basis: Basis | None
    withheld: Withheld | None


class Edits:
    def __init__(self, past: Past, subject_of: Callable[[Event], str | None]) -> None:
        self.past, self.now = past, past.campaign
        self._left_out = sorted(action for action, mark in self.now.table.recap.marks.items() if mark == "left_out")
        self._subject = cache(lambda number: (action := past.action(number)) and subject_of(action.events[0]))

    def summary(self, scene: int) -> Summary | None:
        """The latest, unless it was itself retracted."""
        action = self.past.action(self.now.table.recap.summaries.get(scene, 0))
        if action is None or not isinstance(event := action.events[0], SceneSummarised):
            return None
        words = Words(event.text, action.number, "text")
        amendment = self.now.wording.amendment(words)
        if amendment.retracted_by:
            return None
        faults = filter(None, map(self.fault_in, event.basis.drew_on if event.basis else ()))
        text = amendment.correction or event.text
        return Summary(words, text, action.seat, event.basis, "retracted" if amendment.withheld else next(faults, None))

    def fault_in(self, action: int) -> Withheld | None:
        """Why no recap may draw on an action."""
        if action in self.now.history.struck:
            return "struck"
        if Visibility(self.now, "table").is_taken_back(action):
            return "hidden"
        return "left_out" if self.now.table.recap.marks.get(action) == "left_out" else None

    def basis(self, actions: Iterable[int], model: bool = False) -> Basis:
        """Of a draft that is made now. What has fallen already is left out, and whoever sends it vouches for that."""
        standing = tuple(sorted(action for action in actions if not self.fault_in(action)))
        return Basis.model_construct(drew_on=standing, seen=self.past.seq, model=model)  # Its limits are for senders.

    def narration(self, roll: int) -> Words | None:
        action = self.past.action(self.now.table.recap.narrations.get(roll, 0))
        if action is None or not isinstance(event := action.events[0], NarrationAdded):
            return None
        return Words(event.text, action.number, "text")

    def leaves_out(self, action: int) -> bool:
        """By a mark on the action, or on another of the same roll, which can only be in the same session."""
        if not self._left_out:
            return False
        sessions = self.now.story.sessions
        index = bisect_left(sessions, action + 1, key=lambda session: session.opened_by)
        first = sessions[index - 1].opened_by if index else 0
        last = bisect_left(self._left_out, sessions[index].opened_by) if index < len(sessions) else None
        near = self._left_out[bisect_left(self._left_out, first) : last]
        if not near or action in near:
            return bool(near)
        subject = self._subject(action)
        return subject is not None and any(self._subject(other) == subject for other in near)
