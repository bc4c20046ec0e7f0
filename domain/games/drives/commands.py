"""What can be asked in Drives. The docstrings are published in the JSON Schema."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from domain.dice.commands import Faces
from domain.text import Id, Line, Name, Text
from domain.vocabulary import Model, StoryCommand

# The limit keeps the exact odds cheap. A sheet starts with two abilities at most, and gains them one by one.
Pertaining = Annotated[tuple[Id, ...], Field(max_length=100)]


class Rival(Model):
    """A character who is the opposition, and what pertains on that side."""

    character: Id
    abilities: Pertaining
    drives: Pertaining


class CreateCharacter(StoryCommand):
    """Enter the open scene with a drive, an ability, and at most one more of either. Only a GM may name a seat."""

    who = "player"
    type: Literal["create_character"] = "create_character"
    name: Name
    drives: Annotated[tuple[Line, ...], Field(max_length=20)]
    abilities: Annotated[tuple[Name, ...], Field(max_length=20)]
    entrance: Text | None = None
    seat: Id | None = None


class VeteranDrive(Model):
    text: Line
    accomplished: bool = False  # It has yet to be renewed.


class EnterVeteran(StoryCommand):
    """Enter a character from before the campaign moved here, as they stand today. It needs no scene."""

    type: Literal["enter_veteran"] = "enter_veteran"
    name: Name
    drives: Annotated[tuple[VeteranDrive, ...], Field(min_length=1, max_length=20)]
    abilities: Annotated[tuple[Name, ...], Field(min_length=1, max_length=100)]
    seat: Id | None = None


class OpenConflict(StoryCommand):
    """Name a goal, and the abilities and drives that seem to pertain."""

    who = "owner"
    type: Literal["open_conflict"] = "open_conflict"
    character: Id
    goal: Line
    abilities: Pertaining
    drives: Pertaining


class Oppose(StoryCommand):
    """Set a goal against it, with `dice` and `target` or a `rival`. `abilities` and `drives` replace the opener's."""

    type: Literal["oppose"] = "oppose"
    conflict: Id
    goal: Line
    dice: Annotated[int, Field(ge=1, le=20)] | None = None
    target: Annotated[int, Field(ge=2, le=6)] | None = None
    rival: Rival | None = None
    abilities: Pertaining | None = None
    drives: Pertaining | None = None
    npc: Id | None = None  # Who the dice stand for. The table hears the name, even if the page is hidden.

    @model_validator(mode="after")
    def _has_one_force(self) -> Self:
        if not (self.dice is None) == (self.target is None) == (self.rival is not None):
            raise ValueError("Oppose with either dice and a target, or a rival.")
        if self.rival and self.npc:
            raise ValueError("Oppose with a rival or an NPC, not both.")
        return self


class CallOffConflict(StoryCommand):
    """Call a conflict off before the dice fall."""

    who = "owner"
    type: Literal["call_off_conflict"] = "call_off_conflict"
    conflict: Id


class RollConflict(StoryCommand):
    """Roll both sides' dice. With the option `typed_dice`, give both sides' faces instead."""

    who = "owner"
    type: Literal["roll_conflict"] = "roll_conflict"
    conflict: Id
    faces: Faces | None = None
    opposing_faces: Faces | None = None

    @model_validator(mode="after")
    def _has_both_sides_or_neither(self) -> Self:
        if (self.faces is None) != (self.opposing_faces is None):
            raise ValueError("Give faces and opposing_faces together, with [] for a side that has no dice.")
        return self


class CancelSuccesses(StoryCommand):
    """Take this many successes, perhaps none, from both sides. The opener chooses first."""

    who = "owner"
    type: Literal["cancel_successes"] = "cancel_successes"
    conflict: Id
    count: Annotated[int, Field(ge=0, le=1_000)]


class NarrateConflict(StoryCommand):
    """Tell how a finished conflict went, once. A rival's player names their `character`."""

    who = "owner"
    type: Literal["narrate_conflict"] = "narrate_conflict"
    conflict: Id
    text: Text
    character: Id | None = None


class AdjustDrive(StoryCommand):
    """Reword one drive, after a scene with a conflict that was not a tie."""

    who = "owner"
    type: Literal["adjust_drive"] = "adjust_drive"
    character: Id
    drive: Id
    text: Line


class KeepDrives(StoryCommand):
    """Decline the chance to reword a drive."""

    who = "owner"
    type: Literal["keep_drives"] = "keep_drives"
    character: Id


class AccomplishDrive(StoryCommand):
    """Declare a drive accomplished. It stops counting at once."""

    type: Literal["accomplish_drive"] = "accomplish_drive"
    character: Id
    drive: Id
    how: Line | None = None


class RenewDrive(StoryCommand):
    """Write a new drive in place of an accomplished one, and if wished gain an ability."""

    who = "owner"
    type: Literal["renew_drive"] = "renew_drive"
    character: Id
    drive: Id
    text: Line
    ability: Name | None = None
