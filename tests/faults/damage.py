"""Harm done to a store from outside."""

import resource
import shutil
from contextlib import contextmanager
from pathlib import Path

from server.store.store import Store

_NO_LIMIT = resource.RLIM_INFINITY


@contextmanager
def full_disk(server, random=None):
    """A server's writes fail. With `random`, SQLite's may fail part of the way through a commit."""
    if server.db.startswith("postgresql://"):
        with _full_database(server.db):
            yield
        return
    room = random.randrange(Path(f"{server.db}-wal").stat().st_size + 20_000) if random else 0
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (room, _NO_LIMIT))
    try:
        yield
    finally:
        if server.process.poll() is None:
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (_NO_LIMIT, _NO_LIMIT))


@contextmanager
def _full_database(url):
    """A trigger raises the error that PostgreSQL gives for a full disk."""
    with Store(url) as store:
        store.database.write(
            """CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
               AS $$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$"""
        )
        store.database.write("CREATE TRIGGER no_room AFTER INSERT ON stored_events EXECUTE FUNCTION no_room()")
        try:
            yield
        finally:
            store.database.write("DROP TRIGGER no_room ON stored_events")


@contextmanager
def store_moved(db):
    away = Path(db).rename(f"{db}.away")
    yield
    away.rename(db)


@contextmanager
def store_replaced(db):
    Store(f"{db}.other").database.close()
    with _then_rescued(db):
        Path(f"{db}.other").replace(db)
        yield


@contextmanager
def store_deleted(db):
    with _then_rescued(db):
        Path(db).unlink()
        yield


@contextmanager
def store_overwritten(db):
    """A synced folder takes the idle store's one file, and then an older one is put over it. The first is put back."""
    older = Path(shutil.copy(db, f"{db}.older"))
    yield lambda: (shutil.copy(db, f"{db}.synced"), shutil.copyfile(older, db))
    for suffix in ("-wal", "-shm"):
        Path(db + suffix).unlink(missing_ok=True)
    Path(f"{db}.synced").replace(db)


@contextmanager
def _then_rescued(db):
    """The block ends with the server dead. The rescued copy then becomes the store, by the manual's steps."""
    pattern = f"{Path(db).name}.rescued-*.db"
    for earlier in Path(db).parent.glob(pattern):
        earlier.unlink()
    yield
    for suffix in ("", "-wal", "-shm"):
        Path(db + suffix).unlink(missing_ok=True)
    (rescued,) = Path(db).parent.glob(pattern)
    rescued.rename(db)


def corrupt_snapshots(db, random):
    """Spoil the newest snapshot of each campaign, and give how many that was."""
    with Store(db) as store:
        newest = store.database.read(
            """SELECT stream, seq, refolded, state FROM snapshots AS this
               WHERE seq = (SELECT MAX(seq) FROM snapshots WHERE stream = this.stream)"""
        )
        for row in newest:
            state, place = bytes(row["state"]), random.randrange(len(row["state"]) + 1)
            spoiled = random.choice([state[:place], state[:place] + random.randbytes(4) + state[place + 4 :], b"{}"])
            change = "UPDATE snapshots SET state = ? WHERE stream = ? AND seq = ? AND refolded = ?"
            store.database.write(change, spoiled, row["stream"], row["seq"], row["refolded"])
    return len(newest)
