"""What idle tables cost."""

import resource

from tests.benchmarks.client import Client, new_table, ordinary_play
from tests.benchmarks.figures import Figure, kilobytes, medians, ratio


def idle(workshop):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with workshop.empty_server() as crowded, workshop.empty_server() as empty:
        plays = [ordinary_play(new_table(server)) for server in (crowded, empty)]
        medians(200, *plays)
        before, sockets = kilobytes(crowded, "VmRSS"), []
        for _ in range(1_000):
            gm = new_table(crowded)
            sockets += [gm, *(Client(crowded, gm.campaign, gm.key) for _ in range(4))]
        grown = kilobytes(crowded, "VmRSS") - before
        commands = medians(1_000, *plays)
        assert f"storyfold_sockets {len(sockets) + 1}" in crowded.request("GET", "/metrics").text
        for client in sockets:
            client.close()
    measure = "KB for each of 5,000 idle sockets, with their 1,000 campaigns"
    yield Figure(measure, grown / len(sockets), f"{grown / 1_024:.0f} MB in all", at_most=40)
    yield ratio("A busy table among them, against one on an empty server", *commands, at_most=1.5)
