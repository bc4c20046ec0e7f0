"""An SQLite store's file: inspecting it, connecting to it, and noticing when its path no longer leads to it."""

import logging
import os
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path, PurePath
from typing import Literal
from urllib.parse import quote

from domain.refusal import Refusal
from server.store import retention, schema
from server.store.database import Cursor, Unavailable

WAIT_SECONDS = 10
JOURNAL_BYTES = 4 << 20  # Beyond this, a checkpoint is due.
_OLDEST = (3, 35)
_PRAGMAS = ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON", "wal_autocheckpoint=0")
_IN_MEMORY = "temp_store=MEMORY"  # Or a statement of many rows keeps the means to undo itself in a temporary file.

logger = logging.getLogger("storyfold")


class Displaced(Unavailable):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} was moved, replaced or deleted while in use. "
            f"Put it back. Or stop the server, {how_to_restore(path, 'the rescued file')}",
            "The server’s store was moved, replaced or deleted, so nothing can be saved. Its host must put it back.",
        )


def how_to_restore(path: Path, backup: Path | str) -> str:
    return f"move {path.name} aside with any -wal and -shm files beside it, and copy {backup} into its place"


def uri_of(path: PurePath, mode: Literal["ro", "rw"]) -> str:
    """SQLite takes no host in a URI, so a Windows network path keeps its server in the path. Neither mode creates."""
    posix = path.as_posix()
    return f"file://{'' if posix.startswith('/') else '/'}{quote(posix.encode(errors='surrogateescape'))}?mode={mode}"


def journal_of(path: Path) -> Path:
    """The write-ahead log, which has the latest commits until a checkpoint copies them into the file."""
    return path.with_name(f"{path.name}-wal")


class StoreFile:
    """SQLite goes on writing to a file that was moved, and then loses the journal. So each use checks first."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._identities: list[tuple[int, int]] = []
        self._paths = str(path), str(journal_of(path))

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            uri_of(self.path, "rw"), uri=True, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        if (
            self._identities and not self.look()
        ):  # Its first statement would apply this store's journal to some other file.
            connection.close()
            raise Displaced(self.path)
        for pragma in (*_PRAGMAS, _IN_MEMORY, f"journal_size_limit={JOURNAL_BYTES}"):
            connection.execute(f"PRAGMA {pragma}")
        self._identities = self._identities or [(each.st_dev, each.st_ino) for each in map(os.stat, self._paths)]
        connection.row_factory = sqlite3.Row
        return connection

    def look(self) -> list[os.stat_result] | None:
        """The status of the file and of its journal, if their paths still lead to them."""
        try:
            found = list(map(os.stat, self._paths))
        except OSError:
            return None
        return found if [(each.st_dev, each.st_ino) for each in found] == self._identities else None

    def rescue(self, connection: sqlite3.Connection) -> None:
        """Through an open connection, make the file whole wherever it is now, and copy it in case it is nowhere."""
        folder = next(parent for parent in self.path.parents if parent.is_dir())
        target = folder / f"{self.path.name}.rescued-{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}.db"
        try:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            target.touch(mode=0o600)
            with closing(sqlite3.connect(target)) as copy:
                connection.backup(copy)
        except (OSError, sqlite3.Error) as error:
            target.unlink(missing_ok=True)
            raise Unavailable(f"{self.path} is gone, and could not be copied to {target} ({error})") from error
        logger.error("%s is not where it was. All that it held is saved in %s.", self.path, target)


def inspect(path: Path, name: str) -> tuple[dict[str, str], set[str]]:
    """A store's `contents`, found without changing what it holds. If there is no file, this makes an empty one."""
    _require_a_fit_sqlite()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.is_file():
            _require_no_journal(path)
            path.touch(mode=0o600)  # It will hold secrets, and the host key.
        with closing(sqlite3.connect(path, timeout=WAIT_SECONDS)) as connection:
            settings, tables = contents(connection)
            if "format" not in settings and (tables or path.stat().st_size == 1):  # SQLite takes one byte for empty.
                raise schema.not_a_store(name)
            schema.require_known(int(settings.get("format", 0)), name)
            _use_wal(connection)
    except (OSError, sqlite3.OperationalError) as error:
        reason = getattr(error, "strerror", None) or error
        raise Refusal("unwritable", f"Cannot write to {name} ({reason}). Choose another with --db.") from error
    except sqlite3.DatabaseError as error:
        for backup in retention.listed(retention.folder_of(path))[:1]:
            message = f"{name} is damaged, so it was left alone. To go on, {how_to_restore(path, backup.path)}."
            raise Refusal("damaged", message) from error
        raise schema.not_a_store(name) from error
    return settings, tables


def contents(cursor: Cursor) -> tuple[dict[str, str], set[str]]:
    """The store's settings, and the names of its tables."""
    tables = {name for (name,) in cursor.execute("SELECT name FROM sqlite_master").fetchall()}
    settings = cursor.execute("SELECT name, value FROM storyfold").fetchall() if "storyfold" in tables else ()
    return dict(map(tuple, settings)), tables


def _require_no_journal(path: Path) -> None:
    """A new store at this path would erase the journal of one that was moved away without it."""
    journal = journal_of(path)
    if journal.is_file() and journal.stat().st_size:
        message = f"{path} is missing, but {journal.name} has its latest play. Put it back, or move that too."
        raise Refusal("no_store", message)


def _use_wal(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock, so two processes that start together must take turns."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _require_a_fit_sqlite() -> None:
    with closing(sqlite3.connect(":memory:")) as connection:
        has_search = ("ENABLE_FTS5",) in connection.execute("PRAGMA compile_options").fetchall()
    if sqlite3.sqlite_version_info < _OLDEST or not has_search:
        raise Refusal(
            "old_sqlite",
            f"This Python has SQLite {sqlite3.sqlite_version}{'' if has_search else ', without FTS5'}, and Storyfold "
            "needs 3.35 or later with FTS5. Use a Python from python.org, or from `uv python install`.",
        )
