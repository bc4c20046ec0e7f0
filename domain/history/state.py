"""Which actions are struck."""

from dataclasses import dataclass

from domain.history.events import HistoryRevised


@dataclass(frozen=True, slots=True)
class History:
    struck: frozenset[int] = frozenset()
    undos: tuple[int, ...] = ()  # The undos and rewinds that are not yet redone, oldest first.

    def revised(self, event: HistoryRevised, action: int) -> "History":
        struck = self.struck.union(event.struck)
        if event.restored:  # A redo that only strikes, by inverting another, counts as an undo.
            return History(struck.difference(event.restored), tuple(u for u in self.undos if u != event.inverts))
        return History(struck, (*self.undos, action))
