"""Reading one campaign's tags, ledgers, traces and ranked terms."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import orjson

from projections.search.indexed import Indexed, Packed
from server.store.database import Row
from server.store.log import Log
from server.store.schema import BLOCK

PAGE = 100
_COUNTED = 2_000  # Rows of a tag that are counted, to find which of several is rarest.
_OF_A_TAG = "FROM action_tags AS c WHERE stream = ? AND tag = ?"


def tagged(log: Log, tags: Sequence[str], after: int, upto: int, desc: bool = False, limit: int = PAGE) -> list[int]:
    """A page of the numbers, after one and up to another, of the actions that have all these tags."""
    if not all(map(str.isprintable, tags)):  # No tag is like that, and PostgreSQL would refuse a NUL.
        return []
    rarest, *others = sorted(tags, key=lambda each: _count(log, each)) if tags[1:] else tags
    also = " & COALESCE((SELECT bits FROM action_tags WHERE stream = c.stream AND tag = ? AND block = c.block), 0)"
    rows = log.database.read(_blocks(also * len(others), desc, limit), *others, log.stream, rarest, after, upto)
    return list(islice(_actions_in(rows, after, upto, desc), limit))


def tagged_any(log: Log, tags: Sequence[str], after: int, upto: int, desc: bool, limit: int = PAGE) -> list[int]:
    """Likewise, of those that have any of a few tags."""
    query = " UNION ALL ".join([f"SELECT * FROM ({_blocks('', desc, limit)}) AS one"] * len(tags))
    rows = log.database.read(query, *(value for tag in tags for value in (log.stream, tag, after, upto)))
    return list(islice(_actions_in(rows, after, upto, desc), limit))


def last_tagged(log: Log, tag: str, numbers: Collection[int]) -> dict[int, int]:
    """For each of a few numbers, the last action up to it that has a tag, or 0."""
    query = f"""WITH asked (own) AS (VALUES {", ".join(f"({number // BLOCK:d})" for number in numbers)})
        SELECT block, bits {_OF_A_TAG} AND block IN
        (SELECT own FROM asked UNION SELECT (SELECT MAX(block) {_OF_A_TAG} AND block < own) FROM asked)"""
    found = [0, *_actions_in(log.database.read(query, *[log.stream, tag] * 2), 0, max(numbers), desc=False)]
    return {number: found[bisect_right(found, number) - 1] for number in numbers}


def last_traced(log: Log, traces: Sequence[str], upto: int) -> dict[str, int]:
    """For each of some traces that any action has left, in the story as it stands, the last that did."""
    in_block = f"""(SELECT MAX(action) FROM traces WHERE stream = c.stream AND trace = c.tag
        AND action BETWEEN c.block * {BLOCK} AND c.block * {BLOCK} + {BLOCK - 1} AND action + 0 <= {upto:d})"""
    query = f"""WITH asked (trace) AS (VALUES {", ".join(["(?)"] * len(traces))})
        SELECT trace, (SELECT {in_block} FROM action_tags AS c WHERE stream = ? AND tag = asked.trace
            AND block <= {upto // BLOCK:d} AND {in_block} IS NOT NULL ORDER BY block DESC LIMIT 1) AS last FROM asked"""
    return {row["trace"]: row["last"] for row in log.database.read(query, *traces, log.stream) if row["last"]}


def terms(log: Log, after: int, upto: int) -> list[Packed]:
    query = """SELECT action, sort, audiences, field, page, terms FROM ranked_terms
        WHERE stream = ? AND action > ? AND action <= ? ORDER BY action, place"""
    return [
        Packed(Indexed(row["action"], row["sort"], row["audiences"], row["field"], row["page"]), row["terms"])
        for row in log.database.read(query, log.stream, after, upto)
    ]


def paged(find: Callable[[int, int], list[int]], after: int, upto: int, desc: bool = False) -> Iterator[int]:
    """All the numbers in a range, given a function that finds a page of them."""
    while True:
        yield from (page := find(after, upto))
        if len(page) < PAGE:
            return
        after, upto = (after, page[-1] - 1) if desc else (page[-1], upto)


def ledger_lines(log: Log, actions: Sequence[int], character: str) -> dict[int, Any]:
    marks = ", ".join("?" * len(actions))
    query = f"SELECT action, lines FROM ledger_lines WHERE stream = ? AND who = ? AND action IN ({marks})"
    rows = log.database.read(query, log.stream, character, *actions)
    return {row["action"]: orjson.loads(row["lines"]) for row in rows}


def _blocks(masks: str, desc: bool, limit: int) -> str:
    """Enough of a tag's rows for a page of actions, though the first may have none that is in the range."""
    rows = f"SELECT block, bits{masks} AS bits {_OF_A_TAG} AND block BETWEEN ? / {BLOCK} AND ? / {BLOCK}"
    return f"SELECT * FROM ({rows}) AS own WHERE bits <> 0 ORDER BY block {'DESC' if desc else 'ASC'} LIMIT {limit + 1}"


def _actions_in(rows: Iterable[Row], after: int, upto: int, desc: bool) -> Iterator[int]:
    blocks: dict[int, int] = defaultdict(int)
    for row in rows:
        blocks[row["block"]] |= row["bits"]
    for block, bits in sorted(blocks.items(), reverse=desc):
        while bits:
            bit = (bits if desc else bits & -bits).bit_length() - 1
            bits ^= 1 << bit
            if after < (action := block * BLOCK + bit) <= upto:
                yield action


def _count(log: Log, tag: str) -> int:
    query = f"SELECT COUNT(*) AS rows FROM (SELECT 1 {_OF_A_TAG} LIMIT ?) AS some_rows"
    return int(log.database.read(query, log.stream, tag, _COUNTED)[0]["rows"])
