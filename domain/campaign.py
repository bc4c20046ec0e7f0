"""Everything that the rules know: the fold of a campaign's standing actions."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from domain.direction import isolated
from domain.history.state import History
from domain.table.state import Story, Table
from domain.wording import Wording

Play = TypeVar("Play")


@dataclass(frozen=True, slots=True)
class Campaign(Generic[Play]):
    """Immutable, dictionaries included: a change makes a new campaign that shares the rest with the old."""

    play: Play  # The game's own state.
    story: Story
    table: Table
    wording: Wording
    history: History

    def with_play(self, play: Play) -> "Campaign[Play]":
        return Campaign(play, self.story, self.table, self.wording, self.history)

    def with_story(self, story: Story) -> "Campaign[Play]":
        return Campaign(self.play, story, self.table, self.wording, self.history)

    def name_of(self, character: str) -> str:
        """Ready to stand in a refusal or a hint."""
        return isolated(self.wording(self.story.characters[character].name))
