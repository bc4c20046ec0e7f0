"""Where the server may call. Real hosts are only judged here, as text: nothing connects to one."""

import asyncio
import itertools
import time

import httpx
import pytest
from pydantic import ValidationError

from domain.refusal import Refusal
from server.feeds.notifications.client import REPLY_BYTES, Notifier, seconds_in
from server.feeds.notifications.webhook import address_in, user_id_in
from server.outbound import NoReply
from server.settings import Settings
from tests.support.discord import Discord

PATH = "/api/webhooks/123/to-k_en"


@pytest.mark.parametrize(
    ("pasted", "kept"),
    [
        (f"https://discord.com{PATH}", f"https://discord.com{PATH}"),
        (f" <HTTPS://Canary.DiscordApp.com{PATH}/>\n", f"https://canary.discordapp.com{PATH}"),
        (f"https://discord.com{PATH}?wait=false&thread_id=45#top", f"https://discord.com{PATH}?thread_id=45"),
        ("https://ptb.discord.com/api/v10/webhooks/1/t", "https://ptb.discord.com/api/v10/webhooks/1/t"),
        (f"http://relay.test:81{PATH}", f"http://relay.test:81{PATH}"),
    ],
)
def test_a_webhook_is_taken_as_people_paste_it(pasted, kept):
    assert address_in(pasted, frozenset({"http://relay.test:81"})) == kept


@pytest.mark.parametrize(
    "pasted",
    [
        *(f"{origin}{PATH}" for origin in ("http://discord.com", "https://discord.com:8443", "https://x.discord.com")),
        *(f"{origin}{PATH}" for origin in ("https://discord.com.other.test", "https://discord.com@other.test")),
        *(f"{origin}{PATH}" for origin in ("https://me@discord.com", "http://relay.test", "https://relay.test:81")),
        *(f"https://discord.com{path}" for path in ("/channels/1/2", f"{PATH}/github", f"{PATH}/../../../users")),
        *(f"https://discord.com{PATH}?thread_id=general", "https://discord.com/api/webhooks/1/%2e%2e"),
        *("", PATH, "https://[", f"https://xn--{PATH}", "https://\udc80/"),
    ],
)
def test_any_other_address_is_refused_without_being_repeated(pasted):
    with pytest.raises(Refusal) as refusal:
        address_in(pasted, frozenset({"http://relay.test:81"}))

    assert (refusal.value.code, refusal.value.details) == ("malformed", {"field": "url"})
    assert "to-k_en" not in refusal.value.message


def test_the_host_lists_origins_as_they_would_type_them(monkeypatch):
    monkeypatch.setenv("STORYFOLD_NOTIFY_ORIGINS", "HTTP://Relay.test:81/, https://push.test:443,")
    assert Settings().notify_origins == ("http://relay.test:81", "https://push.test")

    monkeypatch.setenv("STORYFOLD_NOTIFY_ORIGINS", "https://relay.test/hooks")
    with pytest.raises(ValidationError):
        Settings()


def test_a_discord_id_is_a_number_or_a_mention_of_one():
    assert {user_id_in(typed) for typed in (" 80351110224678912\n", "<@80351110224678912>")} == {"80351110224678912"}
    for typed in ("ann#1234", "<@&80351110224678912>", "1> @everyone"):
        with pytest.raises(Refusal, match="not a name"):
            user_id_in(typed)


def test_a_wait_that_makes_no_sense_is_not_obeyed():
    asked = ["1.5", 2, 1e99, "inf", "nan", -1, "soon", None, [3]]

    assert [seconds_in(each) for each in asked] == [1.5, 2, 86_400, 86_400, None, None, None, None, None]


def reply_to(url, listed, seconds=10):
    async def send():
        client = Notifier([listed])
        try:
            return await client.notify(httpx.Request("POST", url, json={}), (), seconds)
        finally:
            await client.aclose()

    return asyncio.run(send())


def test_the_client_keeps_to_its_list_and_follows_no_redirect_or_proxy(discord, monkeypatch):
    hook = discord.webhook()
    with Discord() as other:
        monkeypatch.setenv("HTTP_PROXY", other.origin)
        hook.script.append((307, {}, {"Location": other.webhook().url}))

        assert reply_to(hook.url, discord.origin).status == 307
        with pytest.raises(NoReply, match="STORYFOLD_NOTIFY_ORIGINS"):
            reply_to(other.webhook().url, discord.origin)
        assert other.requests == []


def test_a_reply_is_bounded_in_size_and_in_time_however_it_comes(discord):
    hook = discord.webhook()
    trickle = (time.sleep(0.02) or b" " for _ in range(1_000))
    hook.script += [(200, itertools.repeat(b" " * 4_096, 10_000), {}), (200, trickle, {})]

    assert len(reply_to(hook.url, discord.origin).body) == REPLY_BYTES
    with pytest.raises(NoReply, match=r"no answer within 0\.2 seconds"):
        reply_to(hook.url, discord.origin, seconds=0.2)
