"""Backups: each is an SQLite store. Those of an SQLite store are kept in a folder beside it."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from domain.refusal import Refusal
from server.store.database import Database
from server.store.sqlite import SQLite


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
        database.copy_to(partial)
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
    folder = folder_of(database)
    taken = copy(database, folder / name_for("session"))
    for old in [*sorted(folder.glob("*-session.db"))[:-keep], *folder.glob("*-session.db.partial*")]:
        old.unlink(missing_ok=True)
    return taken


def before_upgrade(database: SQLite) -> Path:
    return copy(database, folder_of(database) / name_for("upgrade"))


def holding(database: Database, campaign_id: str) -> list[Path]:
    if not isinstance(database, SQLite):
        return []
    return [path for path in sorted(folder_of(database).glob("*.db")) if _holds(path, campaign_id)]


def _holds(path: Path, campaign_id: str) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as backup:
            return backup.execute("SELECT 1 FROM campaigns WHERE id = ?", (campaign_id,)).fetchone() is not None
    except sqlite3.Error:
        return True  # It cannot be ruled out.
