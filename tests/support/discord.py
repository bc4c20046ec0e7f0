"""Discord's webhooks, as its documentation describes them: their checks, their errors and their rate limits."""

import itertools
import json
import re
import secrets
import time

from tests.support.outside import Address, Outside
from tests.support.servers import eventually

_PATH = re.compile(r"/api(?:/v\d+)?/webhooks/(\d+)/([^/]+)(?:/messages/(\d+))?")
_ids = itertools.count(1_300_000_000_000_000_000)


def error(status, code, message):
    return status, {"message": message, "code": code}, {}


def rate_limited(seconds, everywhere=False):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    return 429, body, {"Retry-After": int(seconds) + 1}


class Discord(Outside):
    def __init__(self):
        super().__init__()
        self._webhooks = {}

    def webhook(self, **options):
        made = Webhook(self.origin, **options)
        self._webhooks[made.id] = made
        return made

    def answer(self, request):
        if not (found := _PATH.fullmatch(request.path)):
            return error(404, 0, "404: Not Found")
        if found[1] not in self._webhooks:
            return error(404, 10015, "Unknown Webhook")
        return self._webhooks[found[1]].serve(request)


class Webhook(Address):
    """With a `bucket` of (requests, seconds), it has a rate limit. A forum's takes messages only for its `thread`."""

    def __init__(self, origin, bucket=None, thread=None):
        super().__init__()
        self.id, self.token = str(next(_ids)), secrets.token_urlsafe(51)
        self.url = f"{origin}/api/webhooks/{self.id}/{self.token}"
        self.messages = {}  # What the channel shows now, in order.
        self.pinged = []
        self.refusals = []  # The statuses of the requests that broke its rules.
        self.deleted = self.archived = self.locked = False
        self._bucket, self._thread = bucket, thread
        self._resets, self._used = 0, 0

    @property
    def contents(self):
        return [message["content"] for message in list(self.messages.values())]

    def shows(self, text):
        """Waits for a message that has this text."""
        return eventually(lambda: [each for each in list(self.messages.values()) if text in each["content"]])[-1]

    def answer(self, request):
        status, body, headers = self._within_limit(request)
        if status >= 400:
            self.refusals.append(status)
        return status, body, headers

    def _within_limit(self, request):
        if not self._bucket:
            return self._act(request)
        most, seconds = self._bucket
        if (now := time.monotonic()) >= self._resets:
            self._resets, self._used = now + seconds, 0
        self._used += 1
        left = round(self._resets - now + 0.0005, 3)
        status, body, headers = rate_limited(left) if self._used > most else self._act(request)
        if status == 429 and "/v10/" not in request.path:  # With no version it is v6, which counts milliseconds.
            body["retry_after"] = round(left * 1_000)
        limits = {"X-RateLimit-Limit": most, "X-RateLimit-Remaining": max(0, most - self._used)}
        return status, body, headers | limits | {"X-RateLimit-Reset-After": left}

    def _act(self, request):
        _, token, id = _PATH.fullmatch(request.path).groups()
        if not re.match(r"DiscordBot \(https://\S+, [\d.]+\)", request.headers.get("User-Agent", "")):
            return error(403, 40333, "Cloudflare is blocking your request")
        if self.deleted:
            return error(404, 10015, "Unknown Webhook")
        if token != self.token:
            return error(401, 50027, "Invalid Webhook Token")
        if id and (id not in self.messages or request.query.get("thread_id") != self._thread):
            return error(404, 10008, "Unknown Message")
        if request.query.get("thread_id") != self._thread:
            return error(400, 220001, "Webhooks posted to forum channels must have a thread_name or thread_id")
        if self.locked:
            return error(403, 160005, "Thread is locked")
        if self.archived and id:
            return error(400, 50083, "Thread is archived")
        self.archived = False
        if request.method == "DELETE":
            del self.messages[id]
            return 204, None, {}
        body = json.loads(request.body)
        if fault := _fault_in(body):
            return fault
        self.pinged += _pinged_by(body)
        id = id or str(next(_ids))
        self.messages[id] = self.messages.get(id, {"id": id, "username": body.get("username")}) | {
            "content": body["content"]
        }
        answers = request.method == "PATCH" or request.query.get("wait") == "true"
        return (200, self.messages[id], {}) if answers else (204, None, {})


def _fault_in(body):
    content, name = body.get("content", ""), body.get("username", "A webhook")
    if not content.strip():
        return error(400, 50006, "Cannot send an empty message")
    reserved = re.search("discord|clyde|^(everyone|here)$", name, re.IGNORECASE)
    if len(content) > 2_000 or reserved or not 1 <= len(name.strip()) <= 80:
        return error(400, 50035, "Invalid Form Body")
    return error(400, 200000, "Message was blocked by automatic moderation") if "blocked word" in content else None


def _pinged_by(body):
    """Without `allowed_mentions`, every mention in the text counts."""
    allowed = body.get("allowed_mentions", {"parse": ["users", "roles", "everyone"]})
    kinds, content = allowed.get("parse", []), body["content"]
    return [
        *(id for id in re.findall(r"<@!?(\d+)>", content) if "users" in kinds or id in allowed.get("users", [])),
        *(re.findall(r"<@&(\d+)>", content) if "roles" in kinds else []),
        *(re.findall("@(everyone|here)", content) if "everyone" in kinds else []),
    ]


def connected(gm, webhook, mirror=True):
    answer = gm.request("POST", "discord", json={"url": webhook.url, "mirror": mirror})
    assert answer.status_code == 200, answer.text
    return webhook
