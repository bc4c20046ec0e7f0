"""Freeze a release: `python -m tests.support.release FOLDER`, run in a checkout of it. It overwrites nothing."""

import gzip
import inspect
import json
import re
import subprocess
import sys
from ast import ImportFrom, parse, walk
from pathlib import Path
from random import Random

import typer

from projections.games import GAMES
from server.cli import app
from server.settings import Settings
from tests.support.autoplay import choose
from tests.support.postgres import Cluster
from tests.support.servers import ROOT, Server, cli

EVENTS = 600  # Enough for a snapshot.


def public_names(server):
    """One line for each thing that a program may rely on."""
    return sorted({*_routes(server), *_messages(server), *_command_line(), *_metrics(server), *_python()})


def _routes(server):
    described = server.request("GET", "/openapi.json").json()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            yield f"route {method.upper()} {path}"
            yield from (f"route {method.upper()} {path} {each['name']}" for each in route.get("parameters", ()))
    yield from _fields("body", described["components"]["schemas"])


def _messages(server):
    yield from _fields("message", server.request("GET", "/api/schema.json").json()["$defs"])
    for game in server.request("GET", "/api/games").json()["games"]:
        yield from (f"event {game['name']} {event}" for event in game["events"])
        yield from (f"option {game['name']} {option['name']}" for option in game["options"])


def _fields(kind, shapes):
    """A shape with a fixed `type` goes by that, and any other by its title."""
    for key, shape in shapes.items():
        fields = shape.get("properties", {})
        name = fields.get("type", {}).get("const") or shape.get("title", key)
        yield from (f"{kind} {name}.{field}" for field in fields)


def _command_line():
    for name, command in typer.main.get_command(app).commands.items():
        yield f"command {name}"
        yield from (f"command {name} {flag}" for parameter in command.params for flag in parameter.opts)
    yield from (f"setting STORYFOLD_{name.upper()}" for name in Settings.model_fields)


def _metrics(server):
    names = re.findall(r"^# TYPE (storyfold_\w+)", server.request("GET", "/metrics").text, re.MULTILINE)
    return (f"metric {name}" for name in names if not name.endswith("_created"))


def _python():
    """What the example game imports, with the arguments of each function and record."""
    trees = (parse(path.read_bytes()) for path in (ROOT / "tests" / "third_game").glob("*.py"))
    for node in (node for tree in trees for node in walk(tree) if isinstance(node, ImportFrom)):
        for alias in node.names if node.module.startswith(("domain", "projections", "server")) else ():
            found = getattr(__import__(node.module, fromlist=[alias.name]), alias.name)
            yield f"python {node.module}.{alias.name}"
            if inspect.isfunction(found) or (inspect.isclass(found) and not issubclass(found, dict)):
                arguments = enumerate(inspect.signature(found).parameters, 1)
                yield from (f"python {node.module}.{alias.name} {place}:{name}" for place, name in arguments)


def answers_to(seat):
    """What a seat can read, by route, without the sentences that a later release may word otherwise."""
    characters = list(seat.view["characters"])
    routes = [
        *(f"view?at={seq}" for seq in range(100, EVENTS, 100)),
        *(f"log?limit=500&after={after}" for after in (0, 500)),
        *(f"log?limit=500&character={who}" for who in characters),
        *(f"characters/{who}/ledger" for who in characters),
        *("view", "notes?limit=500", "cast?limit=500", "timeline?limit=500", "log?type=history_revised", "log?seat=s3"),
    ]
    answers = {route: seat.request("GET", route).raise_for_status().json() for route in routes}
    for answer in answers.values():
        for item in (item for key in ("events", "entries", "changes") for item in answer.get(key, ())):
            for sentence in ("text", "cause"):
                item.pop(sentence, None)
    return answers


def _play(server, game):
    random, gm = Random(game), server.campaign(game, f"A campaign of {game}")
    seats = {seat.id: seat for seat in (gm, gm.invite("Ann"), gm.invite("Bo"))}
    known = {"notes": [], "cast": []}
    while gm.sync().seq < EVENTS:
        by, command = choose(gm.view, random, known)
        if random.random() < 0.1:
            by, old = gm.id, max(1, gm.seq - random.randrange(random.choice([10, 200])))
            looks_back = [{"type": "undo", "action": old}] * 3 + [{"type": "redo"}, {"type": "retract", "action": old}]
            command = random.choice([*looks_back, {"type": "correct_wording", "action": old, "text": "Better words"}])
        answer = seats[by].attempt(**{field: value for field, value in command.items() if value is not None})
        if 0 < len(answer.get("dependents", ())) < 10:
            gm.do(**command, dependents=answer["dependents"])
        if answer["type"] == "done" and (kind := {"write_note": "notes", "add_npc": "cast"}.get(command["type"])):
            known[kind].append(answer["result"]["id"])
    gm.get("search", q="words")  # So that the store has an index as well.
    return gm, seats["s3"]


def _postgres_schema():
    with Cluster() as cluster:
        url = cluster.create("frozen")
        cli("list", db=url).check_returncode()
        dump = subprocess.check_output(["pg_dump", "--schema-only", "--no-owner", url], encoding="utf-8")
    return re.sub(r"(?m)^(--|\\|SET |SELECT pg_catalog).*\n|^\n", "", dump)


def freeze(folder):
    folder.mkdir()
    with Server(str(folder / "store.db")) as server:
        gone = server.campaign()
        server.request("DELETE", f"/api/campaigns/{gone.campaign}", params={"confirm": gone.campaign})
        for game in GAMES:
            gm, player = _play(server, game)
            (folder / f"{game}.jsonl").write_bytes(gm.request("GET", "archive").content)
            answers = {"id": gm.campaign, "answers": {seat.key: answers_to(seat.sync()) for seat in (gm, player)}}
            (folder / f"{game}.answers.json.gz").write_bytes(gzip.compress(json.dumps(answers).encode()))
        (folder / "public-names.txt").write_text("\n".join(public_names(server)) + "\n", encoding="utf-8")
    (folder / "postgresql.sql").write_text(_postgres_schema(), encoding="utf-8")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).resolve())
