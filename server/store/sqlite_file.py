"""An SQLite store's file: connecting to it, and noticing when its path no longer leads to it."""

import sqlite3
from pathlib import Path, PurePath
from typing import Literal
from urllib.parse import quote

from server.store.database import Unavailable

WAIT_SECONDS = 10


class Displaced(Unavailable):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} was moved, replaced or deleted while in use. Put it back, or stop the server: see docs/backups.md",
            "The server’s store was moved, replaced or deleted, so nothing can be saved. Its host must put it back.",
        )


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
        self._identities: dict[Path, tuple[int, int] | None] = {}

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            uri_of(self.path, "rw"), uri=True, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        if self.displaced():  # Its first statement would apply this store's journal to some other file.
            connection.close()
            raise Displaced(self.path)
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
        self._identities = self._identities or {path: _identity(path) for path in (self.path, journal_of(self.path))}
        connection.row_factory = sqlite3.Row
        return connection

    def displaced(self) -> bool:
        return any(_identity(path) != identity for path, identity in self._identities.items())


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
