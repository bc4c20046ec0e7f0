"""What a recap makes of one action, or of the several actions that are one roll."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from projections.markup.parse import parse
from projections.markup.tree import Tree
from projections.markup.walk import plain_text
from projections.prose import joined
from projections.recap.document import Passage, Portrait, Tone
from projections.recap.phrases import bare, excerpt

SECRET = "GM only"
KEPT = 2_000  # Characters. Of longer words a beat keeps only this much, and reads the rest from the log when asked.


class Weight(IntEnum):
    """How much a beat matters to someone who was not there."""

    COLOUR = 0
    ATTEMPT = 1
    NEWS = 2  # An injury, a defeat. It leads only a recap that has nothing greater.
    TURN = 3  # A sacrifice, a revelation. From here up, a beat is a turning point.
    CHANGE = 4
    PERIL = 5
    DEATH = 6


class Luck(NamedTuple):
    """One character's successes in one roll, and what the odds gave."""

    character: str
    successes: int
    expected: float
    variance: float


@dataclass(slots=True)
class Beat:
    text: str = ""
    who: tuple[str, ...] = ()  # The characters and NPCs in it, the chief one first.
    lead: str | None = None
    note: str | None = None
    quote: str | None = None
    coda: str | None = None
    tone: Tone | None = None
    # The roll or conflict that it is part of. Beats that share one are joined, where the first with a text stands.
    subject: str | None = None
    weight: Weight = Weight.COLOUR
    headline: str | None = None  # The beat in a few words, in place of any that its subject had.
    subhead: str | None = None
    milestone: str | None = None  # A step in the chief character's arc: "upheld", "betrayed".
    routine: bool = False  # Counted, and kept for the arc, but too slight for its scene.
    luck: tuple[Luck, ...] = ()
    supersedes: bool = False  # It tells all that the earlier beats of its subject told.
    # A game leaves the rest alone.
    action: int = 0
    pinned: bool = False
    left_out: bool = False
    verbatim: bool = False  # The text is all someone's own words, so any sentence of it can be quoted alone.
    markdown: bool = False
    image: Portrait | None = None
    dice: int | None = None  # The action in which they fell.
    drew_on: Set[int] = frozenset()  # Its actions, and those whose words it repeats.
    size: int = 0  # Of its text and quote when whole, in bytes.
    whole_text: Callable[[], str] | None = None
    whole_quote: Callable[[], str] | None = None

    def then(self, later: "Beat") -> "Beat":
        """The two as one, which is made by changing whichever has the text."""
        both = later if later.supersedes or not self.text else self
        both.pinned = self.pinned or later.pinned
        both.drew_on = self.drew_on | later.drew_on
        if later.supersedes:
            return both
        quoting = later if later.quote else self
        both.quote, both.whole_quote = quoting.quote, quoting.whole_quote
        both.who = tuple(dict.fromkeys(self.who + later.who)) if self.who and later.who else self.who or later.who
        both.note = self.note or later.note
        both.coda = joined(self.coda, later.coda) if self.coda else later.coda
        both.weight = max(self.weight, later.weight)
        both.headline = later.headline or self.headline
        both.milestone = later.milestone or self.milestone
        both.luck = self.luck + later.luck
        both.left_out = self.left_out or later.left_out
        both.dice = self.dice or later.dice
        both.size = self.size + later.size
        return both

    def abridge(self, again: Callable[[], "Beat | None"]) -> None:
        """Let go of long words, so that a session of any length fits in memory. `again` makes this beat anew."""
        if len(self.text) > KEPT:  # Markdown is read before it is cut, since half of a link would show its target.
            self.text, self.whole_text = self._plain(self.text)[:KEPT], lambda: (again() or self).text
        if self.quote and len(self.quote) > KEPT:
            self.quote, self.whole_quote = self.quote[:KEPT], lambda: (again() or self).quote or ""

    def own_words(self, share: float = 1) -> str:
        """What someone wrote here, as plain text: all of it, or a share from its start."""
        kept, whole = (self.text, self.whole_text) if self.verbatim else (self.quote or "", self.whole_quote)
        words = self._plain(whole() if whole else kept)
        return words[: round(len(words) * share)]

    def in_full(self) -> Passage:
        text = self.whole_text() if self.whole_text else self.text
        if self.markdown:
            tree = self._tree(text)
            passage = self._passage(bare(plain_text(tree)), self.lead)
            passage["tree"] = tree
        else:
            passage = self._passage(joined(text, self.coda) if self.coda and not self.quote else text, self.lead)
        if self.note:
            passage["note"] = self.note
        if self.quote:
            passage["quote"] = self.whole_quote() if self.whole_quote else self.quote
            if self.coda:
                passage["coda"] = self.coda
        if self.tone:
            passage["tone"] = self.tone
        if self.image:
            passage["image"] = self.image
        return passage

    def in_brief(self) -> Passage:
        if self.headline:
            return self._passage(joined(self.headline, self.subhead), None)
        return self._passage(excerpt(self.text if self.whole_text else self._plain(self.text)), self.lead)

    def _plain(self, text: str) -> str:
        return bare(plain_text(self._tree(text))) if self.markdown else text

    def _tree(self, text: str) -> Tree:
        return parse(text).whole_tree if self.tone == "secret" else parse(text).tree

    def _passage(self, text: str, lead: str | None) -> Passage:
        passage: Passage = {"lead": lead, "text": text} if lead else {"text": text}
        passage["action"] = self.action
        if self.pinned:
            passage["pinned"] = True
        return passage
