"""The messages that a webhook has posted, so that they can be edited or removed; and players' own Discord ids."""

from collections.abc import Iterable
from typing import NamedTuple

from server.store.database import Cursor
from server.store.log import Log
from server.store.outbox import Channel, Kind, Notice

_KEY = "stream = ? AND channel = ? AND kind = ? AND action = ? AND session = ?"


class Post(NamedTuple):
    """Its first three fields are its notice's."""

    kind: Kind
    action: int
    session: int
    part: int
    message: str  # Discord's id for it.
    digest: str  # Of its text.
    seq: int  # It was right at this point in the log.
    sources: str  # The actions whose words it has, with spaces between.


def parts_of(log: Log, channel: Channel, notice: Notice) -> dict[int, Post]:
    """Those that have been posted, by number."""
    return {post.part: post for post in _where(log, _KEY, channel.channel, *notice[:3])}


def between(log: Log, channel: Channel, first: int, before: int) -> list[Post]:
    """Those that were last right at a seq in this range."""
    return _where(log, "stream = ? AND channel = ? AND seq >= ? AND seq < ?", channel.channel, first, before)


def _where(log: Log, condition: str, *values: object) -> list[Post]:
    query = f"SELECT {', '.join(Post._fields)} FROM posts WHERE {condition} ORDER BY action, part"
    return [Post(*(row[field] for field in Post._fields)) for row in log.database.read(query, log.stream, *values)]


def change(cursor: Cursor, stream: str, channel: str, posted: Iterable[Post], removed: Iterable[Post]) -> None:
    old = [(stream, channel, *post[:4]) for post in (*posted, *removed)]
    cursor.executemany(f"DELETE FROM posts WHERE {_KEY} AND part = ?", old)
    add = f"INSERT INTO posts (stream, channel, {', '.join(Post._fields)}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    cursor.executemany(add, [(stream, channel, *post) for post in posted])


def discord_ids(log: Log) -> dict[str, str]:
    """By seat."""
    rows = log.database.read("SELECT seat, id FROM discord_ids WHERE stream = ?", log.stream)
    return {row["seat"]: row["id"] for row in rows}


def set_discord_id(log: Log, seat: str, id: str | None) -> None:
    with log.database.campaign_locked(log.stream) as cursor:
        cursor.execute("DELETE FROM discord_ids WHERE stream = ? AND seat = ?", (log.stream, seat))
        if id:
            cursor.execute("INSERT INTO discord_ids (stream, seat, id) VALUES (?, ?, ?)", (log.stream, seat, id))
