"""Everything that the rules know: the fold of a campaign's standing actions."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from domain.direction import isolated
from domain.history.state import History
from domain.pages.state import Pages
from domain.table.state import Story, Table
from domain.wording import Wording, Words

Play = TypeVar("Play")


@dataclass(frozen=True, slots=True)
class Campaign(Generic[Play]):
    """Immutable, dictionaries included: a change makes a new campaign that shares the rest with the old."""

    play: Play  # The game's own state.
    story: Story
    table: Table
    wording: Wording
    history: History
    pages: Pages = field(default_factory=Pages)

    def with_play(self, play: Play) -> "Campaign[Play]":
        return Campaign(play, self.story, self.table, self.wording, self.history, self.pages)

    def with_story(self, story: Story) -> "Campaign[Play]":
        return Campaign(self.play, story, self.table, self.wording, self.history, self.pages)

    def with_pages(self, pages: Pages) -> "Campaign[Play]":
        return Campaign(self.play, self.story, self.table, self.wording, self.history, pages)

    def known_as(self, who: str) -> Words | None:
        """The name of a character, or of a page that the table has heard of."""
        character = self.story.characters.get(who)
        return character.name if character else self.pages.name_of(who)

    def name_of(self, character: str) -> str:
        """Ready to stand in a refusal or a hint."""
        return isolated(self.wording(self.story.characters[character].name))

    def name_of_seat(self, seat: str) -> str:
        return isolated(self.wording(self.table.seats[seat].name))
