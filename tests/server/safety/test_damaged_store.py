"""The store's file is overwritten, harmed or copied where it lies."""

import os
import shutil
import sqlite3
from pathlib import Path

import pytest

from domain.refusal import Refusal
from server.store import retention
from server.store.sqlite_checkpoints import Damaged
from server.store.sqlite_file import journal_of
from server.store.store import Store
from tests.server.safety.test_moved_store import events_in
from tests.support.long_campaign import build
from tests.support.servers import Server, cli, eventually


def when_idle(db):
    eventually(lambda: journal_of(Path(db)).stat().st_size == 0)


def scribble(db):
    with Path(db).open("r+b") as file:
        file.seek(Path(db).stat().st_size // 2)
        file.write(b"rot" * 20_000)


@pytest.mark.parametrize("harm", ["an older copy", "a backup", "scribbled on", "emptied", "journal emptied"])
def test_damage_stops_acknowledgements_at_once_and_names_the_backup(path, tmp_path, harm):
    with Server(path, backups=2) as server:
        gm = server.campaign()
        gm.do("start_session")
        gm.do("end_session")
        (backup,) = eventually(lambda: retention.listed(retention.folder_of(Path(path))))
        shutil.copy(path, tmp_path / "old.db")
        when_idle(path)
        gm.do("chat", text="Only in the journal.")
        {
            "an older copy": lambda: shutil.copyfile(tmp_path / "old.db", path),
            "a backup": lambda: shutil.copyfile(backup.path, path),
            "scribbled on": lambda: scribble(path),
            "emptied": lambda: os.truncate(path, 0),
            "journal emptied": lambda: os.truncate(f"{path}-wal", 0),
        }[harm]()

        assert gm.refusal("chat", text="Would be lost.") == "unavailable"
        health = server.request("GET", "/healthz")
        assert (health.status_code, backup.path.name in health.text) == (503, True)
        assert str(backup.path) in server.request("GET", "/api/backups").json()["problem"]
        assert server.stop() == 1
    assert f"{backup.path} into its place" in server.output()
    assert "is saved" not in server.output()
    assert "Traceback" not in server.output()
    assert retention.listed(backup.path.parent) == [backup]


def test_a_touch_and_another_programs_checkpoints_are_no_damage(path):
    with Server(path) as server:
        gm = server.campaign()
        os.utime(path)
        gm.do("chat", text="After a touch.")
        with Store(path) as store:
            build(store, 3_000)
            assert store.database.read("SELECT COUNT(*) AS taken FROM checkpoints")[0]["taken"] > 0
        gm.do("chat", text="After an import.")
        assert server.stop() == 0
    assert "Everything that was acknowledged is saved" in server.output()


def test_the_one_file_of_an_idle_store_is_whole(path, tmp_path):
    with Server(path) as server:
        gm = server.campaign()
        gm.do("chat", text="The latest play.")
        when_idle(path)

        assert events_in(shutil.copy(path, tmp_path / "synced.db"), gm.campaign) == gm.seq


def test_a_store_that_was_harmed_while_no_server_ran_is_found_out_at_the_start(path):
    with Store(path) as store:
        build(store, 1_000)
    cli("backup", db=path)
    with Store(path) as store:
        store.database.write("DELETE FROM stored_events WHERE originator_version = 500")
    server = Server(path).start(wait=False)
    eventually(lambda: "-manual.db into its place" in server.output())
    assert server.stop() == 1


def test_an_sqlite_that_is_too_old_is_named(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")

    with pytest.raises(Refusal, match=r"has SQLite 3\.31\.1, and Storyfold needs 3\.35"):
        Store(path)


def test_an_overwrite_at_the_very_end_of_a_checkpoint_is_not_taken_for_part_of_it(path, tmp_path, monkeypatch):
    Store(path).database.close()
    older = shutil.copy(path, tmp_path / "older.db")
    with Store(path) as store:
        build(store, 100)
        checkpoints = store.database._checkpoints
        look = checkpoints._look_again
        monkeypatch.setattr(checkpoints, "_look_again", lambda: shutil.copyfile(older, path) and look())

        with pytest.raises(Damaged):
            store.database.scrub()
