"""How far each seat has read. Reading is no event, so the marks are in backups, and in no archive or fork."""

from typing import NamedTuple

from server.store.batches import taking_turns
from server.store.log import Log


class Marks(NamedTuple):
    read: int = 0  # The last action that the seat has had on a screen.
    dismissed: int = 0  # Whispers and `@names` up to this action no longer wait on it.


def marks_of(log: Log, seat: str) -> Marks:
    rows = log.database.read("SELECT seen, dismissed FROM read_marks WHERE stream = ? AND seat = ?", log.stream, seat)
    return Marks(rows[0]["seen"], rows[0]["dismissed"]) if rows else Marks()


def advance(log: Log, seat: str, to: Marks) -> Marks:
    """A mark never goes back, whichever of a seat's devices speaks last. It is a `Conflict` if the campaign is gone."""
    if (known := marks_of(log, seat)) == Marks(*map(max, known, to)):
        return known
    with taking_turns(), log.database.campaign_locked(log.stream) as cursor:
        add = "INSERT INTO read_marks (stream, seat, seen, dismissed) VALUES (?, ?, 0, 0) ON CONFLICT DO NOTHING"
        cursor.execute(add, (log.stream, seat))
        for column, action in (("seen", to.read), ("dismissed", to.dismissed)):
            move = f"UPDATE read_marks SET {column} = ? WHERE stream = ? AND seat = ? AND {column} < ?"
            cursor.execute(move, (action, log.stream, seat, action))
    return marks_of(log, seat)
