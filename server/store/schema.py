"""The tables, the format's version, and the way from one version to the next. See docs/formats.md."""

from collections.abc import Callable

from domain.refusal import Refusal
from server.store.database import Cursor
from server.store.records import newer_format

# The first turns a format-1 database into format 2, and so on. Each runs in the transaction that notes it.
MIGRATIONS: list[Callable[[Cursor], None]] = []

# Rows belong to a stream, and go with it. So a server that has not yet heard of a deletion cannot write one back.
OF_A_STREAM = "REFERENCES campaigns (stream) ON DELETE CASCADE"

TRUTH = (
    "CREATE TABLE IF NOT EXISTS storyfold (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    # A campaign has no id until it is whole, which makes an import all or nothing without one long transaction.
    """CREATE TABLE IF NOT EXISTS campaigns (
        stream TEXT PRIMARY KEY, id TEXT UNIQUE, name TEXT, game TEXT NOT NULL, added TEXT NOT NULL)""",
    "CREATE TABLE IF NOT EXISTS deleted_campaigns (id TEXT PRIMARY KEY)",
)

BACKED_UP = {
    "storyfold": ("name", "value"),
    "campaigns": ("stream", "id", "name", "game", "added"),
    "deleted_campaigns": ("id",),
    "stored_events": ("originator_id", "originator_version", "topic", "state"),
}

CACHES = (
    f"""CREATE TABLE IF NOT EXISTS snapshots (
        stream TEXT NOT NULL {OF_A_STREAM}, seq BIGINT NOT NULL, refolded INTEGER NOT NULL,
        shape TEXT NOT NULL, line TEXT NOT NULL, state BYTEA NOT NULL, PRIMARY KEY (stream, seq, refolded))""",
    f"""CREATE TABLE IF NOT EXISTS search_positions (
        stream TEXT PRIMARY KEY {OF_A_STREAM}, seq BIGINT NOT NULL, worded BIGINT NOT NULL)""",
)

SEARCH_COLUMNS = f"""stream TEXT NOT NULL {OF_A_STREAM}, action BIGINT NOT NULL, audience TEXT NOT NULL,
    scene TEXT, text TEXT NOT NULL, tokens TEXT NOT NULL, UNIQUE (stream, action, audience)"""


def current_format() -> int:
    return len(MIGRATIONS) + 1


def require_known(found: int, name: str) -> None:
    if found > current_format():
        raise newer_format(f"The store {name}")


def not_a_store(name: str) -> Refusal:
    return Refusal("not_a_store", f"{name} is not a Storyfold store, so it was left alone. Choose another with --db.")


def migrate(cursor: Cursor, found: int | None) -> None:
    """Bring a store of the format found, or a new one, to the current format."""
    for migration in MIGRATIONS[found - 1 :] if found else ():
        migration(cursor)
    cursor.execute(
        "INSERT INTO storyfold VALUES ('format', ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        (str(current_format()),),
    )
