"""Building each view from the last, so that a command costs what it changed, however large the table."""

from collections.abc import Callable, Mapping
from operator import is_
from typing import Any, Generic, TypeVar

from domain.campaign import Campaign, Play
from projections.view.patch import changed_keys

T = TypeVar("T")

_Sources = tuple[Mapping[str, object], ...]
_Kept = tuple[Any, tuple[object, ...], _Sources]  # What was built, what it was given, and its sources.


class Memo:
    """What one view's collections were built from. State is immutable, so the same object means the same value."""

    def __init__(self, last: "Memo | None" = None) -> None:
        self._kept: dict[str, _Kept] = dict(last._kept) if last else {}
        self._changes: dict[tuple[int, int], tuple[object, list[str]]] = {}

    def once(self, name: str, build: Callable[[], T], *given: object) -> T:
        """Build a value, unless all that it is `given` is as it was."""
        if name not in self._kept or not all(map(is_, self._kept[name][1], given)):
            self._kept[name] = build(), given, ()
        built: T = self._kept[name][0]
        return built

    def each(
        self,
        name: str,
        build: Callable[[str], T | None],
        *sources: Mapping[str, object],
        given: tuple[object, ...] = (),
    ) -> dict[str, T]:
        """A value for each key of the first source, in its order, short of those that `build` gives None for.

        A value is built again only if its key has changed in some source, or if anything `given` has. So `build` must
        read nothing else. If no value turns out differently, the result is the very dictionary that it was before.
        """
        items = sources[0]
        built: dict[str, T] | None
        built, was_given, old_sources = self._kept.get(name, (None, (), ()))
        if built is None or not all(map(is_, was_given, given)):
            built = {key: value for key in items if (value := build(key)) is not None}
        elif stale := self._changed(old_sources, sources):
            fresh = {key: value for key in stale if (value := build(key) if key in items else None) != built.get(key)}
            built = _updated(built, fresh, items) if fresh else built
        self._kept[name] = built, given, sources
        return built

    def _changed(self, old: _Sources, new: _Sources) -> set[str]:
        """Several collections follow the sheets, which are compared only once. Holding the pair keeps its ids taken."""
        keys: set[str] = set()
        for was, now in zip(old, new, strict=True):
            if was is not now and (was or now):
                if (pair := (id(was), id(now))) not in self._changes:
                    self._changes[pair] = (was, now), changed_keys(was, now)
                keys.update(self._changes[pair][1])
        return keys


class Incremental(Generic[Play, T]):
    """Decorates a game's `board`, `waiting` or `moves`, which then takes a `Memo` as well as the campaign."""

    def __init__(self, build: Callable[[Campaign[Play], Memo], T]) -> None:
        self.build = build

    def __call__(self, campaign: Campaign[Play]) -> T:
        return self.build(campaign, Memo())


def built_by(part: Callable[[Campaign[Play]], T], campaign: Campaign[Play], memo: Memo) -> T:
    return part.build(campaign, memo) if isinstance(part, Incremental) else part(campaign)


def _updated(built: dict[str, T], fresh: dict[str, T | None], order: Mapping[str, object]) -> dict[str, T]:
    updated = dict(built)
    for key, value in fresh.items():
        if value is None:
            del updated[key]
        else:
            updated[key] = value
    return updated if fresh.keys() <= built.keys() else {key: updated[key] for key in order if key in updated}
