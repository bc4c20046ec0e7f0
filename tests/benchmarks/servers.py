"""One server against two, on one PostgreSQL that syncs."""

import statistics
from contextlib import ExitStack
from functools import partial

from tests.benchmarks.client import Client, new_table
from tests.benchmarks.figures import medians, ratio
from tests.benchmarks.side_by_side import drive
from tests.support.postgres import Cluster
from tests.support.servers import Server


def postgres(workshop):
    with Cluster(durable=True) as cluster, ExitStack() as stack:
        db = cluster.create("benchmark")
        first = stack.enter_context(Server(db))
        alone = _rate("load", first)
        second = stack.enter_context(Server(db))
        for scenario, seating in (("apart", "each table on one"), ("load", "every table on both")):
            measure = f"Commands a second on PostgreSQL, two servers ({seating}) against one"
            yield ratio(measure, _rate(scenario, first, second), alone, "a second")
        pushes = medians(500, *(_push(new_table(first), server) for server in (second, first)))
    yield ratio("A push across servers, against a local one", *pushes, at_most=3)


def _rate(scenario, *servers):
    ports = [server.port for server in servers]
    return statistics.median(drive(scenario, storyfold=ports)["storyfold"]["rate"] for _ in range(3))


def _push(gm, server):
    def push(listener):
        gm.start("narrate", text="The rope holds.")
        listener.until("update")
        gm.until("done")

    return partial(push, Client(server, gm.campaign, gm.key))
