"""What a recap makes of one action, or of the several actions that are one roll."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from projections.prose import joined
from projections.recap.document import Passage, Tone
from projections.recap.phrases import excerpt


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
    # A game leaves the rest alone.
    action: int = 0
    pinned: bool = False
    left_out: bool = False

    def then(self, later: "Beat") -> "Beat":
        return replace(
            self if self.text else later,
            who=tuple(dict.fromkeys(self.who + later.who)),
            note=self.note or later.note,
            quote=later.quote or self.quote,
            coda=joined(self.coda, later.coda) or None,
            weight=max(self.weight, later.weight),
            headline=later.headline or self.headline,
            milestone=later.milestone or self.milestone,
            luck=self.luck + later.luck,
            pinned=self.pinned or later.pinned,
            left_out=self.left_out or later.left_out,
        )

    def in_full(self) -> Passage:
        passage = self._passage(self.text if self.quote else joined(self.text, self.coda), self.lead)
        if self.note:
            passage["note"] = self.note
        if self.quote:
            passage["quote"] = self.quote
            if self.coda:
                passage["coda"] = self.coda
        if self.tone:
            passage["tone"] = self.tone
        return passage

    def in_brief(self) -> Passage:
        if self.headline:
            return self._passage(joined(self.headline, self.subhead), None)
        return self._passage(excerpt(self.text), self.lead)

    def _passage(self, text: str, lead: str | None) -> Passage:
        passage: Passage = {"lead": lead, "text": text} if lead else {"text": text}
        passage["action"] = self.action
        if self.pinned:
            passage["pinned"] = True
        return passage
