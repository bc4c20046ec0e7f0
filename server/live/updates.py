"""What a table is told of an action. Working it out changes nothing, so it can be done before the action is stored."""

import logging
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import orjson

from domain.action import Step
from domain.campaign import Campaign
from domain.history.events import HistoryRevised, WordingCorrected, WordsRetracted
from domain.vocabulary import Audience
from domain.wording import Words
from projections.history.timeline import entry_of, reach_of, scene_told_of, untold_entry_of
from projections.reading import Reading
from projections.view.patch import diff
from projections.view.size import resized, sizes_of
from projections.view.table import Viewed, build_view
from projections.visibility import Visibility, audiences_of
from server.campaigns.moment import Moment
from server.live.connection import frame

TAIL = 30  # Entries in a welcome.
MOST_BYTES = 400_000  # In one message's entries, which must not fill a healthy socket's buffer.

logger = logging.getLogger("storyfold")


class Told:
    """One recent action's entries, as JSON. Each is made once, when an audience first needs it."""

    __slots__ = ("_entries", "scene", "sources", "step")

    def __init__(self, step: Step[Any], scene: Words | None, sources: Iterable[int] = ()) -> None:
        self.step, self.scene = step, scene
        self.sources = {step.action.number, *sources}  # The actions whose words they have.
        self._entries: dict[tuple[bool, ...], bytes | None] = {}

    def entry(self, now: Moment, audience: Audience, campaign: Campaign[Any] | None = None) -> bytes | None:
        """Audiences that are sent the same of it share an entry."""
        action, seen = self.step.action, Visibility(campaign or now.campaign, audience)
        key = seen.was_sent(action), seen.has_lost(action.number), *[seen.sees(action, each) for each in action.events]
        if key not in self._entries:
            reading = Reading.of(seen.read)
            seen = Visibility(seen.campaign.worded(reading), audience)
            try:
                entry = entry_of(now.game, self.step, seen, self.scene)
            except Exception:  # The action is stored whatever happens here, so this must not stop its table.
                logger.exception("Action %d of campaign %s cannot be told.", action.number, now.log.id)
                entry = untold_entry_of(action, seen)
            self.sources |= reading.sources
            self._entries[key] = entry and orjson.dumps(entry)
        return self._entries[key]


class Shown:
    """A table at one moment: its view, its recent entries, and the update that brought it there."""

    def __init__(self, now: Moment, last: "Shown | None" = None) -> None:
        self.now = now
        self.viewed: Viewed = build_view(now.game, now.campaign, last.viewed if last else None)
        self.patch = diff(last.viewed.view, self.viewed.view) if last else {}
        self.sizes: dict[str, int] = (
            resized(last.sizes, last.viewed.view, self.patch) if last else sizes_of(self.viewed.view)
        )
        self._frames: dict[Audience, bytes | None] = {}
        self._shared: dict[tuple[object, ...], bytes] = {}
        self._changed: list[tuple[Told, Told]] = []  # Earlier entries that the latest action may change: old and new.
        self._audiences: tuple[Audience, ...] | None = None  # If any other is told just what the table is.
        self._older: tuple[Told, ...]
        self._newer: tuple[Told, ...]
        if last is None:
            told = tuple(Told(each, scene_told_of(now, each)) for each in now.recent)
            for each in told:
                each.entry(now, "gm")  # The GMs are told all, so this finds every source.
            self._older, self._newer = told[: len(now.memory.older)], told[len(now.memory.older) :]
            return
        # Like the moment's memory, these are in two parts, so that most actions copy only the short one.
        older, newer = last._older, last._newer
        if now.memory.older is not last.now.memory.older:
            older, newer = (older + newer)[-len(now.memory.older) :], ()
        if reach_of(now.last, now.last.action.events):
            older, newer = tuple(self._renewed(older)), tuple(self._renewed(newer))
        elif not Visibility(now.campaign, "table").is_taken_back(now.last.action.number):
            self._audiences = audiences_of(now.last.action)
        self._older, self._newer = older, (*newer, Told(now.last, scene_told_of(now, now.last)))

    def prepare(self, audiences: Iterable[Audience]) -> None:
        for audience in ("gm", *audiences):
            self.update_for(audience)

    def update_for(self, audience: Audience) -> bytes | None:
        """The whole frame. An action that this audience may not see changes nothing for it, and gives none."""
        audience = audience if self._audiences is None or audience in self._audiences else "table"
        if audience not in self._frames:
            self._frames[audience] = self._update(audience)
        return self._frames[audience]

    def tail(self, audience: Audience) -> list[bytes]:
        """As many of the latest entries as one message should hold."""
        entries, size = [], 0
        kept = reversed(self._older + self._newer)
        latest = (told.entry(self.now, audience) for told in kept if not told.step.action.quiet)
        for entry in islice(filter(None, latest), TAIL):
            entries.append(entry)
            if (size := size + len(entry)) > MOST_BYTES:
                break
        return entries[::-1]

    def _update(self, audience: Audience) -> bytes | None:
        now = self.now
        if (own := self._newer[-1].entry(now, audience)) is None:
            return None
        if self._audiences or not (
            reach := reach_of(now.last, Visibility(now.campaign, audience).events(now.last.action))
        ):
            return self._frame([own], reset=False)
        earlier = self._earlier(audience) if now.memory.reaches(reach) else None
        return self._frame(self.tail(audience), reset=True) if earlier is None else self._frame([*earlier, own], False)

    def _earlier(self, audience: Audience) -> list[bytes] | None:
        """The entries that have changed, unless they are too many for one message."""
        entries, size = [], 0
        for old, new in self._changed:
            entry = new.entry(self.now, audience)
            if entry and entry != old.entry(self.now, audience, self.now.last.before):
                entries.append(entry)
                if (size := size + len(entry)) > MOST_BYTES:
                    return None
        return entries

    def _renewed(self, kept: tuple[Told, ...]) -> Iterator[Told]:
        """Only what the latest action may have changed is told again."""
        before, action, after = self.now.last
        touched = {event.action for event in action.events if isinstance(event, WordingCorrected | WordsRetracted)}
        first = action.events[0]
        named = {*first.struck, *first.restored} if isinstance(first, HistoryRevised) else {getattr(first, "action", 0)}
        was, now = Visibility(before, "table"), Visibility(after, "table")
        pages_changed = before.pages is not after.pages
        for told in kept:
            number = told.step.action.number
            is_touched = number in named or not touched.isdisjoint(told.sources)
            if is_touched or (pages_changed and was.has_lost(number) != now.has_lost(number)):
                self._changed.append((told, told := Told(told.step, told.scene, told.sources)))
            yield told

    def _frame(self, entries: list[bytes], reset: bool) -> bytes:
        if (key := (reset, *entries)) not in self._shared:
            update = {"type": "update", "seq": self.now.seq, "patch": self.patch, "entries": as_json(entries)}
            self._shared[key] = frame(update | {"reset": True} if reset else update)
        return self._shared[key]


def as_json(entries: list[bytes]) -> Any:
    return [orjson.Fragment(entry) for entry in entries]
