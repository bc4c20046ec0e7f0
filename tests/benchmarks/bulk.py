"""Whole-campaign commands, as real processes, at two lengths."""

import statistics
import subprocess
import sys
import time

from tests.benchmarks.figures import ratio
from tests.benchmarks.releases import release_2, seconds_for, this_release
from tests.support.servers import ROOT

# A child's `ru_maxrss` starts from its parent's, so it is asked for its own high-water mark.
_MEASURED = """
import atexit, re, sys
from server.cli import main
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr))
main()
"""
_COMPARED = 50_000  # Events.
_ROUNDS = 5
_BUILD = f"""
from server.store.store import Store
from tests.support.long_campaign import build
build(Store("made.db"), {_COMPARED})
"""


def bulk(workshop):
    sizes = workshop.longest, workshop.longest // 10
    long, short = (_run_all(workshop, events) for events in sizes)
    for (name, (seconds, megabytes)), (_, shorter) in zip(long, short, strict=True):
        measure = f"{name}, {sizes[0]:,} events against {sizes[1]:,}"
        yield ratio(f"{measure}: time", seconds, shorter[0], "s", at_most=12)
        yield ratio(f"{measure}: memory", megabytes, shorter[1], "MB", at_most=2)


def bulk_against_release_2(workshop):
    """Both are given an archive of release 2's own making."""
    with workshop.scratch() as folder:
        programs, archive = (release_2(folder), this_release()), folder / "archive.jsonl"
        subprocess.run([sys.executable, "-c", _BUILD], cwd=folder, check=True)
        name = f"{_COMPARED:,} events"
        seconds_for(programs[0], "export", name, "-o", archive, "--db", folder / "made.db")
        for measure, arguments in {
            "Importing an archive": ("import", archive),
            "`rebuild`": ("rebuild",),
            "The book": ("book", name),
            "`log` as a table": ("log", name),
        }.items():
            rounds = [
                [seconds_for(each, *arguments, "--db", folder / f"{turn}-{at}.db") for at, each in enumerate(programs)]
                for turn in range(_ROUNDS)
            ]
            times = map(statistics.median, zip(*rounds, strict=True))
            yield ratio(f"{measure}, of {name}, in release 2 against now", *times, "s", at_least=2)


def _run_all(workshop, events):
    built = workshop.unindexed(events)
    with workshop.scratch() as folder:
        archive = folder / "archive.jsonl"
        yield "Export", run_measured("export", built.id, "-o", archive, "--db", built.db)
        yield "Verify", run_measured("verify", archive)
        yield "Import", run_measured("import", archive, "--db", folder / "imported.db")
        yield "The book", run_measured("book", built.id, "-o", folder / "book.html", "--db", built.db)


def run_measured(*arguments):
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", _MEASURED, *arguments], capture_output=True, check=True, cwd=ROOT)
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1_024
