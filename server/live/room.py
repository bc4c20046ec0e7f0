"""The sockets at one table, and what they are sent."""

import asyncio
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from websockets.frames import CloseCode

from domain.refusal import Refusal
from projections.secrecy import Audience, audience_of
from projections.shapes import Entry
from projections.view import look
from server import limits, metrics
from server.drafts import stamp, utc_now
from server.keys import wrong_key
from server.live.news import TAIL, News, shortened, tail_of
from server.live.wire import Wire, frame
from server.messages import Welcome
from server.moment import Moment


class Guest(NamedTuple):
    seat: str
    key_hash: str
    audience: Audience


class Room:
    def __init__(self, now: Moment) -> None:
        self.viewed = look(now.log.game, now.campaign, None)
        self._tails: dict[Audience, deque[Entry]] = {}  # Made for the first welcome, and then kept up.
        self._guests: dict[Wire, Guest] = {}
        self._elsewhere: list[str] = []  # Seats with a socket on another server.
        self._online: list[str] = []  # As last announced.

    def __len__(self) -> int:
        return len(self._guests)

    def admit(self, wire: Wire, seat: str, key_hash: str, now: Moment) -> None:
        """There is no await between the welcome and the first update, so there is no gap and no repeat."""
        if self.seats().count(seat) >= limits.SOCKETS_PER_SEAT:
            raise Refusal("rate_limited", "This seat is open in too many places. Close some tabs.")
        audience = audience_of(now.campaign, seat)
        self._announce(arriving=[seat])
        self._guests[wire] = Guest(seat, key_hash, audience)
        metrics.SOCKETS.inc()
        if audience not in self._tails:
            self._tails[audience] = deque(tail_of(now, audience), TAIL)
        welcome: Welcome = {
            "type": "welcome",
            "seq": now.seq,
            "seat": seat,
            "view": self.viewed.view,
            "entries": shortened(self._tails[audience]),
            "online": self._online,
            "now": stamp(utc_now()),
        }
        wire.push(frame(welcome))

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

    def show(self, news: News) -> None:
        seats = news.now.campaign.table.seats
        if seats is not self.viewed.campaign.table.seats:
            for wire, guest in list(self._guests.items()):
                if seats[guest.seat].key_hash != guest.key_hash:
                    self._dismiss(wire)
        for wire, guest in self._guests.items():
            if told := news.told[guest.audience]:
                wire.push(told.frame)
        self.viewed = news.viewed
        if news.changes_the_past:
            self._tails.clear()
        for audience, tail in self._tails.items():
            if told := news.told[audience]:
                tail.append(told.entry)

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
