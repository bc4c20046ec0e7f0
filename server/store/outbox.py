"""The outbox: where a campaign's notifications go, and what is still to be sent there.

A notice names an action and holds no words. Its message is made as it is sent, with the wording as it is then.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from server.store.database import Conflict, Cursor, Database
from server.store.log import HEADS, Log

Kind = Literal["test", "story", "recap", "call", "reminder", "revisit", "wake", "retry"]

_CHANNEL = "stream = ? AND channel = ?"


class Channel(NamedTuple):
    """One place that notifications go to: a webhook, or a device. Each follows the log from when it was opened."""

    channel: str
    service: str
    address: str  # A secret. It is empty once the service has said that it is gone for good.
    base: str  # What links start with, unless the server has a public URL.
    seq: int  # Actions that end by here have had their notices queued.
    seat: str | None = None  # A device's seat, and the key with which it asked.
    key_hash: str | None = None
    mirror_after: int | None = None  # The story after this seq is posted.
    reminded: int = 0  # Calls up to this action have had their reminder.
    failures: int = 0  # In a row.
    problem: str | None = None
    problem_at: float | None = None


class Notice(NamedTuple):
    kind: Kind
    action: int  # For a recap, only a number that tells one posting from another.
    session: int = 0  # For a recap, the action that opened its session.
    due: float = 0  # It is not sent before this time, and until then holds up no other.
    number: int = 0  # Its place in the queue.


class Batch(NamedTuple):
    """What a channel gets from a stretch of the log."""

    channel: Channel
    notices: Sequence[Notice]
    reminders: Sequence[Notice]  # They take the place of those that it had.


def channels(log: Log) -> list[Channel]:
    query = f"SELECT {', '.join(Channel._fields)} FROM channels WHERE stream = ? ORDER BY opened"
    return [Channel(*(row[field] for field in Channel._fields)) for row in log.database.read(query, log.stream)]


def channel(log: Log, name: str) -> Channel | None:
    return next((each for each in channels(log) if each.channel == name), None)


def streams_with_channels(database: Database) -> set[str]:
    return {row["stream"] for row in database.read("SELECT DISTINCT stream FROM channels WHERE address <> ''")}


def streams_behind(database: Database) -> list[str]:
    query = f"""SELECT DISTINCT stream FROM ({HEADS}) AS heads JOIN channels USING (stream)
        WHERE heads.seq > channels.seq AND address <> ''"""
    return [row["stream"] for row in database.read(query)]


def open_channel(log: Log, channel: Channel, notices: Iterable[Notice], rest: float = 0) -> None:
    """It takes the place of any with the same name."""
    names, marks = ", ".join(Channel._fields), ", ".join("?" * len(Channel._fields))
    add = f"""INSERT INTO channels (stream, opened, queued, rest_until, held_until, {names})
        VALUES (?, ?, 0, ?, 0, {marks})"""
    with log.database.campaign_locked(log.stream) as cursor:
        remove(cursor, log.stream, channel.channel)
        cursor.execute(add, (log.stream, time.time(), time.time() + rest, *channel))
        append(cursor, log.stream, channel.channel, notices)


def close_channels(log: Log, names: Iterable[str]) -> None:
    for name in names:
        with log.database.campaign_locked(log.stream) as cursor:
            remove(cursor, log.stream, name)


def set_mirror(log: Log, channel: Channel, after: int | None) -> None:
    log.database.write(f"UPDATE channels SET mirror_after = ? WHERE {_CHANNEL}", after, log.stream, channel.channel)


def enqueue(log: Log, channel: Channel, notice: Notice) -> None:
    with log.database.campaign_locked(log.stream) as cursor:
        append(cursor, log.stream, channel.channel, [notice])


def advance(log: Log, batches: Iterable[Batch], seq: int) -> None:
    """Exactly once: it is a `Conflict` if another process has moved, changed or closed one of the channels."""
    move = f"""UPDATE channels SET seq = ?
        WHERE {_CHANNEL} AND seq = ? AND address = ? AND COALESCE(mirror_after, 0) = ? RETURNING reminded"""
    with log.database.campaign_locked(log.stream) as cursor:
        for channel, notices, reminders in batches:
            key = log.stream, channel.channel
            as_read = channel.seq, channel.address, channel.mirror_after or 0
            if not (moved := cursor.execute(move, (seq, *key, *as_read)).fetchall()):
                raise Conflict
            cursor.execute(f"DELETE FROM outbox WHERE {_CHANNEL} AND kind = 'reminder'", key)
            append(cursor, *key, [*notices, *(each for each in reminders if each.action > moved[0]["reminded"])])


def due(log: Log, channel: Channel, by: float, limit: int) -> list[Notice]:
    query = f"SELECT {', '.join(Notice._fields)} FROM outbox WHERE {_CHANNEL} AND due <= ? ORDER BY number LIMIT ?"
    rows = log.database.read(query, log.stream, channel.channel, by, limit)
    return [Notice(*(row[field] for field in Notice._fields)) for row in rows]


def waiting(log: Log, channel: Channel) -> int:
    query = f"SELECT COUNT(*) AS notices FROM outbox WHERE {_CHANNEL} AND due <= ?"
    return int(log.database.read(query, log.stream, channel.channel, time.time())[0]["notices"])


def push_key(database: Database, new: Callable[[], str]) -> str:
    """Every subscription is tied to it. Of servers that make one together, the first decides."""
    while not (rows := database.read("SELECT value FROM storyfold WHERE name = 'push_key'")):
        database.write("INSERT INTO storyfold VALUES ('push_key', ?) ON CONFLICT DO NOTHING", new())
    return str(rows[0]["value"])


def append(cursor: Cursor, stream: str, channel: str, notices: Iterable[Notice]) -> None:
    """A number is never used twice, so a sender that finishes with one cannot remove another notice."""
    if not (notices := list(notices)):
        return
    count = f"UPDATE channels SET queued = queued + ? WHERE {_CHANNEL} RETURNING queued"
    add = f"INSERT INTO outbox (stream, channel, {', '.join(Notice._fields)}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    for row in cursor.execute(count, (len(notices), stream, channel)).fetchall():
        numbered = enumerate(notices, row["queued"] - len(notices))
        cursor.executemany(add, [(stream, channel, *notice._replace(number=number)) for number, notice in numbered])


def remove(cursor: Cursor, stream: str, channel: str, tables: Iterable[str] = ("outbox", "posts", "channels")) -> None:
    for table in tables:
        cursor.execute(f"DELETE FROM {table} WHERE {_CHANNEL}", (stream, channel))
