"""SQLite: a store in one file, for one server."""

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
from server.store import schema, scratch
from server.store.batches import taking_turns
from server.store.database import Conflict, Cursor, Database, Online, Row, Unavailable
from server.store.sqlite_file import Displaced, StoreFile, contents, empty_journal, inspect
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


class SQLite(Database):
    text_match = "serial IN (SELECT rowid FROM search_text WHERE search_text MATCH ?)"
    text_or = " OR "

    def __init__(self, path: Path, before_upgrade: Callable[["SQLite"], object] | None = None) -> None:
        self.path = path.expanduser().resolve()
        self.name = str(path)
        settings, tables = inspect(self.path, self.name)
        self._file = StoreFile(self.path)
        self._rescued = False
        with self._in_use():
            self._recorder = Recorder(Datastore(self._file))
        if before_upgrade and settings and int(settings["format"]) < schema.current_format():
            before_upgrade(self)
        if not _is_current(settings, tables):
            self._set_up()

    def append(self, events: Sequence[StoredEvent], before_waiting: Callable[[], object] = object) -> None:
        with self._in_use():
            before_waiting()
            self._recorder.insert_events(events)
            self._require_in_place()  # If it went meanwhile, the rescued copy may have been made without these.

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
        with self._in_use(), self._recorder.datastore.get_connection(commit=True) as connection:
            with connection.cursor() as cursor:
                cursor.execute("BEGIN IMMEDIATE")
                yield cursor
            connection.commit()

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
            with self._in_use(), self._recorder.datastore.get_connection(commit=True) as connection:
                if empty_journal(connection._sqlite_conn):
                    return True
            time.sleep(0.02)
        return False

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
        with self._in_use(), closing(self._file.connect()) as source, closing(sqlite3.connect(target)) as copy:
            source.backup(copy)

    def close(self) -> None:
        with suppress(Unavailable), self._in_use():  # The file may have gone since it was last used.
            pass
        self._recorder.datastore.close()

    @contextmanager
    def _in_use(self) -> Iterator[None]:
        """Refuse if the file is not where it was, and turn the driver's errors into the store's."""
        try:
            self._require_in_place()
            yield
        except (IntegrityError, sqlite3.IntegrityError) as error:
            raise Conflict from error
        except (PersistenceError, ConnectionUnavailableError, ConnectionPoolClosedError, sqlite3.Error) as error:
            raise Unavailable(error) from error

    def _require_in_place(self) -> None:
        if not self._file.displaced():
            self._rescued = False
            return
        with self._recorder.datastore.get_connection(commit=True) as connection:
            if not self._rescued:
                self._file.rescue(connection._sqlite_conn)
                self._rescued = True
        raise Displaced(self.path)

    def _set_up(self) -> None:
        with self.transaction() as cursor:
            settings, tables = contents(cursor)
            if _is_current(settings, tables):  # Another process was first.
                return
            for name, columns in (*schema.STORE_TABLES.items(), ("stored_events", _EVENTS)):
                cursor.execute(f"CREATE TABLE IF NOT EXISTS {name} ({columns})")
            cursor.execute("DROP TABLE IF EXISTS search_text")
            schema.upgrade(cursor, int(settings["format"]) if settings else None, _create)
            for statement in _FULL_TEXT:
                cursor.execute(statement)


def _is_current(settings: dict[str, str], tables: set[str]) -> bool:
    return schema.is_current(settings, tables) and "search_text" in tables


def _create(table: schema.StreamTable) -> str:
    """Short rows are kept in the key's own tree. Long ones have a serial number, which the full-text index needs."""
    start, key = f"CREATE TABLE IF NOT EXISTS {table.name}", f"(stream, {', '.join(table.key)})"
    if table.bulk:
        return f"{start} (serial INTEGER PRIMARY KEY, {schema.columns_of(table)}, UNIQUE {key})"
    return f"{start} ({schema.columns_of(table)}, PRIMARY KEY {key}) WITHOUT ROWID"
