"""Importing a folder of notes, as a real process, at two sizes."""

import io
import random
from functools import partial, reduce

from PIL import Image

from tests.benchmarks.bulk import run_measured
from tests.benchmarks.figures import ratio
from tests.benchmarks.releases import release_2, seconds_for, this_release
from tests.server.vault.samples import png, written
from tests.support.servers import cli

_WORDS = "the ferry river salt debt lantern owes keeps hides crosses under before old wet quiet guild of a and".split()  # noqa: SIM905


def notes(workshop):
    (seconds, megabytes), fewer = (_import(workshop, count) for count in (14_000, 1_400))
    measure = "Importing 14,000 notes against 1,400"
    yield ratio(f"{measure}: time", seconds, fewer[0], "s", at_most=12)
    yield ratio(f"{measure}: memory", megabytes, fewer[1], "MB", at_most=2)


def notes_again(workshop):
    with workshop.scratch() as folder, workshop.scratch() as old:
        vault, times = written(folder / "vault", _vault(1_400, _painting)), []
        for program, db in ((release_2(old), old / "notes.db"), (this_release(), folder / "notes.db")):
            seconds_for(program, "new", "Notes", "--db", db)
            times.append(seconds_for(program, "import-notes", "Notes", vault, "--db", db))
        again = seconds_for(this_release(), "import-notes", "Notes", vault, "--db", db)
    yield ratio("Importing 1,400 notes with 280 pictures in release 2, against now", *times, "s", at_least=2)
    yield ratio("Importing them the first time, against again unchanged", times[1], again, "s", at_least=10)


def _painting(colour):
    """A JPEG of 1,200 by 900, with detail at every scale."""
    chance, encoded = random.Random(str(colour)), io.BytesIO()
    layers = [
        Image.frombytes("RGB", (4 * n, 3 * n), chance.randbytes(36 * n * n)).resize((1_200, 900)) for n in (100, 20, 3)
    ]
    reduce(partial(Image.blend, alpha=0.7), layers).save(encoded, "JPEG", quality=85)
    return encoded.getvalue()


def _import(workshop, count):
    with workshop.scratch() as folder:
        db = str(folder / "notes.db")
        cli("new", "Notes", db=db)
        return run_measured("import-notes", "Notes", written(folder / "vault", _vault(count)), "--db", db)


def _vault(count, picture=png):
    """The median note has some 800 characters and a few are very long. Each has links, and a fifth a picture."""
    chance, files = random.Random(count), {}
    for number in range(count):
        length = min(20_000, int(chance.lognormvariate(4.8, 1.1)))
        words = chance.choices(_WORDS, k=length) + [f"[[Note {chance.randrange(count)}]]" for _ in range(4)]
        if number % 5 == 0:
            files[f"Images/{number}.png"] = picture((number % 256, number // 256, 0))
            words.append(f"![[{number}.png]]")
        chance.shuffle(words)
        front = f"---\naliases: [Alias {number}]\ntags: [npc]\n---\n"
        files[f"Region {number % 40}/Note {number}.md"] = f"{front}{' '.join(words)}\n\n%%Secret {number}%%\n"
    return files
