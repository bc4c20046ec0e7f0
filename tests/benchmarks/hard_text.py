"""What the hardest texts, and corrections, cost the rest of a table."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

from tests.benchmarks.client import Client, new_table
from tests.benchmarks.figures import medians, ratio, timed
from tests.support.texts import PIECES

SECONDS = 80  # Of fuzzing, at each length.
LENGTHS = (1_800, 50_000)  # The longest that is parsed on the event loop, and the longest of all.
PLAIN = "The ferryman counts his coins again and says nothing at all about the toll. "
_fresh = count()


def hard_text(workshop):
    for length in LENGTHS:
        with workshop.empty_server() as server:
            door, worst = _worst(server, length)
            gm = new_table(server)
            other = Client(server, gm.campaign, gm.do("invite", name="Ann", role="player")["result"]["key"])
            texts = (_text(*worst, length), _text("", PLAIN, length))
            rounds = [
                [(_on_the_loop(gm, door, text), _wait(gm, other, door, text)) for text in texts] for _ in range(15)
            ]
        hard, plain = ([*map(statistics.median, zip(*each, strict=True))] for each in zip(*rounds, strict=True))
        measure = f"Time on the event loop, for the worst text of {length:,} characters against plain text"
        figure = ratio(measure, hard[0], plain[0], at_most=10)
        yield figure._replace(detail=f"{figure.detail}; `{door}`, repeating `{worst[1]!r}`".replace("|", "\\|"))
        yield ratio("The longest wait of another seat's command meanwhile, likewise", hard[1], plain[1], at_most=10)


def correcting(workshop):
    """Five seats have each whispered, so each is an audience of its own."""
    with workshop.empty_server() as server:
        gm = new_table(server)
        seats = [gm.do("invite", name=f"Player {number}", role="player")["result"] for number in range(5)]
        players = [Client(server, gm.campaign, seat["key"]) for seat in seats]

        def post(type="narrate", **fields):
            done = gm.do(type, text=f"{next(_fresh)} " + _text("", f"*{PLAIN[:-1]}* ", 3_000), **fields)
            for player in players:
                player.until("update")
            return done["action"]

        for player in players:
            player.do("whisper", text="Between us.")
            player.send({"type": "ping"})
            player.until("pong")
        posts = [post(format="markdown") for _ in range(200)]
        corrected, posted = medians(
            15, lambda: post("correct_wording", action=posts[-150]), lambda: post(format="markdown")
        )
    measure = "Correcting a post, with 200 long ones and five audiences in memory, against posting one"
    yield ratio(measure, corrected, posted, at_most=5)


def _worst(server, length):
    """Seeded hill climbing, over a start, a part that repeats, and the command that carries them."""
    random, best, ends = Random(length), [], time.monotonic() + SECONDS
    while time.monotonic() < ends:
        gm = new_table(server)
        for _ in range(50):
            start, parts = random.choice(best)[2:] if best and random.random() < 0.6 else ("", ())
            parts = [part for part in parts if random.random() < 0.8]
            parts.insert(random.randint(0, len(parts)), random.choice(PIECES))
            start = random.choice(PIECES) * 30 if random.random() < 0.2 else start
            door, text = random.choice(list(_DOORS)), _text(start, "".join(parts), length)
            cost = min(_on_the_loop(gm, door, text) for _ in range(2))
            best = sorted([*best, (cost, door, start, parts)])[-8:]
        gm.close()
    _, door, start, parts = best[-1]
    return door, (start, "".join(parts))


def _text(start, part, length):
    return (start + part * (length // len(part) + 1))[: length - 12]


def _page(gm, text):
    if "result" in (written := gm.attempt("write_page", title="A list", text=text)):
        for command in ("show_page", "roll_on_table", "discard_page"):
            gm.attempt(command, page=written["result"]["id"])


_DOORS = {
    "narrate": lambda gm, text: gm.attempt("narrate", text=text, format="markdown"),
    "whisper": lambda gm, text: gm.attempt("whisper", text=text, format="markdown"),
    "frame_scene": lambda gm, text: gm.attempt("frame_scene", title="Next", situation=text),
    "write_page": _page,
}


def _send(gm, door, text):
    _DOORS[door](gm, f"{text} {next(_fresh)}")  # So that no cache has met it.


def _on_the_loop(gm, door, text):
    """In milliseconds of the processor, by the kernel's count for the server's first thread."""
    pid = gm.server.process.pid
    used = Path(f"/proc/{pid}/task/{pid}/schedstat")
    before = int(used.read_text().split()[0])
    _send(gm, door, text)
    time.sleep(0.001)  # The count is brought up to date when the thread sleeps.
    return (int(used.read_text().split()[0]) - before) / 1e6


def _wait(gm, other, door, text):
    """This includes the table's lock, and the interpreter's."""
    other.do("chat", text="Still here.")
    with ThreadPoolExecutor(1) as pool:
        sending, waits = pool.submit(_send, gm, door, text), []
        while not (waits and sending.done()):
            waits.append(timed(lambda: other.do("chat", text="Still here.")))
    return max(waits)
