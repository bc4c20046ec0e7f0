"""Who was at the table in one session, and whom they played that night."""

from collections import defaultdict
from typing import Any

from domain.action import Step
from domain.campaign import Campaign
from projections.recap.beat import Beat
from projections.visibility import Visibility


class Attendance:
    def __init__(self, start: Campaign[Any]) -> None:
        self.acted: set[str] = set()
        self.closing = start  # As the session ended, or as it stands if it is open.
        self._active: set[str] = set()
        self._played_by: defaultdict[str, set[str]] = defaultdict(set)

    def take(self, step: Step[Any], beat: Beat | None) -> None:
        """An action within the session."""
        _, action, after = step
        story = after.story
        if not self._active or story.characters is not self.closing.story.characters:
            self._active.update(story.active())
        self.closing = after
        if action.seat and action.seat not in self.acted and Visibility(after, "table").was_sent(action):
            self.acted.add(action.seat)
        if beat and beat.milestone != "joined":  # To make a character for someone else is not to play them.
            for who in beat.who:
                if character := story.characters.get(who):
                    self._played_by[who].add(character.seat)

    def played_by(self, seat: str) -> list[str]:
        """A character who did nothing counts for the seat that held them at the end."""
        return [
            who.id
            for who in self.closing.story.characters.values()
            if who.id in self._active and seat in (self._played_by.get(who.id) or {who.seat})
        ]
