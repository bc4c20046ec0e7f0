"""One campaign's part of the database's full-text index."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from server.store import schema
from server.store.log import Log
from server.store.positions import Put


class SearchRow(NamedTuple):
    action: int
    audience: str
    scene: str | None
    text: str


def put(log: Log, action: int, rows: Iterable[tuple[SearchRow, list[str]]]) -> Put:
    """An action's rows, each with its tokens."""
    return Put(schema.SEARCH, [(*row, " ".join(_tagged(log, tokens))) for row, tokens in rows], replacing=action)


def find(log: Log, terms: Sequence[str], audience: str, before: int, limit: int) -> list[SearchRow]:
    """Newest first. The no-ops on `stream` and `action` keep the planner on the full-text index."""
    rows = log.database.read(
        f"""SELECT action, audience, scene, text FROM search_rows
            WHERE {log.database.text_match} AND stream || '' = ? AND audience IN ('table', ?) AND action + 0 < ?
            ORDER BY action + 0 DESC, audience = 'table' LIMIT ?""",
        *(log.database.text_query(_tagged(log, terms)), log.stream, audience, before, limit),
    )
    return [SearchRow(row["action"], row["audience"], row["scene"], row["text"]) for row in rows]


def _tagged(log: Log, tokens: Sequence[str]) -> list[str]:
    """Each token starts with part of its stream's name, so that other campaigns' words are never even read."""
    tag = log.stream[:6]
    return [tag + token for token in tokens]
