"""One command makes one action: the unit that is stored, pushed and struck."""

from typing import Any, Generic, NamedTuple

from domain.campaign import Campaign, Play
from domain.dice.events import TableRolled
from domain.turn import Draw, Turn, loaded_dice
from domain.vocabulary import DiceEvent, Event, StoryEvent
from domain.wording import Source, Words


class Action(NamedTuple):
    number: int  # The seq of its first event.
    at: str  # UTC, in ISO 8601.
    seat: str | None  # None for the host, and for a safety pause.
    command_id: str | None
    command: dict[str, Any]  # Left as JSON, because only an undo ever reads it again.
    events: tuple[Event, ...]

    @property
    def seq(self) -> int:
        """The seq of its last event."""
        return self.number + len(self.events) - 1

    @property
    def in_story(self) -> bool:
        return isinstance(self.events[0], StoryEvent)

    @property
    def is_roll(self) -> bool:
        return any(isinstance(event, DiceEvent) for event in self.events)

    @property
    def quiet(self) -> bool:
        return self.events[0].quiet

    def words_at(self, source: Source) -> Words:
        """Text that this action wrote, or quoted."""
        said = (words for event in self.events for _, words in event.words(self.number))
        return next(words for words in said if source.holds(words))

    def turn(self) -> Turn:
        """For deciding its command again: the faces that it rolled, and the text that it quoted or drew."""
        faces = [face for event in self.events if isinstance(event, DiceEvent) for face in event.all_faces()]
        return Turn(
            self.number, self.seat, loaded_dice(faces), str, lambda source: self.words_at(source).text, self._drawn
        )

    def _drawn(self, *table: object) -> Draw:
        return next(event.draw() for event in self.events if isinstance(event, TableRolled))

    def result(self) -> dict[str, Any]:
        return next((result for event in self.events if (result := event.result())), {})


class Step(NamedTuple, Generic[Play]):
    """An action, with the campaign on either side of it."""

    before: Campaign[Play]
    action: Action
    after: Campaign[Play]
