"""What whispers cost a table."""

import statistics
from itertools import cycle

from tests.benchmarks.client import Client, new_table, ordinary_play
from tests.benchmarks.figures import ratio, timed
from tests.support.servers import Server

SEATS = 6
ROUNDS = 1_000
WORDS = "I take the *brass* key, while nobody is looking."


def whispers(workshop):
    """Two tables on one server take turns. Before each timed command, one has a whisper and the other has chat."""
    with workshop.scratch() as folder, Server(str(folder / "whispers.db")) as server:
        tables = [_round_at(server, whispering) for whispering in (True, False)]
        rounds = [[next(table) for table in tables] for _ in range(ROUNDS)]
    (whisper, beside_whispers), (chat, beside_chat) = (
        map(statistics.median, zip(*table, strict=True)) for table in zip(*rounds, strict=True)
    )
    measure = f"A command, with whispers flowing between {SEATS} seats, against none"
    yield ratio(measure, beside_whispers, beside_chat, at_most=1.2)
    yield ratio("A whisper, against a line of chat", whisper, chat)


def _round_at(server, whispering):
    """For each round, the times of one seat's words to the next, and of a command of ordinary play."""
    gm = new_table(server)
    invited = [gm.do("invite", name=f"Player {number}", role="player")["result"] for number in range(1, SEATS)]
    clients = [gm, *(Client(server, gm.campaign, seat["key"]) for seat in invited)]
    listeners = [*(seat["id"] for seat in invited), *gm.view["seats"]]
    play = ordinary_play(gm)
    for speaker, listener in cycle(zip(clients, listeners, strict=True)):
        words = {"type": "whisper", "to": [listener]} if whispering else {"type": "chat"}
        _catch_up(clients)
        said = timed(lambda: speaker.do(text=WORDS, format="markdown", **words))  # noqa: B023
        _catch_up(clients)
        yield said, timed(play)


def _catch_up(clients):
    """So that no timed client first has other seats' updates to read."""
    for client in clients:
        client.send({"type": "ping"})
        client.until("pong")
