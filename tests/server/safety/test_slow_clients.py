"""A client that stalls is dropped or made to wait its turn, and holds up nobody else."""

import asyncio
import json
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.frames import Frame, Opcode

from domain.callers import SeatHolder
from server import limits
from server.store.store import Store
from tests.server.safety.checks import metric, unread_connection
from tests.support.clients import Seat
from tests.support.long_campaign import build
from tests.support.servers import Server, eventually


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


def test_stalled_downloads_cost_only_their_own_seats_and_end_when_those_are_revoked(site, long_winded):
    gm, seats = long_winded, set(long_winded.view["seats"])
    requests = [new_seats_request(gm) % "archive" for _ in range(limits.READS_PER_TABLE // limits.READS_PER_SEAT + 1)]
    whole = len(gm.request("GET", "archive").content)

    with ExitStack() as stack:
        stalled = [stack.enter_context(unread_connection(site, each)) for each in requests * limits.READS_PER_SEAT]
        assert {download.recv(12) for download in stalled} == {b"HTTP/1.1 200"}
        assert gm.get("view")["seq"] == gm.do("chat", text="Play goes on.")["seq"] - 1

        for seat in gm.view["seats"].keys() - seats:
            gm.do("revoke_seat", seat=seat)
        rest = b"".join(iter(lambda: stalled[0].recv(1 << 20), b""))

    assert len(rest) < whole
    assert not rest.endswith(b"0\r\n\r\n")  # So the client knows that it was cut off.


def test_a_client_on_a_slow_line_is_not_dropped_in_the_middle_of_a_large_welcome(tmp_path):
    with Store(str(tmp_path / "large.db")) as store:
        writer = build(store, 0)
        traits = [{"name": "🎲" * 200, "when": "🎲" * 2_000}] * 3
        for _ in range(250):
            sheet = {"type": "create_character", "name": "🎲" * 200, "generator": "🎲" * 2_000, "traits": traits}
            writer.do(SeatHolder("s2"), writer.log.rules.recall(sheet))
        writer.flush()

    with Server(str(tmp_path / "large.db")) as server:
        gm = Seat(server, writer.log.id, writer.links("")[0]["key"])
        with deaf_socket(gm) as slow:
            gm.do("chat", text="Is everyone here?")
            slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
            heard = bytearray()
            while b"Is everyone here?" not in heard[-2_000:]:
                heard += slow.recv(1 << 20) or pytest.fail("It was dropped.")

    assert len(heard) > 4 * limits.UNSENT_BYTES


def test_a_client_that_stops_reading_and_says_goodbye_does_not_spoil_a_stop(path):
    with Server(path) as server:
        gm = server.campaign()
        ann = gm.invite("Ann")
        ann.close()
        with deaf_socket(ann) as deaf:
            while the_kernel_takes_more(deaf, gm):
                pass
            deaf.sendall(Frame(Opcode.CLOSE, b"\x03\xe8").serialize(mask=True))
            eventually(lambda: ann.id not in gm.sync().online)

            assert server.stop() == 0
    assert "Traceback" not in server.output()


def the_kernel_takes_more(deaf, gm):
    """Say something long, and give whether the kernel took all of it for the socket that does not read."""

    def queued():
        port = f":{deaf.getsockname()[1]:04X}"
        rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines())
        return next(int(row[4].partition(":")[0], 16) for row in rows if row[2].endswith(port))

    before = queued()
    gm.do("chat", text="🎲" * 50_000)
    return queued() - before > 150_000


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
