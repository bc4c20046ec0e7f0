"""Web push (RFC 8030): a device hears of the calls on its seat that the seat has not read."""

import time
from collections.abc import Iterator, Sequence
from typing import Any
from urllib.parse import urlencode

import httpx
import orjson

from domain.action import Step
from projections.notifications.push import summary
from projections.turns.calls import Call
from server.campaigns.moment import Moment
from server.feeds.notifications import encryption
from server.feeds.notifications.client import contact_at, seconds_in
from server.feeds.notifications.feed import BURST_SECONDS
from server.feeds.notifications.open_calls import is_news, open_calls
from server.feeds.notifications.service import Attempt, Due, Service
from server.outbound import Reply, origin_of
from server.store import outbox
from server.store.leases import Outcome
from server.store.outbox import Channel, Notice

LONGEST_BURST = 20  # Seconds. Then a notification goes, though calls are still coming.
MOST_NOTICES = 200  # In one notification.
KEPT_SECONDS = 7 * 86_400  # By the push service, for a device that is off.


class Push(Service):
    name = "push"
    title = "This browser’s push service"
    hosts = (
        "fcm.googleapis.com",
        "jmt17.google.com",
        "updates.push.services.mozilla.com",
        ".push.apple.com",
        ".notify.windows.com",
    )

    def notices(self, channel: Channel, step: Step[Any], calls: Sequence[Call], due: Due) -> Iterator[Notice]:
        if times := [due(call) for call in calls if call.seat == channel.seat]:
            yield Notice("call", step.action.number, due=min(times))

    def prepare(self, now: Moment, channel: Channel, notice: Notice) -> Attempt | Outcome:
        burst = outbox.due(now.log, channel, time.time() + BURST_SECONDS, MOST_NOTICES) or [notice]
        ends = min(max(each.due for each in burst), notice.due + LONGEST_BURST)
        if (rest := ends - time.time()) > 0:
            return Outcome(rest=rest)
        standing = [(each, call) for each in burst for call in open_calls(now, each) if call.seat == channel.seat]
        standing = [(each, call) for each, call in standing if is_news(now, each, call)]
        if not standing:
            return Outcome(burst)
        calls, reminder = [call for _, call in standing], all(each.kind == "reminder" for each, _ in standing)
        shown = {"title": now.campaign.table.name, "body": summary(calls, reminder), "link": _link(now, calls)}
        return Attempt(_request(now, channel, shown | {"tag": channel.channel}), lambda reply: _outcome(reply, burst))


def _link(now: Moment, calls: list[Call]) -> str:
    """To the first whisper or `@name`. A move is made after reading what is new, so it opens where that begins."""
    entry = [("action", call.action) for call in calls if call.why in ("whisper", "mention")][:1]
    return "#" + urlencode([("campaign", now.log.id), ("seat", calls[0].seat), *entry])


def _request(now: Moment, channel: Channel, shown: dict[str, str]) -> httpx.Request:
    """With a topic, the service keeps only the latest for a device that is off."""
    endpoint, p256dh, auth = channel.address.split()
    url, contact = httpx.URL(endpoint), contact_at(channel.base)
    key = outbox.push_key(now.log.database, encryption.new_key)
    headers = {
        "Authorization": encryption.authorization(key, origin_of(url), contact),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(KEPT_SECONDS),
        "Urgency": "high",  # Or a dozing phone hears minutes later.
        "Topic": channel.channel,
    }
    return httpx.Request("POST", url, headers=headers, content=encryption.sealed(orjson.dumps(shown), p256dh, auth))


def _outcome(reply: Reply, burst: list[Notice]) -> Outcome:
    problem = f"{Push.title} answered with HTTP status {reply.status}."
    if 200 <= reply.status < 300:
        return Outcome(burst, delivered=True)
    if reply.status in (404, 410):
        return Outcome(gone=True, problem=f"{Push.title} has ended the subscription.")
    if reply.status in (400, 401, 403, 413):
        return Outcome(burst, problem=problem)
    return Outcome(problem=problem, failed=True, rest=seconds_in(reply.headers.get("retry-after")) or 0)


PUSH = Push()
