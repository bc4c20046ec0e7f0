"""The names that pages have ever had, and the links that their texts have ever held.

Rows are only added, and know nothing of audiences. A reader checks each against the campaign at their own moment,
which is how one index serves every seat, every past and every line of play.
"""

from enum import Enum
from typing import NamedTuple

from server.store.log import Log

PAGE = 100
_KEY_BYTES = 200  # PostgreSQL refuses long keys.


class Lookup(Enum):
    STEM = b"="
    START = b"^"
    LATER_WORD = b"~"

    def key(self, text: str) -> bytes:
        """As bytes, which both databases sort alike, whatever their locale."""
        return self.value + text.encode()[:_KEY_BYTES]


class LinkRow(NamedTuple):
    page: str  # Whose text has it.
    text: str  # Says which of that page's texts.
    target: str


def named(log: Log, stems: list[str]) -> dict[str, list[str]]:
    """For each of a few stems, the pages that may have it."""
    keys = [Lookup.STEM.key(stem) for stem in stems]
    query = f"SELECT name, page FROM page_names WHERE stream = ? AND name IN ({', '.join('?' * len(keys))})"
    found: dict[bytes, list[str]] = {key: [] for key in keys}
    for row in log.database.read(query, log.stream, *keys):
        found[bytes(row["name"])].append(row["page"])
    return {stem: found[key] for stem, key in zip(stems, keys, strict=True)}


def beginning(log: Log, starts: list[tuple[bytes, tuple[bytes, str]]]) -> list[list[tuple[bytes, str]]]:
    """For each of a few prefixes, a page of the keys that begin so, after one, each with its page's id."""
    one = f"""SELECT name, page FROM page_names WHERE stream = ? AND (name, page) > (?, ?) AND name < ?
        ORDER BY name, page LIMIT {PAGE}"""
    query = " UNION ALL ".join(f"SELECT {at} AS asked, name, page FROM ({one}) AS one" for at in range(len(starts)))
    values = (value for prefix, after in starts for value in (log.stream, *after, prefix + b"\xff"))  # Beyond UTF-8.
    found: list[list[tuple[bytes, str]]] = [[] for _ in starts]
    for row in log.database.read(query, *values):
        found[row["asked"]].append((bytes(row["name"]), row["page"]))
    return list(map(sorted, found))


def links_to(log: Log, stems: list[str]) -> list[LinkRow]:
    query = f"SELECT page, text, target FROM page_links WHERE stream = ? AND stem IN ({', '.join('?' * len(stems))})"
    rows = log.database.read(query, log.stream, *map(Lookup.STEM.key, stems)) if stems else []
    return [LinkRow(row["page"], row["text"], row["target"]) for row in rows]
