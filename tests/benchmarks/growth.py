"""As quick in session 100 as in session 1."""

import sqlite3
import statistics
from contextlib import closing
from functools import partial
from random import Random

import orjson

from domain.history.events import HistoryRevised
from server.live.table import LiveTable
from server.store.store import Store
from tests.benchmarks.client import Client, ordinary_play
from tests.benchmarks.figures import medians, ratio, timed

LONG = 150_000


def playing(workshop):
    with workshop.served(LONG) as long, workshop.served(1_000) as short:
        joins = medians(100, *(partial(_join, gm) for gm in (long, short)))
        commands = medians(400, ordinary_play(long), ordinary_play(short))
    yield ratio("A command, at 150,000 events against 1,000", *commands, at_most=1.2)
    yield ratio("A join, at 150,000 events against 1,000", *joins, at_most=1.2)


def _join(gm):
    Client(gm.server, gm.campaign, gm.key).close()


def opening(workshop):
    long, short = workshop.original(LONG), workshop.original(1_500)
    with Store(long.db) as longs, Store(short.db) as shorts:
        opens = medians(30, lambda: LiveTable(longs.log(long.id), None), lambda: LiveTable(shorts.log(short.id), None))
    yield ratio("Opening a cold campaign, 150,000 events against 1,500", *opens, at_most=2)
    yield ratio("Full replay, against raw sqlite3 and orjson.loads", *replay_and_raw(long), at_most=8)


def replay_and_raw(built):
    def replay():
        log = store.log(built.id)
        head, struck = log.head().seq, set()
        for (event,) in (action.events for action in log.having(HistoryRevised, 0, head)):
            struck.difference_update(event.restored)
            struck.update(event.struck)
        log.rules.fold(log.actions(0, head), struck)

    def raw():
        query = "SELECT state FROM stored_events WHERE originator_id = ? ORDER BY originator_version"
        for (state,) in connection.execute(query, (built.id,)):
            orjson.loads(state)

    with Store(built.db) as store, closing(sqlite3.connect(built.db)) as connection:
        replays, raws = medians(5, replay, lambda: [raw() for _ in range(8)])  # So that both meet the same slow spells.
    return replays, raws / 8


def undoing(workshop):
    random, (replay, _) = Random(0), replay_and_raw(workshop.original(LONG))
    with workshop.served(LONG) as gm:
        undos = []
        for entry in random.sample(_standing(gm.get("timeline", limit=100)), 20):
            undos.append(_strike(gm, entry["action"]))
            gm.do("redo")
        past = statistics.median(timed(partial(gm.get, "view", at=random.randrange(LONG))) for _ in range(100))
        (command,) = medians(400, ordinary_play(gm))
        early = {"narration": [], "award": []}
        for strikes, event_type in zip(early.values(), ("narrated", "generator_activated"), strict=True):
            for action in list(_first_ones(gm, event_type))[:5]:
                strikes.append(_strike(gm, action))
                gm.do("redo")
        worst = _strike(gm, first_of(gm, "character_created"))
    yield ratio("Undoing one of the last 100 actions, against a command", statistics.median(undos), command, at_most=20)
    yield ratio("A past view, against a command", past, command, at_most=50)
    for name, strikes in early.items():
        measure = f"Undoing one of the first five {name}s, against a full replay"
        figure = ratio(measure, statistics.median(strikes), replay, at_most=0.2)
        yield figure._replace(detail=f"{figure.detail}; the slowest took {max(strikes):,.0f}")
    yield ratio("Undoing the first character, which the trial follows to the end, likewise", worst, replay, at_most=5)


def first_of(gm, event_type):
    return next(_first_ones(gm, event_type))


def _first_ones(gm, event_type):
    return (event["action"] for event in gm.get("log", type=event_type).json()["events"] if not event["undone"])


def _standing(timeline):
    return [entry for entry in timeline.json()["entries"] if entry["story"] and not entry["undone"]]


def _strike(gm, action):
    return timed(partial(gm.do, **whole_undo(gm, action)))


def whole_undo(gm, action):
    """The command that is accepted, since it names the dependents."""
    undo = {"type": "undo", "action": action}
    gm.send({"type": "preview", "id": "look", "command": undo})
    return undo | {"dependents": gm.until("previewed")["preview"]["dependents"]}
