"""Storyfold, with real rules and a synced disk, beside two game servers that play a trivial game in memory."""

import json
import socket
import statistics
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.figures import ratio
from tests.support.needs import free_port
from tests.support.servers import HOST_KEY, environment, eventually

PEERS = Path(__file__).parent / "peers"
TITLES = {"bgio": "boardgame.io", "colyseus": "Colyseus"}


def drive(scenario, kind, *ports):
    if not (PEERS / "node_modules").exists():
        subprocess.run(["npm", "ci", "--silent", "--ignore-scripts"], cwd=PEERS, check=True)
    command = ["node", "drive.js", scenario, kind, *map(str, ports)]
    return json.loads(subprocess.check_output(command, cwd=PEERS, env=environment(host_key=HOST_KEY), timeout=200))


def median_of(runs, figure):
    return statistics.median(run[figure] for run in runs)


@contextmanager
def _serving(workshop, kind):
    if kind == "storyfold":
        with workshop.empty_server() as server:
            yield server.port
        return
    port = free_port()
    with subprocess.Popen(["node", "serve.js", kind, str(port)], cwd=PEERS, stdout=subprocess.DEVNULL) as peer:
        try:
            eventually(lambda: _listens(port))
            yield port
        finally:
            peer.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _in_turn(workshop, scenario, rounds, *kinds):
    runs = {kind: [] for kind in ("storyfold", *kinds)}
    for kind in list(runs) * rounds:
        with _serving(workshop, kind) as port:
            runs[kind].append(drive(scenario, kind, port))
    return runs.pop("storyfold"), runs


def load(workshop):
    ours, peers = _in_turn(workshop, "load", 5, *TITLES)
    for kind, theirs in peers.items():
        rates, latencies = ([median_of(runs, figure) for runs in (ours, theirs)] for figure in ("rate", "latency"))
        target, against = 1.5 if kind == "bgio" else None, f"against {TITLES[kind]}"
        yield ratio(f"Commands a second, 50 tables of 6, {against}", *rates, "a second", at_least=target)
        yield ratio(f"One table, from a command until all 6 have it, {against}", *latencies, at_most=target)


def joining(workshop):
    ours, peers = _in_turn(workshop, "joining", 3, "bgio")
    times, sizes = ([median_of(runs, figure) for runs in (peers["bgio"], ours)] for figure in ("ms", "bytes"))
    yield ratio("Joining after 10,000 moves: times faster than boardgame.io", *times, at_least=15)
    yield ratio("Joining after 10,000 moves: times smaller than boardgame.io", *sizes, "bytes", at_least=50)
