"""Reading one campaign's indexes. The feeds write them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import orjson

from server.store.log import Log

PAGE = 100
_COUNTED = 2_000  # Rows of a concern that are counted, to find which of several is rarest.


def concerning(
    log: Log, concerns: Sequence[str], after: int, upto: int, desc: bool = False, limit: int = PAGE
) -> list[int]:
    """A page of the numbers, after one and up to another, of the actions that have all these concerns."""
    if not all(map(str.isprintable, concerns)):  # No concern is like that, and PostgreSQL would refuse a NUL.
        return []
    rarest, *others = sorted(concerns, key=lambda each: _count(log, each)) if concerns[1:] else concerns
    also = " AND EXISTS (SELECT 1 FROM concerns WHERE stream = c.stream AND concern = ? AND action = c.action)"
    query = f"""SELECT action FROM concerns AS c WHERE stream = ? AND concern = ? AND action > ? AND action <= ?
        {also * len(others)} ORDER BY action {"DESC" if desc else "ASC"} LIMIT {limit}"""
    return [row["action"] for row in log.database.read(query, log.stream, rarest, after, upto, *others)]


def paged(find: Callable[[int, int], list[int]], after: int, upto: int, desc: bool = False) -> Iterator[int]:
    """All the numbers in a range, given a function that finds a page of them."""
    while True:
        yield from (page := find(after, upto))
        if len(page) < PAGE:
            return
        after, upto = (after, page[-1] - 1) if desc else (page[-1], upto)


def sentences(log: Log, actions: Sequence[int], audience: str) -> dict[int, Any]:
    """Each action's sentence for this audience, or else the one for the whole table, if it has either."""
    query = f"""SELECT action, sentence FROM sentences WHERE stream = ? AND audience IN ('table', ?)
        AND action IN ({_marks(actions)}) ORDER BY audience <> 'table'"""
    rows = log.database.read(query, log.stream, audience, *actions)
    return {row["action"]: orjson.loads(row["sentence"]) for row in rows}


def ledger_lines(log: Log, actions: Sequence[int], character: str) -> dict[int, Any]:
    query = f"SELECT action, lines FROM ledger_lines WHERE stream = ? AND who = ? AND action IN ({_marks(actions)})"
    rows = log.database.read(query, log.stream, character, *actions)
    return {row["action"]: orjson.loads(row["lines"]) for row in rows}


def _count(log: Log, concern: str) -> int:
    query = (
        "SELECT COUNT(*) AS rows FROM (SELECT 1 FROM concerns WHERE stream = ? AND concern = ? LIMIT ?) AS some_rows"
    )
    return int(log.database.read(query, log.stream, concern, _COUNTED)[0]["rows"])


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
