"""The store: which campaigns there are."""

import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from importlib.metadata import requires
from importlib.util import find_spec
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple, NotRequired, Self

import orjson
from typing_extensions import TypedDict

from domain.refusal import Refusal
from domain.rules import Rules
from projections.games import GAMES
from server.store import backups, erasing
from server.store.database import Conflict, Database, Row, Unavailable
from server.store.log import Log
from server.store.names import named
from server.store.records import newer_format
from server.store.sqlite import SQLite

NOT_SCRUBBED = (
    "Another program is reading the store, so the campaign’s words are still in its files. "
    "A running server clears them once that program lets go; otherwise the next start or deletion does."
)


_LISTINGS = """SELECT id, name, game, originator_version, state FROM campaigns JOIN stored_events
    ON originator_id = stream
    AND originator_version = (SELECT MAX(originator_version) FROM stored_events WHERE originator_id = stream)
    WHERE id IS NOT NULL ORDER BY added, id"""


class Growth(NamedTuple):
    """The latest event of one type in a stream."""

    stream: str
    type: str
    seq: int


class Deleted(TypedDict):
    backups: list[str]  # Those that still hold the campaign.
    warning: NotRequired[str]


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
            return Log(self.database, row["stream"], campaign_id, row["name"], rules_named(row["game"]))
        return None

    def campaign_of(self, stream: str) -> tuple[bool, Log | None]:
        """Whether a stream is still being built, and its log if it is a campaign."""
        for row in self.database.read("SELECT id FROM campaigns WHERE stream = ? AND name IS NOT NULL", stream):
            return row["id"] is None, self.log(row["id"] or "")
        return False, None

    def find(self, id_or_name: str) -> Log:
        rows = self.database.read("SELECT id, name FROM campaigns WHERE id IS NOT NULL")
        found = self.log(named({row["id"]: row["name"] for row in rows}, id_or_name, "campaign"))
        return found or self.find(id_or_name)  # It was deleted just now.

    def listings(self) -> list[Listing]:
        return _listings(self.database.read(_LISTINGS))

    def free_name(self, name: str, kind: str) -> str:
        """For a fork or a copy: one that no campaign here has."""
        taken = {row["name"] for row in self.database.read("SELECT name FROM campaigns WHERE id IS NOT NULL")}
        names = chain([f"{name[:180]} ({kind})"], (f"{name[:180]} ({kind} {number})" for number in count(2)))
        return next(each for each in names if each not in taken)

    def rename(self, log: Log, name: str) -> None:
        self.database.write("UPDATE campaigns SET name = ? WHERE stream = ? AND name IS NOT NULL", name, log.stream)

    @contextmanager
    def building(self, rules: Rules, name: str, campaign_id: str | None = None) -> Iterator[Log]:
        """A new campaign's log. Nobody else can find it until the block ends, and if the block fails it is erased."""
        stream = secrets.token_hex(8)
        log = Log(self.database, stream, campaign_id or stream, name, rules)
        self._require_new(log.id)
        with self.database.hold(stream):
            add = "INSERT INTO campaigns VALUES (?, NULL, ?, ?, ?)"
            self.database.write(add, stream, name, rules.game.name, datetime.now(UTC).isoformat())
            try:
                yield log
                self._require_new(log.id)
                with self.database.transaction() as cursor:
                    publish = "UPDATE campaigns SET id = ? WHERE stream = ? AND name IS NOT NULL"
                    if not cursor.execute(publish, (log.id, stream)).rowcount:  # Its hold was lost, and it was erased.
                        raise Conflict
            except BaseException as error:
                with suppress(Unavailable):
                    erasing.condemn(self.database, stream)
                    erasing.erase(self.database, stream)
                if isinstance(error, Conflict) or getattr(error, "code", "") == "unknown_campaign":
                    self._require_new(log.id)
                    raise Unavailable(error) from error
                raise

    def delete(self, log: Log) -> Deleted:
        erasing.condemn(self.database, log.stream)
        scrubbed = self.tidy()
        deleted: Deleted = {"backups": [str(path) for path in backups.holding(self.database, log.id)]}
        return deleted if scrubbed else {**deleted, "warning": NOT_SCRUBBED}

    def tidy(self) -> bool:
        """Erase what deletions and killed processes have left. False if the database's files may still show it."""
        erasing.erase_leftovers(self.database)
        backups.sweep(self.database)
        return self.scrub()

    def scrub(self) -> bool:
        return erasing.scrub(self.database)

    def deleted(self) -> set[str]:
        return {row["id"] for row in self.database.read("SELECT id FROM deleted_campaigns")}

    def grown_since(self, notification: int) -> tuple[list[Growth], int]:
        """What follows a place in the notification log, and its new end.

        The library's own query would bring every event's bytes, and cannot read an SQLite table with ids of its own.
        """
        rows = self.database.read(
            """SELECT originator_id || '' AS stream, topic, MAX(originator_version) AS seq, MAX(notification_id) AS last
               FROM stored_events WHERE notification_id > ? GROUP BY 1, 2""",  # || keeps SQLite off the wrong index.
            notification,
        )
        growth = [Growth(row["stream"], row["topic"], row["seq"]) for row in rows]
        return growth, max((row["last"] for row in rows), default=notification)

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


def rules_named(name: str) -> Rules:
    """The rules of a campaign that exists."""
    if name not in GAMES:
        raise newer_format(f"This campaign, of a game called “{name}”,")
    return GAMES[name].rules


def listings_in(backup: Path) -> list[Listing]:
    return _listings(backups.read(backup, _LISTINGS))


def how_to_install(extra: str) -> str:
    """A command that adds an extra's packages to this very copy, wherever it came from. uv's copies have no pip."""
    packages = re.findall(rf"(.+); extra == .{extra}.", "\n".join(requires("storyfold") or ()))
    pip = f"{sys.executable} -m pip install" if find_spec("pip") else f"uv pip install --python {sys.executable}"
    return " ".join([pip, *(f'"{each.strip()}"' for each in packages)])


def _listings(rows: list[Row]) -> list[Listing]:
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
        message = f"PostgreSQL needs the extra postgres. Run: {how_to_install('postgres')}"
        raise Refusal("no_postgres", message) from None
    return Postgres(address)
