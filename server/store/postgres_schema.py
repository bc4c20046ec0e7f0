"""The store's tables, as PostgreSQL needs them."""

from server.store import schema
from server.store.database import Cursor

_PRESENCE = "CREATE UNLOGGED TABLE IF NOT EXISTS presence (server TEXT PRIMARY KEY, online JSON, told TIMESTAMPTZ)"
_FULL_TEXT = "CREATE INDEX search_text ON search_rows USING gin (array_to_tsvector(string_to_array(tokens, ' ')))"


def inspect(cursor: Cursor, name: str) -> tuple[dict[str, str], set[str]]:
    """The store's settings, and the names of its tables."""
    tables = {
        table for (table,) in cursor.execute("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
    }
    if "storyfold" not in tables and tables & {"stored_events", "campaigns", "snapshots"}:
        raise schema.not_a_store(name)
    settings = dict(cursor.execute("SELECT name, value FROM storyfold").fetchall()) if "storyfold" in tables else {}
    schema.require_known(int(settings.get("format", 0)), name)
    return settings, tables


def upgrade(cursor: Cursor, found: int | None) -> None:
    if found is None:
        cursor.execute(f"ALTER TABLE stored_events ADD FOREIGN KEY (originator_id) {schema.OF_A_STREAM}")
    schema.upgrade(cursor, found, _create)
    cursor.execute(_PRESENCE)
    cursor.execute(_FULL_TEXT)
    _keep_no_statistics_on_text(cursor)


def _create(table: schema.StreamTable) -> str:
    key = ", ".join(table.key)
    return f"CREATE TABLE IF NOT EXISTS {table.name} ({schema.columns_of(table)}, PRIMARY KEY (stream, {key}))"


def _keep_no_statistics_on_text(cursor: Cursor) -> None:
    """ANALYZE keeps samples of each column, which outlive their rows. Giving a column its own type drops them."""
    columns = [("stored_events", "state", "BYTEA"), ("campaigns", "name", "TEXT"), ("storyfold", "value", "TEXT")]
    for table, column, kind in columns:
        cursor.execute(f"ALTER TABLE {table} ALTER {column} TYPE {kind}, ALTER {column} SET STATISTICS 0")
    for each in schema.STREAM_TABLES:
        for column in (column for column, kind in each.columns.items() if kind.startswith(("TEXT", "BYTEA"))):
            cursor.execute(f"ALTER TABLE {each.name} ALTER {column} SET STATISTICS 0")
    cursor.execute("ALTER INDEX search_text ALTER 1 SET STATISTICS 0")
