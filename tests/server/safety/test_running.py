"""Starting, stopping and watching a server."""

import re
import signal
import socket
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from server.store.store import Store
from tests.faults.damage import full_disk
from tests.server.safety.checks import close_code, complaint, metric, said
from tests.support.clients import Seat
from tests.support.forked import Fork
from tests.support.scenes import TRAITS, seated_table
from tests.support.servers import ROOT, STORYFOLD, Server, environment, eventually


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_a_signal_stops_the_server_cleanly_in_the_middle_of_play(path, stop):
    with Server(path) as server:
        gm = server.campaign()
        for number in range(200):
            gm.send({"type": "do", "id": str(number), "command": {"type": "chat", "text": f"Line {number}"}})
        done = gm.until("done")

        server.process.send_signal(stop)

        assert close_code(gm.socket) in (1012, None)  # With commands still unread, the close frame can be lost.
        assert server.process.wait(30) == 0
    assert "Traceback" not in server.output()
    assert server.output().endswith("Stopped. Everything that was acknowledged is saved.\n")
    assert [file.name for file in Path(path).parent.iterdir()] == ["storyfold.db"]
    with Store(path) as store:
        assert store.log(gm.campaign).head().seq >= done["seq"]


def test_a_full_disk_says_so_changes_nothing_and_needs_no_restart(own_server):
    t = seated_table(own_server)
    roll = t.ann.make("call_roll", character=t.mara, goal="cross", spend=True)
    view, heard = t.ann.view, len(t.bo.sync().heard)

    with full_disk(own_server):
        refused = t.ann.attempt("roll_dice", id="again", roll=roll)
        assert t.ann.get("view")["view"] == t.bo.sync().view == view
        assert own_server.request("POST", "/api/campaigns", json={"name": "A", "game": "drives"}).status_code == 503

    assert refused["code"] == "unavailable"
    assert refused["message"].startswith("The database cannot be reached or written")
    assert [message["type"] for message in t.bo.heard[heard:]] == ["pong"]
    t.ann.do("roll_dice", id="again", roll=roll)
    assert len(t.gm.audit(type="die_spent")) == 1
    assert len(own_server.request("GET", "/api/campaigns").json()["campaigns"]) == 1


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE stored_events SET state = 'rot' WHERE originator_id = ? AND originator_version = 2",
        "UPDATE stored_events SET state = 'rot' WHERE originator_id = ? AND originator_version > 1",
        "DELETE FROM stored_events WHERE originator_id = ? AND originator_version = 1",
    ],
)
def test_a_campaign_that_cannot_load_does_not_stop_the_others(server, run, harm):
    campaign, key = re.search(r"campaign=(\w+)&key=(\w+)", run("new", "Rotten", "--db", server.db).stdout).groups()
    with Store(server.db) as store:
        store.database.write(harm, campaign)

    greeting = Seat(server, campaign, key).greeting

    assert greeting["code"] == "unavailable"
    assert greeting["message"].startswith("This campaign cannot be loaded.")
    assert f"Campaign {campaign} cannot be loaded" in server.output()
    assert campaign in server.request("GET", "/api/campaigns").text
    server.campaign().do("chat", text="This table is fine.")
    assert server.request("DELETE", f"/api/campaigns/{campaign}?confirm={campaign}").status_code == 200


FAULTY_GAME = """
from dataclasses import replace
from projections.games import GAMES
game = GAMES["generators"]
def failing(show):
    return lambda *arguments: 1 / 0 if "jinx" in repr(arguments) else show(*arguments)
parts = ("sheet_view", "facts", "board", "waiting", "moves", "tell")
GAMES["generators"] = replace(game, **{part: failing(getattr(game, part)) for part in parts})
"""


def test_a_game_that_fails_to_show_an_action_leaves_its_table_open_so_that_a_gm_can_undo_it(path):
    with Server(path, Fork(prelude=FAULTY_GAME)) as server:
        t = seated_table(server)
        before = t.gm.sync().view
        jinx = t.gm.make("create_character", name="Cy", generator="A jinx", traits=TRAITS)
        t.ann.do("chat", text="What happened?")
        server.kill()
        gm = t.gm.again(server.start())

        for route in ("view", "timeline", "log?type=chatted", f"characters/{jinx}/ledger", "search?q=what"):
            assert gm.request("GET", route).status_code == 200
        gm.do("undo")

        assert gm.view == before
    assert "A game failed to show something" in server.output()


def test_the_counter_to_alert_on_is_there_before_it_fires(site):
    assert 'storyfold_refusals_total{code="unavailable"} 0.0' in site.request("GET", "/metrics").text


def test_a_sentence_that_fails_is_logged_and_stops_neither_play_nor_joining(path):
    with Server(path, Fork(prelude="from projections.telling import table; table._room = None")) as server:
        gm = server.campaign()
        ann = gm.invite("Ann")
        said, secret = gm.do("chat", text="Hello"), gm.do("write_page", title="A note", text="Hidden")
        gm.do("frame_scene", title="The ford")

        for seat in (ann.sync(), ann.again()):
            assert "could not put into words" in seat.entries[said["action"]]["text"]
            assert secret["action"] not in seat.entries
            assert seat.view["scene"] == {"title": "The ford"}
    assert f"Action {said['action']} of campaign {gm.campaign} cannot be told" in server.output()


def test_a_port_in_use_gets_a_plain_message(run, path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        assert complaint(run("serve", "--db", path, "--port", port)) == (
            f"Cannot listen on 127.0.0.1, port {port} (address already in use); choose another --port or --host."
        )


def test_a_folder_that_cannot_be_written_gets_a_plain_message(run, tmp_path):
    (tmp_path / "notes.txt").touch()  # No account can make a file under a file, not even root.

    for place in (tmp_path / "notes.txt" / "storyfold.db", tmp_path):
        assert complaint(run("serve", "--db", place)).startswith(f"Cannot write to {place} (")


def sqlite_file(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: Path(path).write_text("Session 1: we met at the ford.\n" * 9), "is not a Storyfold store"),
        (lambda path: Path(path).write_text("\n"), "is not a Storyfold store"),
        (lambda path: sqlite_file(path, "CREATE TABLE recipes (name)"), "is not a Storyfold store"),
        (
            lambda path: sqlite_file(path, "CREATE TABLE storyfold AS SELECT 'format' AS name, '99' AS value"),
            "was written by a newer Storyfold",
        ),
    ],
    ids=["text", "one byte", "another database", "newer format"],
)
def test_a_file_that_is_not_a_store_of_ours_is_left_untouched(run, path, make, message):
    make(path)
    before = Path(path).read_bytes()

    assert message in complaint(run("list", "--db", path))
    assert message in complaint(run("serve", "--db", path))
    assert Path(path).read_bytes() == before
    assert len(list(Path(path).parent.iterdir())) == 1


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("port", "http"),
        ("max_rate", "nan"),
        ("public_url", "example.org"),
        ("public_url", "http://[a"),
        ("host_key", "clé"),
    ],
)
def test_a_wrong_setting_is_named(run, path, monkeypatch, name, value):
    monkeypatch.setenv(f"STORYFOLD_{name.upper()}", value)

    assert complaint(run("serve", "--db", path)).startswith(f"The setting {name} (STORYFOLD_{name.upper()}) is wrong")


def test_the_host_key_is_made_once_and_goes_to_standard_output_alone(path):
    def first_words():
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([*STORYFOLD, "serve"], env=environment(db=path, port=0), cwd=ROOT, **pipes) as process:
            key = next(line for line in process.stdout if "#host=" in line).strip().partition("=")[2]
            process.terminate()
            return key, process.stderr.read()

    (key, log), (key_again, _) = first_words(), first_words()

    assert re.fullmatch("[0-9a-f]{40}", key)
    assert key == key_again
    assert "Listening on 127.0.0.1" in log
    assert key not in log
    assert Path(path).stat().st_mode & 0o077 == 0


def test_metrics_count_play_and_an_idle_campaign_leaves_memory_and_comes_back(path):
    with Server(path, idle_seconds=2) as server:
        stays, leaves = server.campaign(), server.campaign(name="A private name")
        leaves.do("chat", text="A private word")
        leaves.refusal("resume")
        assert [metric(server, f"storyfold_{name}") for name in ("sockets", "campaigns_in_memory")] == [2, 2]
        assert metric(server, "storyfold_command_seconds_count") == 1
        assert metric(server, 'storyfold_refusals_total{code="not_paused"}') == 1

        leaves.close()

        eventually(lambda: metric(server, "storyfold_campaigns_in_memory") == 1)
        assert said(leaves.again()) == ["A private word"]
        stays.do("chat", text="A table with a socket stays.")
        assert leaves.campaign not in server.request("GET", "/metrics").text
    assert f"INFO Campaign {leaves.campaign} was created." in server.output()
    assert "private" not in server.output()
