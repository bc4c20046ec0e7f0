"""What the store needs from a database. SQL is written once, with `?` for parameters."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, Protocol

from eventsourcing.persistence import StoredEvent

from domain.refusal import Refusal
from projections.search.tokens import Term

Row = Any  # Indexed by column name.
Online = dict[str, list[str]]  # Seats, by campaign.


class Conflict(Exception):
    """A key is taken, because another process wrote first; or the campaign is gone."""


class Unavailable(Refusal):
    def __init__(
        self, cause: object, message: str = "The database cannot be reached or written just now. Try again shortly."
    ) -> None:
        super().__init__("unavailable", message)
        self.reason = str(cause).strip().partition("\n")[0]  # For the host's eyes, not the table's.


class Cursor(Protocol):
    def execute(self, sql: str, parameters: Sequence[Any] = ..., /) -> Any: ...
    def executemany(self, sql: str, parameters: Iterable[Sequence[Any]], /) -> Any: ...


class Database(ABC):
    """Every method may raise `Unavailable`, and those that write may raise `Conflict`."""

    name: str  # Safe to print: never a password.
    text_match: str  # The condition that finds rows of `search_rows` for what `text_query` gives.
    text_or: str  # What joins two such queries, to find the rows of either.

    @abstractmethod
    def append(self, events: Sequence[StoredEvent], before_waiting: Callable[[], object] = object) -> None:
        """All or none, and on disk before it returns. It says when it has only the database left to wait for."""

    @abstractmethod
    def events(
        self, stream: str, after: int, upto: int | None, limit: int, desc: bool = False
    ) -> Sequence[StoredEvent]: ...

    @abstractmethod
    def last_notification(self) -> int:
        """The end of the library's notification log, which orders the events of all campaigns."""

    @abstractmethod
    def read(self, sql: str, *parameters: Any) -> list[Row]: ...

    @abstractmethod
    def transaction(self, *, locking_the_log: bool = False) -> AbstractContextManager[Cursor]:
        """One that changes events must lock the log first, as an append does, or the two could deadlock."""

    @contextmanager
    def campaign_locked(self, stream: str) -> Iterator[Cursor]:
        """A campaign's row is locked before any of its others, as in a deletion, so the two cannot deadlock."""
        with self.transaction() as cursor:
            lock = "UPDATE campaigns SET game = game WHERE stream = ? AND name IS NOT NULL"
            if not cursor.execute(lock, (stream,)).rowcount:
                raise Conflict
            yield cursor

    def write(self, sql: str, *parameters: Any) -> None:
        with self.transaction() as cursor:
            cursor.execute(sql, parameters)

    @abstractmethod
    def text_query(self, terms: Sequence[Term]) -> str:
        """A full-text query for rows that have all the terms. No token has a quotation mark or a backslash."""

    @abstractmethod
    def scrub(self) -> bool:
        """Leave as little as may be of deleted rows in the database's files. False if a reader is in the way."""

    def settle(self) -> None:  # noqa: B027
        """If the store is a file and is idle, make that one file whole. Call it every second."""

    def require_sound(self, wholly: bool = False) -> None:  # noqa: B027
        """Refuse if the store is a file that has gone, or is damaged. To look at it `wholly` takes a while."""

    @abstractmethod
    def hold(self, stream: str) -> AbstractContextManager[object]:
        """Show other processes that this one is building a stream. The sign dies with the process."""

    @abstractmethod
    def is_held(self, stream: str) -> bool: ...

    @abstractmethod
    def listen(self, wake: Callable[[], None]) -> None:
        """Call `wake`, from any thread, when another process may have appended. It is a hint: poll as well."""

    @abstractmethod
    def swap_presence(self, online: Online) -> Online:
        """Tell the other servers which seats have a socket on this one, and learn theirs. Call it every second."""

    @abstractmethod
    def copy_to(self, target: Path) -> None:
        """Fill an empty file with an SQLite store that has all that this one had at one instant."""

    @abstractmethod
    def close(self) -> None: ...
