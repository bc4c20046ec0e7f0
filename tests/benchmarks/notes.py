"""Importing a folder of notes, as a real process, at two sizes."""

import random

from tests.benchmarks.bulk import run_measured
from tests.benchmarks.figures import ratio
from tests.server.vault.samples import png, written
from tests.support.servers import cli

_WORDS = "the ferry river salt debt lantern owes keeps hides crosses under before old wet quiet guild of a and".split()  # noqa: SIM905


def notes(workshop):
    (seconds, megabytes), fewer = (_import(workshop, count) for count in (14_000, 1_400))
    measure = "Importing 14,000 notes against 1,400"
    yield ratio(f"{measure}: time", seconds, fewer[0], "s", at_most=12)
    yield ratio(f"{measure}: memory", megabytes, fewer[1], "MB", at_most=2)


def _import(workshop, count):
    with workshop.scratch() as folder:
        db = str(folder / "notes.db")
        cli("new", "Notes", db=db)
        return run_measured("import-notes", "Notes", written(folder / "vault", _vault(count)), "--db", db)


def _vault(count):
    """The median note has some 800 characters and a few are very long. Each has links, and a fifth a small image."""
    chance, files = random.Random(count), {}
    for number in range(count):
        length = min(20_000, int(chance.lognormvariate(4.8, 1.1)))
        words = chance.choices(_WORDS, k=length) + [f"[[Note {chance.randrange(count)}]]" for _ in range(4)]
        if number % 5 == 0:
            files[f"Images/{number}.png"] = png((number % 256, number // 256, 0))
            words.append(f"![[{number}.png]]")
        chance.shuffle(words)
        front = f"---\naliases: [Alias {number}]\ntags: [npc]\n---\n"
        files[f"Region {number % 40}/Note {number}.md"] = f"{front}{' '.join(words)}\n\n%%Secret {number}%%\n"
    return files
