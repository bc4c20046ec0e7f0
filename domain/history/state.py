"""Which actions are struck."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import field
from itertools import chain, groupby

from domain.history.events import HistoryRevised
from domain.immutable import immutable

_PAGE = 4_096


@immutable
class Numbers(Collection[int]):
    """A set of actions' numbers. It is kept in pages, so that a change copies one page, however long the campaign."""

    pages: dict[int, frozenset[int]] = field(default_factory=dict)

    def __contains__(self, number: object) -> bool:
        return isinstance(number, int) and number in self.pages.get(number // _PAGE, ())

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self.pages.values())

    def __len__(self) -> int:
        return sum(map(len, self.pages.values()))

    def changed(self, added: Iterable[int] = (), removed: Iterable[int] = ()) -> "Numbers":
        pages = dict(self.pages)
        for numbers, change in ((added, frozenset.union), (removed, frozenset.difference)):
            for page, some in groupby(numbers, lambda number: number // _PAGE):
                pages[page] = change(pages.get(page, frozenset()), some)
        return Numbers(pages)


@immutable
class History:
    struck: Numbers = field(default_factory=Numbers)
    undos: Numbers = field(default_factory=Numbers)  # The undos and rewinds that are not yet redone.
    # For a session that outlasted the action which opened it: from the action that opens it now to that first one.
    session_keys: dict[int, int] = field(default_factory=dict)

    def revised(self, event: HistoryRevised, action: int) -> "History":
        struck, keys = self.struck.changed(event.struck, event.restored), dict(self.session_keys)
        for old, new in event.sessions or ():
            keys[new] = keys.pop(old, old)
        if event.restored:  # A redo that only strikes, by inverting another, counts as an undo.
            return History(struck, self.undos.changed(removed=filter(None, [event.inverts])), keys)
        return History(struck, self.undos.changed(added=[action]), keys)
