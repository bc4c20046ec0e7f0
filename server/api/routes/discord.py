"""A table's Discord channel. No answer has the webhook's address."""

from datetime import UTC, datetime
from typing import Annotated, Any, NotRequired

from anyio import to_thread
from fastapi import Depends, Request
from pydantic import Field, StringConstraints
from typing_extensions import TypedDict

from domain.campaign import Campaign
from domain.text import Id, Number
from domain.vocabulary import Model
from server.api.routes.common import CAMPAIGN, AsReader, AtTable, WithServices, router_for
from server.campaigns.deciding import stamp
from server.feeds.notifications import connecting
from server.feeds.notifications.discord import DISCORD
from server.feeds.notifications.webhook import user_id_in
from server.queries.reader import Reader
from server.store import failures, outbox, posts
from server.store.failures import Failure, What
from server.store.log import Log
from server.store.outbox import Channel

router = router_for("notifications", f"{CAMPAIGN}/discord")

_ABOUT = {"story": "entry {}", "call": "a ping", "reminder": "a reminder"}


class Webhook(Model):
    url: Annotated[str, StringConstraints(max_length=500)]
    mirror: bool | None = Field(default=None, description="Post the story as it happens. By default, as before.")


class Mirroring(Model):
    mirror: bool


class RecapToPost(Model):
    session: Number | None = Field(default=None, description="By default, the latest.")


class DiscordUser(Model):
    id: Annotated[str, StringConstraints(max_length=100)] | None = Field(default=None, description="None forgets it.")


class FailureIds(Model):
    ids: Annotated[list[Id], Field(max_length=10_000)] | None = Field(default=None, description="By default, all.")


class Undelivered(TypedDict):
    id: str
    what: What
    about: str  # As a noun, such as "the recap of Session 3".
    action: NotRequired[int]
    problem: str
    at: str
    retrying: bool


class Delivery(TypedDict):
    waiting: int  # Notices that are due, and not yet sent.
    problem: NotRequired[str]  # Until a message is next delivered.
    since: NotRequired[str]


class DiscordStatus(TypedDict):
    connected: bool
    mirror: bool
    user: NotRequired[str]  # The reader's own Discord id.
    delivery: NotRequired[Delivery]  # For GMs,
    failures: NotRequired[list[Undelivered]]  # as are these, oldest first, until they are put right or dismissed.


async def _gm(seated: AtTable) -> Reader:
    reader = seated.table.reader(seated.sender)
    reader.require_gm("change what goes to Discord")
    return reader


AsGm = Annotated[Reader, Depends(_gm)]


def delivery_of(log: Log, channel: Channel) -> Delivery:
    delivery: Delivery = {"waiting": outbox.waiting(log, channel)}
    if channel.problem and channel.problem_at:
        delivery |= {"problem": channel.problem, "since": stamp(datetime.fromtimestamp(channel.problem_at, UTC))}
    return delivery


@router.get("")
def discord_status(reader: AsReader) -> DiscordStatus:
    """Every seat may know whether the story is being posted."""
    log = reader.now.log
    channel = connecting.channel_of(log)
    status: DiscordStatus = {"connected": False, "mirror": False}
    if channel and channel.address:
        status = {"connected": True, "mirror": channel.mirror_after is not None}
    if channel and reader.seen.sees_secrets:
        status["delivery"] = delivery_of(log, channel)
    if reader.seen.sees_secrets and (failed := [each for each in failures.of(log, DISCORD.name) if not each.dismissed]):
        status["failures"] = [_undelivered(reader.now.campaign, each) for each in failed]
    if user := posts.discord_ids(log).get(reader.caller.seat or ""):
        status["user"] = user
    return status


@router.post("")
async def connect_discord(request: Request, services: WithServices, gm: AsGm, body: Webhook) -> DiscordStatus:
    """Connect a webhook, in place of any other, and send it a test message."""
    services.tables.dispatcher.by_hand.take(gm.now.log.id)
    await connecting.connect(services.tables.dispatcher.client, gm.now, body.url, services.base(request), body.mirror)
    services.tables.follow_again(gm.now.log)
    return await to_thread.run_sync(discord_status, gm)


@router.patch("")
def set_mirroring(gm: AsGm, body: Mirroring) -> DiscordStatus:
    """Start or stop posting the story. What was posted is still corrected and removed."""
    connecting.set_mirror(gm.now, body.mirror)
    return discord_status(gm)


@router.delete("")
def disconnect_discord(gm: AsGm) -> DiscordStatus:
    """Forget the webhook, and all that waits for it. What was posted stays in Discord."""
    outbox.close_channels(gm.now.log, [DISCORD.name])
    return discord_status(gm)


@router.post("/recap")
def post_recap(services: WithServices, gm: AsGm, body: RecapToPost) -> DiscordStatus:
    """Queue a session's brief recap, in the table's edition."""
    services.tables.dispatcher.by_hand.take(gm.now.log.id)
    connecting.post_recap(gm.now, body.session)
    return discord_status(gm)


@router.post("/retries")
def try_again(services: WithServices, gm: AsGm, body: FailureIds) -> DiscordStatus:
    services.tables.dispatcher.by_hand.take(gm.now.log.id)
    connecting.try_again(gm.now.log, body.ids)
    services.tables.dispatcher.wake()
    return discord_status(gm)


@router.post("/dismissals")
def dismiss(gm: AsGm, body: FailureIds) -> DiscordStatus:
    failures.dismiss(gm.now.log, DISCORD.name, body.ids)
    return discord_status(gm)


@router.put("/user")
def set_discord_user(reader: AsReader, body: DiscordUser) -> DiscordStatus:
    """Give one's own Discord id, to be mentioned in pings."""
    posts.set_discord_id(reader.now.log, reader.caller.seat or "", body.id and user_id_in(body.id))
    return discord_status(reader)


def _undelivered(campaign: Campaign[Any], failure: Failure) -> Undelivered:
    about = _ABOUT.get(failure.kind, "a notice").format(failure.action)
    if failure.kind == "recap":
        number = campaign.session_keyed(failure.session)
        about = f"the recap of session {campaign.table.shown_number(number)}" if number else "a recap"
    at = stamp(datetime.fromtimestamp(failure.at, UTC))
    shown = Undelivered(
        id=failure.id, what=failure.what, about=about, problem=failure.problem, at=at, retrying=bool(failure.retrying)
    )
    return shown | {"action": failure.action} if failure.kind == "story" else shown
