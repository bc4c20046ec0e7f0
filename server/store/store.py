"""The store: which campaigns there are."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Self

import orjson
from typing_extensions import TypedDict

from domain.refusal import Refusal
from projections.games import GAMES
from projections.presentation import Presentation
from server.store import backups
from server.store.database import Conflict, Database, Unavailable
from server.store.log import Log
from server.store.names import named
from server.store.records import newer_format
from server.store.sqlite import SQLite


class Listing(TypedDict):
    id: str
    name: str
    game: str
    events: int
    last_played: str


class Store:
    def __init__(self, address: str, create: bool = True) -> None:
        self.database = _open(address, create)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.database.close()

    def log(self, campaign_id: str) -> Log | None:
        if not campaign_id.isalnum():
            return None
        for row in self.database.read("SELECT stream, name, game FROM campaigns WHERE id = ?", campaign_id):
            return Log(self.database, row["stream"], campaign_id, row["name"], game_named(row["game"]))
        return None

    def find(self, id_or_name: str) -> Log:
        rows = self.database.read("SELECT id, name FROM campaigns WHERE id IS NOT NULL")
        found = self.log(named({row["id"]: row["name"] for row in rows}, id_or_name, "campaign"))
        return found or self.find(id_or_name)  # It was deleted just now.

    def listings(self) -> list[Listing]:
        rows = self.database.read(
            """SELECT id, name, game, originator_version, state FROM campaigns JOIN stored_events
               ON originator_id = stream AND originator_version =
                   (SELECT MAX(originator_version) FROM stored_events WHERE originator_id = stream)
               WHERE id IS NOT NULL ORDER BY added, id"""
        )
        return [
            {
                "id": row["id"],
                "name": row["name"],
                "game": row["game"],
                "events": row["originator_version"],
                "last_played": _time_of(row["state"]),
            }
            for row in rows
        ]

    @contextmanager
    def building(self, game: Presentation[Any], name: str, campaign_id: str | None = None) -> Iterator[Log]:
        """A new campaign's log. Nobody else can find it until the block ends, and if the block fails it is erased."""
        stream = secrets.token_hex(8)
        log = Log(self.database, stream, campaign_id or stream, name, game)
        self._require_new(log.id)
        now = datetime.now(UTC)
        abandoned = (now - timedelta(days=1)).isoformat()  # By a process that was killed while it built one.
        with self.database.transaction() as cursor:
            cursor.execute("DELETE FROM campaigns WHERE id IS NULL AND added < ?", (abandoned,))
            cursor.execute(
                "INSERT INTO campaigns VALUES (?, NULL, ?, ?, ?)", (stream, name, game.name, now.isoformat())
            )
        try:
            yield log
            self._require_new(log.id)
            self.database.write("UPDATE campaigns SET id = ? WHERE stream = ?", log.id, stream)
        except BaseException as error:
            with suppress(Unavailable):
                self.database.write("DELETE FROM campaigns WHERE stream = ?", stream)
            if isinstance(error, Conflict):
                self._require_new(log.id)
                raise Unavailable(error) from error
            raise

    def delete(self, log: Log) -> list[Path]:
        """Erase a campaign's rows, and give the backups that still hold it."""
        with self.database.transaction() as cursor:
            cursor.execute("INSERT INTO deleted_campaigns VALUES (?) ON CONFLICT DO NOTHING", (log.id,))
            cursor.execute("DELETE FROM campaigns WHERE stream = ?", (log.stream,))
        self.database.scrub()
        return backups.holding(self.database, log.id)

    def deleted(self) -> set[str]:
        return {row["id"] for row in self.database.read("SELECT id FROM deleted_campaigns")}

    def position(self) -> int:
        """The end of the notification log, which orders the events of all campaigns."""
        return self.database.read("SELECT MAX(notification_id) AS last FROM stored_events")[0]["last"] or 0

    def moved_since(self, position: int) -> tuple[dict[str, int], int]:
        """The last seq of each stream that has grown since a position in the notification log, and the new position."""
        rows = self.database.read(
            """SELECT originator_id || '' AS stream, MAX(originator_version) AS seq, MAX(notification_id) AS last
               FROM stored_events WHERE notification_id > ? GROUP BY 1""",  # The || keeps SQLite off the wrong index.
            position,
        )
        return {row["stream"]: row["seq"] for row in rows}, max((row["last"] for row in rows), default=position)

    def setting(self, name: str) -> str | None:
        return next(
            (row["value"] for row in self.database.read("SELECT value FROM storyfold WHERE name = ?", name)), None
        )

    def set(self, name: str, value: str, *, replace: bool = True) -> None:
        otherwise = "UPDATE SET value = excluded.value" if replace else "NOTHING"
        self.database.write(f"INSERT INTO storyfold VALUES (?, ?) ON CONFLICT (name) DO {otherwise}", name, value)

    def has_had(self, campaign_id: str) -> bool:
        query = "SELECT id FROM campaigns WHERE id = ? UNION SELECT id FROM deleted_campaigns WHERE id = ?"
        return bool(self.database.read(query, campaign_id, campaign_id))

    def _require_new(self, campaign_id: str) -> None:
        if self.has_had(campaign_id):
            message = f"This store has, or once had, the campaign {campaign_id}; bring it in as a copy (--as-copy)."
            raise Refusal("campaign_exists", message)


def game_named(name: str) -> Presentation[Any]:
    """The game of a campaign that exists."""
    if name not in GAMES:
        raise newer_format(f"This campaign, of a game called “{name}”,")
    return GAMES[name]


def _time_of(record: bytes) -> str:
    try:
        return str(orjson.loads(record)["at"])
    except (ValueError, KeyError, TypeError):
        return ""  # One damaged campaign must not hide the others.


def _open(address: str, create: bool) -> Database:
    if not address.startswith(("postgresql://", "postgres://")):
        if "://" in address:
            raise Refusal("bad_url", "--db takes a file's path or a postgresql:// URL.")
        if not create and not Path(address).expanduser().exists():
            raise Refusal("no_store", f"There is no store at {address}.")
        return SQLite(Path(address), before_upgrade=backups.before_upgrade)
    try:
        from server.store.postgres import Postgres
    except ImportError:
        message = "PostgreSQL needs the postgres extra: in Storyfold's folder, run `pip install '.[postgres]'`."
        raise Refusal("no_postgres", message) from None
    return Postgres(address)
