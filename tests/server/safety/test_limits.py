"""Each limit in docs/host/limits.md: what is just within it works, and what is beyond gets a clear refusal."""

import json
import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.frames import Frame, Opcode

from domain.refusal import Refusal
from server import limits
from server.queries.paging import PAGE_BYTES
from server.settings import Settings
from tests.server.safety.checks import bare_socket, close_code, said, unread_connection
from tests.support.servers import ROOT, STORYFOLD, Server, eventually


def test_the_manual_states_each_limit():
    manual = (ROOT / "docs" / "host" / "limits.md").read_text(encoding="utf-8")
    defaults = {name: field.default for name, field in Settings.model_fields.items()}
    rows = {
        "Message or request body": f"{limits.MESSAGE_BYTES >> 20} MiB",
        "Unsent data on a socket": f"{limits.UNSENT_BYTES >> 20} MiB, besides its welcome",
        "Sockets for a seat": limits.SOCKETS_PER_SEAT,
        "Time to say hello": f"{limits.HELLO_SECONDS} s",
        "Silence after the server's ping": f"{limits.PING_SECONDS} s",
        "Wrong keys from an address": limits.WRONG_KEYS,
        "Entries in one answer": f"{limits.PAGE}, or about {PAGE_BYTES >> 20} MiB",
        "Reads running for a seat": limits.READS_PER_SEAT,
        "Reads running for a campaign": limits.READS_PER_TABLE,
        "Reads waiting for a seat": limits.READS_WAITING,
        "Commands a second for a seat": defaults["max_rate"],
        "Uploaded archive": f"{defaults['max_import_mb']:,} MiB",
    }

    assert [name for name, value in rows.items() if f"| {name} | {value} |" not in manual] == []


@pytest.mark.parametrize(
    ("command", "field", "most"),
    [("narrate", "text", 50_000), ("open_thread", "text", 2_000), ("write_page", "title", 200)],
)
def test_text_has_a_length_that_is_counted_in_characters(site, command, field, most):
    gm = site.campaign()

    action = gm.do(command, **{field: "🎲" * most})["action"]  # Twelve bytes each, as JSON escapes them.
    refused = gm.attempt(command, **{field: "a" * (most + 1)})

    assert "🎲" * most in gm.entries[action]["text"]
    assert refused["message"] == f"The field “{field}” can have {most:,} characters at most."


def test_a_message_that_is_too_large_closes_only_its_own_socket(site):
    gm = site.campaign()
    other, ping = gm.again(), '{"type": "ping"}'

    gm.socket.send(ping.ljust(limits.MESSAGE_BYTES))
    gm.until("pong")
    gm.socket.socket.sendall(Frame(Opcode.TEXT, b" " * (limits.MESSAGE_BYTES + 1)).serialize(mask=True)[:100])

    assert close_code(gm.socket) == 1009
    other.do("chat", text="Still here")


@pytest.mark.parametrize("route", ["commands", "preview", "qr"])
def test_a_request_that_is_too_large_is_refused_with_or_without_a_stated_length(site, route):
    gm, body = site.campaign(), b" " * (limits.MESSAGE_BYTES + 1)

    for content in (body, iter([body])):
        answer = gm.request("POST", route, content=content, headers={"Content-Type": "application/json"})
        assert (answer.status_code, answer.json()["code"]) == (413, "too_large")


def test_an_archive_that_is_too_large_is_refused(site):
    gm, body = site.campaign(), b"\n" * ((1 << 20) + 1)

    answers = [site.request("POST", "/api/imports", content=body), gm.request("POST", "verify", content=iter([body]))]

    for answer in answers:
        assert (answer.status_code, answer.json()["message"]) == (413, "This server takes archives of 1 MB at most.")


@pytest.mark.parametrize("opening", ["[", '{"a":'])
def test_deep_nesting_is_refused_on_every_way_in(site, opening):
    gm, deep = site.campaign(), opening * 100_000

    gm.socket.send(f'{{"type": "do", "id": "deep", "command": {deep}')
    answers = [gm.request("POST", route, content=deep) for route in ("commands", "preview", "verify")]
    answers.append(site.request("POST", "/api/campaigns", content=deep, headers={"Content-Type": "application/json"}))

    assert "nested too deeply" in gm.until("refused")["message"]
    assert [answer.status_code for answer in answers] == [400] * 4


def test_a_seat_has_one_rate_over_all_its_sockets_and_http_and_slows_nobody_else(path):
    with Server(path, max_rate=0.01) as server:
        gm = server.campaign()
        ann = gm.invite("Ann")
        ann.do("chat", text="First")

        over_http = ann.request("POST", "commands", json={"id": "3", "command": {"type": "chat", "text": "Third"}})

        assert ann.again().refusal("chat", text="Second") == "rate_limited"
        assert (over_http.status_code, over_http.headers["Retry-After"]) == (429, "1")
        assert said(ann.sync()) == ["First"]
        server.campaign().do("chat", text="At another table")


def test_a_burst_is_allowed_and_tokens_come_back_with_time(monkeypatch):
    throttle, now = limits.Throttle(10, 20, "Wait."), 1_000.0
    monkeypatch.setattr("server.limits.time.monotonic", lambda: now)

    def allowed():
        taken = 0
        with suppress(Refusal):
            while taken < 100:
                throttle.take("ann")
                taken += 1
        return taken

    assert allowed() == 20
    now += 0.5
    assert allowed() == 5
    now += 3_600
    assert allowed() == 20


def test_a_seat_can_be_open_in_only_so_many_places(site):
    gm = site.campaign()
    tabs = [gm.again() for _ in range(limits.SOCKETS_PER_SEAT - 1)]

    assert {tab.greeting["type"] for tab in tabs} == {"welcome"}
    assert gm.again().greeting["message"] == "This seat is open in too many places. Close some tabs."
    assert gm.invite("Ann").greeting["type"] == "welcome"
    for tab in tabs:
        tab.close()
    eventually(lambda: gm.again().greeting["type"] == "welcome")


def test_a_connection_that_says_nothing_is_closed(site):
    gm = site.campaign()

    with socket.create_connection(("127.0.0.1", site.port), 30) as mute, bare_socket(site, gm.campaign) as shy:
        mute.sendall(b"GET / HT")

        assert json.loads(shy.recv(30))["message"] == "Say hello within 10 seconds of connecting."
        assert close_code(shy) == 1008
        assert mute.recv(1) == b""
    gm.do("chat", text="Those who did say hello stay.")


def test_a_page_is_cut_to_its_limit_however_much_is_asked_for(site):
    gm = site.campaign()
    for _ in range(limits.PAGE):
        gm.do("chat", text="Again.")

    assert len(gm.get("timeline", limit=10**6)["entries"]) == len(gm.get("log", limit=501)["events"]) == limits.PAGE


def test_a_server_takes_more_sockets_than_its_shell_would_let_it(path):
    with Server(path, ("sh", "-c", 'ulimit -Sn 64 && exec "$@"', "sh", *STORYFOLD, "serve")) as server:
        with ExitStack() as stack:
            for _ in range(80):
                connection = stack.enter_context(unread_connection(server, "HEAD /healthz HTTP/1.1\r\nHost: a\r\n\r\n"))
                assert connection.recv(12) == b"HTTP/1.1 200"
        assert "Too many open files" not in server.output()
