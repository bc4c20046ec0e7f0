"""Snapshots: a cache of folds. Any that is missing, unreadable or of another shape is passed over.

An undo gives the past a second *line*: the same events, with other actions struck. A snapshot names the line that it
was folded on, and serves any fold that strikes the same actions up to its seq. Each place keeps two at most: one as the
table saw it, for past views, and one for the line that was last folded again.
"""

import logging
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

import orjson
from pydantic import TypeAdapter, ValidationError

from domain.action import Action
from domain.campaign import Campaign
from domain.rules import Rules
from server.store.database import Conflict, Database, Unavailable

INTERVAL = 500  # Events. It bounds the work of opening a campaign, or a past view.

logger = logging.getLogger("storyfold")


class Snapshot(NamedTuple):
    seq: int
    line: str
    campaign: Campaign[Any]


def is_due(action: Action, after: Campaign[Any]) -> bool:
    return action.seq // INTERVAL > (action.number - 1) // INTERVAL


def line_of(struck: list[int], seq: int) -> str:
    """A name for which actions, of a sorted list, are struck up to a seq."""
    return sha256(orjson.dumps(struck[: bisect_right(struck, seq)])).hexdigest()


class Snapshots:
    def __init__(self, database: Database, stream: str, rules: Rules) -> None:
        self._database = database
        self._stream = stream
        self._rules = rules

    def newest(self, upto: int, struck: list[int] | None = None) -> Snapshot:
        """On the line that strikes these actions, or on any. The campaign's start, if there is none."""
        for seq, line in self._places(upto):
            if (struck is None or line == line_of(struck, seq)) and (campaign := self._load(seq, line)):
                return Snapshot(seq, line, campaign)
        return Snapshot(0, line_of([], 0), self._rules.start)

    def keep(self, seq: int, campaign: Campaign[Any], struck: list[int] | None = None) -> None:
        """Store a fold that left these actions out: by default, those that the table saw struck."""
        adapter, shape = _codec(self._rules)
        seen = line_of(sorted(campaign.history.struck), seq)
        line = seen if struck is None else line_of(struck, seq)
        try:
            self._database.write(
                """INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (stream, seq, refolded)
                   DO UPDATE SET shape = excluded.shape, line = excluded.line, state = excluded.state""",
                *(self._stream, seq, int(line != seen), shape, line, zlib.compress(adapter.dump_json(campaign), 1)),
            )
        except (Conflict, Unavailable):
            logger.warning("A snapshot of %s could not be stored. Nothing is lost.", self._stream)

    def clear(self) -> None:
        self._database.write("DELETE FROM snapshots WHERE stream = ?", self._stream)

    def _places(self, upto: int) -> Iterator[tuple[int, str]]:
        limit = 4  # One of the first few nearly always serves.
        while upto >= INTERVAL:
            rows = self._database.read(
                "SELECT seq, line FROM snapshots WHERE stream = ? AND seq <= ? AND shape = ? ORDER BY seq DESC LIMIT ?",
                *(self._stream, upto, _codec(self._rules)[1], limit),
            )
            yield from ((row["seq"], row["line"]) for row in rows)
            if len(rows) < limit or limit > 4:
                return
            upto, limit = rows[-1]["seq"], 1_000_000

    def _load(self, seq: int, line: str) -> Campaign[Any] | None:
        query = "SELECT state FROM snapshots WHERE stream = ? AND seq = ? AND line = ?"
        for row in self._database.read(query, self._stream, seq, line):
            try:
                return _codec(self._rules)[0].validate_json(zlib.decompress(row["state"]))  # zlib checks a checksum.
            except (zlib.error, TypeError, ValidationError):
                logger.warning("The snapshot of %s at %d is unreadable, and was passed over.", self._stream, seq)
        return None


@cache
def _codec(rules: Rules) -> tuple[TypeAdapter[Campaign[Any]], str]:
    """A snapshot's shape is its schema's hash, so a change to the state retires old snapshots by itself."""
    adapter: TypeAdapter[Campaign[Any]] = TypeAdapter(Campaign[type(rules.game.start)])  # type: ignore[misc,arg-type]
    return adapter, sha256(orjson.dumps(adapter.json_schema(), option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]
