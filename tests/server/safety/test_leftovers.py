"""What a deletion, or a killed process, leaves behind."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest

from domain.callers import HOST
from domain.refusal import Refusal
from domain.table.commands import Chat
from server.campaigns.archive.writing import full_archive
from server.feeds.index import INDEX
from server.store import backups, erasing
from server.store.store import Store
from tests.support.forked import Forked
from tests.support.long_campaign import build
from tests.support.servers import ROOT, Server, environment, eventually

MARKER = "xyzzyplugh"


def marked(store):
    writer = build(store, 0)
    for _ in range(3):
        writer.do(HOST, Chat(text=f"The word is {MARKER}."))
    writer.flush()
    INDEX.rebuild(writer.log)
    return writer


def events_in(store):
    return len(store.database.read("SELECT topic FROM stored_events"))


def files_hold_it(db):
    return any(MARKER.encode() in file.read_bytes() for file in Path(db).parent.glob(f"{Path(db).name}*"))


@contextmanager
def stuck(held, db, tmp_path, *arguments):
    """A command that has stored part of a campaign, and is killed when the block ends."""
    (tmp_path / "temporary").mkdir()
    env = environment(db=db) | {"TMPDIR": str(tmp_path / "temporary")}
    process = Forked(held.command("appends", *arguments), env, ROOT, os.devnull, os.devnull)
    try:
        held.wait()
        yield
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def source(tmp_path):
    """A folder with an archive and a backup of one campaign."""
    (folder := tmp_path / "source").mkdir()
    with Store(str(folder / "store.db")) as store:
        writer = marked(store)
        (folder / "archive.jsonl").write_bytes(b"".join(full_archive(writer.log, writer.head)))
        backups.copy(store.database, folder / "backup.db")
    return folder


def test_a_killed_import_enters_no_backup_and_goes_at_the_next_delete_but_a_living_one_stays(
    db, store, held, source, tmp_path
):
    first, second = (build(store, 0) for _ in range(2))

    with stuck(held, db, tmp_path, "import", source / "archive.jsonl"):
        store.delete(first.log)
        assert events_in(store) > second.now.seq
    backup = backups.copy(store.database, tmp_path / "backup.db")
    assert not files_hold_it(backup)

    eventually(lambda: store.tidy() and events_in(store) == second.now.seq)  # PostgreSQL hears of a death in a moment.
    store.delete(second.log)
    assert events_in(store) == 0
    assert "://" in db or not files_hold_it(db)


@pytest.mark.parametrize("command", ["fork", "restore"])
def test_a_killed_fork_or_restore_goes_at_the_next_start_with_its_temporary_files(
    held, source, tmp_path, monkeypatch, command
):
    db = str(source / "store.db")
    with Store(db) as store:
        before, (listing,) = events_in(store), store.listings()
    arguments = [listing["id"]] if command == "fork" else [source / "backup.db", "--as-copy"]

    with stuck(held, db, tmp_path, command, *arguments):
        pass
    assert list(tmp_path.glob("*/storyfold-scratch-*"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))

    with Server(db), Store(db) as store:
        eventually(lambda: events_in(store) == before and not list(tmp_path.glob("*/storyfold-scratch-*")))


def test_a_campaign_is_out_of_play_before_it_is_erased_and_a_killed_delete_is_finished(store):
    writer = marked(store)
    erasing.condemn(store.database, writer.log.stream)
    writer.do(HOST, Chat(text="From a server that has not heard"))

    with pytest.raises(Refusal, match="has been deleted"):
        writer.flush()
    assert (store.listings(), store.has_had(writer.log.id), writer.log.head().seq) == ([], True, 0)
    store.tidy()
    assert (events_in(store), store.database.read("SELECT * FROM campaigns")) == (0, [])


def test_a_reader_in_another_program_is_reported_and_the_scrub_is_finished_once_it_lets_go(path):
    with Store(path) as store:
        campaign = marked(store).log.id
    with Server(path) as server, closing(sqlite3.connect(path)) as other_program:
        gm = server.campaign()
        other_program.executescript("BEGIN; SELECT COUNT(*) FROM stored_events")

        deleted = server.request("DELETE", f"/api/campaigns/{campaign}?confirm={campaign}").json()
        gm.do("chat", text="This table plays on.")

        assert "still in its files" in deleted["warning"]
        assert other_program.execute("SELECT COUNT(*) FROM campaigns").fetchone() == (2,)
        other_program.close()
        eventually(lambda: not files_hold_it(path))


def test_postgresql_keeps_no_statistics_on_peoples_words(cluster):
    url = cluster.create("statistics")
    with Store(url) as store, psycopg.connect(url, autocommit=True) as connection:
        for _ in range(3):
            marked(store)
        connection.execute("ANALYZE")

        kept = str(connection.execute("SELECT pg_stats::text FROM pg_stats WHERE schemaname = 'public'").fetchall())

    assert "originator_version" in kept
    assert not [words for words in (MARKER, MARKER.encode().hex(), "0 events") if words in kept]


def test_postgresql_deletes_a_campaign_in_the_middle_of_an_append_without_a_deadlock(cluster):
    url = cluster.create("locks")
    with Store(url) as store, psycopg.connect(url) as appending, ThreadPoolExecutor() as pool:
        writer = marked(store)
        appending.execute("LOCK TABLE stored_events IN EXCLUSIVE MODE")  # As the library does, before it inserts.
        deleting = pool.submit(store.delete, writer.log)
        eventually(lambda: store.database.read("SELECT 1 FROM pg_locks WHERE NOT granted"))

        appending.execute("SET lock_timeout = '500ms'")
        insert = "INSERT INTO stored_events (originator_id, originator_version, topic, state) VALUES (%s, %s, '', '')"
        appending.execute(insert, (writer.log.stream, writer.now.seq + 1))
        appending.commit()

        assert (deleting.result(), events_in(store)) == ({"backups": []}, 0)
