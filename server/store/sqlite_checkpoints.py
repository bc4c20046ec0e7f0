"""Checkpoints, which copy the journal into the store's file, and noticing when anything else has changed that file.

SQLite trusts its file, and would go on committing to a journal that no longer fits it. So Storyfold takes every
checkpoint itself, and puts a stamp in each. A file that has changed, and lacks the last stamp, is another file.
"""

import logging
import os
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from server.store import retention
from server.store.database import Unavailable
from server.store.log import HEADS
from server.store.sqlite_file import JOURNAL_BYTES, WAIT_SECONDS, StoreFile, how_to_restore, journal_of

TABLE = "CREATE TABLE IF NOT EXISTS checkpoints (serial INTEGER PRIMARY KEY, at BIGINT NOT NULL)"
QUIET_SECONDS = 2
_KEPT = 10_000
_UNDER_WAY = 10e9  # Nanoseconds, for which another process's checkpoint may still be changing the file.
_LAST = "SELECT serial, at FROM checkpoints ORDER BY serial DESC LIMIT 1"

logger = logging.getLogger("storyfold")


class Damaged(Unavailable):
    def __init__(self, path: Path, why: str) -> None:
        backup = next((each.path for each in retention.listed(retention.folder_of(path))), None)
        cure = f"restore the backup {backup.name}" if backup else "restore a backup"
        super().__init__(
            f"{path} is damaged: {why}. Nothing more can be saved. Stop the server, "
            f"{how_to_restore(path, backup or 'a backup of your own')}",
            f"The server’s store is damaged, so nothing can be saved. Its host must {cure}.",
        )


class Checkpoints:
    def __init__(self, file: StoreFile) -> None:
        self._file, self._journal = file, journal_of(file.path)
        self._lock = threading.RLock()
        self._damage: str | None = None
        self._is_watching = self._is_in_doubt = False
        self._stamp: tuple[int, ...] = ()
        self._is_ours = True
        self._seen: tuple[int, ...] = ()
        self._journal_bytes = 0  # As far as it would never shrink by itself.
        self._due = JOURNAL_BYTES

    def watch(self) -> None:
        """Call it once the store has its tables."""
        self._look_again()
        self._is_watching = True

    def require_undamaged(self) -> None:
        if self._damage:
            raise Damaged(self._file.path, self._damage)

    def require_unchanged(self, file: os.stat_result, journal: os.stat_result) -> None:
        has_changed = _signs_of(file) != self._seen or journal.st_size < self._journal_bytes
        if self._is_watching and (has_changed or self._is_in_doubt):
            with self._lock:
                self.require_undamaged()
                if _signs_of(self._file.path.stat()) != self._seen or self._journal_size() < self._journal_bytes:
                    self._is_in_doubt = True
                    try:
                        self.examine(wholly=False)
                    finally:
                        self._is_in_doubt = False

    def examine(self, wholly: bool) -> None:
        """A change may be another process's checkpoint, or only a touch. Otherwise it is damage, which is final."""
        with self._lock:
            is_explained = self._look_again()
        if wholly or not is_explained:
            with closing(self._file.connect()) as connection:
                if not is_whole(connection):
                    raise self.condemn("it fails SQLite’s check, or has lost events")

    def condemn(self, why: str) -> Damaged:
        damaged = Damaged(self._file.path, self._damage or why)
        if not self._damage:
            self._damage = why
            logger.error("%s", damaged.reason)
        return damaged

    def is_due(self, journal_bytes: int) -> bool:
        """After a write. While a reader keeps the journal from starting again, it is due only now and then."""
        if journal_bytes <= JOURNAL_BYTES:
            self._due = JOURNAL_BYTES
            self._journal_bytes = journal_bytes
        elif journal_bytes > self._due:
            self._due = journal_bytes + JOURNAL_BYTES // 4
            return True
        return False

    def is_idle(self) -> bool:
        """Whether the journal has commits, but none that is recent."""
        journal = self._journal.stat()
        return journal.st_size > 0 and abs(time.time() - journal.st_mtime) > QUIET_SECONDS

    def take(self, writer: sqlite3.Connection, mode: str = "TRUNCATE") -> bool:
        """False if a reader is in the way. It needs the writer, since before 3.51.3 a checkpoint races other writes."""
        if not self._is_watching:
            return False
        with self._lock:
            self.require_unchanged(self._file.path.stat(), self._journal.stat())
            with suppress(sqlite3.OperationalError):  # On a full disk, the checkpoint is still worth trying.
                self._add_stamp(writer)
            writer.execute("PRAGMA busy_timeout=0")
            try:
                return not writer.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()[0]
            finally:
                writer.execute(f"PRAGMA busy_timeout={WAIT_SECONDS * 1_000}")
                self._look_again()  # Something else may have changed the file at the same moment.

    def _look_again(self) -> bool:
        """Take the file as it now is, if it has the last stamp. Says whether another process has just stamped it."""
        self.require_undamaged()
        file, journal_bytes = self._file.path.stat(), min(self._journal_size(), JOURNAL_BYTES)
        if not file.st_size:  # A new connection would erase the journal.
            raise self.condemn("it was emptied while in use")
        with closing(self._file.connect()) as connection:
            is_explained = self._is_explained(connection)
        self._seen, self._journal_bytes = _signs_of(file), journal_bytes
        return is_explained

    def _add_stamp(self, writer: sqlite3.Connection) -> None:
        (stamp,) = writer.execute("INSERT INTO checkpoints (at) VALUES (?) RETURNING *", (time.time_ns(),)).fetchall()
        self._stamp, self._is_ours = tuple(stamp), True
        writer.execute("DELETE FROM checkpoints WHERE serial < ?", (stamp[0] - _KEPT,))

    def _is_explained(self, connection: sqlite3.Connection) -> bool:
        try:
            last = tuple(connection.execute(_LAST).fetchone() or ())
            ours = "SELECT 1 FROM checkpoints WHERE serial = ? AND at = ?"
            is_same = not self._stamp or connection.execute(ours, self._stamp).fetchone()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise
            is_same = False
        if not is_same:
            raise self.condemn("it was overwritten while in use")
        if last != self._stamp:
            self._stamp, self._is_ours = last, False
            return True
        return not self._is_ours and abs(time.time_ns() - last[1]) < _UNDER_WAY

    def _journal_size(self) -> int:
        return self._journal.stat().st_size


def is_whole(connection: sqlite3.Connection) -> bool:
    """Whether its pages are sound, and no campaign has a gap in its events."""
    gaps = f"""SELECT 1 FROM ({HEADS}) AS heads
        WHERE seq <> (SELECT COUNT(*) FROM stored_events WHERE originator_id = heads.stream)"""
    try:
        is_sound = connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
        return is_sound and not connection.execute(gaps).fetchone()
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise


def is_damage(error: BaseException | None) -> bool:
    """The library's errors have the driver's as their cause."""
    while error and not isinstance(error, sqlite3.Error):
        error = error.__cause__
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _signs_of(file: os.stat_result) -> tuple[int, ...]:
    return file.st_size, file.st_mtime_ns, file.st_ctime_ns
