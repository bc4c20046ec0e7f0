"""Erasing a stream: a deleted campaign's, or one that a killed process left half built."""

from server.store import schema
from server.store.batches import erasures, taking_turns
from server.store.database import Database
from server.store.log import TOMBSTONE

_EVENTS = schema.StreamTable(
    "stored_events", {"originator_version": "BIGINT"}, ("originator_version",), "state", cache=False
)


def condemn(database: Database, stream: str) -> None:
    """In one step, take a campaign out of sight and out of play. The tombstone makes any further append conflict."""
    with database.transaction(locking_the_log=True) as cursor:
        cursor.execute(
            "INSERT INTO deleted_campaigns SELECT id FROM campaigns WHERE stream = ? AND id IS NOT NULL", (stream,)
        )
        cursor.execute(
            """INSERT INTO stored_events (originator_id, originator_version, topic, state)
               SELECT stream, 1 + COALESCE(
                   (SELECT MAX(originator_version) FROM stored_events WHERE originator_id = stream), 0), ?, ?
               FROM campaigns WHERE stream = ? AND name IS NOT NULL""",
            (TOMBSTONE, b"", stream),
        )
        cursor.execute("UPDATE campaigns SET id = NULL, name = NULL WHERE stream = ?", (stream,))


def erase(database: Database, stream: str) -> None:
    """A condemned stream's rows, a batch at a time. The last batch takes the tombstone and the campaign with it."""
    for table in schema.STREAM_TABLES:
        for statement, parameters in erasures(database, table, stream):
            with taking_turns():
                database.write(statement, *parameters)
    for statement, parameters in erasures(database, _EVENTS, stream, "originator_id"):
        with taking_turns(), database.transaction(locking_the_log=True) as cursor:
            cursor.execute(statement, parameters)
            if not cursor.execute("SELECT 1 FROM stored_events WHERE originator_id = ? LIMIT 1", (stream,)).fetchall():
                cursor.execute("DELETE FROM campaigns WHERE stream = ?", (stream,))
                schema.put_setting(cursor, "scrub", stream)


def erase_leftovers(database: Database) -> None:
    """Every stream that is no campaign, and that no living process is building."""
    nameless = "SELECT stream FROM campaigns WHERE id IS NULL"
    for stream in (row["stream"] for row in database.read(nameless)):
        # Its builder may have finished between the first question and the second.
        if not database.is_held(stream) and database.read(f"{nameless} AND stream = ?", stream):
            condemn(database, stream)
            erase(database, stream)


def scrub(database: Database) -> bool:
    """Clear what erased rows left in the database's files. False if something is in the way, and it is still due."""
    for row in database.read("SELECT value FROM storyfold WHERE name = 'scrub'"):
        if not database.scrub():
            return False
        database.write("DELETE FROM storyfold WHERE name = 'scrub' AND value = ?", row["value"])
    return True
