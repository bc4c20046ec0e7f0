"""PostgreSQL, through the eventsourcing library's recorder, shared by any number of servers."""

import inspect
import logging
import secrets
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import psycopg
from eventsourcing.persistence import IntegrityError, OperationalError, PersistenceError, StoredEvent
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import dict_row, tuple_row
from psycopg.sql import Identifier
from psycopg.types.json import Json
from psycopg_pool import PoolTimeout

from domain.refusal import Refusal
from projections.search.tokens import Term
from server.store import postgres_schema, schema
from server.store.database import Conflict, Cursor, Database, Online, Row, Unavailable
from server.store.sqlite import SQLite

T = TypeVar("T")

_SET_UP_LOCK = int.from_bytes(b"storyfol")
_WAIT_SECONDS = 3
# Notice a database that vanished without closing its connections. The URL can set others.
_DEFAULTS = {"connect_timeout": "5", "keepalives_idle": "10", "keepalives_interval": "5", "tcp_user_timeout": "20000"}

# The library tries ten times before it gives up, and a table should hear `unavailable` sooner than that.
_insert_events = inspect.unwrap(PostgresApplicationRecorder.insert_events)
_select_events = inspect.unwrap(PostgresApplicationRecorder.select_events)
_max_notification_id = inspect.unwrap(PostgresApplicationRecorder.max_notification_id)

# A server that dies stops counting after five seconds.
_SWAP_PRESENCE = """
    WITH mine AS (INSERT INTO presence VALUES (?, ?, now())
                  ON CONFLICT (server) DO UPDATE SET online = excluded.online, told = excluded.told),
         gone AS (DELETE FROM presence WHERE told < now() - interval '1 day' AND server <> ?)
    SELECT online FROM presence WHERE told > now() - interval '5 seconds' AND server <> ?"""


class _Cursor:
    def __init__(self, cursor: psycopg.Cursor[Any]) -> None:
        self._cursor = cursor

    def execute(self, sql: str, parameters: Sequence[Any] = (), /) -> Any:
        return self._cursor.execute(sql.replace("?", "%s"), parameters)

    def executemany(self, sql: str, parameters: Iterable[Sequence[Any]], /) -> None:
        self._cursor.executemany(sql.replace("?", "%s"), parameters)


class _Datastore(PostgresDatastore):
    def register_type_adapters(self) -> None:
        """Only here does the library use its schema's name unquoted, which fails for one such as `story-fold`."""
        name = self.schema
        try:
            self.schema = Identifier(name).as_string()
            super().register_type_adapters()
        finally:
            self.schema = name


class Postgres(Database):
    text_match = "array_to_tsvector(string_to_array(tokens, ' ')) @@ ?::tsquery"
    text_or = " | "

    def __init__(self, url: str) -> None:
        try:
            self._address: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url) | {"client_encoding": "UTF8"}
        except (psycopg.Error, UnicodeError):
            # Its message would quote the URL, password and all.
            message = "That PostgreSQL URL cannot be read. Percent-encode any odd characters in its password."
            raise Refusal("bad_url", message) from None
        if "@" in self._address.get("host", "")[1:] + self._address.get("port", "") + self._address.get("dbname", ""):
            raise Refusal("bad_url", "That PostgreSQL URL is ambiguous. Write @ in its password as %40, and / as %2F.")
        self.name = f"the PostgreSQL database {self._address.get('dbname', '')}".strip()
        self._closed = threading.Event()
        self._server = secrets.token_hex(8)
        try:
            with psycopg.connect(**self._address, autocommit=True) as connection:
                # Servers that start together would trip over each other's CREATE statements.
                connection.execute("SELECT pg_advisory_lock(%s)", (_SET_UP_LOCK,))
                self._set_up(connection)
        except (psycopg.Error, PersistenceError) as error:
            raise Refusal("unavailable", f"Cannot open {self.name}: {Unavailable(error).reason}") from None

    def append(self, events: Sequence[StoredEvent], before_waiting: Callable[[], object] = object) -> None:
        """A second try can report a committed append as a conflict. Callers look for the command's id."""
        before_waiting()
        self._twice(lambda: _insert_events(self._recorder, events))

    def events(
        self, stream: str, after: int, upto: int | None, limit: int, desc: bool = False
    ) -> Sequence[StoredEvent]:
        found: Sequence[StoredEvent] = self._twice(
            lambda: _select_events(self._recorder, stream, gt=after, lte=upto, desc=desc, limit=limit)
        )
        return found

    def last_notification(self) -> int:
        return self._twice(lambda: _max_notification_id(self._recorder)) or 0

    def read(self, sql: str, *parameters: Any) -> list[Row]:
        def select() -> list[Row]:
            with self._datastore.cursor() as cursor:
                return list(_Cursor(cursor).execute(sql, parameters).fetchall())

        return self._twice(select)

    @contextmanager
    def transaction(self, *, locking_the_log: bool = False) -> Iterator[Cursor]:
        self.read("SELECT 1")  # A block cannot be run twice, so find out first whether the connections have died.
        with self._plain_errors(), self._datastore.transaction(commit=True) as cursor:
            for statement in self._recorder.lock_table_statements if locking_the_log else ():
                cursor.execute(statement)
            yield _Cursor(cursor)

    def text_query(self, terms: Sequence[Term]) -> str:
        choices = (" | ".join(term.written("'{}':*", "'{}'")) for term in terms)
        return " & ".join(f"({each})" for each in choices)

    def scrub(self) -> bool:
        """Nothing here would help: a plain VACUUM stops every append while it runs, and overwrites no dead row."""
        return True

    @contextmanager
    def hold(self, stream: str) -> Iterator[None]:
        with self._own_connection() as connection:
            connection.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", (stream,))
            yield

    def is_held(self, stream: str) -> bool:
        return not self.read("SELECT pg_try_advisory_xact_lock(hashtextextended(?, 0)) AS free", stream)[0]["free"]

    def listen(self, wake: Callable[[], None]) -> None:
        threading.Thread(target=self._listen, args=(wake,), name="listener", daemon=True).start()

    def swap_presence(self, online: Online) -> Online:
        others: Online = {}
        for row in self.read(_SWAP_PRESENCE, self._server, Json(online), self._server, self._server):
            for campaign, seats in row["online"].items():
                others.setdefault(campaign, []).extend(seats)
        return others

    def copy_to(self, target: Path) -> None:
        with (
            closing(SQLite(target)) as copy,
            copy.transaction() as into,
            self._plain_errors(),
            self._datastore.get_connection() as connection,
            connection.transaction(),
        ):
            connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            into.execute("DELETE FROM storyfold")
            for table, columns in schema.BACKED_UP.items():
                names, marks = ", ".join(columns), ", ".join("?" * len(columns))
                with connection.cursor(name=table, row_factory=tuple_row) as rows:
                    rows.execute(f"SELECT {names} FROM {table}")
                    into.executemany(f"INSERT INTO {table} ({names}) VALUES ({marks})", rows)

    def close(self) -> None:
        self._closed.set()
        self._datastore.close()

    def _listen(self, wake: Callable[[], None]) -> None:
        while not self._closed.is_set():
            try:
                with self._own_connection() as connection:
                    connection.execute(f"LISTEN {self._recorder.channel_name}")
                    while not self._closed.is_set():
                        for _ in connection.notifies(timeout=1):
                            wake()
            except Unavailable as error:
                logging.getLogger("storyfold").debug("Not listening: %s", error.reason)
                self._closed.wait(0.5)

    @contextmanager
    def _own_connection(self) -> Iterator[psycopg.Connection[Any]]:
        try:
            with closing(psycopg.connect(**self._address, autocommit=True)) as connection:
                yield connection
        except psycopg.Error as error:
            raise Unavailable(error) from error

    def _twice(self, work: Callable[[], T]) -> T:
        """After the database restarts, the pool is full of dead connections. Replace them, and try once more."""
        with self._plain_errors():
            try:
                return work()
            except OperationalError as error:
                if isinstance(error.__cause__, PoolTimeout):
                    raise
                self._datastore.pool.drain()
                return work()

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError as error:
            raise Conflict from error
        except PersistenceError as error:
            raise Unavailable(error) from error

    def _set_up(self, connection: psycopg.Connection[Any]) -> None:
        if connection.info.parameter_status("server_encoding") != "UTF8":
            raise Refusal(
                "not_utf8", f"Cannot use {self.name}: create one with ENCODING 'UTF8', which holds any script."
            )
        cursor = _Cursor(connection.cursor())
        settings, tables = postgres_schema.inspect(cursor, self.name)
        self._connect(cursor.execute("SELECT current_schema()").fetchone()[0])
        if not settings:
            for name, columns in schema.STORE_TABLES.items():
                cursor.execute(f"CREATE TABLE IF NOT EXISTS {name} ({columns})")
            self._recorder.create_table()
        if not (schema.is_current(settings, tables) and "presence" in tables):
            with connection.transaction():
                postgres_schema.upgrade(cursor, int(settings["format"]) if settings else None)

    def _connect(self, namespace: str) -> None:
        self._datastore = _Datastore(
            *[""] * 5,  # The library takes only five of a URL's options, so its pool is given them all below.
            connect_timeout=_WAIT_SECONDS,
            idle_in_transaction_session_timeout=30,  # A frozen server must not keep the table's lock.
            pool_size=2,
            max_overflow=6,
            lock_timeout=10,
            schema=namespace,
            originator_id_type="text",
        )
        self._datastore.pool.kwargs = {**self._address, "row_factory": dict_row}
        self._datastore.pool.reconnect_timeout = _WAIT_SECONDS  # Or a long outage ends in a long back-off.
        self._recorder = PostgresApplicationRecorder(self._datastore)
