"""What posting the story to Discord costs play, when Discord does not answer."""

import statistics

from tests.benchmarks.client import new_table, ordinary_play
from tests.benchmarks.figures import percentile_99, ratio, timed
from tests.support.discord import Discord, connected
from tests.support.servers import Server, eventually

ROUNDS, COMMANDS = 8, 1_000


def mirroring(workshop):
    """Each table has its own server and plays for a stretch alone, so that its background work falls on itself."""
    with workshop.scratch() as folder, Discord() as discord, workshop.empty_server() as plain:
        with Server(str(folder / "mirrored.db"), notify_origins=discord.origin) as mirrored:
            gm = new_table(mirrored)
            webhook = connected(gm, discord.webhook())
            webhook.answering.clear()
            plays, times = (ordinary_play(gm), ordinary_play(new_table(plain))), ([], [])
            eventually(lambda: len(webhook.requests) > 1)
            for _ in range(ROUNDS):
                for play, its in zip(plays, times, strict=True):
                    its += (timed(play) for _ in range(COMMANDS))
            eventually(lambda: gm.get("discord").json()["delivery"]["waiting"] > (ROUNDS - 1) * COMMANDS)
        webhook.answering.set()
    measure = "A command, with mirroring on and the service hanging, against mirroring off"
    yield ratio(measure, *map(statistics.median, times), at_most=1.2)
    yield ratio("The same, on average", *map(statistics.mean, times))
    yield ratio("The same, at the 99th percentile", *map(percentile_99, times))
