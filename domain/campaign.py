"""Everything that the rules know: the fold of a campaign's standing actions."""

from dataclasses import field, replace
from typing import Generic, TypeVar

from domain.direction import isolated
from domain.history.state import History
from domain.immutable import immutable
from domain.pages.state import Pages
from domain.table.state import Chapter, Clock, Story, Table
from domain.wording import Wording, Words

Play = TypeVar("Play")


@immutable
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

    def worded(self, wording: Wording) -> "Campaign[Play]":
        return Campaign(self.play, self.story, self.table, wording, self.history, self.pages)

    def retold_as(self, refolded: "Campaign[Play]") -> "Campaign[Play]":
        """After a revision: all that was folded again without the struck actions, and what no undo touches."""
        return replace(refolded, wording=self.wording, history=self.history)

    @property
    def secret_threads(self) -> dict[str, Words]:
        return {key: text for key, text in self.table.secret_threads.items() if key not in self.story.revealed}

    @property
    def secret_clocks(self) -> dict[str, Clock]:
        return {key: clock for key, clock in self.table.secret_clocks.items() if key not in self.story.revealed}

    def session_key(self, session: Chapter) -> int:
        """What a session's title, foreword and transcript are kept under: the action that first opened it."""
        return self.history.session_keys.get(session.opened_by, session.opened_by)

    def session_keyed(self, key: int) -> int | None:
        """The number of the session that has a key, if it stands."""
        numbered = enumerate(self.story.sessions, 1)
        return next((number for number, session in numbered if self.session_key(session) == key), None)

    def known_as(self, who: str) -> Words | None:
        """The name of a character, or of a page that the table has heard of."""
        character = self.story.characters.get(who)
        return character.name if character else self.pages.name_of(who)

    def name_of(self, character: str) -> str:
        """Ready to stand in a refusal or a hint."""
        return isolated(self.wording(self.story.characters[character].name))

    def name_of_seat(self, seat: str) -> str:
        return isolated(self.wording(self.table.seats[seat].name))
