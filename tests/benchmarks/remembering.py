"""Reading a long campaign's past, against reading that of one session. Each pair of answers is equally long."""

import re
import statistics
from functools import partial
from random import Random

from domain.wording import RETRACTED
from tests.benchmarks.client import Client
from tests.benchmarks.figures import medians, ratio, timed
from tests.benchmarks.growth import LONG
from tests.support.long_campaign import RARE_NAME, SESSION

PAGE = 10  # What one session can fill.


def remembering(workshop):
    with workshop.served(LONG) as long, workshop.served(SESSION) as short:
        reads = list(zip(_reads(long), _reads(short), strict=True))  # First, since the sockets answer no pings later.
        searches = list(zip(*(map(_search_after_a_correction, (long, short)) for _ in range(20)), strict=True))
        sessions = iter(Random(0).sample(range(1, 100), 40))
        recaps = medians(40, lambda: long.get("recap", session=next(sessions)), partial(short.get, "recap", session=1))
        yield ratio("A session's recap, at 150,000 events against a one-session campaign", *recaps, at_most=2)
        for (name, in_long), (_, in_short) in reads:
            yield ratio(f"{name}, likewise", *medians(40, in_long, in_short), at_most=2)
        measure = "The first search after correcting one of the first lines, likewise"
        yield ratio(measure, *map(statistics.median, searches), at_most=2)


def _reads(gm):
    """The rarest filters are met once, at the very start, so a read that scanned would cross the whole log."""

    def read(path, items, count, **filters):
        found = len(gm.get(path, **filters).json()[items])
        assert count <= found <= 2 * count, (path, filters, found)
        return partial(gm.get, path, **filters)

    oldest, newest = next(iter(gm.view["characters"])), list(gm.view["characters"])[-1]
    ledger = f"characters/{oldest}/ledger"
    trait = next(line["part"] for line in gm.get(ledger, part="traits").json()["changes"])
    yield "A full page of a ledger", read(ledger, "changes", PAGE, limit=PAGE)
    yield "A ledger with one line, at the very start", read(ledger, "changes", 1, part=trait, limit=PAGE)
    yield "A full page of one seat's audit", read("log", "events", PAGE, seat="s2", limit=PAGE)
    yield "The start of the newest character's audit", read("log", "events", 1, character=newest, limit=1)
    yield "An audit of a type that is met once", read("log", "events", 1, type="campaign_created")
    yield "An audit of a seat and a type that never meet", read("log", "events", 0, seat="s3", type="clock_ended")
    yield "A search for a rare name", read("search", "hits", 1, q=RARE_NAME)
    yield "The appearances of an NPC who was named once", _appearances_of_one_named_early(gm)
    yield "“Since you last played”, after one short session away", _since_one_session(gm)


def _appearances_of_one_named_early(gm):
    narrated = gm.get("log", type="narrated", limit=10).json()["events"]
    first = next(event for event in narrated if not event["undone"] and event["data"]["text"] != RETRACTED)
    gm.do("correct_wording", action=first["action"], text="They send for Ottoline.")
    page = gm.do("write_page", title="Ottoline", kind="npc")["result"]["id"]
    gm.do("show_page", page=page)
    read = partial(gm.get, f"cast/{page}")
    assert "They send for Ottoline." in read().text
    return read


def _since_one_session(gm):
    for roll, shown in gm.view["rolls"].items():  # No session can end while one is unfinished.
        gm.do("cancel_roll" if shown["state"] == "open" else "narrate_roll", roll=roll)
    player = Client(gm.server, gm.campaign, gm.do("invite", name="Absent", role="player")["result"]["key"])
    for narrator in (player, gm):
        gm.attempt("end_session")
        gm.attempt("begin_story")
        gm.attempt("frame_scene", title="The ford")
        for _ in range(20):
            narrator.do("narrate", text="The rope holds, barely.")
    read = partial(player.get, "recap/since")
    assert re.search(r"Your last full session was session \d+\. Here is session", read().text)
    return read


def _search_after_a_correction(gm):
    first = gm.get("search", q=RARE_NAME).json()["hits"][-1]
    gm.do("correct_wording", action=first["action"], text=f"{first['text'][-30:]} {RARE_NAME}")
    return timed(partial(gm.get, "search", q=RARE_NAME))
