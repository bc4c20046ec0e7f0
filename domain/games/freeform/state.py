"""The design that the GM gave the sheet, and what each character has written on it."""

from typing import Literal, NamedTuple

from domain.campaign import Campaign
from domain.dice.terms import Term
from domain.wording import Words

Kind = Literal["number", "track", "list", "text"]
Outcome = Literal["success", "mixed", "failure"]

COUNTED: tuple[Kind, ...] = ("number", "track")
STAT = "stat"  # In a formula: whichever of the sheet's numbers the roller picks.


class Field(NamedTuple):
    name: Words
    kind: Kind
    start: int = 0
    maximum: int = 0  # A track's, for each character who has none of their own.


class Part(NamedTuple):
    """One term of a formula. With a `field`, the sheet gives its number, or its count of dice."""

    term: Term
    field: str | None = None
    label: Words | None = None


class Band(NamedTuple):
    name: Words
    least: int | None  # With none, it takes every total that the others leave.
    outcome: Outcome | None


class Roll(NamedTuple):
    name: Words
    formula: tuple[Part, ...]
    bands: tuple[Band, ...]  # As the GM listed them.

    @property
    def takes_stat(self) -> bool:
        return any(part.field == STAT for part in self.formula)

    def ranked(self) -> list[int]:
        """The places of its bands, from the highest down."""
        leasts = [band.least for band in self.bands]
        return sorted(range(len(leasts)), key=lambda place: (leasts[place] is None, -(leasts[place] or 0)))

    def band_of(self, total: int) -> int | None:
        """F5: the place of the highest band that a total reaches."""
        return next((n for n in self.ranked() if (least := self.bands[n].least) is None or total >= least), None)


class Design(NamedTuple):
    fields: dict[str, Field]  # In the sheet's order.
    put_away: dict[str, Field]
    rolls: dict[str, Roll]


class Value(NamedTuple):
    """F2: it has room for every kind of field, so that a field can change its kind, and change back."""

    number: int
    items: dict[str, Words]
    text: Words | None = None
    maximum: int | None = None


class Sheet(NamedTuple):
    fields: dict[str, Field]  # The design's. The dead and the retired keep those that they left with.
    values: dict[str, Value]  # With those of the fields that were put away.

    def maximum(self, field: str) -> int:
        return self.values[field].maximum or self.fields[field].maximum


class Play(NamedTuple):
    design: Design
    sheets: dict[str, Sheet]

    def with_sheet(self, character: str, sheet: Sheet) -> "Play":
        return Play(self.design, self.sheets | {character: sheet})


State = Campaign[Play]
