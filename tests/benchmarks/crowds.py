"""What other tables cost: idle ones, and ones that ask for heavy work."""

import re
import resource
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.client import Client, new_table, ordinary_play
from tests.benchmarks.figures import Figure, medians, percentile_99, ratio, timed
from tests.benchmarks.growth import LONG, first_narration

# In a process of its own, so that reading the answer does not hold up the client that is being timed.
_ASK = """
import sys, urllib.request
url, key, *body = sys.argv[1:]
request = urllib.request.Request(url, body[0].encode() if body else None, {"Authorization": f"Bearer {key}"})
print(flush=True)
with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
    while answer.read(1 << 20):
        pass
"""


def idle(workshop):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with workshop.empty_server() as crowded, workshop.empty_server() as empty:
        plays = [ordinary_play(new_table(server)) for server in (crowded, empty)]
        medians(200, *plays)
        before, sockets = _kilobytes(crowded), []
        for _ in range(1_000):
            gm = new_table(crowded)
            sockets += [gm, *(Client(crowded, gm.campaign, gm.key) for _ in range(4))]
        grown = _kilobytes(crowded) - before
        commands = medians(1_000, *plays)
        assert f"storyfold_sockets {len(sockets) + 1}" in crowded.request("GET", "/metrics").text
        for client in sockets:
            client.close()
    measure = "KB for each of 5,000 idle sockets, with their 1,000 campaigns"
    yield Figure(measure, grown / len(sockets), f"{grown / 1_024:.0f} MB in all", at_most=40)
    yield ratio("A busy table among them, against one on an empty server", *commands, at_most=1.5)


def _kilobytes(server):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])


def neighbours(workshop):
    with workshop.served(LONG) as gm:
        play, url = ordinary_play(new_table(gm.server)), f"{gm.server.url}/api/campaigns/{gm.campaign}"
        undo = f'{{"id": "deep", "command": {{"type": "undo", "action": {first_narration(gm)}}}}}'
        heavy = {"an export": ["archive"], "a book": ["book?format=html"], "a deep undo": ["commands", undo]}
        for name, (path, *body) in heavy.items():
            usual = [_paced(play) for _ in range(1_500)]
            during = []
            while len(during) < 300:
                with subprocess.Popen(
                    [sys.executable, "-c", _ASK, f"{url}/{path}", gm.key, *body], stdout=subprocess.PIPE
                ) as asker:
                    asker.stdout.readline()
                    while asker.poll() is None:
                        during.append(_paced(play))
                assert asker.returncode == 0
                if body:  # An action can be struck only once.
                    break
            measure = f"Another table's 99th percentile during {name}, against its usual"
            yield ratio(measure, percentile_99(during), percentile_99(usual), at_most=5)


def _paced(play):
    time.sleep(0.002)
    return timed(play)
