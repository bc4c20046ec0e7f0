"""Backups: each is an SQLite store. Those of an SQLite store are kept in a folder beside it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from domain.refusal import Refusal
from server.store import retention, schema, scratch
from server.store.database import Database
from server.store.log import HEADS
from server.store.sqlite import SQLite
from server.store.sqlite_file import uri_of

UPGRADES_KEPT = 3


def folder_of(database: SQLite) -> Path:
    return database.path.with_name(f"{database.path.name}.backups")


def copy(database: Database, target: Path) -> Path:
    """The target appears whole, checked and with nothing that is half built or half erased; or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch.sweep(target.parent)
    with scratch.folder(target.parent) as folder:
        (partial := folder / "store.db").touch(mode=0o600)
        before = database.read(HEADS)
        database.copy_to(partial)
        still_there = {row["stream"] for row in database.read(HEADS)}
        with closing(sqlite3.connect(partial, isolation_level=None)) as backup:
            backup.execute("PRAGMA journal_mode=DELETE")  # One file, which can be read on a read-only disk.
            _require_whole(backup, {row["stream"]: row["seq"] for row in before if row["stream"] in still_there})
            _drop_leftovers(backup)
        return partial.replace(target)


def by_hand(database: Database, target: Path | None) -> Path:
    """These are never pruned."""
    if target is None or target.is_dir():
        folder = target or (folder_of(database) if isinstance(database, SQLite) else Path.cwd())
        target = retention.next_path(folder, "manual")
    if target.exists():
        raise Refusal("overwrite", f"{target} exists already, and a backup overwrites nothing.")
    return copy(database, target)


def after_session(database: Database, keep: int) -> Path | None:
    if not keep or not isinstance(database, SQLite):
        return None
    return _rotate(database, "session", keep)


def before_upgrade(database: SQLite) -> Path:
    return _rotate(database, "upgrade", UPGRADES_KEPT)


@contextmanager
def scratch_copy(path: Path) -> Iterator[str]:
    """Opening a store may upgrade it, and a backup must stay as it is."""
    with scratch.folder() as folder:
        copied = folder / path.name
        try:
            with closing(_read_only(path)) as backup, closing(sqlite3.connect(copied)) as into:
                backup.execute("SELECT 1 FROM storyfold")
                backup.backup(into)
        except sqlite3.Error as error:
            raise Refusal("not_a_backup", f"{path} cannot be read as a Storyfold backup ({error}).") from error
        yield str(copied)


def holding(database: Database, campaign_id: str) -> list[Path]:
    if not isinstance(database, SQLite):
        return []
    return [path for path in sorted(folder_of(database).glob("*.db")) if _holds(path, campaign_id)]


def sweep(database: Database) -> None:
    """Remove the temporary files of backups and restores that were killed."""
    scratch.sweep()
    if isinstance(database, SQLite):
        scratch.sweep(database.path.parent)
        scratch.sweep(folder_of(database))


def _rotate(database: SQLite, occasion: str, keep: int) -> Path:
    """Old ones go only once the new one is whole."""
    folder = folder_of(database)
    taken = copy(database, retention.next_path(folder, occasion))
    for old in retention.expired(retention.newest_first(folder, occasion), keep):
        old.unlink(missing_ok=True)
    return taken


def _require_whole(backup: sqlite3.Connection, heads: dict[str, int | None]) -> None:
    """It is sound, and has all that each campaign had before it was taken."""
    try:
        sound = backup.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        has = dict(backup.execute(HEADS))
    except sqlite3.DatabaseError:
        sound = False
    if not sound or any((has.get(stream) or 0) < (seq or 0) for stream, seq in heads.items()):
        raise Refusal("bad_backup", "The backup failed its check, so it was thrown away, and the older ones were kept.")


def _drop_leftovers(backup: sqlite3.Connection) -> None:
    backup.executescript("PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON")
    tables = {name for (name,) in backup.execute("SELECT name FROM sqlite_master")}  # An older format has fewer.
    for name in tables & {table.name for table in schema.NOTIFICATION_TABLES}:
        backup.execute(f"DELETE FROM {name}")
    dropped = backup.execute("DELETE FROM campaigns WHERE id IS NULL").rowcount
    if dropped + backup.execute("DELETE FROM storyfold WHERE name = 'scrub'").rowcount:
        backup.execute("INSERT INTO search_text (search_text) VALUES ('optimize')")


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(uri_of(path.resolve(), "ro"), uri=True)


def _holds(path: Path, campaign_id: str) -> bool:
    try:
        with closing(_read_only(path)) as backup:
            return backup.execute("SELECT 1 FROM campaigns WHERE id = ?", (campaign_id,)).fetchone() is not None
    except sqlite3.Error:
        return True  # It cannot be ruled out.
