"""SQLite: a store in one file, for one server."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from eventsourcing.persistence import ConnectionUnavailableError, IntegrityError, PersistenceError, StoredEvent

from domain.refusal import Refusal
from server.store import schema
from server.store.database import Conflict, Cursor, Database, Online, Row, Unavailable
from server.store.sqlite_file import WAIT_SECONDS, Displaced, StoreFile, journal_of
from server.store.sqlite_recorder import Datastore, Recorder

logger = logging.getLogger("storyfold")

_TABLES = (
    *schema.TRUTH,
    # The library's table, with notification ids that are never used again after a deletion.
    f"""CREATE TABLE IF NOT EXISTS stored_events (
        notification_id INTEGER PRIMARY KEY AUTOINCREMENT,
        originator_id TEXT NOT NULL {schema.OF_A_STREAM}, originator_version INTEGER NOT NULL,
        topic TEXT NOT NULL, state BLOB NOT NULL, UNIQUE (originator_id, originator_version))""",
    *schema.CACHES,
    f"CREATE TABLE IF NOT EXISTS search_rows (id INTEGER PRIMARY KEY, {schema.SEARCH_COLUMNS})",
    """CREATE VIRTUAL TABLE IF NOT EXISTS search_text USING fts5(
        tokens, content=search_rows, content_rowid=id, tokenize=ascii, detail=none)""",
    """CREATE TRIGGER IF NOT EXISTS search_row_added AFTER INSERT ON search_rows BEGIN
        INSERT INTO search_text (rowid, tokens) VALUES (new.id, new.tokens); END""",
    """CREATE TRIGGER IF NOT EXISTS search_row_removed AFTER DELETE ON search_rows BEGIN
        INSERT INTO search_text (search_text, rowid, tokens) VALUES ('delete', old.id, old.tokens); END""",
)


class SQLite(Database):
    text_match = "id IN (SELECT rowid FROM search_text WHERE search_text MATCH ?)"

    def __init__(self, path: Path, before_upgrade: Callable[["SQLite"], object] | None = None) -> None:
        self.path = path.expanduser().resolve()
        self.name = str(path)
        found, tables = self._inspect()
        self._file = StoreFile(self.path)
        self._rescued = False
        with self._in_use():
            self._recorder = Recorder(Datastore(self._file))
        if before_upgrade and found and found < schema.current_format():
            before_upgrade(self)
        if found != schema.current_format() or tables < len(_TABLES):
            self._set_up()

    def append(self, events: Sequence[StoredEvent]) -> None:
        with self._in_use():
            self._recorder.insert_events(events)

    def events(
        self, stream: str, after: int, upto: int | None, limit: int, desc: bool = False
    ) -> Sequence[StoredEvent]:
        with self._in_use():
            return self._recorder.select_events(stream, gt=after, lte=upto, desc=desc, limit=limit)

    def read(self, sql: str, *parameters: Any) -> list[Row]:
        reading = self._recorder.datastore.get_connection(commit=False)
        with self._in_use(), reading as connection, connection.cursor() as cursor:
            return cursor.execute(sql, parameters).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[Cursor]:
        with self._in_use(), self._recorder.datastore.get_connection(commit=True) as connection:
            with connection.cursor() as cursor:
                cursor.execute("BEGIN IMMEDIATE")
                yield cursor
            connection.commit()

    def text_query(self, terms: Sequence[str]) -> str:
        return " ".join(f'"{term}"*' for term in terms)

    def scrub(self) -> None:
        self.write("INSERT INTO search_text (search_text) VALUES ('optimize')")
        self.read("PRAGMA wal_checkpoint(TRUNCATE)")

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
            if self._file.displaced():
                self._rescue()
                raise Displaced(self.path)
            self._rescued = False
            yield
        except (IntegrityError, sqlite3.IntegrityError) as error:
            raise Conflict from error
        except (PersistenceError, ConnectionUnavailableError, sqlite3.Error) as error:
            raise Unavailable(error) from error

    def _rescue(self) -> None:
        """Make the file whole, wherever it is now, and copy it in case it is nowhere, through an open connection."""
        with self._recorder.datastore.get_connection(commit=True) as connection:
            if self._rescued:
                return
            folder = next(parent for parent in self.path.parents if parent.is_dir())
            target = folder / f"{self.path.name}.rescued-{datetime.now(UTC):%Y-%m-%dT%H%M%S.%f}.db"
            try:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
                target.touch(mode=0o600)
                with closing(sqlite3.connect(target)) as copy:
                    connection._sqlite_conn.backup(copy)
            except (OSError, sqlite3.Error) as error:
                target.unlink(missing_ok=True)
                raise Unavailable(f"{self.path} is gone, and could not be copied to {target} ({error})") from error
            self._rescued = True
        logger.error("%s is not where it was. All that it held is saved in %s.", self.path, target)

    def _inspect(self) -> tuple[int | None, int]:
        """The file's format, and how many of its tables exist, found without changing what it holds."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.is_file():
                _require_no_journal(self.path)
                self.path.touch(mode=0o600)  # It will hold secrets, and the host key.
            with closing(sqlite3.connect(self.path, timeout=WAIT_SECONDS)) as connection:
                names = [name for (name,) in connection.execute("SELECT name FROM sqlite_master")]
                found = _format_of(connection) if "storyfold" in names else None
                if found is None and (names or self.path.stat().st_size == 1):  # SQLite takes one byte for empty.
                    raise schema.not_a_store(self.name)
                schema.require_known(found or 0, self.name)
                _use_wal(connection)
        except (OSError, sqlite3.OperationalError) as error:
            reason = getattr(error, "strerror", None) or error
            raise Refusal("unwritable", f"Cannot write to {self.name} ({reason}). Choose another with --db.") from error
        except sqlite3.DatabaseError as error:
            raise schema.not_a_store(self.name) from error
        return found, sum(any(f"EXISTS {name} " in table for name in names) for table in _TABLES)

    def _set_up(self) -> None:
        with self.transaction() as cursor:
            cursor.execute(_TABLES[0])
            schema.migrate(cursor, _format_of(cursor))
            # The search tables only make sense together, so if one was dropped they all start again.
            for cache in ("search_text", "search_rows", "search_positions"):
                cursor.execute(f"DROP TABLE IF EXISTS {cache}")
            for table in _TABLES:
                cursor.execute(table)


def _format_of(cursor: Cursor) -> int | None:
    row = cursor.execute("SELECT value FROM storyfold WHERE name = 'format'").fetchone()
    return int(row[0]) if row else None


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
