"""What a recap's sentences can draw on, and the seam through which a game supplies its own."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from domain.campaign import Campaign, Play
from domain.history.past import Past
from domain.pages.versions import words_at
from domain.wording import Source, Words, words_if
from projections.markup.parse import parse
from projections.markup.walk import plain_text
from projections.recap.beat import Beat
from projections.recap.phrases import cited, one_line


@dataclass(slots=True)
class Narrator(Generic[Play]):
    """It stands between two states: those round one action, or round a whole session."""

    before: Campaign[Play]
    after: Campaign[Play]
    now: Campaign[Play]
    action: int = 0
    session: int = 1
    told: Counter[Hashable] = field(default_factory=Counter)  # What has been said so far in this session.
    past: Past | None = None  # Where the text of pages is read from.

    def read(self, words: Words | None) -> str | None:
        """As they stand today. Retracted words are None, like words that were never typed."""
        if words is None or self.now.wording.is_retracted(words):
            return None
        return self.now.wording(words).strip()

    def text(self, source: Source | None) -> str | None:
        """A page's text or secret, without its Markdown."""
        text = self.read(words_at(self.past, source)) if source and self.past else None
        return plain_text(parse(text)) if text and source and source.markdown else text

    def said(self, text: str | None, field: str) -> str | None:
        """Words from this action's own events."""
        return self.read(words_if(text, self.action, field))

    def cite(self, words: Words | None, otherwise: str) -> str:
        text = self.read(words)
        return cited(text) if text else otherwise

    def name(self, who: str) -> str:
        """A character's or an NPC's, at the time. If that name was retracted, today's."""
        for campaign in (self.after, self.now):
            if name := self.read(campaign.known_as(who)):
                return one_line(name)
        return "Someone"

    def seat(self, seat: str) -> str:
        return one_line(self.read(self.now.table.seats[seat].name) or "Someone")

    def first(self, topic: Hashable) -> bool:
        """Whether this session has yet to mention something."""
        self.told[topic] += 1
        return self.told[topic] == 1

    def vary(self, topic: str, *phrasings: str) -> str:
        """Each in turn, so that none comes twice running, from a start that differs with the session."""
        self.told[topic] += 1
        return phrasings[(self.told[topic] + self.session - 2) % len(phrasings)]


class LooseEnd(NamedTuple):
    text: str
    action: int | None = None


class Storytelling(NamedTuple):
    """A game's part in recaps. What it leaves out is made from the timeline's sentences and the sheet's lines."""

    # For an action that has one of the game's events.
    beat: Callable[[Narrator[Any], tuple[Any, ...]], Beat | None] | None = None
    # How a character's sheet changed, given a count of their milestones: clauses such as "is hurt twice".
    changes: Callable[[Narrator[Any], str, Counter[str]], Iterable[str]] | None = None
    loose_ends: Callable[[Narrator[Any], str], Iterable[LooseEnd]] = lambda narrator, character: ()
    gauge: str | None = None  # The part of a sheet, a number, that an arc charts.
