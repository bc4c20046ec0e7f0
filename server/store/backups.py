"""Backups: each is an SQLite store. Those of an SQLite store are kept in a folder beside it."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO, Literal

from domain.refusal import Refusal
from server.store import retention, schema, scratch
from server.store.database import Database, Row
from server.store.log import HEADS
from server.store.retention import Listed
from server.store.sqlite import SQLite
from server.store.sqlite_checkpoints import is_whole
from server.store.sqlite_file import uri_of

UPGRADES_KEPT = 3
TIMED_KEPT = 3


def folder_of(database: SQLite) -> Path:
    return retention.folder_of(database.path)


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
            if not _has_all(backup, {row["stream"]: row["seq"] for row in before if row["stream"] in still_there}):
                database.require_sound(wholly=True)
                raise Refusal("bad_backup", "The backup failed its check, so only the older ones were kept.")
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


def automatic(database: SQLite, occasion: Literal["session", "timed"], keep: int) -> Path:
    return _rotate(database, occasion, keep if occasion == "session" else min(keep, TIMED_KEPT))


def listed(database: Database) -> list[Listed]:
    return retention.listed(folder_of(database)) if isinstance(database, SQLite) else []


def is_backed_up(database: SQLite) -> bool:
    """Whether the latest automatic backup has every campaign as it is now."""
    heads, saved = {row["stream"]: row["seq"] for row in database.read(HEADS)}, {}
    for latest in [each for each in listed(database) if each.occasion in ("session", "timed")][:1]:
        with suppress(Refusal):
            saved = dict(read(latest.path, HEADS))
    return heads == saved


def read(path: Path, query: str) -> list[Row]:
    with _opened(path) as backup:
        backup.row_factory = sqlite3.Row
        return backup.execute(query).fetchall()


def take_in(database: Database, file: IO[bytes]) -> Path:
    """Keep one that was made elsewhere, or downloaded earlier, with this store's own."""
    if not isinstance(database, SQLite):
        raise Refusal("no_backups", "A server on PostgreSQL keeps no backups. Use `storyfold restore`.")
    (folder := folder_of(database)).mkdir(exist_ok=True)
    with scratch.folder(folder) as temporary:
        (partial := temporary / "That file").touch(mode=0o600)
        with partial.open("wb") as into:
            shutil.copyfileobj(file, into)
        with _opened(partial, "rw") as backup:
            backup.execute("PRAGMA journal_mode=DELETE")
            if not is_whole(backup):
                raise Refusal("not_a_backup", "That backup is damaged.")
        return partial.replace(retention.next_path(folder, "uploaded"))


def before_upgrade(database: SQLite) -> Path:
    return _rotate(database, "upgrade", UPGRADES_KEPT)


@contextmanager
def scratch_copy(path: Path) -> Iterator[str]:
    """Opening a store may upgrade it, and a backup must stay as it is."""
    with scratch.folder() as folder:
        copied = folder / path.name
        with _opened(path) as backup, closing(sqlite3.connect(copied)) as into:
            backup.backup(into)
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


def _has_all(backup: sqlite3.Connection, heads: dict[str, int | None]) -> bool:
    """It is sound, and has all that each campaign had before it was taken."""
    try:
        has = dict(backup.execute(HEADS))
        return is_whole(backup) and all((has.get(stream) or 0) >= (seq or 0) for stream, seq in heads.items())
    except sqlite3.DatabaseError:
        return False


def _drop_leftovers(backup: sqlite3.Connection) -> None:
    backup.executescript("PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON")
    tables = {name for (name,) in backup.execute("SELECT name FROM sqlite_master")}  # An older format has fewer.
    for name in tables & {"checkpoints", *(table.name for table in schema.NOTIFICATION_TABLES)}:
        backup.execute(f"DELETE FROM {name}")
    dropped = backup.execute("DELETE FROM campaigns WHERE id IS NULL").rowcount
    if dropped + backup.execute("DELETE FROM storyfold WHERE name = 'scrub'").rowcount:
        backup.execute("INSERT INTO search_text (search_text) VALUES ('optimize')")


@contextmanager
def _opened(path: Path, mode: Literal["ro", "rw"] = "ro") -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(uri_of(path.resolve(), mode), uri=True)) as backup:
            backup.execute("SELECT 1 FROM storyfold").fetchall()
            yield backup
    except sqlite3.Error as error:
        raise Refusal("not_a_backup", f"{path.name} cannot be read as a Storyfold backup ({error}).") from error


def _holds(path: Path, campaign_id: str) -> bool:
    try:
        with _opened(path) as backup:
            return backup.execute("SELECT 1 FROM campaigns WHERE id = ?", (campaign_id,)).fetchone() is not None
    except Refusal:
        return True  # It cannot be ruled out.
