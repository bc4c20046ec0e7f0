"""Snapshots: a cache of folds. Any that is missing, unreadable or made by other code is passed over.

An undo gives the past a second *line*: the same events, with other actions struck. A snapshot names the line that it
was folded on, and serves any fold that strikes the same actions up to its seq. Where two lines have met again, one is
an *alias* of the other. Each place keeps two snapshots at most: one as the table saw it, for past views, and one for
the line that was last folded again.
"""

import logging
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, NamedTuple

import orjson

from domain.action import Action
from domain.campaign import Campaign
from domain.rules import Rules
from server.store import schema
from server.store.batches import batches, erasures, taking_turns
from server.store.database import Conflict, Database, Unavailable
from server.store.snapshot_codec import Dumps, codec_for

_ON_LINE = """FROM snapshots WHERE stream = ? AND seq = ? AND (line = ? OR line IN
    (SELECT line FROM snapshot_aliases WHERE stream = snapshots.stream AND seq = snapshots.seq AND alias = ?))"""

logger = logging.getLogger("storyfold")


class Snapshot(NamedTuple):
    seq: int
    campaign: Campaign[Any]
    line: str = ""


class Snapshots:
    interval = 500  # Events. It bounds the work of opening a campaign, or a past view.

    def __init__(self, database: Database, stream: str, rules: Rules) -> None:
        self._database = database
        self._stream = stream
        self._rules = rules
        self._dumps: Dumps = {}

    def is_passed(self, action: Action) -> bool:
        """Whether an action reaches a multiple of the interval."""
        return action.seq - action.seq % self.interval >= action.number

    def is_due(self, action: Action, after: Campaign[Any]) -> bool:
        return self.is_passed(action) and action.seq // self.interval % _spacing(after) == 0

    def newest(self, upto: int, struck: list[int] | None = None, known: Snapshot | None = None) -> Snapshot:
        """On the line that strikes these sorted actions, or on any. The campaign's start, if there is none."""
        if known and struck is not None and (not known.seq or known.line == self._line(struck, known.seq)):
            return known
        for seq, any_line in self._places(upto):
            line = any_line if struck is None else self._line(struck, seq)
            if campaign := self._load(seq, line):
                return Snapshot(seq, campaign, line)
        return Snapshot(0, self._rules.start)

    def keep(self, seq: int, campaign: Campaign[Any], struck: list[int] | None = None) -> None:
        """Store a fold that left these sorted actions out: by default, those that the table saw struck."""
        codec, seen = codec_for(self._rules), self._line(sorted(campaign.history.struck), seq)
        line = seen if struck is None else self._line(struck, seq)
        state, texts, self._dumps = codec.encode(campaign, self._dumps)
        with self._only_a_cache():
            for row in self._database.read("SELECT digest FROM snapshot_texts WHERE stream = ?", self._stream):
                texts.pop(row["digest"], None)
            for batch in batches([(self._stream, *text) for text in texts.items()], lambda row: len(row[2])):
                with self._database.transaction() as cursor:
                    add = "INSERT INTO snapshot_texts (stream, digest, text) VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
                    cursor.executemany(add, batch)
            self._database.write(
                """INSERT INTO snapshots (stream, seq, refolded, shape, line, state) VALUES (?, ?, ?, ?, ?, ?)
                   ON CONFLICT (stream, seq, refolded)
                   DO UPDATE SET shape = excluded.shape, line = excluded.line, state = excluded.state""",
                *(self._stream, seq, int(line != seen), codec.shape, line, state),
            )

    def keep_latest(self, seq: int, campaign: Campaign[Any]) -> None:
        """The log's end has a snapshot at every interval, so that opening is quick. Those behind it are thinned out."""
        self.keep(seq, campaign)
        if (place := seq // self.interval - 2) % _spacing(campaign):
            with self._only_a_cache():
                between = place * self.interval, (place + 1) * self.interval
                self._database.write(
                    "DELETE FROM snapshots WHERE stream = ? AND seq >= ? AND seq < ?", self._stream, *between
                )

    def alias(self, new: list[int], old: list[int], met_at: int, upto: int) -> None:
        """From where two lines have met, let the old one's snapshots serve the new."""
        places = {seq for seq, _ in self._places(upto) if seq >= met_at}
        rows = [(self._line(new, seq), self._stream, seq, *[self._line(old, seq)] * 2) for seq in places]
        with self._only_a_cache(), self._database.transaction() as cursor:
            cursor.executemany(
                f"""INSERT INTO snapshot_aliases (stream, seq, alias, line) SELECT stream, seq, ?, line {_ON_LINE}
                    LIMIT 1 ON CONFLICT (stream, seq, alias) DO UPDATE SET line = excluded.line""",
                rows,
            )

    def clear(self) -> None:
        for table in schema.SNAPSHOT_TABLES:
            for statement, parameters in erasures(self._database, table, self._stream):
                with taking_turns():
                    self._database.write(statement, *parameters)

    def _line(self, struck: list[int], seq: int) -> str:
        """A name for which actions are struck up to a seq, and for the code that folds them."""
        named = codec_for(self._rules).shape, struck[: bisect_right(struck, seq)]
        return sha256(orjson.dumps(named)).hexdigest()[:32]

    def _places(self, upto: int) -> Iterator[tuple[int, str]]:
        limit = 4  # One of the first few nearly always serves.
        while upto >= self.interval:
            rows = self._database.read(
                "SELECT seq, line FROM snapshots WHERE stream = ? AND seq <= ? AND shape = ? ORDER BY seq DESC LIMIT ?",
                *(self._stream, upto, codec_for(self._rules).shape, limit),
            )
            yield from ((row["seq"], row["line"]) for row in rows)
            if len(rows) < limit or limit > 4:
                return
            upto, limit = rows[-1]["seq"], 1_000_000

    def _load(self, seq: int, line: str) -> Campaign[Any] | None:
        for row in self._database.read(f"SELECT state {_ON_LINE} LIMIT 1", self._stream, seq, line, line):
            try:
                return codec_for(self._rules).decode(row["state"], self._texts)
            except (zlib.error, TypeError, KeyError, ValueError):
                logger.warning("The snapshot of %s at %d is unreadable, and was passed over.", self._stream, seq)
        return None

    def _texts(self, digests: list[str]) -> Iterator[bytes]:
        for some in batches(digests, len):
            query = f"SELECT text FROM snapshot_texts WHERE stream = ? AND digest IN ({', '.join('?' * len(some))})"
            yield from (row["text"] for row in self._database.read(query, self._stream, *some))

    @contextmanager
    def _only_a_cache(self) -> Iterator[None]:
        try:
            yield
        except (Conflict, Unavailable):
            logger.warning("A snapshot of %s could not be stored. Nothing is lost.", self._stream)


def _spacing(campaign: Campaign[Any]) -> int:
    """In intervals. Snapshots grow with the pages, so they grow rarer too, or their total would grow as a square."""
    return 1 + campaign.pages.size // 1_500
