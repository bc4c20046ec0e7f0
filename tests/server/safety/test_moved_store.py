"""The store's file is moved, replaced or deleted under a running server."""

import shutil
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from domain.callers import HOST
from domain.refusal import Refusal
from domain.table.commands import Chat
from server.store import backups
from server.store.sqlite_file import Displaced, journal_of, uri_of
from server.store.store import Store
from tests.support.long_campaign import build
from tests.support.servers import Server, cli, eventually


def events_in(db, campaign):
    with Store(str(db), create=False) as store:
        return store.log(campaign).head().seq


@pytest.fixture
def playing(tmp_path):
    """A GM with a backup, and with later play that only the journal has."""
    with Server(str(tmp_path / "home" / "storyfold.db"), backups=2) as server:
        gm = server.campaign()
        gm.do("start_session")
        gm.do("end_session")
        eventually(lambda: list(Path(f"{server.db}.backups").glob("*-session.db")))
        gm.do("start_session")
        for number in range(20):
            gm.do("chat", text=f"Line {number}")
        yield gm
    assert "Traceback" not in server.output()


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_a_store_that_is_moved_refuses_play_says_why_and_loses_nothing(playing, tmp_path, ending):
    server, db, away = playing.server, Path(playing.server.db), tmp_path / "away.db"
    kept = {path: path.read_bytes() for path in Path(f"{db}.backups").glob("*.db")}
    db.rename(away)

    refused = playing.attempt("end_session")
    health = server.request("GET", "/healthz")
    getattr(server, ending)()

    assert (refused["code"], health.status_code) == ("unavailable", 503)
    assert "moved, replaced or deleted" in refused["message"] == health.json()["message"]
    assert f"{db} is not where it was" in server.output()
    assert not db.exists()
    assert {path: path.read_bytes() for path in Path(f"{db}.backups").glob("*.db")} == kept
    assert events_in(shutil.copy(away, tmp_path / "alone.db"), playing.campaign) == playing.seq
    assert events_in(away.rename(db), playing.campaign) == playing.seq


@pytest.mark.parametrize("what", ["home/storyfold.db", "home"])
def test_play_goes_on_when_the_store_is_put_back(playing, tmp_path, what):
    (tmp_path / what).rename(tmp_path / "away")
    assert playing.refusal("chat", text="Anyone there?") == "unavailable"
    (tmp_path / "away").rename(tmp_path / what)

    playing.do("chat", text="Back again")
    playing.server.kill()

    assert events_in(playing.server.db, playing.campaign) == playing.seq


@pytest.mark.parametrize("harm", ["replaced", "deleted", "journal deleted", "folder deleted"])
def test_a_store_that_is_replaced_or_deleted_is_rescued_with_no_command_to_prompt_it(playing, tmp_path, harm):
    server, db = playing.server, Path(playing.server.db)
    with Store(str(tmp_path / "other.db")) as store:
        other = build(store, 100)
    {
        "replaced": lambda: (tmp_path / "other.db").replace(db),
        "deleted": db.unlink,
        "journal deleted": journal_of(db).unlink,
        "folder deleted": lambda: shutil.rmtree(db.parent),
    }[harm]()

    eventually(lambda: "is saved in" in server.output())
    assert playing.refusal("chat", text="Anyone there?") == "unavailable"
    server.kill()

    (rescued,) = tmp_path.glob("**/*.rescued-*.db")
    assert str(rescued) in server.output()
    assert events_in(rescued, playing.campaign) == playing.seq
    if harm == "replaced":
        assert events_in(db, other.log.id) == other.now.seq


def test_an_append_is_not_acknowledged_if_the_store_is_deleted_while_it_waits(tmp_path, monkeypatch):
    with Store(str(tmp_path / "storyfold.db")) as store:
        writer, insert = build(store, 0), store.database._recorder.insert_events

        def after_a_rescue(events):
            store.database.path.unlink()
            with pytest.raises(Displaced):
                store.listings()
            insert(events)

        monkeypatch.setattr(store.database._recorder, "insert_events", after_a_rescue)
        writer.do(HOST, Chat(text="Too late for the copy."))

        with pytest.raises(Displaced):
            writer.flush()


def test_no_new_store_is_made_over_the_journal_of_one_that_was_moved_after_a_crash(playing, tmp_path):
    db = Path(playing.server.db)
    playing.server.kill()
    db.rename(tmp_path / "away.db")

    assert "storyfold.db-wal has its latest play" in cli("list", db=db).stderr
    assert events_in((tmp_path / "away.db").rename(db), playing.campaign) == playing.seq


@pytest.mark.parametrize("fault", ["empty", "behind"])
def test_a_backup_that_fails_its_check_displaces_none(tmp_path, monkeypatch, fault):
    with Store(str(tmp_path / "storyfold.db")) as store:
        good = backups.automatic(store.database, "session", keep=1)
        build(store, 100)
        monkeypatch.setattr(store.database, "copy_to", lambda target: fault == "empty" or shutil.copy(good, target))

        with pytest.raises(Refusal, match="failed its check"):
            backups.automatic(store.database, "session", keep=1)

    assert list(good.parent.glob("*.db*")) == [good]


def test_any_path_makes_a_uri_with_no_host():
    assert uri_of(PureWindowsPath(r"\\nas\games\our table.db"), "ro") == "file:////nas/games/our%20table.db?mode=ro"
    assert uri_of(PureWindowsPath(r"C:\games\a.db"), "rw") == "file:///C%3A/games/a.db?mode=rw"
    assert uri_of(PurePosixPath("/games/a?#%é.db"), "ro") == "file:///games/a%3F%23%25%C3%A9.db?mode=ro"
