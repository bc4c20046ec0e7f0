"""Driving Tailscale Funnel or cloudflared: each is run in the foreground, and prints its public address."""

import os
import re
import shutil
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from threading import Event, Thread
from typing import Literal, NamedTuple, Self

import httpx

from domain.refusal import Refusal
from server.sharing import watchdog
from server.sharing.reach import Way

ADDRESS_SECONDS = 180  # Long enough to follow the link by which Tailscale turns Funnel on.
_QUIET_SECONDS = 5
_REVOKED = "Tunnel not found"  # cloudflared would try that one again for ever.


class Tool(NamedTuple):
    name: Way
    arguments: tuple[str, ...]  # `{port}` stands for the server's.
    address: re.Pattern[str]  # Finds it in a line of output. Both tools also print other URLs.
    connected: str  # What it prints once it can carry requests.
    install: str
    elsewhere: str | None = None  # Where it may be, if not on the PATH.

    def path(self) -> str | None:
        return shutil.which(self.name) or (self.elsewhere and shutil.which(self.elsewhere))


# An address that lasts comes first.
TOOLS = (
    Tool(
        "tailscale",
        ("funnel", "{port}"),
        re.compile(r"^(https://[\w.-]+\.ts\.net(?::\d+)?)/?$"),
        "Press Ctrl+C",
        "Tailscale (https://tailscale.com/download), which needs a free account and keeps its address",
        "/Applications/Tailscale.app/Contents/MacOS/Tailscale",
    ),
    Tool(
        "cloudflared",
        # A config.yml's rules would win over --url, and a quick tunnel would insist on UDP, which many networks block.
        ("tunnel", "--config", "", "--protocol", "http2", "--no-autoupdate", "--url", "http://127.0.0.1:{port}"),
        re.compile(r"\|\s+(https://[\w.:-]+)/?\s+\|$"),
        "Registered tunnel connection",
        "cloudflared (https://github.com/cloudflare/cloudflared/releases), which needs no account",
    ),
)


class Tunnel:
    """It is open until its block ends, or this process does."""

    def __init__(self, tool: Tool, port: int) -> None:
        self.tool = tool
        self.ended = Event()
        self._address = ""
        self._settled = Event()  # It has given its address, or never will.
        self._connected = Event()
        self._said: deque[str] = deque(maxlen=8)
        command = [tool.path() or tool.name, *(argument.format(port=port) for argument in tool.arguments)]
        self._process = subprocess.Popen(
            [sys.executable, "-I", watchdog.__file__, *command],
            env={name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")},  # As a config.
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        Thread(target=self._listen, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()

    @property
    def last_words(self) -> str:
        return "\n".join(f"  {line}" for line in self._said.copy())

    def address(self, say: Callable[[str], None]) -> str:
        """Waits for it. A tool that is slow may be waiting for its user, so what it has printed is passed on."""
        if not self._settled.wait(_QUIET_SECONDS):
            say(f"Waiting for {self.tool.name}, which says:\n{self.last_words}")
            self._settled.wait(ADDRESS_SECONDS)
        if not self._address:
            raise Refusal("no_tunnel", f"{self.tool.name} gave no address. It said:\n{self.last_words}")
        return self._address

    def probe(self) -> Literal["answers", "refused", "silent"]:
        """Ask for the server through it. If the far end replies without us, the tunnel is at fault, not the network."""
        self._connected.wait(_QUIET_SECONDS)  # A resolver that is asked too soon remembers that the name is unknown.
        try:
            reply = httpx.head(f"{self._address}/", timeout=5)
        except httpx.HTTPError:
            return "silent"
        return "answers" if "storyfold-release" in reply.headers else "refused"

    def _listen(self) -> None:
        """To the end, since a program whose output nobody reads comes to a stop."""
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in filter(None, map(str.strip, lines)):
                self._said.append(line)
                if not self._address and (found := self.tool.address.search(line)):
                    self._address = found[1]
                    self._settled.set()
                if self.tool.connected in line:
                    self._connected.set()
                if _REVOKED in line:
                    self.ended.set()
        self.ended.set()
        self._settled.set()
