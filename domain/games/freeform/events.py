"""What can happen in Freeform. Names and fields are a file format: see docs/client/formats.md."""

from typing import Any

from domain.dice.events import FormulaThrown
from domain.dice.terms import Term
from domain.games.freeform.commands import BandDesign
from domain.games.freeform.state import Kind, Outcome
from domain.table import events as table
from domain.text import Emptied, Id, Line, Name
from domain.vocabulary import DiceEvent, Model, StoryEvent


class FieldWritten(Model):
    id: Id
    name: Name | None = None
    kind: Kind
    start: int
    maximum: int | None = None


class PartWritten(Model):
    """It names a field by its id, so that a formula follows a field that is renamed."""

    term: Term
    field: Id | None = None


class RollWritten(Model):
    id: Id
    name: Name | None = None
    formula: tuple[PartWritten, ...] | None = None
    bands: tuple[BandDesign, ...] | None = None


class SheetDesigned(StoryEvent):
    """Words that stay as they were are left out, so that no copy of them escapes a retraction."""

    type = "sheet_designed"
    fields: tuple[FieldWritten, ...]
    rolls: tuple[RollWritten, ...]

    def result(self) -> dict[str, Any]:
        return {"fields": [field.id for field in self.fields], "rolls": [roll.id for roll in self.rolls]}


class ItemWritten(Model):
    id: Id
    text: Line


class ValueWritten(Model):
    field: Id
    number: int | None = None  # Only a new character's is a total.
    change: int | None = None
    maximum: int | None = None
    text: Line | Emptied | None = None
    add: tuple[ItemWritten, ...] | None = None
    remove: tuple[Id, ...] | None = None


class CharacterCreated(table.CharacterCreated):
    values: tuple[ValueWritten, ...]


class SheetChanged(StoryEvent):
    type = "sheet_changed"
    own_words = ("reason",)
    character: Id
    changes: tuple[ValueWritten, ...]
    reason: Line


class RollMade(FormulaThrown, DiceEvent):
    type = "roll_made"
    own_words = ("goal",)
    character: Id
    roll: Id
    goal: Line | None = None
    stat: Id | None = None
    band: int | None = None  # Its place among the roll's bands as they then were.
    outcome: Outcome | None = None

    def result(self) -> dict[str, Any]:
        return super().result() | ({"outcome": self.outcome} if self.outcome else {})


class CharacterDied(table.CharacterDied):
    own_words = ("how",)
    how: Line | None = None


FreeformEvent = SheetDesigned | CharacterCreated | SheetChanged | RollMade | CharacterDied
