"""The shape of the view in Freeform."""

from typing import NotRequired

from typing_extensions import TypedDict

from domain.games.freeform.state import Kind, Outcome
from projections.shapes import CharacterView, TableView


class ItemView(TypedDict):
    id: str
    text: str


class ValueView(TypedDict):
    """One field of a sheet, with what its kind holds."""

    name: str
    kind: Kind
    number: NotRequired[int]
    maximum: NotRequired[int]
    items: NotRequired[list[ItemView]]
    text: NotRequired[str]


class FreeformCharacter(CharacterView):
    fields: dict[str, ValueView]
    order: list[str]


class FieldView(TypedDict):
    id: str
    name: str
    kind: Kind
    start: int
    maximum: NotRequired[int]


class BandView(TypedDict):
    name: str
    least: NotRequired[int]
    outcome: NotRequired[Outcome]
    totals: str  # Such as "7 to 9".


class NamedRollView(TypedDict):
    id: str
    name: str
    formula: str
    bands: list[BandView]  # From the highest down.
    takes_stat: bool
    pool: bool  # Whether a modifier adds dice, and not to the total.


class DesignView(TypedDict):
    fields: list[FieldView]
    put_away: list[FieldView]
    rolls: list[NamedRollView]


class FreeformView(TableView):
    characters: dict[str, FreeformCharacter]
    design: DesignView
