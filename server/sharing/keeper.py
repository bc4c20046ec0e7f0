"""Keeping a tunnel open for as long as it is offered: through sleep, a change of network, or the tool's death."""

import time
from collections.abc import Callable
from threading import Event, Lock

from domain.refusal import Refusal
from server.sharing.reach import Reach, State
from server.sharing.tunnels import Tunnel

OPEN_SECONDS = 5  # Between probes while it answers,
LOST_SECONDS = 0.5  # and while it does not.
# A new tunnel may have a new address, so the old one is given time. The network may be back in a moment.
PATIENCE_SECONDS = {"refused": 15, "silent": 120}
STARTING_SECONDS = 300  # A new name can take minutes to become known.
REPORT_SECONDS = 15
LONGEST_REST = 60


class Keeper:
    def __init__(self, tunnel: Tunnel, address: str, port: int, say: Callable[[str], None]) -> None:
        self.reach = Reach(tunnel.tool.name, "starting")
        self._tunnel, self._address, self._port, self._say = tunnel, address, port, say
        self._announced = ""
        self._closing, self._swapping = Event(), Lock()

    def run(self, moved: Callable[[str], None], announce: Callable[[str], None]) -> None:
        self._say("Waiting for the public address to answer…")
        rest = 1
        while True:
            rest = 1 if self._watch(announce) else min(2 * rest, LONGEST_REST)
            if self._closing.wait(1):  # Ctrl-C reaches the tool first.
                return
            self._report("lost", f"{self._tunnel.tool.name} has stopped working, and is being started again.")
            self._tunnel.close()
            if self._closing.wait(rest - 1):
                return
            self._reopen(moved)

    def close(self) -> None:
        with self._swapping:
            self._closing.set()
            self._tunnel.close()

    def _reopen(self, moved: Callable[[str], None]) -> None:
        with self._swapping:
            if self._closing.is_set():
                return
            self._tunnel = Tunnel(self._tunnel.tool, self._port)
        try:
            address = self._tunnel.address(self._say)
        except Refusal:
            self._tunnel.ended.set()
            return
        if address != self._address:
            moved(address)
            self._address = address

    def _watch(self, announce: Callable[[str], None]) -> bool:
        """Until the tunnel is past hope. Says whether it ever answered."""
        tunnel, has_answered = self._tunnel, False
        failing_since = reported = time.monotonic()
        while not tunnel.ended.wait(OPEN_SECONDS if self.reach.state == "open" else LOST_SECONDS):
            result, now = tunnel.probe(), time.monotonic()
            if result == "answers":
                has_answered, failing_since = True, now
                self._opened(announce)
            elif self.reach.state == "open":
                failing_since = reported = now
                self._report("lost", "The public address has stopped answering.")
            elif now - failing_since > (PATIENCE_SECONDS[result] if has_answered else STARTING_SECONDS):
                break
            elif now - reported > REPORT_SECONDS:
                reported = now
                self._report(self.reach.state, "It does not answer yet. A new name can take minutes to become known.")
        return has_answered

    def _opened(self, announce: Callable[[str], None]) -> None:
        if self.reach.state == "open":
            return None
        is_new = self._announced not in ("", self._address)
        self.reach.news = "The tunnel has a new address. Send it to your players." if is_new else ""
        self.reach.state = "open"
        if self._announced == self._address:
            return self._say("The public address answers again.")
        self._announced = self._address
        if is_new:
            self._say(self.reach.news)
        return announce(self._address)

    def _report(self, state: State, what: str) -> None:
        news = f"{what} {self._tunnel.tool.name} last said:\n{self._tunnel.last_words}"
        if news != self.reach.news:
            self._say(news)
        self.reach.state, self.reach.news = state, news
