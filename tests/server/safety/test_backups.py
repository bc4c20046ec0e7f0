"""Taking backups, and getting play back from them."""

import re
import shutil
import threading
from datetime import date, timedelta
from pathlib import Path

import pytest

from server.store import backups, retention, schema
from server.store.store import Store, listings_in
from tests.server.safety.checks import complaint, said
from tests.support.clients import Seat
from tests.support.long_campaign import build
from tests.support.servers import Server, eventually


def ids_in(db):
    with Store(str(db)) as store:
        return {listing["name"]: listing["id"] for listing in store.listings()}


def test_a_backup_taken_during_play_restores_all_that_was_acknowledged(server, run, tmp_path):
    gm, stop, backup = server.campaign(), threading.Event(), tmp_path / "backup.db"

    def keep_playing():
        for _ in range(5_000):
            if not stop.is_set():
                gm.npc("Ferryman", secret="Two events in one action")

    (playing := threading.Thread(target=keep_playing)).start()
    acknowledged = eventually(lambda: gm.seq > 20 and gm.seq)
    taken = run("backup", "--db", server.db, "-o", backup)
    stop.set()
    playing.join()
    before = backup.read_bytes()

    restored = run("restore", backup, gm.campaign, "--as-copy", "--db", server.db)

    copy = Seat(server, *re.search(r"campaign=(\w+)&key=(\w+)", restored.stdout).groups())
    *kept, _renamed, _rekeyed = copy.audit()
    assert taken.stdout == f"Backed up to {backup}.\n"
    assert len(kept) >= acknowledged
    assert kept == gm.audit()[: len(kept)]
    assert (backup.read_bytes(), list(tmp_path.iterdir()), backup.stat().st_mode & 0o077) == (before, [backup], 0)


def test_restoring_fills_an_empty_store_and_overwrites_nothing(db, run, path, tmp_path):
    for name in ("One", "Two"):
        run("new", name, "--db", path)
    run("backup", "--db", path, "-o", backup := tmp_path / "backup.db")

    run("restore", backup, "One", "--db", db)
    everything = run("restore", backup, "--db", db)

    assert everything.stdout.startswith("Skipped One, which the store has already.\nRestored Two")
    assert ids_in(db) == ids_in(path)
    assert "--as-copy" in complaint(run("restore", backup, "One", "--db", db))
    assert "overwrites nothing" in complaint(run("backup", "--db", db, "-o", backup))


def test_a_damaged_campaign_in_a_backup_does_not_keep_the_others_out(run, path, tmp_path):
    for name in ("Rotten", "Sound"):
        run("new", name, "--db", path)
    with Store(path) as store:
        store.database.write("UPDATE stored_events SET state = 'rot' WHERE originator_id = ?", ids_in(path)["Rotten"])

    result = run("restore", path, "--db", tmp_path / "new.db")

    assert complaint(result) == "1 of the campaigns had to be left out."
    assert "Left out Rotten." in result.stdout
    assert list(ids_in(tmp_path / "new.db")) == ["Sound"]


@pytest.mark.parametrize("share", [None, 0, 0.5], ids=["missing", "empty", "cut off"])
def test_what_is_not_a_whole_backup_is_refused(run, path, tmp_path, share):
    run("new", "One", "--db", path)
    whole, backup = Path(path).read_bytes(), tmp_path / "backup.db"
    if share is not None:
        backup.write_bytes(whole[: int(len(whole) * share)])

    assert "cannot be read as a Storyfold backup" in complaint(run("restore", backup, "--db", tmp_path / "new.db"))
    assert not (tmp_path / "new.db").exists()


def test_each_sessions_end_is_backed_up_a_few_are_kept_and_one_can_replace_the_store(run, path):
    folder = Path(f"{path}.backups")
    with Server(path, backups=2) as server:
        gm = server.campaign()
        run("backup", "--db", path)
        for number in range(1, 4):
            gm.do("start_session")
            gm.do("chat", text=f"Session {number}")
            gm.do("end_session")
            eventually(lambda number=number: server.output().count("was backed up") == number)
        gm.do("chat", text="After the last backup")
        server.kill()
        kept = sorted(folder.iterdir())

        for file in folder.parent.glob("storyfold.db*"):  # As docs/host/backups.md says to.
            if file.is_file():
                file.rename(file.with_name(f"old-{file.name}"))
        shutil.copy(kept[-1], path)
        server.start()

        assert [file.name.rpartition("-")[2] for file in kept] == ["manual.db", "session.db", "session.db"]
        assert said(gm.again()) == [f"Session {number}" for number in range(1, 4)]


def test_sessions_that_end_together_share_a_copy_and_a_stop_takes_the_last(path):
    with Server(path, backups=50) as server:
        tables = [server.campaign() for _ in range(20)]
        for gm in tables:
            gm.do("start_session")
            gm.do("end_session")
    copies = retention.listed(Path(f"{path}.backups"))

    assert 1 <= len(copies) <= 5
    with Store(str(copies[0].path)) as store:
        assert [listing["events"] for listing in store.listings()] == [gm.seq for gm in tables]


def test_what_changed_before_a_crash_is_backed_up_at_the_next_start_and_only_once(path):
    with Store(path) as store:
        build(store, 0)
    for _ in range(2):
        with Server(path, backups=5):
            eventually(lambda: list(Path(f"{path}.backups").glob("*.db")))

    assert len(list(Path(f"{path}.backups").glob("*.db"))) == 1


def events_backed_up(path):
    latest = retention.listed(Path(f"{path}.backups"))[:1]
    return [listing["events"] for backup in latest for listing in listings_in(backup.path)]


@pytest.mark.parametrize("minutes", [0.005, 10])
def test_a_change_with_no_session_is_backed_up_soon_or_else_at_the_stop(path, minutes):
    with Server(path, backups=5, backup_minutes=minutes) as server:
        gm = server.campaign()
        gm.do("chat", text="By post.")
        if minutes < 1:
            eventually(lambda: events_backed_up(path) == [gm.seq])

    assert events_backed_up(path) == [gm.seq]


def test_the_host_downloads_a_backup_and_gets_a_campaign_back_from_it_on_another_server(server, path):
    gm = server.campaign()
    gm.do("chat", text="Last night.")
    downloaded = server.request("GET", "/api/backups/now")
    assert "GM-only" in downloaded.headers["Content-Disposition"]

    with Server(path) as other:
        assert other.request("POST", "/api/backups", content=downloaded.content[:9_000]).status_code == 400
        name = other.request("POST", "/api/backups", content=downloaded.content).json()["name"]
        assert [each["name"] for each in other.request("GET", "/api/backups").json()["backups"]] == [name]
        assert gm.campaign in other.request("GET", f"/api/backups/{name}/campaigns").text
        first, second = (
            other.request("POST", f"/api/backups/{name}/restores", json={"campaign": gm.campaign}).json()
            for _ in range(2)
        )

        assert (first["id"], said(gm.again(other))) == (gm.campaign, ["Last night."])
        copy = Seat(other, second["id"], second["seats"][0]["key"])
        assert (copy.view["campaign"]["name"], said(copy)) == ("The Ferry (copy)", ["Last night."])
        assert other.request("GET", "/api/backups/..%2Fstoryfold.db").status_code == 404


def taken_on(folder, days, latest):
    """The days of the backups that are left, newest first, after one on each of these days of March."""
    for day in days:
        name = retention.next_path(folder, "session").name
        (folder / f"{date(2026, 3, 1) + timedelta(day - 1)}{name[10:]}").touch()
        for old in retention.expired(retention.newest_first(folder, "session"), latest):
            old.unlink()
    return [backup.at.day for backup in retention.newest_first(folder, "session")]


def test_a_busy_evening_leaves_one_backup_of_each_of_the_last_days_and_weeks(tmp_path):
    left = taken_on(tmp_path, [*range(1, 31), *[31] * 20], latest=3)

    assert left == [31, 31, 31, 30, 29, 28, 27, 26, 25, 22, 15]


def test_the_latest_backups_are_kept_when_the_clock_goes_back_and_format_1s_are_the_oldest(tmp_path):
    for hour in range(10, 15):
        (tmp_path / f"2026-03-20T{hour}0000.000000-session.db").touch()
    (tmp_path / "my-own-session.db").touch()

    assert taken_on(tmp_path, [18] * 4, latest=3) == [18, 18, 18, 20]
    assert (tmp_path / "my-own-session.db").exists()


def test_a_backup_that_fails_is_logged_and_play_goes_on(path):
    Path(f"{path}.backups").touch()

    with Server(path, backups=2) as server:
        gm = server.campaign()
        gm.do("start_session")
        gm.do("end_session")

        eventually(lambda: "ERROR A backup failed" in server.output())
        gm.do("start_session")


def add_a_table(cursor):
    cursor.execute("CREATE TABLE colours (name TEXT)")


def break_half_way(cursor):
    add_a_table(cursor)
    cursor.execute("SELECT * FROM no_such_table")


def test_a_store_is_backed_up_before_its_format_is_upgraded(run, path, tmp_path, monkeypatch):
    run("new", "One", "--db", path)
    old = str(schema.current_format())

    with monkeypatch.context() as newer:
        newer.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_a_table])
        assert run("list", "--db", path).returncode == run("list", "--db", path).returncode == 0
        (backup,) = Path(f"{path}.backups").iterdir()
        assert run("restore", backup, "--db", tmp_path / "other.db").returncode == 0

    assert "newer Storyfold" in complaint(run("list", "--db", path))
    with Store(str(backup)) as store:
        assert (store.setting("format"), store.find("One").head().seq) == (old, 2)


def test_an_upgrade_that_fails_changes_nothing_and_its_backups_are_bounded(db, run, monkeypatch):
    run("new", "One", "--db", db)

    with monkeypatch.context() as newer:
        newer.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, break_half_way])
        for _ in range(backups.UPGRADES_KEPT + 1):
            assert "no_such_table" in complaint(run("list", "--db", db))
        newer.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS[:-1], add_a_table])
        assert "One" in run("list", "--db", db).stdout

    assert "newer Storyfold" in complaint(run("list", "--db", db))
    if "://" not in db:
        assert len(list(Path(f"{db}.backups").iterdir())) == backups.UPGRADES_KEPT
