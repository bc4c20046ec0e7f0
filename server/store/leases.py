"""Sending from the outbox. One server at a time holds a channel's lease, and only it can record what came of a try."""

import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple

from server.store import failures, outbox, posts
from server.store.database import Conflict, Database
from server.store.failures import Failure, Key
from server.store.outbox import Notice
from server.store.posts import Post

LEASE_SECONDS = 6

_HELD = "stream = ? AND channel = ? AND holder = ?"


class Outcome(NamedTuple):
    """What came of one try, or of a look that found nothing to send."""

    done: Sequence[Notice] = ()
    queued: Sequence[Notice] = ()
    posted: Sequence[Post] = ()  # New, edited, or found to be right as they are.
    removed: Sequence[Post] = ()
    failures: Sequence[Failure] = ()
    mended: Sequence[Key] = ()
    retrying: Sequence[str] = ()  # Failures, by id.
    delivered: bool = False  # The service gave a request its verdict, so any problem is over.
    problem: str | None = None
    failed: bool = False  # It must be tried again, after a wait that grows.
    gone: bool = False  # The address will never work again.
    rest: float = 0  # Seconds for which nothing must be sent to this channel,
    whole_service: bool = False  # or to any of its service's.


class Lease(NamedTuple):
    database: Database
    stream: str
    channel: str
    holder: str

    def renew(self, seconds: float = LEASE_SECONDS) -> bool:
        """False if another server has taken it, or the channel is closed."""
        with self.database.transaction() as cursor:
            renew = f"UPDATE channels SET held_until = ? WHERE {_HELD}"
            return bool(cursor.execute(renew, (time.time() + seconds, *self[1:])).rowcount)

    def release(self) -> None:
        self.renew(0)

    def record(self, outcome: Outcome) -> None:
        """It is a `Conflict` if the lease is lost."""
        key, now = (self.stream, self.channel), time.time()
        with self.database.campaign_locked(self.stream) as cursor:
            rest = f"UPDATE channels SET rest_until = ? WHERE {_HELD} RETURNING service"
            if not (held := cursor.execute(rest, (now + outcome.rest, *self[1:])).fetchall()):
                raise Conflict

            def update(changes: str, *values: object) -> None:
                cursor.execute(f"UPDATE channels SET {changes} WHERE {_HELD}", (*values, *self[1:]))

            finish = "DELETE FROM outbox WHERE stream = ? AND channel = ? AND number = ?"
            cursor.executemany(finish, [(*key, notice.number) for notice in outcome.done])
            outbox.append(cursor, *key, outcome.queued)
            posts.change(cursor, *key, outcome.posted, outcome.removed)
            failures.change(cursor, *key, outcome.mended, outcome.failures)
            failures.retry(cursor, *key, outcome.retrying)
            if reminded := max((notice.action for notice in outcome.done if notice.kind == "reminder"), default=0):
                update("reminded = ?", reminded)
                again = "DELETE FROM outbox WHERE stream = ? AND channel = ? AND kind = 'reminder' AND action <= ?"
                cursor.execute(again, (*key, reminded))
            if outcome.delivered:
                update("failures = 0, problem = NULL, problem_at = NULL")
            if outcome.problem:
                trouble = "failures = failures + ?, problem = ?, problem_at = COALESCE(problem_at, ?)"
                update(trouble, int(outcome.failed), outcome.problem, now)
            if outcome.gone:
                update("address = ''")
                outbox.remove(cursor, *key, ("outbox", "posts"))
        if outcome.whole_service:
            rest = "UPDATE channels SET rest_until = ? WHERE service = ? AND rest_until < ?"
            self.database.write(rest, now + outcome.rest, held[0]["service"], now + outcome.rest)


def ready(database: Database, limit: int) -> list[tuple[str, str]]:
    """The streams and channels that have a notice to send now, and no sender. The longest rested come first."""
    query = """SELECT stream, channel FROM channels AS c WHERE rest_until <= ? AND held_until <= ? AND EXISTS (
        SELECT 1 FROM outbox WHERE stream = c.stream AND channel = c.channel AND due <= ?)
        ORDER BY rest_until LIMIT ?"""
    return [(row["stream"], row["channel"]) for row in database.read(query, *[time.time()] * 3, limit)]


def take(database: Database, stream: str, channel: str) -> Lease | None:
    lease, now = Lease(database, stream, channel, secrets.token_hex(8)), time.time()
    claim = """UPDATE channels SET holder = ?, held_until = ?
        WHERE stream = ? AND channel = ? AND rest_until <= ? AND held_until <= ?"""
    with database.transaction() as cursor:
        taken = cursor.execute(claim, (lease.holder, now + LEASE_SECONDS, stream, channel, now, now)).rowcount
    return lease if taken else None
