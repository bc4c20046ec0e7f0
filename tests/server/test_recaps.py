"""Recaps over HTTP and on the command line."""

import json
import re
from base64 import b64encode
from hashlib import sha256

import pytest
from pydantic import TypeAdapter
from typer.testing import CliRunner

from domain.callers import HOST
from projections.recap import scopes
from projections.recap.chronicle import Chronicle
from projections.recap.document import Recap
from server.campaigns.moment import Moment
from server.campaigns.samples import play, samples
from server.cli import app
from server.queries.reader import Reader
from server.queries.recaps.sources import chronicle, missed_by
from server.store.log import Log
from server.store.snapshots import Snapshots
from server.store.store import Store
from tests.projections.recap.tables import texts
from tests.support import long_campaign
from tests.support.long_campaign import build
from tests.support.scenes import seated_table
from tests.support.servers import cli


@pytest.fixture(scope="module")
def t(server):
    t = seated_table(server)
    t.warden = t.gm.npc("Warden Osk", secret="XSECRET")
    t.gm.do("enter_scene", character=t.warden)
    t.dice = t.ann.do("roll_dice", roll=t.ann.make("call_roll", character=t.mara, goal="bribe Osk"), faces=[3])
    t.ann.do("narrate", text="Zoë waves.\x1b[2J")
    t.gm.do("end_session")
    t.gm.do("edit_page", page=t.warden, version=1, title="The Drowned King")
    t.gm.do("frame_scene", title="The weir", situation="The drowned king waits.")
    t.gm.do("narrate", text="Oskar is someone else, and so is any warden.")
    t.bo.do("chat", text="Is Osk the Drowned King?")
    return t


def test_a_recap_is_markdown_of_the_latest_session_with_links_that_have_no_key(server, t):
    latest, first = t.ann.request("GET", "recap"), t.ann.request("GET", "recap?session=1&format=md")

    assert latest.headers["content-type"] == "text/markdown; charset=utf-8"
    assert latest.text.startswith("# Session 2: The weir\n")
    assert f"<{server.url}/#campaign={t.ann.campaign}&action={t.dice['action']}>" in first.text
    assert t.ann.key not in first.text


def test_every_scope_comes_in_every_format_and_has_secrets_only_for_a_gm_who_asks(t):
    routes = ["recap", "recap/previously", "recap/since", "recap/story", "book", f"cast/{t.warden}"]
    for route in (*routes, f"characters/{t.mara}/arc", f"characters/{t.mara}/sheet"):
        for format in ("md", "html", "json", "discord"):
            answer = t.gm.request("GET", route, params={"format": format})
            assert answer.status_code == 200
            assert "XSECRET" not in answer.text
        document = t.bo.get(route, format="json")
        assert TypeAdapter(Recap).validate_python(document, strict=True) == document
        assert t.bo.get(route, format="discord")["parts"][0].startswith("# ")
        assert t.bo.request("GET", route, params={"edition": "gm"}).status_code == 403

    assert "XSECRET" in t.gm.request("GET", "recap?session=1&edition=gm").text


def test_a_recap_or_a_sheet_at_a_past_moment_is_that_moment_s(server):
    t = seated_table(server)
    then = t.ann.do("narrate", text="Mara wades in.")["seq"]
    t.ann.do("rename_character", character=t.mara, name="Maren")
    t.ann.do("narrate", text="The river takes her hat.")

    def read(route, **at):
        return t.bo.request("GET", route, params=at).text

    assert "Maren" in read(f"characters/{t.mara}/sheet")
    assert read(f"characters/{t.mara}/sheet", at=then).startswith("# Mara\n")
    for route in ("recap", "recap/since", "book"):
        assert "her hat" in read(route)
        assert "wades in" in read(route, at=then)
        assert "her hat" not in read(route, at=then)


def test_the_page_s_policy_allows_its_own_style_and_nothing_else(t):
    page = t.ann.request("GET", "book?format=html&download=true")
    style = re.search("<style>(.*)</style>", page.text, re.DOTALL)[1]

    allowed = f"default-src 'none'; style-src 'sha256-{b64encode(sha256(style.encode()).digest()).decode()}';"
    assert page.headers["content-security-policy"].startswith(allowed)
    assert page.headers["content-disposition"] == "attachment; filename*=UTF-8''The-Ferry.html"


def test_an_npc_s_page_has_entrances_and_mentions_under_every_name(t):
    sections = t.ann.get(f"cast/{t.warden}", format="json")["sections"]

    assert [(s["heading"], [p["text"] for p in s["passages"]]) for s in sections] == [
        ("Session 1: The ford", []),
        (
            "The ford",
            ["The table learns of Warden Osk.", "Enter Warden Osk.", "On luck alone, Mara manages to bribe Osk."],
        ),
        ("Session 2: The weir", []),
        ("The weir", ["The drowned king waits."]),
    ]


def test_an_npc_s_page_has_late_narration_and_heeds_marked_mentions(server):
    t = seated_table(server)
    dice = t.ann.do("roll_dice", roll=t.ann.make("call_roll", character=t.mara, goal="wade"), faces=[3])["action"]
    t.gm.do("frame_scene", title="The bank")
    wrong, missed = (t.gm.do("narrate", text=text)["action"] for text in ("Brisk Pell weather.", "A hat floats by."))
    t.gm.do("end_session")
    t.gm.do("frame_scene", title="The weir")
    pell = t.gm.npc("Pell")

    def passages():
        sections = t.ann.get(f"cast/{pell}", format="json")["sections"]
        return [passage.get("action") for section in sections for passage in section["passages"]][:-1]

    t.gm.do("mark_mention", page=pell, action=wrong, mentioned=False)
    t.ann.do("add_narration", action=dice, text="It is Pell who hauls her out.")
    assert passages() == [dice]
    t.gm.do("mark_mention", page=pell, action=missed)
    assert passages() == [dice, missed]


def test_no_read_of_the_past_gives_a_player_a_page_that_has_since_been_hidden(server):
    t = seated_table(server)
    page = t.gm.make("write_page", title="Pell", kind="npc", text="He is the XSMUGGLER.")
    then = t.gm.do("show_page", page=page)["seq"]
    routes = ("book", "recap", f"cast/{page}", "search", f"pages/{page}", "timeline")

    def telling(seat):
        answers = {route: seat.request("GET", route, params={"at": then, "q": "xsmuggler"}) for route in routes}
        return tuple(route for route, answer in answers.items() if "XSMUGGLER" in answer.text)

    assert telling(t.ann) == routes
    t.gm.do("hide_page", page=page)
    assert telling(t.ann) == ()


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("recap?session=3", 404, "unknown_session"),
        ("recap?session=0", 404, "unknown_session"),
        ("recap?session=two", 400, "malformed"),
        ("recap?format=pdf", 400, "malformed"),
        ("recap/story?story=2", 404, "unknown_story"),
        ("characters/nobody/arc", 404, "unknown_character"),
        ("characters/nobody/sheet", 404, "unknown_character"),
        ("cast/nobody", 404, "unknown_npc"),
    ],
)
def test_a_bad_request_gets_a_code(t, path, status, code):
    answer = t.ann.request("GET", path)

    assert (answer.status_code, answer.json()["code"]) == (status, code)


def test_a_new_campaign_has_a_book_but_no_recap_yet(server):
    gm = server.campaign()

    assert (
        gm.request("GET", "recap").json()["message"] == "There has been no session yet, so there is nothing to recap."
    )
    assert [gm.request("GET", path).status_code for path in ("book", "recap/since", "recap/story")] == [200] * 3


def test_the_command_line_prints_what_the_players_get_with_nothing_for_a_terminal_to_obey(server, t):
    printed = cli("recap", t.gm.campaign, "--session", 1, "--format", "md", db=server.db, public_url=server.url)
    as_json = cli("recap", t.gm.campaign, "--session", 1, "--format", "json", db=server.db)

    assert printed.stdout == t.ann.request("GET", "recap?session=1").text.replace("\x1b", "\ufffd")
    assert json.loads(as_json.stdout) == t.ann.get("recap", session=1, format="json")


def test_the_command_line_has_every_scope(tmp_path):
    db = tmp_path / "samples.db"
    with Store(str(db)) as store:
        play(store, samples()["the-winter-post"])

    def run(command, *arguments):
        done = CliRunner().invoke(app, [command, "The Winter Post", *map(str, arguments), "--db", str(db)])
        return str(done.exception or done.stdout)

    assert run("recap", "--previously").startswith("# Previously on The Winter Post…")
    assert run("recap", "--since", "wren", "--format", "discord").startswith("──────── Message 1 ────────\n# Since you")
    assert "GM only" in run("recap", "--story", 1, "--gm")
    assert "<svg" in run("arc", "odile", "--format", "html")
    assert run("print-sheet", "Ilka").startswith("# Ilka")
    assert "Enter Alderman Voss." in run("npc", "Alderman Voss")
    assert run("recap", "--story", 1, "--session", 1).startswith("Choose one of")
    run("book", "-o", tmp_path / "book.html")
    assert (tmp_path / "book.html").read_text(encoding="utf-8").startswith("<!doctype html>")


def test_a_session_s_recap_reads_that_session_and_the_way_from_a_snapshot_and_no_more(tmp_path, monkeypatch):
    monkeypatch.setattr(long_campaign, "SESSION", 80)
    monkeypatch.setattr(Snapshots, "interval", 100)
    with Store(str(tmp_path / "long.db")) as store:
        log = long_campaign.build(store, 1_000).log
        now = Moment.latest(log, log.head().seq)
        c = Chronicle(now.game, now)
        first, last = c.span(session := len(c.sessions) // 2)
        read, actions = [], Log.actions
        monkeypatch.setattr(Log, "actions", lambda *span: (read.append(each.number) or each for each in actions(*span)))

        scopes.session(c, session)

    assert first > 3 * Snapshots.interval
    # An undo in the session can strike an action that the nearest snapshot holds.
    assert first - 2 * Snapshots.interval <= min(read) <= first < last <= max(read) < last + 10


def test_the_last_session_played_is_found_without_reading_back_to_it(tmp_path, monkeypatch):
    with Store(str(tmp_path / "samples.db")) as store:
        now = play(store, samples()["the-winter-post"]).now
        reader = Reader(Moment.at(now.log, now.seq), HOST)
        seat = next(key for key, each in now.campaign.table.seats.items() if each.role == "player")
        monkeypatch.delattr(Log, "backwards")

        missed = missed_by(chronicle(reader), reader, seat, "brief")

    assert texts(missed, "summary") == ["Your last full session was session 2. Here is session 3, so far."]


@pytest.mark.slow
def test_a_terminal_shows_how_far_the_book_has_got_until_its_text_needs_the_screen(tmp_path):
    from tests.server.test_progress import in_a_terminal  # It skips whatever imports it where there are no terminals.

    db, book = tmp_path / "storyfold.db", tmp_path / "book.md"
    with Store(str(db)) as store:
        command = "book", build(store, 600).log.id, f"--db={db}"

    with book.open("wb") as file:
        assert re.search(r"Reading the story.* [1-9]\d%", in_a_terminal(*command, stdout=file))
    assert book.read_text(encoding="utf-8") == cli(*command).stdout
    assert "Reading the story" not in in_a_terminal(*command).partition("## Contents")[2] != ""
