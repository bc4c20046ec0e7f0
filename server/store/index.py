"""One campaign's part of the database's full-text index."""

from collections.abc import Sequence
from typing import NamedTuple

from projections.secrecy import Audience
from server.store.log import Log

_MOST_TOKENS = 30_000  # In one row. PostgreSQL's vectors end at a megabyte.


class Position(NamedTuple):
    seq: int  # Actions up to here are indexed,
    worded: int  # in their wording as of here.


class Indexed(NamedTuple):
    action: int
    audience: Audience
    scene: str | None
    text: str


class Index:
    def __init__(self, log: Log) -> None:
        self._database = log.database
        self._stream = log.stream
        self._tag = log.stream[:6]  # On each token, so that other campaigns' words are never even read.

    def position(self) -> Position:
        rows = self._database.read("SELECT seq, worded FROM search_positions WHERE stream = ?", self._stream)
        return Position(rows[0]["seq"], rows[0]["worded"]) if rows else Position(0, 0)

    def advance(self, was: Position, after: int, rows: Sequence[tuple[Indexed, list[str]]], to: Position) -> bool:
        """Replace the rows after a seq, and move the position, exactly once. False if another process did."""
        with self._database.transaction() as cursor:
            cursor.execute("INSERT INTO search_positions VALUES (?, 0, 0) ON CONFLICT DO NOTHING", (self._stream,))
            move = "UPDATE search_positions SET seq = ?, worded = ? WHERE stream = ? AND seq = ? AND worded = ?"
            if not cursor.execute(move, (*to, self._stream, *was)).rowcount:
                return False
            cursor.execute("DELETE FROM search_rows WHERE stream = ? AND action > ?", (self._stream, after))
            cursor.executemany(
                "INSERT INTO search_rows (stream, action, audience, scene, text, tokens) VALUES (?, ?, ?, ?, ?, ?)",
                [(self._stream, *row, " ".join(self._tagged(tokens[:_MOST_TOKENS]))) for row, tokens in rows],
            )
        return True

    def find(self, terms: Sequence[str], audience: Audience, before: int, limit: int) -> list[Indexed]:
        """Newest first. The no-ops on `stream` and `action` keep the planner on the full-text index."""
        rows = self._database.read(
            f"""SELECT action, audience, scene, text FROM search_rows
                WHERE {self._database.text_match} AND stream || '' = ? AND audience IN ('table', ?) AND action + 0 < ?
                ORDER BY action + 0 DESC, audience LIMIT ?""",
            *(self._database.text_query(self._tagged(terms)), self._stream, audience, before, limit),
        )
        return [Indexed(row["action"], row["audience"], row["scene"], row["text"]) for row in rows]

    def clear(self) -> None:
        with self._database.transaction() as cursor:
            cursor.execute("DELETE FROM search_positions WHERE stream = ?", (self._stream,))
            cursor.execute("DELETE FROM search_rows WHERE stream = ?", (self._stream,))

    def _tagged(self, tokens: Sequence[str]) -> list[str]:
        return [self._tag + token for token in tokens]
