"""A client that stalls is dropped or made to wait its turn, and holds up nobody else."""

import asyncio
import json
from contextlib import ExitStack

import pytest
from websockets.frames import Frame, Opcode

from server import limits
from tests.server.safety.checks import metric, unread_connection
from tests.support.servers import eventually


def deaf_socket(seat):
    upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: " + "A" * 22
    connection = unread_connection(seat.server, f"GET /ws/{seat.campaign} HTTP/1.1\r\nHost: a\r\n{upgrade}==\r\n\r\n")
    assert connection.recv(1_000).startswith(b"HTTP/1.1 101")
    hello = json.dumps({"type": "hello", "protocol": 1, "key": seat.key})
    connection.sendall(Frame(Opcode.TEXT, hello.encode()).serialize(mask=True))
    connection.recv(1)
    return connection


def test_a_reader_that_stops_reading_is_dropped_and_its_table_plays_on(site):
    gm = site.campaign()
    ann, dropped = gm.invite("Ann"), metric(site, "storyfold_sockets_dropped_total")
    ann.close()

    with deaf_socket(ann):
        assert ann.id in gm.sync().online
        for _ in range(100):  # 20 MB, of which the kernel takes a few.
            if ann.id in gm.online:
                gm.do("chat", text="🎲" * 50_000)

        assert ann.id not in gm.online
    assert metric(site, "storyfold_sockets_dropped_total") == dropped + 1
    assert ann.again().view == gm.view


def test_a_client_that_pings_and_never_reads_is_dropped_too(site):
    pings = Frame(Opcode.PING, b"." * 125).serialize(mask=True) * 120_000

    with deaf_socket(site.campaign()) as connection, pytest.raises(ConnectionError):
        connection.sendall(pings * 6)  # 94 MB, which is more than any kernel holds for it.


@pytest.fixture(scope="module")
def long_winded(site):
    """The GM of a campaign with an archive of 10 MB, so that a download which is not read cannot end."""
    gm = site.campaign()
    for _ in range(25):
        gm.do("chat", text="🎲" * 50_000)
    return gm


def new_seats_request(gm):
    key = gm.do("invite", name="Ann", role="player")["result"]["key"]
    return f"GET /api/campaigns/{gm.campaign}/%s HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {key}\r\n\r\n"


def test_one_tables_long_reads_hold_up_neither_its_commands_nor_another_table(site, long_winded):
    requests = [new_seats_request(long_winded) % "archive" for _ in range(limits.READS_PER_TABLE + 1)]

    with ExitStack() as stack:
        running = [stack.enter_context(unread_connection(site, request)) for request in requests[1:]]
        assert {download.recv(12) for download in running} == {b"HTTP/1.1 200"}
        waiting = stack.enter_context(unread_connection(site, requests[0]))
        long_winded.do("chat", text="Play goes on.")
        assert site.campaign().get("view")["seq"] == 2
        waiting.settimeout(0.3)
        with pytest.raises(TimeoutError):
            waiting.recv(12)

        waiting.settimeout(30)
        running[0].close()
        assert waiting.recv(12) == b"HTTP/1.1 200"


def test_one_seats_long_reads_wait_for_each_other_and_for_nobody_else(site, long_winded):
    gm, request = long_winded, new_seats_request(long_winded)
    refusals = 'storyfold_refusals_total{code="rate_limited"}'
    before = metric(site, refusals)

    with ExitStack() as stack:
        downloads = [unread_connection(site, request % "archive") for _ in range(limits.READS_PER_SEAT)]
        assert [download.recv(12) for download in downloads] == [b"HTTP/1.1 200"] * len(downloads)
        line = [stack.enter_context(unread_connection(site, request % "view")) for _ in range(limits.READS_WAITING + 1)]
        eventually(lambda: metric(site, refusals) == before + 1)
        assert gm.get("view")["seq"] == gm.do("chat", text="The rest of us are not held up.")["seq"] - 1

        for download in downloads:
            download.close()
        assert sorted(waiting.recv(12)[-3:] for waiting in line) == [b"200"] * limits.READS_WAITING + [b"429"]


def test_a_seat_uploads_one_archive_at_a_time(site):
    gm = site.campaign()
    archive = gm.request("GET", "archive").content
    head = f"POST /api/campaigns/{gm.campaign}/verify HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {gm.key}\r\n"

    with unread_connection(site, f"{head}Content-Length: 99\r\nExpect: 100-continue\r\n\r\n") as slow:
        assert slow.recv(12) == b"HTTP/1.1 100"
        assert gm.request("POST", "verify", content=archive).status_code == 429

    eventually(lambda: gm.request("POST", "verify", content=archive).status_code == 200)


def test_turns_are_given_back_when_a_wait_is_cancelled():
    async def scenario():
        turns = limits.Slots(1, 1, "Wait.")

        async def take():
            async with turns.slot("ann"):
                return "served"

        async with turns.slot("ann"):
            impatient = asyncio.create_task(take())
            await asyncio.sleep(0)
            impatient.cancel()
            await asyncio.sleep(0)
            patient = asyncio.create_task(take())
            await asyncio.sleep(0)
        return await patient

    assert asyncio.run(scenario()) == "served"
