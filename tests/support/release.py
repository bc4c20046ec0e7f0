"""Freeze a release: `python -m tests.support.release FOLDER`, run in a checkout of it. It overwrites nothing."""

import gzip
import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random

from projections.games import GAMES
from tests.server.files.pictures import upload
from tests.server.vault.samples import zipped
from tests.support.autoplay import choose
from tests.support.clients import Seat
from tests.support.postgres import Cluster
from tests.support.servers import Server

EVENTS = 600  # Enough for a snapshot.


def answer_to(seat, route):
    """Without the sentences, which a later release may word otherwise."""
    answer = seat.request("GET", route).raise_for_status().json()
    for item in (item for key in ("events", "entries", "changes") for item in answer.get(key, ())):
        for sentence in ("text", "parts", "cause", "cause_parts"):
            item.pop(sentence, None)
    return answer


def _answers_to(seat):
    characters, pages = list(seat.view["characters"]), seat.get("pages", limit=500)["pages"]
    routes = [
        *(f"view?at={seq}" for seq in range(100, EVENTS, 100)),
        *(f"log?limit=500&after={after}" for after in (0, 500)),
        *(f"log?limit=500&character={who}" for who in characters),
        *(f"characters/{who}/{part}" for who in characters for part in ("ledger", "profile")),
        *(f"pages/{page['id']}{part}" for page in pages for part in ("", "/versions")),
        *("view", "pages?limit=500", "timeline?limit=500", "log?type=history_revised", "log?seat=s3"),
    ]
    return {route: answer_to(seat, route) for route in routes}


def _play(server, game):
    random, gm = Random(game), server.campaign(game, f"A campaign of {game}")
    seats = {seat.id: seat for seat in (gm, gm.invite("Ann"), gm.invite("Bo"))}

    def version_of(page, seat):
        return seats.get(seat, gm).request("GET", f"pages/{page}").json().get("version", 0)

    known = {"pages": [], "version_of": version_of}
    while gm.sync().seq < EVENTS:
        by, command = choose(gm.view, random, known)
        if random.random() < 0.1:
            by, old = gm.id, max(1, gm.seq - random.randrange(random.choice([10, 200])))
            looks_back = [{"type": "undo", "action": old}] * 3 + [{"type": "redo"}, {"type": "retract", "action": old}]
            command = random.choice([*looks_back, {"type": "correct_wording", "action": old, "text": "Better words"}])
        answer = seats[by].attempt(**{field: value for field, value in command.items() if value is not None})
        if 0 < len(answer.get("dependents", ())) < 10:
            gm.do(**command, dependents=answer["dependents"])
        if answer["type"] == "done" and command["type"] == "write_page":
            known["pages"].append(answer["result"]["id"])
    _rarities(gm, seats["s3"])
    gm.get("search", q="words")  # So that the store has an index as well.
    return gm, seats["s3"]


def _rarities(gm, player):
    """Files, and whatever else random play does not reach."""
    gm.attempt("resume")
    plain, bracketed, in_code = (upload(gm, name) for name in ("plain", "bracketed", "in code"))
    pictures = f"![a](image:{plain}) ![b](<image:{bracketed}>) `![c](image:{in_code})`"
    gm.do("show_page", page=gm.make("write_page", title="Three pictures", text=pictures))
    gm.do("roll_on_table", page=gm.make("write_page", title="Omens", text="- Crows\n- Smoke"))
    gm.request("POST", "vault", content=zipped({"Places/Weir.md": "Loud. %%Mined.%%"})).raise_for_status()
    gm.request("POST", "transcript", content=b"Ann: We take the ferry.").raise_for_status()
    player.do("whisper", text="I have the key.")


def _postgres_dump(folder, campaigns):
    """The same campaigns, as this release keeps them in PostgreSQL."""
    with Cluster() as cluster:
        with Server(url := cluster.create("frozen")) as server:
            for game, (id, key) in campaigns.items():
                server.request(
                    "POST", "/api/imports", content=(folder / f"{game}.jsonl").read_bytes()
                ).raise_for_status()
                (gm := Seat(server, id, key)).get("search", q="words")
                gm.close()
        dump = subprocess.check_output(["pg_dump", "--no-owner", "--rows-per-insert=500", url], encoding="utf-8")
    return re.sub(r"(?m)^(-- Dumped|\\(un)?restrict|SELECT pg_catalog.set_config).*\n", "", dump)


def freeze(folder):
    folder.mkdir()
    campaigns = {}
    with Server(str(folder / "store.db")) as server:
        gone = server.campaign()
        server.request("DELETE", f"/api/campaigns/{gone.campaign}", params={"confirm": gone.campaign})
        for game in GAMES:
            gm, player = _play(server, game)
            campaigns[game] = gm.campaign, gm.key
            (folder / f"{game}.jsonl").write_bytes(gm.request("GET", "archive").content)
            answers = {"id": gm.campaign, "answers": {seat.key: _answers_to(seat.sync()) for seat in (gm, player)}}
            (folder / f"{game}.answers.json.gz").write_bytes(gzip.compress(json.dumps(answers).encode()))
    (folder / "postgresql.sql.gz").write_bytes(gzip.compress(_postgres_dump(folder, campaigns).encode()))


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).resolve())
