"""SQLite: a store in one file, for one server."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from eventsourcing.persistence import (
    ConnectionPoolClosedError,
    ConnectionUnavailableError,
    IntegrityError,
    PersistenceError,
    StoredEvent,
)

from projections.search.tokens import Term
from server.store import schema, scratch, sqlite_checkpoints
from server.store.batches import taking_turns
from server.store.database import Conflict, Cursor, Database, Online, Row, Unavailable
from server.store.sqlite_checkpoints import Checkpoints, is_damage
from server.store.sqlite_file import Displaced, StoreFile, contents, inspect
from server.store.sqlite_recorder import Datastore, Recorder

# The library's table, with notification ids that are never used again after a deletion.
_EVENTS = f"""notification_id INTEGER PRIMARY KEY AUTOINCREMENT,
    originator_id TEXT NOT NULL {schema.OF_A_STREAM}, originator_version INTEGER NOT NULL,
    topic TEXT NOT NULL, state BLOB NOT NULL, UNIQUE (originator_id, originator_version)"""
_FULL_TEXT = (
    """CREATE VIRTUAL TABLE search_text USING fts5(
        tokens, content=search_rows, content_rowid=serial, tokenize=ascii, detail=none)""",
    # It merges by the page, in the midst of a write. At the default size, that may hold the lock four times as long.
    "INSERT INTO search_text (search_text, rank) VALUES ('pgsz', 1000)",
    """CREATE TRIGGER search_row_added AFTER INSERT ON search_rows BEGIN
        INSERT INTO search_text (rowid, tokens) VALUES (new.serial, new.tokens); END""",
    """CREATE TRIGGER search_row_removed AFTER DELETE ON search_rows BEGIN
        INSERT INTO search_text (search_text, rowid, tokens) VALUES ('delete', old.serial, old.tokens); END""",
)
_MERGED_PAGES = 64  # Of the full-text index, in one transaction.
_COPIED_PAGES = 256
_FAILURES = PersistenceError, ConnectionUnavailableError, ConnectionPoolClosedError, sqlite3.Error, FileNotFoundError


class SQLite(Database):
    text_match = "serial IN (SELECT rowid FROM search_text WHERE search_text MATCH ?)"
    text_or = " OR "

    def __init__(self, path: Path, before_upgrade: Callable[["SQLite"], object] | None = None) -> None:
        self.path = path.expanduser().resolve()
        self.name = str(path)
        settings, tables = inspect(self.path, self.name)
        self._file = StoreFile(self.path)
        self._checkpoints = Checkpoints(self._file)
        self._rescued = self._has_written = False
        with self._translating():
            self._recorder = Recorder(Datastore(self._file))
        if before_upgrade and settings and int(settings["format"]) < schema.current_format():
            before_upgrade(self)
        if not _is_current(settings, tables):
            self._set_up()
        with self._translating():
            self._checkpoints.watch()

    def append(self, events: Sequence[StoredEvent], before_waiting: Callable[[], object] = object) -> None:
        with self._in_use():
            before_waiting()
            self._recorder.insert_events(events)
            self._after_a_write()

    def events(
        self, stream: str, after: int, upto: int | None, limit: int, desc: bool = False
    ) -> Sequence[StoredEvent]:
        with self._in_use():
            return self._recorder.select_events(stream, gt=after, lte=upto, desc=desc, limit=limit)

    def last_notification(self) -> int:
        with self._in_use():
            return self._recorder.max_notification_id() or 0

    def read(self, sql: str, *parameters: Any) -> list[Row]:
        reading = self._recorder.datastore.get_connection(commit=False)
        with self._in_use(), reading as connection, connection.cursor() as cursor:
            return cursor.execute(sql, parameters).fetchall()

    @contextmanager
    def transaction(self, *, locking_the_log: bool = False) -> Iterator[Cursor]:
        with self._in_use():
            with self._recorder.datastore.get_connection(commit=True) as connection:
                with connection.cursor() as cursor:
                    cursor.execute("BEGIN IMMEDIATE")
                    yield cursor
                connection.commit()
            self._after_a_write()

    def text_query(self, terms: Sequence[Term]) -> str:
        choices = (" OR ".join(term.written('"{}"*', '"{}"')) for term in terms)
        return " AND ".join(f"({each})" for each in choices)

    def scrub(self) -> bool:
        """Merge the full-text index, which drops deleted words, and empty the journal."""
        pages, merged = -_MERGED_PAGES, True  # A negative number begins a merge of everything.
        while merged:
            with taking_turns(), self.transaction() as cursor:
                (before,) = cursor.execute("SELECT total_changes()").fetchone()
                cursor.execute("INSERT INTO search_text (search_text, rank) VALUES ('merge', ?)", (pages,))
                merged = cursor.execute("SELECT total_changes()").fetchone()[0] - before > 1
            pages = _MERGED_PAGES
        for _ in range(20):  # Our own readers come and go within moments.
            if self._checkpoint():
                return True
            time.sleep(0.02)
        return False

    def settle(self) -> None:
        with self._in_use():
            is_idle = self._checkpoints.is_idle()
        if is_idle:
            self._checkpoint()

    def require_sound(self, wholly: bool = False) -> None:
        with self._in_use():
            if wholly:
                self._checkpoints.examine(wholly=True)

    def hold(self, stream: str) -> AbstractContextManager[object]:
        return scratch.folder(self.path.parent, stream)

    def is_held(self, stream: str) -> bool:
        return scratch.in_use(self.path.parent, stream)

    def listen(self, wake: Callable[[], None]) -> None:
        """SQLite has no notifications."""

    def swap_presence(self, online: Online) -> Online:
        """An SQLite store has one server."""
        return {}

    def copy_to(self, target: Path) -> None:
        """It is synced a little at a time, since a commit would wait for the disk behind one large sync."""
        with (
            self._in_use(),
            closing(self._file.connect()) as source,
            closing(sqlite3.connect(target)) as copy,
            target.open("r+b") as file,
        ):
            source.execute("BEGIN").execute("SELECT 1 FROM storyfold").fetchall()  # Or each commit would restart it.
            source.backup(copy, pages=_COPIED_PAGES, progress=lambda *_: os.fsync(file.fileno()))

    def close(self) -> None:
        with suppress(Unavailable), self._in_use():  # The file may have gone since it was last used.
            if self._has_written:  # SQLite's own last checkpoint would have no stamp.
                self._checkpoint("PASSIVE")
        self._recorder.datastore.close()

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        with self._translating():
            self._require_in_place()
            yield

    @contextmanager
    def _translating(self) -> Iterator[None]:
        """Turn the driver's errors into the store's."""
        try:
            yield
        except (IntegrityError, sqlite3.IntegrityError) as error:
            raise Conflict from error
        except _FAILURES as error:
            raise self._checkpoints.condemn(str(error)) if is_damage(error) else Unavailable(error) from error

    def _require_in_place(self) -> int:
        """Refuse if the file is not where it was, or not as it was. Gives the journal's size."""
        self._checkpoints.require_undamaged()
        if found := self._file.look():
            self._rescued = False
            self._checkpoints.require_unchanged(*found)
            return found[1].st_size
        with self._recorder.datastore.get_connection(commit=True) as connection:
            if not self._rescued:
                self._file.rescue(connection._sqlite_conn)
                self._rescued = True
        raise Displaced(self.path)

    def _after_a_write(self) -> None:
        """If the file went meanwhile, the rescued copy may have been made without this write."""
        self._has_written, journal_bytes = True, self._require_in_place()
        if self._checkpoints.is_due(journal_bytes):
            with suppress(sqlite3.OperationalError), self._recorder.datastore.get_connection(commit=True) as writer:
                self._checkpoints.take(writer._sqlite_conn, "PASSIVE")

    def _checkpoint(self, mode: str = "TRUNCATE") -> bool:
        with self._in_use(), self._recorder.datastore.get_connection(commit=True) as writer:
            return self._checkpoints.take(writer._sqlite_conn, mode)

    def _set_up(self) -> None:
        with self.transaction() as cursor:
            settings, tables = contents(cursor)
            if _is_current(settings, tables):  # Another process was first.
                return
            for name, columns in (*schema.STORE_TABLES.items(), ("stored_events", _EVENTS)):
                cursor.execute(f"CREATE TABLE IF NOT EXISTS {name} ({columns})")
            cursor.execute(sqlite_checkpoints.TABLE)
            cursor.execute("DROP TABLE IF EXISTS search_text")
            schema.upgrade(cursor, int(settings["format"]) if settings else None, _create)
            for statement in _FULL_TEXT:
                cursor.execute(statement)


def _is_current(settings: dict[str, str], tables: set[str]) -> bool:
    return schema.is_current(settings, tables) and tables >= {"search_text", "checkpoints"}


def _create(table: schema.StreamTable) -> str:
    """Short rows are kept in the key's own tree. Long ones have a serial number, which the full-text index needs."""
    start, key = f"CREATE TABLE IF NOT EXISTS {table.name}", f"(stream, {', '.join(table.key)})"
    if table.bulk:
        return f"{start} (serial INTEGER PRIMARY KEY, {schema.columns_of(table)}, UNIQUE {key})"
    return f"{start} ({schema.columns_of(table)}, PRIMARY KEY {key}) WITHOUT ROWID"
