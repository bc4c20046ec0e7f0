"""What can be asked in Freeform. The docstrings are published in the JSON Schema."""

import re
from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field

from domain.dice.commands import Faces
from domain.dice.terms import LARGEST_NUMBER, MOST_DICE
from domain.games.freeform.state import Kind, Outcome
from domain.old_formats.notation import OldNotation, in_old_notation
from domain.text import Emptied, Id, Line, Name
from domain.vocabulary import Model, StoryCommand
from domain.wording import RETRACTED

MOST_FIELDS = 60
MOST_CHOICES = 4

Amount = Annotated[int, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
Maximum = Annotated[int, Field(ge=1, le=LARGEST_NUMBER)]
Items = Annotated[tuple[Line, ...], Field(max_length=100)]
Count = Annotated[int, Field(ge=1, le=MOST_DICE)]
Place = Annotated[int, Field(ge=0, lt=MOST_FIELDS)]  # In a list, from 0.
BareDice = Annotated[str, Field(max_length=30, pattern=r"^[0-9A-Za-z%!<>= ]*$")]  # With no label, so with no words.
Chosen = Annotated[tuple[Place | None, ...], Field(max_length=MOST_CHOICES)]


class FieldDesign(Model):
    """A part of the sheet. With an `id` it is one that the sheet has or once had.

    It then keeps its `name`, `group`, `shared` and `turning_point`, unless they are given.
    """

    id: Id | None = None
    name: Name | None = None
    kind: Kind
    start: Amount = 0
    maximum: Maximum | None = None
    group: Name | Emptied | None = None
    shared: bool | None = None
    turning_point: bool | None = None


class BandDesign(Model):
    """A result, which needs a total of `least`, a `face` on `times` dice, and a total that `beats` so many dice.

    Each condition is optional. Results with `face` or `beats` are tried first, in order, and then the highest `least`.
    """

    name: Name
    least: Amount | None = None
    outcome: Outcome | None = None
    face: Amount | None = None
    times: Count | None = None
    beats: Count | None = None
    critical: bool | None = None


class ChoiceDesign(Model):
    """Something that is settled before the dice fall, and recorded with them."""

    name: Name
    options: Annotated[tuple[Name, ...], Field(min_length=1, max_length=12)]


class RollDesign(Model):
    """A named roll. With an `id` it is one that the sheet has, and keeps whatever is not given.

    `stats` has the places in `fields`, from 0, of the numbers that the roller may pick. `empty` is thrown in place of
    a pool with no dice, and `against` are dice to beat. With a `difficulty`, each result's `least` counts from that.
    """

    id: Id | None = None
    name: Name | None = None
    formula: Annotated[str, Field(max_length=500, pattern=r"^[^\u0000]*$")] | None = None
    bands: Annotated[tuple[BandDesign, ...], Field(max_length=12)] | None = None
    stats: Annotated[tuple[Place, ...], Field(max_length=MOST_FIELDS)] | None = None
    empty: BareDice | None = None
    cap: Amount | Emptied | None = None
    difficulty: Amount | Emptied | None = None
    against: BareDice | None = None
    critical_match: bool | None = None
    choices: Annotated[tuple[ChoiceDesign, ...], Field(max_length=MOST_CHOICES)] | None = None


class DesignSheet(StoryCommand):
    """List the sheet's fields and rolls, in order. A field that is left out is put away, with all its values."""

    repeats_names = "fields"
    upcasters = (in_old_notation,)

    type: Literal["design_sheet"] = "design_sheet"
    old_notation: OldNotation = None
    fields: Annotated[tuple[FieldDesign, ...], Field(max_length=MOST_FIELDS)]
    rolls: Annotated[tuple[RollDesign, ...], Field(max_length=40)] = ()
    title: Name | Emptied | None = None
    about: Line | Emptied | None = None
    credit: Line | Emptied | None = None
    shared_name: Name | None = None

    def without_parts(self, fields: Collection[str], earlier: Collection[str]) -> Self:
        """A formula repeats the names of fields, and holds its labels."""
        names = [field.name for n, field in enumerate(self.fields) if field.name and f"fields.{n}.name" in fields]
        gone = sorted({*names, *earlier} - {RETRACTED}, key=len, reverse=True)
        spelt = (r"\s+".join(map(re.escape, name.split())) for name in gone)
        named = re.compile(rf"(?<!\w)({'|'.join(spelt) or '(?!)'})(?!\w)", re.IGNORECASE)

        def scrubbed(n: int, formula: str) -> str:
            if any(field.startswith(f"rolls.{n}.formula.") for field in fields):
                formula = re.sub(r"\[([^][]|\[[^][]*\])*\]", f"[{RETRACTED}]", formula)
            return named.sub(RETRACTED, formula)

        rolls = (
            roll.model_copy(update={"formula": roll.formula and scrubbed(n, roll.formula)})
            for n, roll in enumerate(self.rolls)
        )
        return self.model_copy(update={"rolls": tuple(rolls)})


class FirstValue(Model):
    """What a new character has in one field, in place of its start."""

    field: Id
    number: Amount | None = None
    maximum: Maximum | None = None
    text: Line | None = None
    add: Items = ()


class FieldChange(Model):
    """A number or a track takes a `change`, a track a `maximum`, a text a `text`, and a list `add` and `remove`."""

    field: Id
    change: Amount | None = None
    maximum: Maximum | None = None
    text: Line | Emptied | None = None
    add: Items = ()
    remove: Annotated[tuple[Id, ...], Field(max_length=200)] = ()


FirstValues = Annotated[tuple[FirstValue, ...], Field(max_length=MOST_FIELDS)]


class CreateCharacter(StoryCommand):
    """Make a character. A field that `values` leaves out is as the design starts it. Only a GM may name a seat."""

    who = "player"
    type: Literal["create_character"] = "create_character"
    name: Name
    values: FirstValues = ()
    seat: Id | None = None


class EnterVeteran(StoryCommand):
    """Enter a character from before the campaign moved here, as they stand today."""

    type: Literal["enter_veteran"] = "enter_veteran"
    name: Name
    values: FirstValues = ()
    seat: Id | None = None


class ChangeSheet(StoryCommand):
    """Change some fields of one character's sheet, and if wished say why."""

    who = "owner"
    type: Literal["change_sheet"] = "change_sheet"
    character: Id
    changes: Annotated[tuple[FieldChange, ...], Field(max_length=MOST_FIELDS)]
    reason: Line | None = None


class ChangeSharedSheet(StoryCommand):
    """Change some fields of the sheet that the whole table shares."""

    who = "player"
    type: Literal["change_shared_sheet"] = "change_shared_sheet"
    changes: Annotated[tuple[FieldChange, ...], Field(max_length=MOST_FIELDS)]
    reason: Line | None = None


class _Attempting(StoryCommand):
    who = "owner"
    character: Id
    roll: Id
    goal: Line | None = None
    stat: Id | None = None
    modifier: Amount = 0
    difficulty: Amount | None = None
    choices: Chosen | None = None


class MakeRoll(_Attempting):
    """Throw one of the sheet's rolls. `stat` is the number that the roller picks, if its formula asks for one.

    `choices` has, for each of the roll's choices in turn, the place of an option, from 0, or null.
    """

    type: Literal["make_roll"] = "make_roll"
    faces: Faces | None = None


class CallRoll(_Attempting):
    """Put a roll on the table, with the same terms as `make_roll`. Its `id` is the `call` that later commands name."""

    type: Literal["call_roll"] = "call_roll"


class SetTerms(StoryCommand):
    """Change the terms of a roll on the table. Those that are not given stay."""

    who = "owner"
    type: Literal["set_terms"] = "set_terms"
    call: Id
    stat: Id | None = None
    modifier: Amount | None = None
    difficulty: Amount | None = None
    choices: Chosen | None = None


class OfferHelp(StoryCommand):
    """Add one die to another character's pool or, if the roll has no pool, one to its total."""

    who = "owner"
    type: Literal["offer_help"] = "offer_help"
    call: Id
    character: Id


class WithdrawHelp(StoryCommand):
    """Take back an offer of help."""

    who = "owner"
    type: Literal["withdraw_help"] = "withdraw_help"
    call: Id
    character: Id


class CancelRoll(StoryCommand):
    """Take a roll off the table, unthrown."""

    who = "owner"
    type: Literal["cancel_roll"] = "cancel_roll"
    call: Id


class RollDice(StoryCommand):
    """Throw a roll that is on the table."""

    who = "owner"
    type: Literal["roll_dice"] = "roll_dice"
    call: Id
    faces: Faces | None = None


class RecordDeath(StoryCommand):
    """Say that a character has died."""

    who = "owner"
    type: Literal["record_death"] = "record_death"
    character: Id
    how: Line | None = None
