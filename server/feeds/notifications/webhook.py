"""Discord's webhook API: its addresses, its three requests, and what its replies mean."""

import re
from collections.abc import Callable
from importlib.metadata import version
from typing import Any, NamedTuple

import httpx

from domain.refusal import Refusal
from projections.notifications.discord import Message
from server.feeds.notifications.client import contact_at, is_allowed, seconds_in, url_in
from server.outbound import Reply
from server.store.leases import Outcome

HOSTS = tuple(f"{build}{host}" for build in ("", "ptb.", "canary.") for host in ("discord.com", "discordapp.com"))

UNKNOWN_MESSAGE, ARCHIVED, TOO_MANY_EDITS = 10008, 50083, 30046
_UNKNOWN_CHANNEL, _UNKNOWN_WEBHOOK = 10003, 10015
_ADVICE = {
    _UNKNOWN_CHANNEL: "Its channel or thread is gone.",
    TOO_MANY_EDITS: "Too many old messages were edited lately.",
    ARCHIVED: "Its thread is archived.",
    200000: "The server’s AutoMod blocked it.",
    240000: "Discord blocked a link in it.",
    160005: "Its thread is locked.",
    220001: "It posts to a forum, so its address must end in ?thread_id= and the id of one of the forum’s posts.",
}
_VERSION = version("storyfold")
_PATH = re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+", re.ASCII)
_SNOWFLAKE = re.compile(r"[0-9]{1,20}")


def address_in(pasted: str, listed: frozenset[str]) -> str:
    """Of a query, only the thread is kept. No refusal repeats the address."""
    url = url_in(pasted.strip().removeprefix("<").removesuffix(">"))
    path, thread = url.path.removesuffix("/"), url.params.get("thread_id")
    if not (_PATH.fullmatch(path) and (thread is None or _SNOWFLAKE.fullmatch(thread))):
        advice = "In Discord, open the channel’s settings, then Integrations, Webhooks, and Copy Webhook URL."
        raise Refusal("malformed", f"That is not a webhook’s address. {advice}", field="url")
    if not is_allowed(url, HOSTS, listed):
        message = "This server posts only to Discord, over https, and to origins in STORYFOLD_NOTIFY_ORIGINS."
        raise Refusal("malformed", message, field="url")
    return str(url.copy_with(path=path, params={"thread_id": thread} if thread else {}, fragment=None))


def user_id_in(pasted: str) -> str:
    """The number alone, or a mention of it."""
    if found := re.fullmatch(r"(?:<@!?)?([0-9]{17,20})>?", pasted.strip()):
        return found[1]
    advice = "In Discord, turn on Developer Mode under Advanced settings, then open your profile and Copy User ID."
    raise Refusal("malformed", f"A Discord id is a number of 17 to 20 digits, not a name. {advice}", field="id")


class Hook(NamedTuple):
    address: str
    base: str

    def post(self, message: Message) -> httpx.Request:
        """Without `wait`, Discord gives no id and reports no failure."""
        return self._request("POST", "", _body(message) | {"username": message.username}, wait="true")

    def edit(self, id: str, message: Message) -> httpx.Request:
        return self._request("PATCH", f"/messages/{id}", _body(message))

    def delete(self, id: str) -> httpx.Request:
        return self._request("DELETE", f"/messages/{id}", None)

    def _request(self, method: str, rest: str, body: object, **query: str) -> httpx.Request:
        """An address with no version would mean v6, whose waits are in milliseconds."""
        url = httpx.URL(self.address).copy_merge_params(query)
        url = url.copy_with(path=f"/api/v10/webhooks/{url.path.partition('/webhooks/')[2]}{rest}")
        agent = f"DiscordBot ({contact_at(self.base)}, {_VERSION})"
        return httpx.Request(method, url, json=body, headers={"User-Agent": agent})


def message_id(reply: Reply) -> str | None:
    id = reply.json().get("id")
    return id if isinstance(id, str) and _SNOWFLAKE.fullmatch(id) else None


def outcome_of(reply: Reply, taken: Outcome, refused: Callable[[str, int], Outcome], is_new: bool = True) -> Outcome:
    """`refused` is given the reason and the code, and sets a message aside so that it does not hold up the rest.

    A new message that is forbidden waits its turn, since so would all the next.
    """
    status, headers, body = reply.status, reply.headers, reply.json()
    code = body["code"] if isinstance(body.get("code"), int) else 0
    said = f"HTTP status {status}" + (f", code {code}" if code else "")  # Its own words could quote the address.
    advice = _ADVICE.get(code, "")
    spent = headers.get("x-ratelimit-remaining") == "0"
    rest = (seconds_in(headers.get("x-ratelimit-reset-after")) or 0) if spent else 0
    if status == 429:
        asked = seconds_in(body.get("retry_after")) or seconds_in(headers.get("retry-after")) or 0
        long = f"Discord has asked this server to wait for {asked:,.0f} seconds." if asked > 60 else None
        unsaid = None if asked else f"Discord is limiting this server ({said})."
        whole = body.get("global") is True
        return Outcome(rest=max(asked, rest), whole_service=whole, problem=long or unsaid, failed=not asked)
    if 200 <= status < 300:
        return taken._replace(delivered=True, rest=rest)
    if status == 401 or code in (_UNKNOWN_WEBHOOK, _UNKNOWN_CHANNEL):
        problem = f"Discord does not know this webhook ({said}). {advice or 'It was deleted, or its address is wrong.'}"
        return Outcome(gone=True, problem=problem)
    if status in (400, 413) or (400 <= status < 500 and not is_new):
        return refused(f"Discord refused it ({said}). {advice}".strip(), code)._replace(delivered=True, rest=rest)
    advice = "Storyfold follows no redirect." if 300 <= status < 400 else advice
    return Outcome(problem=f"Discord answered with {said}. {advice}".strip(), failed=True, rest=rest)


def _body(message: Message) -> dict[str, Any]:
    """An edit without `allowed_mentions` would have its text searched for mentions."""
    users = {"users": list(message.mentions)} if message.mentions else {}
    return {"content": message.content, "allowed_mentions": {"parse": [], **users}}
