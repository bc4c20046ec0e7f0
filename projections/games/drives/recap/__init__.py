"""Drives, as a recap tells it."""

from domain.games.drives import events as e
from domain.games.drives.state import Play
from projections.games.drives.recap import conflicts, sheets
from projections.recap.beat import Beat
from projections.recap.narrator import Narrator, Storytelling


def _beat(n: Narrator[Play], events: tuple[e.DrivesEvent, ...]) -> Beat | None:
    if isinstance(events[0], e.ConflictEvent):
        return conflicts.beat_of(n, events[0], events)
    return sheets.beat_of(n, events[0], events)


STORYTELLING = Storytelling(_beat, sheets.changes, sheets.loose_ends)
