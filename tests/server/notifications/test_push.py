"""Web push, on a real server, with a stand-in for a browser's push service."""

import os
from datetime import UTC, datetime, timedelta

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from domain.callers import HOST
from domain.table.commands import CreateCampaign, Invite, PassTurn
from server.campaigns.founding import founding
from server.feeds.notifications import encryption
from server.feeds.notifications.client import is_allowed, url_in
from server.feeds.notifications.push import PUSH
from server.store.store import Store
from tests.support.clients import Seat
from tests.support.push import CURVE, decoded, decrypted, encoded, subscribed
from tests.support.scenes import seated_table
from tests.support.servers import eventually


def test_the_encryption_gives_the_example_in_rfc_8291():
    """From its appendix A. The stand-in for a browser must read it too."""
    text, auth = b"When I grow up, I want to be a watermelon", "BTBZMqHH6r4Tts7J_aSIgg"
    browser = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
    browser_key = ec.derive_private_key(int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")), CURVE)
    server_key, salt = "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw", decoded("DGv6ra1nlYgDCS1FRnbzlw")
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3"
        "jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )

    assert encryption.encrypted(text, browser, auth, server_key, salt) == body
    assert decrypted(body, browser_key, decoded(auth)) == text
    assert encryption.sealed(text, browser, auth) != encryption.sealed(text, browser, auth)


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a", True),
        ("http://fcm.googleapis.com/fcm/send/a", False),
        ("https://storage.googleapis.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://web.push.apple.com.other.test/a", False),
        ("https://discord.com/api/webhooks/1/a", False),
    ],
)
def test_only_the_browsers_own_services_are_allowed(endpoint, allowed):
    """The addresses are only judged, as text."""
    assert is_allowed(url_in(endpoint), PUSH.hosts, ()) == allowed


def leave(t, *seats):
    for seat in seats:
        seat.close()
    eventually(lambda: not {seat.id for seat in seats} & set(t.gm.sync().online))


def test_a_burst_makes_one_notification_for_each_device_of_a_seat_that_is_away_and_has_not_read_it(site, pushes):
    t = seated_table(site)
    reader, revoked, rekeyed, unasked, answered = (t.gm.invite(name) for name in ("Cy", "Di", "Ed", "Flo", "Gus"))
    others = [t.bo, reader, revoked, rekeyed, unasked, answered]
    unnotified = [subscribed(seat, pushes) for seat in others]
    phone, laptop = subscribed(t.ann, pushes), subscribed(t.ann, pushes)
    device = unasked.request("POST", "push", json=unnotified[4].subscription).json()["device"]
    assert not t.ann.get("push", device=device)["subscribed"]
    assert not unasked.request("DELETE", "push", params={"device": device}).json()["subscribed"]
    leave(t, t.ann, *others[1:])

    passed = t.gm.do("pass_turn", seats=[t.ann.id, *(seat.id for seat in others)])["action"]
    t.gm.do("retract", action=t.bo.do("chat", text="@Ann, a regret")["action"])
    whisper = t.gm.do("whisper", text="The key is false.", to=[t.ann.id])["action"]
    t.gm.do("narrate", text="@Mara sees it first.")
    reader.reconnect()
    reader.send({"type": "mark", "read": passed})
    reader.until("marked")
    answered.request("POST", "commands", json={"id": "1", "command": {"type": "narrate", "text": "I row."}})
    t.gm.do("revoke_seat", seat=revoked.id)
    t.gm.do("rekey_seat", seat=rekeyed.id)

    for each in (phone, laptop):
        shown = each.shows("your turn")
        assert (shown["title"], shown["body"]) == (
            "The Ferry",
            "It is your turn.\nGM whispered to you.\nGM called on you.",
        )
        assert shown["link"] == f"#campaign={t.gm.campaign}&seat={t.ann.id}&action={whisper}"
    t.bo.do("whisper", text="Later.", to=[t.ann.id])
    phone.shows("Bo whispered")
    assert len(phone.requests) == 2
    assert [each.requests for each in unnotified] == [[]] * len(others)


def test_a_service_that_is_busy_is_tried_again_and_one_that_has_ended_a_subscription_is_not(site, pushes):
    t = seated_table(site)
    busy, ended = subscribed(t.ann, pushes), subscribed(t.ann, pushes)
    busy.script.append((429, None, {"Retry-After": 1}))
    ended.script.append((410, None, {}))
    device = t.ann.request("POST", "push", json=ended.subscription).json()["device"]
    leave(t, t.ann)

    t.gm.do("call_roll", character=t.mara, goal="swim")

    busy.shows("Mara")
    status = t.ann.get("push", device=device)
    assert (status["subscribed"], len(ended.requests)) == (False, 1)
    assert "has ended the subscription" in status["delivery"]["problem"]


def test_a_subscription_needs_an_allowed_origin_and_real_keys_and_a_seat_has_only_so_many(site, pushes):
    gm = site.campaign()
    good = pushes.device("").subscription
    bad = {
        "endpoint": good | {"endpoint": good["endpoint"].replace("http:", "https:")},
        "keys": good | {"keys": good["keys"] | {"p256dh": encoded(b"\4" + os.urandom(64))}},
    }
    for field, subscription in bad.items():
        answer = gm.request("POST", "push", json=subscription)
        assert (answer.status_code, answer.json()["field"]) == (400, field)

    names = [gm.request("POST", "push", json=pushes.device("").subscription).json()["device"] for _ in range(11)]

    assert [gm.get("push", device=name)["subscribed"] for name in names] == [False] + [True] * 10


def test_a_device_is_reminded_of_a_move_that_has_waited_long_enough_though_its_seat_has_read_it(site, pushes):
    options = {"play_by_post": True, "remind_after_hours": 24}
    start = CreateCampaign(name="The Ferry", game="generators", options=options)
    with Store(site.db) as store, founding(store, start) as writer:
        for name, hours in (("Ann", 25), ("Bo", 23)):
            seat = writer.do(HOST, Invite(name=name, role="player")).result()["id"]
            writer.clock = lambda hours=hours: datetime.now(UTC) - timedelta(hours=hours)
            writer.do(HOST, PassTurn(seats=(seat,)))
    gm, ann, bo = (Seat(site, writer.log.id, each["key"]) for each in writer.links(""))
    ann.send({"type": "mark", "read": writer.now.seq})
    ann.until("marked")

    early, phone = subscribed(bo, pushes), subscribed(ann, pushes)

    assert phone.shows("your turn")["body"] == "When you have a moment: It is your turn."
    assert early.requests == []
    gm.do("set_option", option="remind_after_hours", value=22)
    early.shows("When you have a moment")
    assert (len(phone.requests), len(early.requests)) == (1, 1)


def test_only_its_own_seat_unsubscribes_a_device_which_then_loses_what_was_waiting(site, pushes):
    t = seated_table(site)
    kept, dropped = subscribed(t.ann, pushes), subscribed(t.ann, pushes)
    names = [t.ann.request("POST", "push", json=each.subscription).json()["device"] for each in (kept, dropped)]
    leave(t, t.ann)
    t.gm.do("pass_turn", seats=[t.ann.id])

    t.gm.request("DELETE", "push", params={"device": names[0]})
    t.ann.request("DELETE", "push", params={"device": names[1]})

    kept.shows("your turn")
    assert [t.ann.get("push", device=name)["subscribed"] for name in names] == [True, False]
    assert dropped.requests == []
