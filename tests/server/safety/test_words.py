"""People's words are kept exactly, and stay text wherever they go."""

import json
import re
import subprocess
from urllib.parse import unquote

import pytest
from typer.main import get_command

from server.cli import app
from tests.server.safety.checks import complaint, said
from tests.server.safety.scripts import Troupe
from tests.support.clients import Seat
from tests.support.servers import ROOT, STORYFOLD, environment

SCRIPTS = [
    "Zoë and Zoe\u0308, İstanbul, Straße",
    "Влад, Ελένη, Արամ, ნინო",
    "\u202bمرحبا\u202c שלום",
    "龍の橋, 다리, 𠮷野家, สวัสดี, क्\u200dष",
    "👩🏽\u200d👩🏿\u200d👧 🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f 🇳🇿 1\ufe0f\u20e3",
    "  spaces,\ttabs,\r\nline ends\u2028and\x85others\n",
    "\ufeffa mark, \uffff, \U0010ffff and \x7f",
    "'); DROP TABLE stored_events; -- %s ? \\u0000 {{ 7*7 }} $1",
]
ESCAPES = "\x1b[2J\x1b]0;title\x07\x9b31m\r\x08\u202e[red]"
OBEYED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]")


def test_every_script_and_emoji_is_kept_exactly_through_export_and_import(server):
    gm = server.campaign(name=SCRIPTS[4])
    actions = [gm.do("narrate", text=text)["action"] for text in SCRIPTS]
    for text in SCRIPTS:
        gm.do("chat", id=text, text=text)
        gm.do("invite", name=text, role="spectator")

    copy = server.request("POST", "/api/imports?as_copy=true", content=gm.request("GET", "archive").content).json()

    for seat in (gm, Seat(server, copy["id"], copy["seats"][0]["key"])):
        assert said(seat) == SCRIPTS
        assert [
            entry["text"] for entry in seat.get("timeline", limit=500)["entries"] if entry["action"] in actions
        ] == SCRIPTS
        assert [each["name"] for each in seat.view["seats"].values()][1:] == SCRIPTS
        assert seat.view["campaign"]["name"].removesuffix(" (copy)") == SCRIPTS[4]
    assert [gm.request("GET", "search", params={"q": text}).status_code for text in SCRIPTS] == [200] * len(SCRIPTS)


@pytest.mark.parametrize("text", ["", " ", "\n\t", "\u00a0\u3000", "\u200b\ufeff", "a\x00b", "\ud83c", "a\udfb2"])
def test_blank_text_nul_and_lone_surrogates_are_refused(server, text):
    gm = server.campaign()
    body = json.dumps({"name": text, "game": "generators"})

    refused = [gm.attempt("chat", id="mine", text=text), gm.attempt("invite", id="mine", name=text, role="gm")]
    founded = server.request("POST", "/api/campaigns", content=body, headers={"Content-Type": "application/json"})

    assert [(answer["id"], answer["code"]) for answer in refused] == [("mine", "malformed")] * 2
    assert (founded.status_code, founded.json()["code"]) == (400, "malformed")
    assert gm.sync().seq == 2


@pytest.mark.parametrize("name", ['../../etc/x"; y=\r\nSet-Cookie: a=b', "C:\\*?<>|", "龍の橋" * 60, "🎲"])
def test_a_campaigns_name_is_only_a_file_name_in_a_download(site, name):
    gm = site.campaign(name=name)

    for path in ("archive", "book?format=html&download=true"):
        headers = gm.request("GET", path).headers
        stem = re.fullmatch(r"attachment; filename\*=UTF-8''([\w%-]+)\.\w+", headers["Content-Disposition"])[1]
        assert re.fullmatch(r"\w[\w-]*", unquote(stem))
        assert len(unquote(stem).encode()) < 240
        assert "Set-Cookie" not in headers


class Vandals(Troupe):
    def words(self, marker="zebra"):
        return f"{super().words(marker)}{ESCAPES}"


def test_no_escape_code_gets_through_any_command(site, run, tmp_path):
    gm = Vandals(site, "generators", name=f"Ferry{ESCAPES}").play().gm
    campaign, character, archive = gm.campaign, next(iter(gm.view["characters"])), tmp_path / "ferry.jsonl"
    here, there, backup = ("--db", site.db), ("--db", tmp_path / "other.db"), tmp_path / "backup.db"
    gm.do("invite", name=f"Cy{ESCAPES}", role="player")
    (notes := tmp_path / "notes").mkdir()
    for name in ("said.txt", "\x1b[2J.canvas", "\x1b[2J.md"):
        (notes / name).write_text("Cy\x1b[2J: Hello.\nAnn: Hello.\nCy\x1b[2J: So.\nAnn: So.\n", encoding="utf-8")
    commands = [
        ("export", campaign, *here),
        ("export", campaign, "-o", archive, *here),
        ("verify", archive),
        ("import", archive, *there),
        ("new", f"Other{ESCAPES}", "--gm", ESCAPES, *there),
        ("list", *there),
        ("sheet", campaign, *there),
        ("ledger", campaign, character, *there),
        ("log", campaign, "--gm", *there),
        ("log", campaign, "--json", *there),
        ("search", campaign, "zebra", "--gm", *there),
        ("ask", campaign, "Which clock or thread?", "--gm", *there),
        *(("recap", campaign, "--session", 14, "--format", form, *there) for form in ("md", "html", "json")),
        ("book", campaign, "--gm", "--format", "discord", *there),
        ("arc", campaign, character, *there),
        ("print-sheet", campaign, character, *there),
        ("npc", campaign, gm.npcs()[0], *there),
        ("transcript", campaign, notes / "said.txt", "--session", 14, *there),
        ("import-notes", campaign, notes, *there),
        ("vault", campaign, "--gm", "-o", tmp_path / "vault", *there),
        ("link", campaign, f"Cy{ESCAPES}", *there),
        ("fork", campaign, *there),
        ("rebuild", *there),
        ("backup", "-o", backup, *there),
        ("delete", campaign, "--yes", *there),
        ("restore", backup, "--as-copy", *there),
    ]

    for command in commands:
        result = run(*command)
        assert result.returncode == 0, result
        assert not OBEYED.search(result.stdout + result.stderr), command
    for mistake in (("sheet", ESCAPES, *there), ("verify", ESCAPES), (ESCAPES,), ("tail", ESCAPES), ("mcp", ESCAPES)):
        assert not OBEYED.search(complaint(run(*mistake))), mistake
    assert get_command(app).commands.keys() - {name for name, *_ in commands} == {"serve", "demo", "tail", "mcp"}


def test_a_table_that_is_piped_has_no_padding_at_its_line_ends(site, run):
    gm = site.campaign()
    gm.do("chat", text="A line that is much longer than any other in this campaign's short log")

    lines = run("log", gm.campaign, "--db", site.db).stdout.splitlines()

    assert len(lines) == 4
    assert lines == [line.rstrip() for line in lines]


def test_no_escape_code_gets_through_tail(site):
    gm = site.campaign()
    gm.do("chat", text=f"Look{ESCAPES}done")

    command = [*STORYFOLD, "tail", f"{site.url}/#campaign={gm.campaign}&key={gm.key}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT, env=environment() | {"no_proxy": "*"}) as tail:
        line = next(line for line in tail.stdout if b"done" in line)
        tail.terminate()

    assert not OBEYED.search(line.decode())
