"""Building each view from the last, so that a command costs what it changed, however large the table."""

from collections.abc import Callable, Mapping
from operator import is_
from typing import Any, Generic, TypeVar

from domain.campaign import Campaign, Play

T = TypeVar("T")

_Sources = tuple[Mapping[str, object], ...]
_Kept = tuple[Any, tuple[object, ...] | None, _Sources]  # What was built, what it was given, and its sources.
_NOTHING: _Kept = None, None, ()


class Memo:
    """What one view's collections were built from. State shares all that did not change, so comparing is quick."""

    def __init__(self, last: "Memo | None" = None) -> None:
        self._kept: dict[str, _Kept] = last._kept.copy() if last else {}

    def once(self, name: str, build: Callable[[], T], *given: object) -> T:
        """Build a value, unless all that it is `given` is as it was."""
        built: T
        built, was_given, _ = self._kept.get(name, _NOTHING)
        if not _are(was_given, given):
            built = build()
        self._kept[name] = built, given, ()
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
        built: dict[str, T]
        built, was_given, old_sources = self._kept.get(name, _NOTHING)
        if not _are(was_given, given):
            built = {key: value for key in sources[0] if (value := build(key)) is not None}
        elif not _are(old_sources, sources):
            built = _updated(built, build, _changed(old_sources, sources), sources[0])
        self._kept[name] = built, given, sources
        return built


class Incremental(Generic[Play, T]):
    """Decorates a game's `board`, `waiting` or `moves`, which then takes a `Memo` as well as the campaign."""

    def __init__(self, build: Callable[[Campaign[Play], Memo], T]) -> None:
        self.build = build

    def __call__(self, campaign: Campaign[Play]) -> T:
        return self.build(campaign, Memo())


def built_by(part: Callable[[Campaign[Play]], T], campaign: Campaign[Play], memo: Memo) -> T:
    return part.build(campaign, memo) if isinstance(part, Incremental) else part(campaign)


def _are(old: tuple[object, ...] | None, new: tuple[object, ...]) -> bool:
    """The very same objects. Equal ones may differ in a dictionary's order, which a view can show."""
    return old is not None and all(map(is_, old, new))


def _changed(old_sources: _Sources, sources: _Sources) -> set[str]:
    """The keys that came, went, or hold another object."""
    keys = set()
    for old, new in zip(old_sources, sources, strict=True):
        if old is not new:
            for key, value in new.items():
                if key not in old or old[key] is not value:
                    keys.add(key)
            if not old.keys() <= new.keys():
                keys |= old.keys() - new.keys()
    return keys


def _updated(
    built: dict[str, T], build: Callable[[str], T | None], stale: set[str], order: Mapping[str, object]
) -> dict[str, T]:
    updated, in_order = built, True
    for key in stale:
        if (value := build(key) if key in order else None) != built.get(key):
            updated = built.copy() if updated is built else updated
            in_order = in_order and key in built
            if value is None:
                del updated[key]
            else:
                updated[key] = value
    return updated if in_order or len(updated) == 1 else {key: updated[key] for key in order if key in updated}
