"""One request's way into the index."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Concatenate, ParamSpec, TypeVar

from domain.vocabulary import Audience
from server.campaigns.moment import Moment
from server.feeds.index import INDEX, repeating
from server.queries.paging import groups_of
from server.store import indexes, search_index
from server.store.batches import VALUES
from server.store.log import Log
from server.store.positions import TRUSTED_SECONDS
from server.store.search_index import SearchRow, Wanted

T = TypeVar("T")
P = ParamSpec("P")


class IndexReader:
    """Even to read the past, the index is brought up to the present, so that it has no retracted words."""

    def __init__(self, present: Moment) -> None:
        self._present = present
        self._trusted_until = -math.inf

    def read(self, query: Callable[Concatenate[Log, P], T], *arguments: P.args, **keywords: P.kwargs) -> T:
        """A short request checks the index's position once. A long one checks again, in case a rebuild has begun."""
        while True:
            while time.monotonic() > self._trusted_until and not self._check():
                INDEX.catch_up(self._present)
            answer = query(self._present.log, *arguments, **keywords)
            if time.monotonic() <= self._trusted_until or self._check():
                return answer

    def tagged(self, tags: list[str], after: int, upto: int, desc: bool = False) -> Iterator[int]:
        """The numbers, in a range, of the actions that have all these tags."""
        return indexes.paged(lambda after, upto: self.read(indexes.tagged, tags, after, upto, desc), after, upto, desc)

    def tagged_any(self, tags: list[str], after: int, upto: int, desc: bool = False) -> Iterator[int]:
        return indexes.paged(
            lambda after, upto: self.read(indexes.tagged_any, tags, after, upto, desc), after, upto, desc
        )

    def repeating(self, sources: list[int], after: int, upto: int) -> Iterator[int]:
        """In order and in a range: these actions, and those whose rows repeat their words."""
        return repeating(lambda tag: self.tagged([tag], after, upto), [each for each in sources if each <= upto], after)

    def last_traced(self, traces: Iterable[str], upto: int) -> dict[str, int]:
        found = (self.read(indexes.last_traced, some, upto) for some in groups_of(VALUES, traces))
        return {trace: action for some in found for trace, action in some.items()}

    def having(self, wanted: Wanted, audience: Audience, after: int, upto: int, desc: bool) -> Iterator[SearchRow]:
        """A row for each action in a range, struck or not, whose sentence for this audience has the words."""
        more = all(wanted)
        while more:
            rows, more = self.read(search_index.sentences, wanted, audience, after, upto, desc)
            for action, its in groupby(rows, lambda row: row.action):
                yield next(its)
                after, upto = (after, action - 1) if desc else (action, upto)

    def _check(self) -> bool:
        asked = time.monotonic()
        if is_current := INDEX.position(self._present.log).seq >= self._present.seq:
            self._trusted_until = asked + TRUSTED_SECONDS
        return is_current
