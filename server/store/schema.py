"""The tables, the format's version, and the way from one version to the next. See docs/client/formats.md."""

from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple

from domain.refusal import Refusal
from server.store.database import Cursor
from server.store.records import newer_format

INDEX_VERSION = 6  # Raise it when a feed would give other rows for the same events. Every cache then starts again.


class StreamTable(NamedTuple):
    """A table whose rows each belong to one campaign's stream, which is its first column."""

    name: str
    columns: dict[str, str]  # The others, with their types.
    key: tuple[str, ...]  # With the stream, these tell rows apart.
    bulk: str | None = None  # The column that may be long, if any.
    cache: bool = True


_NUMBER, _TEXT, _BYTES = "BIGINT NOT NULL", "TEXT NOT NULL", "BYTEA NOT NULL"

SNAPSHOTS = StreamTable(
    "snapshots",
    {"seq": _NUMBER, "refolded": _NUMBER, "shape": _TEXT, "line": _TEXT, "state": _BYTES},
    ("seq", "refolded"),
    "state",
)
SNAPSHOT_ALIASES = StreamTable("snapshot_aliases", {"seq": _NUMBER, "alias": _TEXT, "line": _TEXT}, ("seq", "alias"))
SNAPSHOT_TEXTS = StreamTable("snapshot_texts", {"digest": _TEXT, "text": _BYTES}, ("digest",), "text")
POSITIONS = StreamTable("feed_positions", {"feed": _TEXT, "seq": _NUMBER, "revisited": _NUMBER}, ("feed",))
BLOCK = 63  # The action with the number `block * BLOCK + n` has a tag if bit n is set in that block's row.
TAGS = StreamTable("action_tags", {"tag": _TEXT, "block": _NUMBER, "bits": _NUMBER}, ("tag", "block"))
LEDGER = StreamTable("ledger_lines", {"action": _NUMBER, "who": _TEXT, "lines": _BYTES}, ("action", "who"), "lines")
SEARCH = StreamTable(
    "search_rows",
    {"action": _NUMBER, "piece": _NUMBER, "audience": _TEXT, "field": _TEXT, "page": "TEXT", "scene": "TEXT"}
    | {"text": _TEXT, "told": "BIGINT", "parts": "BYTEA", "tokens": _TEXT},
    ("action", "piece"),
    "tokens",
)
TERMS = StreamTable(
    "ranked_terms",
    {"action": _NUMBER, "place": _NUMBER, "sort": _TEXT, "audiences": _TEXT, "field": _TEXT, "page": _TEXT}
    | {"terms": _BYTES},
    ("action", "place"),
    "terms",
)
TRACES = StreamTable("traces", {"action": _NUMBER, "trace": _TEXT}, ("action", "trace"))
PAGE_NAMES = StreamTable("page_names", {"name": _BYTES, "page": _TEXT}, ("name", "page"))
PAGE_LINKS = StreamTable(
    "page_links",
    {"stem": _BYTES, "page": _TEXT, "text": _TEXT, "place": _NUMBER, "target": _TEXT},
    ("stem", "text", "place"),
)

FILES = StreamTable("files", {"hash": _TEXT, "part": _NUMBER, "data": _BYTES}, ("hash", "part"), "data", cache=False)
UPLOADS = StreamTable(
    "uploads", {"hash": _TEXT, "seat": _TEXT, "bytes": _NUMBER, "added": _NUMBER}, ("hash", "seat"), cache=False
)
THUMBNAILS = StreamTable("thumbnails", {"hash": _TEXT, "data": _BYTES}, ("hash",), "data")
READ_MARKS = StreamTable("read_marks", {"seat": _TEXT, "seen": _NUMBER, "dismissed": _NUMBER}, ("seat",), cache=False)

ONLINE = StreamTable("seen_online", {"session": _NUMBER, "seat": _TEXT}, ("session", "seat"), cache=False)
_TIME = "DOUBLE PRECISION NOT NULL"
_ABOUT = {"kind": _TEXT, "action": _NUMBER, "session": _NUMBER}
CHANNELS = StreamTable(
    "channels",
    {"channel": _TEXT, "service": _TEXT, "address": _TEXT, "base": _TEXT, "seat": "TEXT", "key_hash": "TEXT"}
    | {"opened": _TIME, "seq": _NUMBER, "mirror_after": "BIGINT", "reminded": _NUMBER, "queued": _NUMBER}
    | {"holder": "TEXT", "held_until": _TIME, "rest_until": _TIME}
    | {"failures": _NUMBER, "problem": "TEXT", "problem_at": "DOUBLE PRECISION"},
    ("channel",),
    cache=False,
)
OUTBOX = StreamTable(
    "outbox", {"channel": _TEXT, "number": _NUMBER, **_ABOUT, "due": _TIME}, ("channel", "number"), cache=False
)
POSTS = StreamTable(
    "posts",
    {"channel": _TEXT, **_ABOUT, "part": _NUMBER, "message": _TEXT, "digest": _TEXT, "seq": _NUMBER, "sources": _TEXT},
    ("channel", *_ABOUT, "part"),
    cache=False,
)
FAILURES = StreamTable(
    "delivery_failures",
    {"channel": _TEXT, **_ABOUT, "part": _NUMBER, "what": _TEXT, "problem": _TEXT, "code": _NUMBER}
    | {"id": _TEXT, "at": _TIME, "dismissed": _NUMBER, "retrying": _NUMBER},
    ("channel", *_ABOUT, "part"),
    cache=False,
)
DISCORD_IDS = StreamTable("discord_ids", {"seat": _TEXT, "id": _TEXT}, ("seat",), cache=False)

# No backup keeps these rows: they hold secrets, and a store that was put back would send old news again.
NOTIFICATION_TABLES = (CHANNELS, OUTBOX, POSTS, FAILURES, DISCORD_IDS)
INDEXES = (TAGS, LEDGER, TRACES, SEARCH, TERMS, PAGE_NAMES, PAGE_LINKS)
SNAPSHOT_TABLES = (SNAPSHOTS, SNAPSHOT_ALIASES, SNAPSHOT_TEXTS)
# A table listed here is made on both databases, erased with its campaign and, unless it is a cache, backed up.
STREAM_TABLES = (
    POSITIONS,
    *INDEXES,
    *SNAPSHOT_TABLES,
    FILES,
    UPLOADS,
    THUMBNAILS,
    READ_MARKS,
    ONLINE,
    *NOTIFICATION_TABLES,
)

# Rows belong to a stream, and go with it. So a server that has not yet heard of a deletion cannot write one back.
OF_A_STREAM = "REFERENCES campaigns (stream) ON DELETE CASCADE"

STORE_TABLES = {
    "storyfold": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
    # A campaign has no id until it is whole, and none once it is deleted, so neither needs one long transaction.
    "campaigns": "stream TEXT PRIMARY KEY, id TEXT UNIQUE, name TEXT, game TEXT NOT NULL, added TEXT NOT NULL",
    "deleted_campaigns": "id TEXT PRIMARY KEY",
}

BACKED_UP = {
    "storyfold": ("name", "value"),
    "campaigns": ("stream", "id", "name", "game", "added"),
    "deleted_campaigns": ("id",),
    "stored_events": ("originator_id", "originator_version", "topic", "state"),
    **{table.name: ("stream", *table.columns) for table in STREAM_TABLES if not table.cache},
}

CACHES_VERSION = sha256(repr((INDEX_VERSION, [table for table in STREAM_TABLES if table.cache])).encode()).hexdigest()


def _to_format_2(cursor: Cursor) -> None:
    cursor.execute("DROP TABLE IF EXISTS search_positions")


def _to_format_3(cursor: Cursor) -> None:
    """It is not known which uploads a seat made as a GM, so all count as such."""
    for table in ("concerns", "sentences"):
        cursor.execute(f"DROP TABLE IF EXISTS {table}")
    cursor.execute("UPDATE uploads SET seat = seat || '/gm' WHERE seat <> ''")


# The first turns a format-1 database into format 2, and so on. Each runs once any new tables are made.
MIGRATIONS: list[Callable[[Cursor], None]] = [_to_format_2, _to_format_3]


def current_format() -> int:
    return len(MIGRATIONS) + 1


def is_current(settings: dict[str, str], tables: set[str]) -> bool:
    """Whether a store with these settings and tables needs nothing done to it."""
    versions = settings.get("format"), settings.get("caches")
    return versions == (str(current_format()), CACHES_VERSION) and tables >= {table.name for table in STREAM_TABLES}


def require_known(found: int, name: str) -> None:
    if found > current_format():
        raise newer_format(f"The store {name}")


def not_a_store(name: str) -> Refusal:
    return Refusal("not_a_store", f"{name} is not a Storyfold store, so it was left alone. Choose another with --db.")


def columns_of(table: StreamTable) -> str:
    return ", ".join([f"stream TEXT NOT NULL {OF_A_STREAM}", *map(" ".join, table.columns.items())])


def upgrade(cursor: Cursor, found: int | None, create: Callable[[StreamTable], str]) -> None:
    """Bring a store of the format found, or a new one, up to date. Caches make sense only together, so all go."""
    for table in STREAM_TABLES:
        if table.cache:
            cursor.execute(f"DROP TABLE IF EXISTS {table.name}")
        cursor.execute(create(table))
    for migration in MIGRATIONS[found - 1 :] if found else ():
        migration(cursor)
    put_setting(cursor, "format", str(current_format()))
    put_setting(cursor, "caches", CACHES_VERSION)


def put_setting(cursor: Cursor, name: str, value: str) -> None:
    put = "INSERT INTO storyfold VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
    cursor.execute(put, (name, value))
