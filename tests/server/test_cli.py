"""The command line, as a real process."""

import json
import re
import subprocess
import sys

import pytest

from domain.callers import SeatHolder
from domain.table.commands import Narrate
from server.campaigns.appender import Appender
from server.store.store import Store
from tests.support.clients import Seat
from tests.support.long_campaign import build
from tests.support.scenes import seated_table
from tests.support.servers import ROOT, STORYFOLD, cli, environment, eventually, printed_so_far


def output(*arguments, **options):
    done = cli(*arguments, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def seat_from(server, printed):
    return Seat(server, *re.search(rf"{server.url}/#campaign=(\w+)&key=(\w+)", printed).groups())


def test_a_campaign_made_at_the_command_line_opens_on_the_running_server(server):
    gm = seat_from(server, output("new", "Salt & Ash", "--gm", "Gwen", db=server.db))

    assert gm.view["seats"][gm.id] == {"name": "Gwen", "role": "gm"}
    assert re.search(rf"{gm.campaign} +generators +2 .*Salt & Ash", output("list", "--db", server.db))


def test_a_lost_gm_link_is_replaced_while_the_server_runs(server):
    t = seated_table(server)

    gm = seat_from(server, output("link", t.gm.campaign, db=server.db))

    assert t.gm.until("refused")["wrong_key"]
    assert gm.do("chat", text="I am back.")
    assert t.ann.sync().entries[gm.seq]["text"] == "GM: I am back."


def test_sheet_ledger_log_and_search_read_a_campaign(server):
    t = seated_table(server)
    award = t.gm.do("activate_generator", character=t.mara, deed="Saved the [red]dog[/red]")["action"]
    t.gm.do("write_page", title="A note", text="The dog is a spy.")
    t.gm.do("activate_generator", character=t.teo)
    t.gm.do("undo")

    def read(command, *arguments):
        return output(command, t.gm.campaign, *arguments, db=server.db)

    assert re.search(r"Supply +2", read("sheet", "mara"))
    assert re.search(r"Supply +1", read("sheet", "Mara", "--at", award - 1))
    assert "1 → 2" in read("ledger", "Mara", "--part", "supply")
    assert re.search(r"\[red\]dog.*\n.*\(undone\) Teo", read("log", "--type", "generator_activated"))
    assert [json.loads(line) for line in read("log", "--json", "--gm").splitlines()] == t.gm.audit()
    assert ["spy" in read("search", "dog", *flags) for flags in ([], ["--gm"])] == [False, True]


def test_export_import_fork_and_delete(db, tmp_path):
    archive = tmp_path / "ferry.jsonl"
    output("new", "The Ferry", db=db)
    output("export", "the ferry", "-o", archive, db=db)

    assert "--as-copy" in cli("import", archive, db=db).stderr
    assert "What if" in output("fork", "The Ferry", "--name", "What if", db=db)
    assert cli("delete", "What if", stdin="n\n", db=db).returncode == 1
    assert "Erased" in output("delete", "What if", stdin="y\n", db=db)
    assert "Warning" in output("import", archive, "--as-copy", db=db)
    assert "no characters" in output("sheet", "The Ferry (copy)", db=db)
    output("new", "The Ferry", db=db)
    assert "More than one campaign" in cli("sheet", "The Ferry", db=db).stderr


def test_a_file_with_secrets_is_for_its_owner_alone_and_a_dash_is_standard_output(tmp_path):
    db, archive, book = tmp_path / "storyfold.db", tmp_path / "ferry.jsonl", tmp_path / "book.html"
    output("new", "The Ferry", db=db)
    output("export", "The Ferry", "-o", archive, db=db)
    output("book", "The Ferry", "--gm", "-o", book, db=db)

    assert [file.stat().st_mode & 0o077 for file in (archive, book)] == [0, 0]
    assert output("export", "The Ferry", "-o", "-", db=db) == archive.read_text()


def test_rebuild_makes_every_cache_again_with_the_same_results(db):
    with Store(db) as store:
        campaign = build(store, 1_200).log.id
    asked = [("search", campaign, "river", "--gm"), ("sheet", campaign, "--at", 1_100), ("recap", campaign)]
    before = [output(*arguments, db=db) for arguments in asked]
    with Store(db) as store:
        store.database.write("UPDATE search_rows SET text = 'spoiled'")
        store.database.write("DROP TABLE snapshots")

    output("rebuild", db=db)

    with Store(db) as store:
        assert store.database.read("SELECT 1 FROM snapshots")
        assert store.database.read("SELECT 1 FROM search_rows")
    assert [output(*arguments, db=db) for arguments in asked] == before


@pytest.mark.parametrize(
    "arguments",
    [
        ["sheet", "Nowhere"],
        ["new", " "],
        ["new", "X", "--game", "chess"],
        ["import", "no-such-file"],
        ["verify", "README.md"],
        ["serve", "--port", "many"],
        ["tail", "not a link"],
        ["dance"],
    ],
    ids=" ".join,
)
def test_an_error_is_one_line_on_standard_error(arguments, tmp_path):
    done = cli(*arguments, db=tmp_path / "store.db")

    assert done.returncode != 0
    assert (done.stdout, len(done.stderr.splitlines())) == ("", 1)


def test_the_default_store_is_in_the_users_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)

    output("new", "The Ferry")

    assert [path.parent.name for path in tmp_path.rglob("storyfold.db")] == ["storyfold"]


def test_help_answers_without_importing_the_server():
    command = [sys.executable, "-X", "importtime", "-m", "server", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=True)

    assert "serve" in done.stdout
    assert not re.findall(r"\| +(fastapi|uvicorn|pydantic|eventsourcing|websockets)$", done.stderr, re.MULTILINE)


def test_tail_follows_a_table_and_prints_what_it_missed_while_the_server_was_down(own_server, store, tmp_path):
    t, printed = seated_table(own_server), tmp_path / "tail"
    link = f"{own_server.url}/#campaign={t.ann.campaign}&key={t.ann.key}"
    command, env = [*STORYFOLD, "tail", link], environment() | {"no_proxy": "*"}
    with printed.open("w") as file, subprocess.Popen(command, stdout=file, env=env, cwd=ROOT) as tail:
        try:
            eventually(lambda: "The ford" in printed_so_far(printed))
            t.gm.do("narrate", text="Live.")
            eventually(lambda: "Live." in printed_so_far(printed))
            own_server.kill()
            writer = Appender(store.log(t.gm.campaign))
            for number in range(50):
                writer.do(SeatHolder(t.gm.id), Narrate(text=f"Missed {number}."))
            writer.flush()
            own_server.start()
            eventually(lambda: "Missed 49." in printed_so_far(printed))
            t.gm.again().do("revoke_seat", seat=t.ann.id)
            assert tail.wait(20) == 1
        finally:
            tail.kill()

    assert re.findall(r"Live|Missed \d+", printed_so_far(printed)) == ["Live", *(f"Missed {n}" for n in range(50))]


def test_a_damaged_event_gets_a_sentence_and_an_export_says_so(store, db, tmp_path):
    campaign = build(store, 100).log.id
    store.database.write("UPDATE stored_events SET state = ? WHERE originator_version = 50", b'{"seq": 5')

    read, exported = cli("log", campaign, db=db), cli("export", campaign, "-o", tmp_path / "salvage", db=db)

    assert (read.returncode, len(read.stderr.splitlines())) == (1, 1)
    assert (exported.returncode, "event 50 is damaged" in exported.stderr) == (1, True)
    assert len((tmp_path / "salvage").read_bytes().splitlines()) > 100
