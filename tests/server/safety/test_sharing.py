"""`serve --share`, with stand-ins for the tunnels. Nothing here leaves loopback."""

import io
import os
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import httpx
import pytest
import segno
from websockets.exceptions import ConnectionClosed

from server import limits
from server.sharing import keeper
from server.sharing.network import likeliest_first
from server.sharing.tunnels import TOOLS
from tests.support import stand_in_tunnel
from tests.support.forked import Fork
from tests.support.needs import free_port, program
from tests.support.servers import HOST_KEY, Server, eventually
from tests.support.stand_in_tunnel import NAMES, NEXT_NAME


class StandIns:
    def __init__(self, folder, monkeypatch):
        self.folder, self.port = folder, free_port()
        (folder / "port").write_text(str(self.port))
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out certificate.pem"
        names = f"-subj /CN=test -addext subjectAltName=DNS:{',DNS:'.join([*NAMES.values(), NEXT_NAME])}"
        subprocess.run([program("openssl"), *f"{request} {names}".split()], cwd=folder, check=True, capture_output=True)
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{self.port}")
        monkeypatch.setenv("SSL_CERT_FILE", str(folder / "certificate.pem"))
        monkeypatch.setenv("STAND_IN", str(folder))
        monkeypatch.setenv("PATH", str(folder))  # So that a real tool is never found.

    def install(self, *tools):
        for tool in tools:
            (self.folder / tool).write_text(
                f'#!/bin/sh\nexec {sys.executable} -I {stand_in_tunnel.__file__} {tool} "$@"'
            )
            (self.folder / tool).chmod(0o755)

    @contextmanager
    def serving(self, *arguments):
        with Server(str(self.folder / "storyfold.db"), Fork(["serve", "--share", *arguments])) as server:
            yield server
        assert "Traceback" not in server.output()

    def visitor(self, tool, number):
        """Someone on the internet. httpx cannot choose its own address behind a proxy, so this dials by hand."""

        def get(path, **headers):
            with socket.create_connection(("127.0.0.1", self.port), source_address=(f"127.0.0.{number}", 0)) as plain:
                plain.sendall(f"CONNECT {NAMES[tool]}:443 HTTP/1.1\r\n\r\n".encode())
                plain.recv(100)
                with tls.wrap_socket(plain, server_hostname=NAMES[tool]) as line:
                    fields = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
                    line.sendall(f"GET {path} HTTP/1.1\r\nHost: {NAMES[tool]}\r\n{fields}\r\n".encode())
                    return int(line.recv(100).split()[1])

        tls = ssl.create_default_context()
        return get

    def log(self, line):
        """Has the tool print a line. It is moved into place, so that the tool never finds it half written."""
        (self.folder / "unfinished").write_text(line)
        (self.folder / "unfinished").rename(self.folder / "log")

    @property
    def pid(self):
        return int((self.folder / "pid").read_text())

    def is_running(self):
        return Path(f"/proc/{self.pid}").exists()


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only Linux has many loopback addresses, and no real tool off the PATH")
    return StandIns(tmp_path, monkeypatch)


def qr_of(text):
    segno.make_qr(text).terminal(drawn := io.StringIO(), compact=True, border=2)
    return drawn.getvalue()


@pytest.mark.parametrize(
    ("tool", "lasts"),
    [pytest.param("tailscale", "same each time", marks=pytest.mark.slow), ("cloudflared", "different next time")],
)
def test_a_tunnel_is_announced_once_it_answers_keeps_every_guard_and_stops_with_the_server(stand_ins, tool, lasts):
    public = f"https://{NAMES[tool]}"
    stand_ins.install(tool, "cloudflared")
    with stand_ins.serving() as server, httpx.Client(base_url=public) as http:
        eventually((stand_ins.folder / "asked").exists)
        assert public not in server.output()
        assert server.request("GET", "/api/reach").json()["state"] == "starting"
        (stand_ins.folder / "connected").touch()
        eventually(lambda: "Invite players" in server.output())

        reach = server.request("GET", "/api/reach").json()
        assert (reach["address"], reach["state"], lasts in reach["lasts"]) == (f"{public}/", "open", True)
        for words in (f"{public}/\n{qr_of(public + '/')}", reach["who"], reach["lasts"], f"{server.url}/#host="):
            assert words in server.output()

        gm = server.campaign()
        group = gm.do("open_invitation")["result"]
        assert group["link"].startswith(f"{public}/#campaign=")
        assert gm.greeting["base"] == public
        for origin, status in ((public, 201), ("https://other.trycloudflare.com", 403)):
            headers = {"Authorization": f"Bearer {group['key']}", "Origin": origin}
            answer = http.post(f"/api/campaigns/{gm.campaign}/seats", json={"name": "Ann"}, headers=headers)
            assert answer.status_code == status
        assert server.request("GET", "/api/campaigns", headers={"Origin": server.url}).is_success

        guesser, neighbour = stand_ins.visitor(tool, 2), stand_ins.visitor(tool, 3)
        guesses = (guesser("/api/campaigns", X_Forwarded_For=f"192.0.2.{n}") for n in range(4 * limits.WRONG_KEYS))
        assert 429 in guesses
        assert neighbour("/api/campaigns") == 401
        assert "'198.51.100.2'" in server.output()

        assert server.stop() == 0
        assert not stand_ins.is_running()
        assert "has stopped" not in server.output()


def test_a_tool_that_fails_gives_way_to_the_other_and_no_tunnel_outlives_a_killed_server(stand_ins):
    stand_ins.install(*NAMES)
    (stand_ins.folder / "tailscale.fails").write_text("Logged out.")
    with stand_ins.serving() as server:
        assert "Logged out." in server.output()
        assert server.request("GET", "/api/reach").json()["way"] == "cloudflared"
        server.kill()
        eventually(lambda: not stand_ins.is_running())


@pytest.mark.slow
@pytest.mark.parametrize("death", ["killed", "revoked"])
def test_a_tunnel_that_dies_is_opened_again_and_links_have_its_new_address(stand_ins, death):
    stand_ins.install("cloudflared")
    (stand_ins.folder / "connected").touch()
    with stand_ins.serving() as server:
        gm, first = server.campaign(), stand_ins.pid
        eventually(lambda: "Invite players" in server.output())
        if death == "killed":
            os.kill(first, signal.SIGKILL)
        else:
            stand_ins.log('ERR Register tunnel error error="Unauthorized: Tunnel not found"')

        eventually(lambda: f"reach this server at https://{NEXT_NAME}/" in server.output())

        reach = server.request("GET", "/api/reach").json()
        assert (reach["address"], reach["state"]) == (f"https://{NEXT_NAME}/", "open")
        assert "new address" in reach["news"]
        assert not Path(f"/proc/{first}").exists()
        with pytest.raises(ConnectionClosed):
            gm.sync()
        assert gm.again().do("open_invitation")["result"]["link"].startswith(f"https://{NEXT_NAME}/#")


class Scripted:
    """A tunnel whose probes are given, on a clock that each moves on by ten seconds."""

    tool, last_words = TOOLS[1], "  ERR no route"

    def __init__(self, *results):
        self.results, self.seconds, self.ended = list(results), 0, Event()

    def probe(self):
        self.seconds += 10
        if not self.results[1:]:
            self.ended.set()
        return self.results.pop(0)


@pytest.mark.parametrize(("fault", "probes"), [("refused", 3), ("silent", 14)])
def test_a_living_tool_is_given_up_soon_if_its_far_end_refuses_and_late_if_the_network_is_away(
    monkeypatch, fault, probes
):
    tunnel, said = Scripted("answers", fault, "answers", *[fault] * 50), []
    for name, value in {
        "time": SimpleNamespace(monotonic=lambda: tunnel.seconds),
        "OPEN_SECONDS": 0,
        "LOST_SECONDS": 0,
    }.items():
        monkeypatch.setattr(keeper, name, value)
    watcher = keeper.Keeper(tunnel, "https://a.example", 0, said.append)

    watcher._watch(said.append)

    assert (50 - len(tunnel.results), watcher.reach.state) == (probes, "lost")
    assert "ERR no route" in watcher.reach.news
    assert "The public address answers again." in said


def test_with_neither_tool_it_says_what_to_install_and_shares_in_the_room(stand_ins):
    with stand_ins.serving("--host", "127.0.0.2") as server:
        public = f"http://127.0.0.2:{server.port}"
        for words in ("install Tailscale", "or cloudflared", "local network only", "Nothing is encrypted"):
            assert words in server.output()
        assert f"{public}/\n{qr_of(public + '/')}" in server.output()
        assert f"{server.url}/#host={HOST_KEY}" in server.output()
        assert server.campaign().do("open_invitation")["result"]["link"].startswith(f"{public}/#")

        phone = httpx.HTTPTransport(local_address="127.0.0.3")
        with httpx.Client(base_url=public, transport=phone, headers={"Origin": public}) as http:
            guesses = (http.get("/api/campaigns", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(120))
            assert {401, 429} == {answer.status_code for answer in guesses}


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("--via", "cloudflared"), "install cloudflared"),
        (("--via", "tailscale"), "Logged out."),
        (("--public-url", "https://example.org"), "leave out --public-url"),
    ],
)
def test_sharing_that_cannot_work_says_why(stand_ins, run, path, arguments, said):
    stand_ins.install("tailscale")
    (stand_ins.folder / "tailscale.fails").write_text("Logged out.")

    done = run("serve", "--share", "--db", path, "--port", 0, *arguments)

    assert (done.returncode, said in done.stderr) == (1, True)


def test_the_address_in_the_room_is_a_private_one_on_a_real_adapter():
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1", "tailscale0": "100.64.0.7"}
    adapters |= {"eth0": "169.254.3.4", "ppp0": "8.8.4.4", "eth1": "10.0.0.5", "wlan0": "192.168.1.20"}

    assert likeliest_first(adapters.items()) == ["192.168.1.20", "10.0.0.5", "192.168.56.1", "172.17.0.1"]
    hotspots = {"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1", "ap0": "10.42.0.1", "Wi-Fi": "10.50.0.5"}
    assert likeliest_first(hotspots.items())[0] == "10.50.0.5"
