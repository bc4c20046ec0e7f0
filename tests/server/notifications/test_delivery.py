"""The outbox: order, rate limits, backing off, restarts, several servers, and reminders."""

from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from domain.callers import HOST, SeatHolder
from domain.table.commands import CreateCampaign, Invite, PassTurn
from server.campaigns.founding import founding
from server.store import leases, outbox
from server.store.database import Conflict
from server.store.leases import Outcome
from server.store.outbox import Batch, Channel, Notice
from server.store.store import Store
from tests.support.clients import Seat
from tests.support.discord import connected, error, rate_limited
from tests.support.long_campaign import build
from tests.support.scenes import seated_table
from tests.support.servers import Server, eventually


def tell(seat, numbers):
    for number in numbers:
        seat.do("narrate", text=f"Line {number}.")
    return [f"Line {number}." for number in numbers]


def test_it_keeps_within_a_rate_limit_and_waits_as_long_as_it_is_told(site, discord):
    gm = seated_table(site).gm
    hook = connected(gm, discord.webhook(bucket=(3, 0.3)))
    hook.script.append(rate_limited(0.8))

    lines = tell(gm, range(7))

    hook.shows(lines[-1])
    assert (hook.contents[1:], hook.refusals) == (lines, [])
    assert hook.requests[2].at - hook.requests[1].at >= 0.8


def test_it_backs_off_and_tells_the_gm_why_and_never_sends_what_was_retracted_meanwhile(site, discord):
    t = seated_table(site)
    hook, other = connected(t.gm, discord.webhook()), seated_table(site).gm
    hook.script += [(502, iter([b"<html>"]), {"Content-Length": 6}), error(500, 0, "Internal Server Error")]

    lines = tell(t.gm, range(2))
    regret = t.ann.do("narrate", text="A regret.")["action"]
    delivery = eventually(lambda: (found := t.gm.get("discord")["delivery"]).get("problem") and found)
    t.ann.do("retract", action=regret)
    lines += tell(t.gm, [2])
    elsewhere = connected(other, discord.webhook())
    elsewhere.shows(*tell(other, [9]))

    assert delivery["problem"].startswith("Discord answered with HTTP status 50")
    assert delivery["waiting"] >= 1
    assert "delivery" not in t.ann.get("discord")
    hook.shows(lines[-1])
    assert hook.contents[1:] == lines
    assert not any(b"regret" in request.body for request in hook.requests)
    first, second = (later.at - earlier.at for earlier, later in pairwise(hook.requests[1:4]))
    assert (first >= 1, second >= 2) == (True, True)
    eventually(lambda: t.gm.get("discord")["delivery"] == {"waiting": 0})


def test_a_webhook_that_is_gone_is_never_called_again(site, discord):
    gm = seated_table(site).gm
    hook = connected(gm, discord.webhook())
    hook.deleted = True

    tell(gm, range(3))

    status = eventually(lambda: not (found := gm.get("discord"))["connected"] and found)
    assert "It was deleted" in status["delivery"]["problem"]
    assert status["delivery"]["waiting"] == 0
    replacement = connected(gm, discord.webhook())
    replacement.shows(*tell(gm, [3]))
    assert (len(hook.requests), len(replacement.contents)) == (2, 2)


def test_a_test_message_that_meets_an_outage_is_sent_later(site, discord):
    hook = discord.webhook()
    hook.script.append(error(503, 0, "Service Unavailable"))

    connected(site.campaign(), hook).shows("Storyfold is connected.")


def test_a_reminder_comes_once_and_only_for_a_move_that_has_waited_long_enough(site, discord):
    options = {"play_by_post": True, "remind_after_hours": 24}
    start = CreateCampaign(name="The Ferry", game="generators", options=options)
    with Store(site.db) as store, founding(store, start, clock=lambda: datetime.now(UTC) - timedelta(days=2)) as writer:
        for name, hours in (("Ann", 25), ("Bo", 23)):
            seat = writer.do(HOST, Invite(name=name, role="player")).result()["id"]
            writer.clock = lambda hours=hours: datetime.now(UTC) - timedelta(hours=hours)
            writer.do(SeatHolder("s2"), PassTurn(seats=(seat,)))
    gm = Seat(site, writer.log.id, writer.links("")[0]["key"])

    hook = connected(gm, discord.webhook())
    hook.shows("**Ann**, when you have a moment: It is your turn.")
    hook.shows(*tell(gm, [1]))
    assert len(hook.contents) == 3
    gm.do("set_option", option="remind_after_hours", value=22)

    hook.shows("**Bo**, when you have a moment")
    hook.shows(*tell(gm, [2]))
    assert len(hook.contents) == 5


def test_one_sender_holds_a_lease_and_a_lapsed_one_can_record_nothing(store):
    log, notice = build(store, 0).log, Notice("story", 3)
    channel = Channel("discord", "discord", "an address", "a base", seq=2)
    outbox.open_channel(log, channel, [])
    outbox.advance(log, [Batch(channel, [notice], [])], 3)
    with pytest.raises(Conflict):
        outbox.advance(log, [Batch(channel, [notice], [])], 3)
    (key,) = leases.ready(store.database, 10)

    first = leases.take(store.database, *key)
    assert (leases.take(store.database, *key), leases.ready(store.database, 10)) == (None, [])
    first.renew(-1)
    second = leases.take(store.database, *key)

    assert not first.renew()
    with pytest.raises(Conflict):
        first.record(Outcome([notice]))
    assert outbox.waiting(log, channel) == 1
    second.record(Outcome([notice], rest=60, whole_service=True))
    assert outbox.waiting(log, channel) == 0
    store.delete(log)
    assert store.database.read("SELECT * FROM channels") == []


def test_a_limit_on_the_whole_server_rests_every_webhook(store):
    logs = [build(store, 0).log for _ in range(2)]
    for log in logs:
        outbox.open_channel(log, Channel("discord", "discord", "an address", "a base", 2), [Notice("test", 2)])
    lease = leases.take(store.database, logs[0].stream, "discord")

    lease.record(Outcome(rest=60))
    assert leases.ready(store.database, 10) == [(logs[1].stream, "discord")]
    lease.record(Outcome(rest=60, whole_service=True))
    assert leases.ready(store.database, 10) == []


@pytest.mark.slow
def test_of_two_servers_one_sends_and_its_death_doubles_only_the_message_on_its_way(cluster, discord):
    db = cluster.create("outbox")
    with Server(db, notify_origins=discord.origin) as first:
        gm = seated_table(first).gm
        hook = connected(gm, discord.webhook())
        hook.answering.clear()
        lines = tell(gm, range(3))
        hook.shows(lines[0])
        with Server(db, notify_origins=discord.origin) as second:
            gm = gm.again(second)
            lines += tell(gm, [3])
            assert len(hook.requests) == 2

            first.kill()
            hook.answering.set()
            hook.shows(lines[-1])
            assert hook.contents[1:] == [lines[0], *lines]

            first.start()
            lines += [line for pair in range(4, 24, 2) for line in tell(gm, [pair, pair + 1])]
            hook.shows(lines[-1])
            assert hook.contents[2:] == lines
