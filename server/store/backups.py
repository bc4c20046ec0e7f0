"""Backups: each is an SQLite store. Those of an SQLite store are kept in a folder beside it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from domain.refusal import Refusal
from server.store.database import Database
from server.store.sqlite import SQLite
from server.store.sqlite_file import uri_of

UPGRADES_KEPT = 3

_HEADS = """SELECT id, (SELECT MAX(originator_version) FROM stored_events WHERE originator_id = stream) AS seq
    FROM campaigns WHERE id IS NOT NULL"""


def folder_of(database: SQLite) -> Path:
    return database.path.with_name(f"{database.path.name}.backups")


def name_for(occasion: str) -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}-{occasion}.db"


def copy(database: Database, target: Path) -> Path:
    """The target appears whole or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        heads = {row["id"]: row["seq"] for row in database.read(_HEADS)}
        database.copy_to(partial)
        with closing(sqlite3.connect(partial)) as backup:
            _require_whole(backup, heads)
            backup.execute("PRAGMA journal_mode=DELETE")  # One file, which can be read on a read-only disk.
        return partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def by_hand(database: Database, target: Path | None) -> Path:
    """These are never pruned."""
    if target is None or target.is_dir():
        folder = target or (folder_of(database) if isinstance(database, SQLite) else Path.cwd())
        target = folder / name_for("manual")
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
    with TemporaryDirectory(prefix="storyfold-restore-") as folder:
        scratch = Path(folder, path.name)
        try:
            with closing(_read_only(path)) as backup, closing(sqlite3.connect(scratch)) as into:
                backup.execute("SELECT 1 FROM storyfold")
                backup.backup(into)
        except sqlite3.Error as error:
            raise Refusal("not_a_backup", f"{path} cannot be read as a Storyfold backup ({error}).") from error
        yield str(scratch)


def holding(database: Database, campaign_id: str) -> list[Path]:
    if not isinstance(database, SQLite):
        return []
    return [path for path in sorted(folder_of(database).glob("*.db")) if _holds(path, campaign_id)]


def _rotate(database: SQLite, occasion: str, keep: int) -> Path:
    """Old ones go only once the new one is whole, and it stays even if the clock was set back."""
    folder = folder_of(database)
    taken = copy(database, folder / name_for(occasion))
    others = sorted(set(folder.glob(f"*-{occasion}.db")) - {taken}, reverse=True)
    for old in [*others[keep - 1 :], *folder.glob(f"*-{occasion}.db.partial*")]:
        old.unlink(missing_ok=True)
    return taken


def _require_whole(backup: sqlite3.Connection, heads: dict[str, int]) -> None:
    """It is sound, and has all that each campaign had before it was taken, unless that was deleted meanwhile."""
    try:
        sound = backup.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        has = dict(backup.execute(_HEADS))
        deleted = {campaign for (campaign,) in backup.execute("SELECT id FROM deleted_campaigns")}
    except sqlite3.DatabaseError:
        sound = False
    if not sound or any((has.get(key) or 0) < (seq or 0) for key, seq in heads.items() if key not in deleted):
        raise Refusal("bad_backup", "The backup failed its check, so it was thrown away, and the older ones were kept.")


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(uri_of(path.resolve(), "ro"), uri=True)


def _holds(path: Path, campaign_id: str) -> bool:
    try:
        with closing(_read_only(path)) as backup:
            return backup.execute("SELECT 1 FROM campaigns WHERE id = ?", (campaign_id,)).fetchone() is not None
    except sqlite3.Error:
        return True  # It cannot be ruled out.
