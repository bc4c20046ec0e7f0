"""The devices that have asked for a seat's notifications."""

from hashlib import sha256

from domain.refusal import Refusal
from server.campaigns.moment import Moment
from server.feeds.notifications import encryption
from server.feeds.notifications.client import is_allowed, url_in
from server.feeds.notifications.feed import is_revoked, reminders
from server.feeds.notifications.push import PUSH
from server.store import outbox
from server.store.outbox import Channel

DEVICES_PER_SEAT = 10


def devices(now: Moment, seat: str) -> list[Channel]:
    """Oldest first."""
    return [each for each in outbox.channels(now.log) if each.seat == seat and not is_revoked(now, each)]


def subscribe(now: Moment, seat: str, endpoint: str, p256dh: str, auth: str, base: str, listed: frozenset[str]) -> str:
    """A device that asks again keeps its queue. Beyond the limit, the oldest is forgotten."""
    if not is_allowed(url := url_in(endpoint), PUSH.hosts, listed):
        message = "This server sends only to the browsers’ own push services, and to STORYFOLD_NOTIFY_ORIGINS."
        raise Refusal("malformed", message, field="endpoint")
    try:
        encryption.sealed(b"", p256dh, auth)
    except ValueError:
        raise Refusal("malformed", "Those are not a push subscription’s keys.", field="keys") from None
    name, address = sha256(f"{seat} {url}".encode()).hexdigest()[:32], f"{url} {p256dh} {auth}"
    if not any(each.address == address for each in devices(now, seat)):
        key_hash = now.campaign.table.seats[seat].key_hash
        channel = Channel(name, PUSH.name, address, base, now.seq, seat, key_hash)
        outbox.open_channel(now.log, channel, reminders(now, channel))
        outbox.close_channels(now.log, (each.channel for each in devices(now, seat)[:-DEVICES_PER_SEAT]))
    return name


def unsubscribe(now: Moment, seat: str, name: str) -> None:
    outbox.close_channels(now.log, (name for each in devices(now, seat) if each.channel == name))
