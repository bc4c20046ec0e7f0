"""Timing, and the lines of the report."""

import re
import statistics
import time
from pathlib import Path
from typing import NamedTuple


class Figure(NamedTuple):
    """A ratio between two things measured in one run, or a size, and the target if it has one."""

    measure: str
    value: float
    detail: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self):
        target = f"at most {self.at_most:g}" if self.at_most else f"at least {self.at_least:g}" if self.at_least else ""
        missed = self.value > (self.at_most or float("inf")) or self.value < (self.at_least or 0)
        return f"| {self.measure} | {self.value:.3g}{' (missed)' if missed else ''} | {target} | {self.detail} |"


def ratio(measure, first, second, unit="ms", **target):
    return Figure(measure, first / second, f"{_round(first)} against {_round(second)} {unit}", **target)


def _round(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def timed(work):
    """In milliseconds."""
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1_000


def medians(rounds, *works):
    """The works take turns, so that a slow spell of the machine's falls on all of them."""
    times = [[timed(work) for work in works] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def percentile_99(times):
    return statistics.quantiles(times, n=100)[-1]


def kilobytes(server, measure):
    """`VmRSS` is a server's memory now, and `VmHWM` its peak."""
    return int(re.search(rf"{measure}:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1])
