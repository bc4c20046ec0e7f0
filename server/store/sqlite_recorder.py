"""The eventsourcing library's SQLite recorder, made to sync every commit, and to spend less on each."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from eventsourcing.persistence import ConnectionUnavailableError, StoredEvent
from eventsourcing.sqlite import (
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)

from server.store import batches
from server.store.sqlite_file import WAIT_SECONDS, StoreFile

_INSERT = "INSERT INTO stored_events (originator_id, originator_version, topic, state) VALUES {}"
_ROWS_AT_ONCE = batches.VALUES // 4


class Recorder(SQLiteApplicationRecorder):
    def insert_events(self, stored_events: Sequence[StoredEvent], **_: Any) -> None:
        if len(stored_events) > _ROWS_AT_ONCE:
            super().insert_events(stored_events)
            return
        with self.datastore.get_connection(commit=True) as connection:  # One statement is its own transaction.
            self._insert_events(connection.cursor(), stored_events)

    def _insert_events(self, c: SQLiteCursor, stored_events: Sequence[StoredEvent], **_: Any) -> None:
        rows = [(e.originator_id, e.originator_version, e.topic, e.state) for e in stored_events]
        for statement in batches.listing(_INSERT, rows):
            c.execute(*statement)


class Datastore(SQLiteDatastore):
    """Writers take turns at one connection. In the pool, readers would queue behind one that was waiting."""

    def __init__(self, file: StoreFile) -> None:
        super().__init__(str(file.path), originator_id_type="text")
        self.pool = _Pool(file)
        self._writing = threading.Lock()
        self._writer = SQLiteConnection(file.connect(), max_age=None)

    def close(self) -> None:
        """It waits for the other threads: to close a connection under one would crash the process."""
        self.pool.close()
        with self._writing:
            self._writer.close()

    def __del__(self) -> None:
        """Connections that nothing holds close themselves."""

    @contextmanager
    def get_connection(self, *, commit: bool) -> Iterator[SQLiteConnection]:
        if not commit:
            with super().get_connection(commit=False) as connection:
                yield connection
            return
        if not self._writing.acquire(timeout=WAIT_SECONDS):
            raise ConnectionUnavailableError("Timed out waiting for another write")
        try:
            yield self._writer
        except BaseException:
            self._writer.rollback()  # The library leaves a transaction open when its commit fails.
            raise
        finally:
            self._writing.release()


class _Pool(SQLiteConnectionPool):
    def __init__(self, file: StoreFile) -> None:
        super().__init__(db_name=str(file.path), pool_size=4, max_overflow=100, pool_timeout=WAIT_SECONDS)
        self._file = file

    def close(self) -> None:
        with self._put_condition:
            self._put_condition.wait_for(lambda: not self._in_use)
            super().close()

    def _create_connection(self) -> SQLiteConnection:
        return SQLiteConnection(self._file.connect(), max_age=None)
