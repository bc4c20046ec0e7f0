"""Fuzz the notation's parser under a cap on memory: `python -m tests.domain.dice.fuzz SECONDS [SEED]`."""

import resource
import sys
import time
from random import Random

from tests.domain.dice.formulas import is_read, mangled

MEMORY = 512 * 2**20


def fuzz(seconds, seed=0):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    random, end = Random(seed), time.monotonic() + seconds
    tried = read = slowest = 0
    while time.monotonic() < end:
        text, start = mangled(random), time.process_time()
        try:
            read += is_read(text, random)
        except Exception as error:
            error.add_note(f"The text was {text!r}")
            raise
        tried, slowest = tried + 1, max(slowest, time.process_time() - start)
    print(f"{tried:,} texts, of which {read:,} were formulas. The slowest took {slowest * 1000:.1f} ms of CPU.")


if __name__ == "__main__":
    fuzz(*map(int, sys.argv[1:]))
