"""What a service would not post, edit or remove. Each is kept until it is put right, or a GM dismisses it."""

import secrets
import time
from collections.abc import Container, Iterable
from typing import Literal, NamedTuple

from server.store.database import Cursor
from server.store.log import Log
from server.store.outbox import Kind

What = Literal["post", "edit", "removal"]  # A removal is of a message, or of words from one.
Key = tuple[Kind, int, int, int]
_ONE = "stream = ? AND channel = ? AND kind = ? AND action = ? AND session = ? AND part = ?"


class Failure(NamedTuple):
    """Its first four fields are its post's."""

    kind: Kind
    action: int
    session: int
    part: int
    what: What
    problem: str
    code: int = 0  # The service's own.
    id: str = ""
    at: float = 0
    dismissed: int = 0
    retrying: int = 0


def of(log: Log, channel: str, ids: Container[str] | None = None) -> list[Failure]:
    """Oldest first: by default, all."""
    query = f"SELECT {', '.join(Failure._fields)} FROM delivery_failures WHERE stream = ? AND channel = ? ORDER BY at"
    rows = (row for row in log.database.read(query, log.stream, channel) if ids is None or row["id"] in ids)
    return [Failure(*(row[field] for field in Failure._fields)) for row in rows]


def change(cursor: Cursor, stream: str, channel: str, mended: Iterable[Key], failed: Iterable[Failure]) -> None:
    add = f"""INSERT INTO delivery_failures (stream, channel, {", ".join(Failure._fields)})
        VALUES (?, ?{", ?" * len(Failure._fields)})"""
    rows = [each._replace(id=each.id or secrets.token_hex(8), at=each.at or time.time()) for each in failed]
    keys = [*mended, *(each[:4] for each in rows)]
    cursor.executemany(f"DELETE FROM delivery_failures WHERE {_ONE}", [(stream, channel, *key) for key in keys])
    cursor.executemany(add, [(stream, channel, *each) for each in rows])


def dismiss(log: Log, channel: str, ids: Container[str] | None) -> None:
    """A removal is only hidden, and is still tried again."""
    chosen = of(log, channel, ids)
    with log.database.campaign_locked(log.stream) as cursor:
        hide = "UPDATE delivery_failures SET dismissed = 1 WHERE stream = ? AND channel = ? AND id = ?"
        cursor.executemany(hide, [(log.stream, channel, each.id) for each in chosen])
        forget = "DELETE FROM delivery_failures WHERE stream = ? AND dismissed = 1 AND what <> 'removal'"
        cursor.execute(forget, (log.stream,))


def retry(cursor: Cursor, stream: str, channel: str, ids: Iterable[str]) -> None:
    mark = "UPDATE delivery_failures SET retrying = 1 WHERE stream = ? AND channel = ? AND id = ?"
    cursor.executemany(mark, [(stream, channel, id) for id in ids])
