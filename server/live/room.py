"""The sockets at one table, and what they are sent."""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple

from websockets.frames import CloseCode

from domain.action import Step
from domain.history.events import HistoryRevised
from domain.refusal import Refusal
from projections.patch import diff
from projections.secrecy import Audience, audience_of
from projections.shapes import Entry
from projections.timeline import entry_of, has_secret, reach_of
from projections.view import View, Viewed, look
from server import limits, metrics
from server.drafts import stamp, utc_now
from server.keys import wrong_key
from server.live.wire import Wire, frame
from server.messages import Update
from server.moment import Moment

TAIL = 30  # Entries in a welcome.
MOST_CHARACTERS = 200_000  # In one message's entries, which must not fill a healthy socket's buffer.


class Guest(NamedTuple):
    seat: str
    key_hash: str
    audience: Audience


class News(NamedTuple):
    """An action, ready to be shown."""

    now: Moment
    viewed: Viewed
    frames: dict[Audience, bytes | None]


class Room:
    def __init__(self, now: Moment) -> None:
        self._game = now.log.game
        self._viewed = look(self._game, now.campaign, None)
        self._guests: dict[Wire, Guest] = {}
        self._elsewhere: list[str] = []  # Seats with a socket on another server.
        self._online: list[str] = []  # As last announced.

    def __len__(self) -> int:
        return len(self._guests)

    @property
    def view(self) -> View:
        return self._viewed.view

    def admit(self, wire: Wire, seat: str, key_hash: str, now: Moment) -> None:
        """There is no await between the welcome and the first update, so there is no gap and no repeat."""
        if self.seats().count(seat) >= limits.SOCKETS_PER_SEAT:
            raise Refusal("rate_limited", "This seat is open in too many places. Close some tabs.")
        audience = audience_of(now.campaign, seat)
        self._announce(arriving=[seat])
        self._guests[wire] = Guest(seat, key_hash, audience)
        metrics.SOCKETS.inc()
        welcome = {"type": "welcome", "seq": now.seq, "seat": seat, "view": self.view}
        extras = {"entries": self._tail(now, audience), "online": self._online, "now": stamp(utc_now())}
        wire.push(frame(welcome | extras))

    def release(self, wire: Wire) -> None:
        if self._guests.pop(wire, None):
            metrics.SOCKETS.dec()
            self._announce()

    def seats(self) -> list[str]:
        return [guest.seat for guest in self._guests.values()]

    def note_elsewhere(self, seats: list[str]) -> None:
        if seats != self._elsewhere:
            self._elsewhere = seats
            self._announce()

    def dismiss_all(self) -> None:
        for wire in list(self._guests):
            self._dismiss(wire)

    def news_of(self, now: Moment) -> News:
        """The next action, serialised once for each audience. Nothing is changed or sent."""
        action, viewed = now.recent[-1].action, look(self._game, now.campaign, self._viewed)
        patch, reach = diff(self._viewed.view, viewed.view), reach_of(action)
        for_gms = self._update(now, patch, reach, "gm")
        for_table = self._update(now, patch, reach, "table") if reach or has_secret(action) else for_gms
        return News(now, viewed, {"gm": for_gms, "table": for_table})

    def show(self, news: News) -> None:
        seats = news.now.campaign.table.seats
        if seats is not self._viewed.campaign.table.seats:
            for wire, guest in list(self._guests.items()):
                if seats[guest.seat].key_hash != guest.key_hash:
                    self._dismiss(wire)
        self._viewed = news.viewed
        for wire, guest in self._guests.items():
            if data := news.frames[guest.audience]:
                wire.push(data)

    def _update(self, now: Moment, patch: View, reach: int | None, audience: Audience) -> bytes | None:
        step = now.recent[-1]
        entry = entry_of(self._game, step, now.campaign, audience)
        if entry is None:
            return None
        update: Update = {"type": "update", "seq": now.seq, "patch": patch, "entries": [entry]}
        if reach:
            earlier = (other for other in now.recent[:-1] if other.action.number >= reach)
            update["entries"][:0] = filter(None, (self._changed(other, step, audience) for other in earlier))
            if reach < now.recent[0].action.number or _length(update["entries"]) > MOST_CHARACTERS:
                update["entries"], update["reset"] = self._tail(now, audience), True
        return frame(update)

    def _changed(self, earlier: Step[Any], step: Step[Any], audience: Audience) -> Entry | None:
        """An earlier action's entry, if this step changed it."""
        number, event = earlier.action.number, step.action.events[0]
        if isinstance(event, HistoryRevised) and number not in event.struck + event.restored:
            return None
        entry = entry_of(self._game, earlier, step.after, audience)
        return entry if entry != entry_of(self._game, earlier, step.before, audience) else None

    def _tail(self, now: Moment, audience: Audience) -> list[Entry]:
        tail: list[Entry] = []
        for step in reversed(now.recent):
            if entry := entry_of(self._game, step, now.campaign, audience):
                tail.append(entry)
            if len(tail) == TAIL or _length(tail) > MOST_CHARACTERS:
                break
        return tail[::-1]

    def _dismiss(self, wire: Wire) -> None:
        def hang_up() -> None:
            wire.push(frame({"type": "refused", **wrong_key().to_json()}))
            wire.hang_up(CloseCode.POLICY_VIOLATION)

        self.release(wire)
        asyncio.get_running_loop().call_soon(hang_up)  # After `done`, for a GM who has just changed their own key.

    def _announce(self, arriving: Sequence[str] = ()) -> None:
        online = sorted({*self.seats(), *self._elsewhere, *arriving})
        if online != self._online:
            self._online, data = online, frame({"type": "presence", "online": online})
            for wire in self._guests:
                wire.push(data)


def _length(entries: list[Entry]) -> int:
    return sum(len(entry["text"]) for entry in entries)
