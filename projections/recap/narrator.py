"""What a recap's sentences can draw on, and the seam through which a game supplies its own."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from domain.action import Step
from domain.campaign import Campaign, Play
from domain.direction import isolated
from domain.history.past import Past, words_at
from domain.table.events import CharacterCreated
from domain.turn import origin_of
from domain.wording import Source, Words
from projections.markup.parse import parse, unlinked
from projections.prose import one_line
from projections.recap.beat import Beat
from projections.recap.document import Portrait
from projections.recap.phrases import bare, cited
from projections.visibility import Visibility


@dataclass(slots=True)
class Narrator(Generic[Play]):
    """It stands between two states: those round a whole session, or round each of its actions in turn."""

    before: Campaign[Play]
    after: Campaign[Play]
    seen: Visibility  # Of the campaign as it is now.
    past: Past  # Where the text of pages is read from.
    leaves_out: Callable[[int], bool]
    gist: Callable[[Source], str]  # How a page's text begins.
    session: int
    action: int = 0
    told: Counter[Hashable] = field(default_factory=Counter)  # What has been said so far in this session.
    debuts: dict[str, Campaign[Play]] = field(default_factory=dict)
    sources: set[int] = field(default_factory=set)  # This action, and those whose words have been read for it.

    def turn_to(self, step: Step[Play]) -> None:
        self.before, action, self.after = step
        self.action, self.sources = action.number, {action.number}

    @property
    def now(self) -> Campaign[Play]:
        return self.seen.campaign

    def read(self, words: Words | None) -> str | None:
        """As they stand today. Words that were retracted, or left out of the recaps, are None."""
        if words and self.leaves_out(words.action) and not self._made_a_character(words.action):
            return None
        return self.read_even_if_left_out(words)

    def read_even_if_left_out(self, words: Words | None) -> str | None:
        wording = self.seen.campaign.wording
        if words is None or (words.action in wording.amended and wording.is_retracted(words)):
            return None
        self.sources.add(words.action)
        return bare(wording(words)).strip()

    def linked(self, words: Words | None) -> str | None:
        """Words that may have links to pages."""
        text = self.read(words)
        return text and unlinked(text)

    def text(self, source: Source | None) -> str | None:
        """A page's text or secret, without its Markdown."""
        text = self.read(words_at(self.past, source)) if source else None
        return bare(parse(text).plain) if text and source and source.markdown else text

    def picture(self, image: Words | None, alt: Words | None, otherwise: str) -> Portrait | None:
        id = self.read(image)
        return {"id": id, "alt": self.read(alt) or bare(otherwise)} if id else None

    def said(self, text: str | None, field: str) -> str | None:
        """Words from this action's own events."""
        return None if text is None else self.read(Words(text, self.action, field))

    def cite(self, words: Words | None, otherwise: str) -> str:
        text = self.read(words)
        return cited(text) if text else otherwise

    def name(self, who: str) -> str:
        """A character's or an NPC's, at the time. If that name was retracted, today's."""
        read = self.read_even_if_left_out
        return isolated(one_line(read(self.after.known_as(who)) or read(self.now.known_as(who)) or "Someone"))

    def label(self, label: Words | str) -> str | None:
        """Of a line on a sheet, which in some games is the GM's to name."""
        text = self.read_even_if_left_out(label) if isinstance(label, Words) else label
        return text and isolated(one_line(text))

    def seat(self, seat: str) -> str:
        return isolated(one_line(self.read(self.now.table.seats[seat].name) or "Someone"))

    def as_made(self, who: str) -> Campaign[Play]:
        """The campaign just after a character was made. What they came with is no change in them."""
        return self.debuts.get(who, self.after)

    def is_veteran(self, who: str) -> bool:
        made = self.past.action(origin_of(who) or 0)
        return made is not None and any(isinstance(each, CharacterCreated) and each.veteran for each in made.events)

    def first(self, topic: Hashable) -> bool:
        """Whether this session has yet to mention something."""
        self.told[topic] += 1
        return self.told[topic] == 1

    def vary(self, topic: str, *phrasings: str) -> str:
        """Each in turn, so that none comes twice running, from a start that differs with the session."""
        self.told[topic] = count = self.told[topic] + 1
        return phrasings[(count + self.session - 2) % len(phrasings)]

    def _made_a_character(self, action: int) -> bool:
        """To leave out someone's introduction does not take away the sheet that they came with."""
        return any(origin_of(who) == action for who in self.now.story.characters)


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
    gauges: Callable[[Any], Iterable[str]] = lambda sheet: ()  # The parts of a sheet, numbers, that an arc charts.
    shared_ends: Callable[[Narrator[Any]], Iterable[LooseEnd]] = lambda narrator: ()  # Those of no one character.
