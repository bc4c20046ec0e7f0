"""What the heaviest work costs everyone else in waiting, and the server in memory."""

import json
import math
import subprocess
import sys
import time
from functools import partial
from random import Random

from domain.callers import HOST
from domain.pages.commands import WritePage
from domain.table.commands import CreateCampaign, FrameScene, Narrate
from server.campaigns.founding import founding
from server.store.store import Store
from tests.benchmarks.client import Client, new_table, ordinary_play
from tests.benchmarks.figures import Figure, kilobytes, percentile_99, ratio, timed
from tests.benchmarks.growth import LONG, first_of, whole_undo
from tests.support.servers import HOST_KEY

OTHER = "Next door"

# In a process of its own, so that reading the answer does not hold up the client that is being timed.
_ASK = """
import httpx, sys
method, url, key, body = sys.argv[1:]
content = open(body[1:], "rb") if body.startswith("@") else body
print(flush=True)
headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
with httpx.stream(method, url, content=content, headers=headers, timeout=None, trust_env=False) as answer:
    for _ in answer.raise_for_status().iter_raw():
        pass
"""


def neighbours(workshop):
    with workshop.served(LONG) as gm, workshop.scratch() as folder:
        undo = {"id": "worst", "command": whole_undo(gm, first_of(gm, "character_created"))}
        (folder / "undo").write_text(json.dumps(undo))
        yield from _during("the worst undo", gm, "POST", "commands", f"@{folder / 'undo'}")
    with workshop.served(LONG) as gm, workshop.scratch() as folder:
        yield from _during("an export", gm, "GET", "archive")
        yield from _during("a book", gm, "GET", "book?format=html")
        yield from _during("a backup", gm, "GET", "/api/backups/now")
        yield from _upkeep("150,000 events", gm, folder)
    with _at_length(workshop, posts=60, pages=2) as gm, workshop.scratch() as folder:
        gm.get("search", q="关")
        yield from _upkeep("the longest text", gm, folder)


def longest_text(workshop):
    with _at_length(workshop, posts=500, pages=20) as gm:
        gm.get("search", q="关")
        yield _peak("indexing 500 posts of 50,000 characters and 20 pages of 400,000", gm.server)
        for path, items, edge, start in (("timeline", "entries", "action", 0), ("log", "events", "seq", 0)):
            while page := gm.get(path, after=start, limit=500).json()[items]:
                start = page[-1][edge]
        yield _peak("then paging through its timeline and its audit", gm.server)
        for length in ("brief", "summary", "full"):
            gm.get("recap", format="html", length=length)
        gm.get("book", format="html")
        yield _peak("then reading its recap at each length, and its book", gm.server)


def _at_length(workshop, posts, pages):
    """Posts and pages as long as the limits allow, in a script of which every character is a word to index."""
    random, letters = Random(0), [*map(chr, range(0x4E00, 0x4E00 + 3_000)), *"。" * 150]

    def text(length):
        return "".join(random.choices(letters, k=length))

    def make(db):
        with Store(db) as store, founding(store, CreateCampaign(name="At length", game="generators")) as writer:
            writer.do(HOST, FrameScene(title="The ford"))
            for _ in range(posts):
                writer.do(HOST, Narrate(text=text(50_000)))
            for number in range(pages):
                writer.do(HOST, WritePage(title=f"Page {number}", text=text(200_000), secret=text(200_000)))
        return writer.log.id, writer.links("")[0]["key"]

    return workshop.serving(workshop.kept(f"at-length-{posts}", make))


def _peak(name, server):
    return Figure(f"Peak memory in MB, {name}", kilobytes(server, "VmHWM") / 1_024, "", at_most=300)


def _upkeep(what, gm, folder):
    """The campaign is deleted, and comes back as a copy, which has no indexes until a search waits for them."""
    (folder / "archive").write_bytes(gm.get("archive").content)
    yield from _during(f"deleting {what}", gm, "DELETE", f"/api/campaigns/{gm.campaign}?confirm={gm.campaign}")
    yield from _during(f"importing {what}", gm, "POST", "/api/imports?as_copy=true", f"@{folder / 'archive'}")
    copy = max(gm.server.request("GET", "/api/campaigns").json()["campaigns"], key=lambda each: each["name"] != OTHER)
    key = gm.server.request("POST", f"/api/campaigns/{copy['id']}/links", json={}).json()["key"]
    yield from _during(f"indexing {what}", Client(gm.server, copy["id"], key), "GET", "search?q=ford", seconds=45)


def _during(name, gm, method, path, body="", seconds=math.inf):
    """A path that starts with a slash is the host's. The pause is at the table that asked, or else at the other."""
    server, hosts = gm.server, path.startswith("/")
    other = new_table(server, OTHER)
    play, pauser = ordinary_play(other), other if hosts else Client(server, gm.campaign, gm.key)

    def both():
        time.sleep(0.002)
        times = timed(partial(pauser.do, "pause"))
        pauser.do("resume")
        return times, timed(play)

    usual, during = [both() for _ in range(300)], []
    url, key = (server.url + path, HOST_KEY) if hosts else (f"{server.url}/api/campaigns/{gm.campaign}/{path}", gm.key)
    with subprocess.Popen([sys.executable, "-c", _ASK, method, url, key, body], stdout=subprocess.PIPE) as asker:
        asker.stdout.readline()
        end = time.monotonic() + seconds
        while asker.poll() is None and time.monotonic() < end:
            during.append(both())
        assert asker.poll() in (0, None)
        asker.kill()
    for who, (times, usually) in zip(("A pause", "Another table's command"), _columns(during, usual), strict=True):
        figure = ratio(f"{who} during {name}", percentile_99(times), percentile_99(usually), at_most=20)
        yield figure._replace(detail=f"{figure.detail}; the slowest of {len(times):,} took {max(times):.0f}")


def _columns(*tables):
    return zip(*(zip(*rows, strict=True) for rows in tables), strict=True)
