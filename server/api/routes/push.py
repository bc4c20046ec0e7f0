"""Web push, for each device that asks. No answer has a subscription's address."""

from typing import Annotated, NotRequired

from fastapi import Query, Request
from pydantic import StringConstraints
from typing_extensions import TypedDict

from domain.vocabulary import Model
from server.api.routes.common import CAMPAIGN, AsReader, WithServices, router_for
from server.api.routes.discord import Delivery, delivery_of
from server.feeds.notifications import encryption, subscribing
from server.store import outbox

router = router_for("notifications", f"{CAMPAIGN}/push")


class PushKeys(Model):
    p256dh: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class Subscription(Model):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    endpoint: Annotated[str, StringConstraints(max_length=2_000, pattern=r"^[!-~]+$")]
    keys: PushKeys
    expirationTime: float | None = None  # noqa: N815


class PushStatus(TypedDict):
    key: str  # The `applicationServerKey` to subscribe with.
    subscribed: bool
    device: NotRequired[str]
    delivery: NotRequired[Delivery]


@router.get("")
def push_status(reader: AsReader, device: Annotated[str, Query(max_length=100)] = "") -> PushStatus:
    """The server's key, and how one of this seat's devices is doing."""
    log = reader.now.log
    key = encryption.public_key(outbox.push_key(log.database, encryption.new_key))
    for each in subscribing.devices(reader.now, reader.caller.seat or ""):
        if each.channel == device:
            return {"key": key, "subscribed": bool(each.address), "device": device, "delivery": delivery_of(log, each)}
    return {"key": key, "subscribed": False}


@router.post("")
def subscribe(request: Request, services: WithServices, reader: AsReader, body: Subscription) -> PushStatus:
    """Send this seat's notifications to a device, for as long as the key that asks is the seat's."""
    now, seat, listed = reader.now, reader.caller.seat or "", services.tables.dispatcher.client.listed
    services.rate.take((now.log.id, reader.caller))
    device = subscribing.subscribe(
        now, seat, body.endpoint, body.keys.p256dh, body.keys.auth, services.base(request), listed
    )
    services.tables.follow_again(now.log)
    return push_status(reader, device)


@router.delete("")
def unsubscribe(reader: AsReader, device: Annotated[str, Query(max_length=100)] = "") -> PushStatus:
    subscribing.unsubscribe(reader.now, reader.caller.seat or "", device)
    return push_status(reader)
