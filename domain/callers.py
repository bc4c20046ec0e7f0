"""Who is asking. `seat` is what the log records as an action's author."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Host:
    """Whoever runs the server. They have no seat, and may do all that a GM may."""

    seat: None = None


@dataclass(frozen=True, slots=True)
class SeatHolder:
    """Someone with a seat's key. The seat's role says what they may do."""

    seat: str


@dataclass(frozen=True, slots=True)
class Visitor:
    """Someone with the link for the whole group. They may take a player's seat, or ask for their old one."""

    seat: None = None


Caller = Host | SeatHolder | Visitor

HOST = Host()
