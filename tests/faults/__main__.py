"""`python -m tests.faults --kills 500`: the long run, with its figures."""

import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from tests.faults.ordeal import Ordeal
from tests.support.postgres import Cluster


def main(kills: int = 500, seed: int = 1, postgres: bool = False):
    started = time.monotonic()
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster(durable=True)) if postgres else None
        db = cluster.create("faults") if cluster else str(Path(stack.enter_context(TemporaryDirectory()), "faults.db"))
        ordeal = stack.enter_context(Ordeal(db, seed, cluster))
        ordeal.play(kills)
        found = ordeal.findings()
    for name, figure in {
        **ordeal.figures,
        "seconds": round(time.monotonic() - started),
        "findings": len(found),
    }.items():
        print(f"{figure:>10,}  {name}")
    raise SystemExit("\n".join(found) or 0)


typer.run(main)
