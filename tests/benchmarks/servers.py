"""One server against two, on one PostgreSQL that syncs."""

from contextlib import ExitStack
from functools import partial

from tests.benchmarks.client import Client, new_table
from tests.benchmarks.figures import medians, ratio
from tests.benchmarks.side_by_side import drive, median_of
from tests.support.postgres import Cluster
from tests.support.servers import Server


def postgres(workshop):
    with Cluster(durable=True) as cluster, ExitStack() as stack:
        db = cluster.create("benchmark")
        first = stack.enter_context(Server(db))
        alone = [drive("load", "storyfold", first.port) for _ in range(3)]
        second = stack.enter_context(Server(db))
        for scenario, seating in (("apart", "each table on one"), ("load", "every table on both")):
            runs = [drive(scenario, "storyfold", first.port, second.port) for _ in range(3)]
            measure = f"Commands a second on PostgreSQL, two servers ({seating}) against one"
            yield ratio(measure, median_of(runs, "rate"), median_of(alone, "rate"), "a second")
        pushes = medians(500, *(_push(new_table(first), server) for server in (second, first)))
    yield ratio("A push across servers, against a local one", *pushes, at_most=3)


def _push(gm, server):
    def push(listener):
        gm.start("narrate", text="The rope holds.")
        listener.until("update")
        gm.until("done")

    return partial(push, Client(server, gm.campaign, gm.key))
