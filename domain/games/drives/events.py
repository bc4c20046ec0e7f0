"""What can happen in Drives. Names and fields are a file format: see docs/client/formats.md."""

from domain.games.drives.commands import Rival
from domain.games.drives.state import Chooser, Outcome
from domain.table import events as table
from domain.text import Id, Line, Name, Text
from domain.vocabulary import DiceEvent, Model, StoryEvent


class DriveWritten(Model):
    id: Id
    text: Line
    accomplished: bool | None = None  # Only a veteran's can be.


class AbilityWritten(Model):
    id: Id
    name: Name


class CharacterCreated(table.CharacterCreated):
    own_words = ("entrance",)
    drives: tuple[DriveWritten, ...]
    abilities: tuple[AbilityWritten, ...]
    entrance: Text | None = None


class ConflictStep(StoryEvent):
    conflict: Id
    character: Id


class ConflictOpened(ConflictStep):
    type = "conflict_opened"
    creates = "conflict"
    own_words = ("goal",)
    goal: Line
    abilities: tuple[Id, ...]
    drives: tuple[Id, ...]


class ConflictOpposed(ConflictStep):
    """It has `dice` and `target`, or a `rival`. It has `abilities` or `drives` only if the GM ruled on them."""

    type = "conflict_opposed"
    in_play = ("npc",)
    goal: Line
    dice: int | None = None
    target: int | None = None
    rival: Rival | None = None
    abilities: tuple[Id, ...] | None = None
    drives: tuple[Id, ...] | None = None
    npc: Id | None = None


class ConflictCalledOff(ConflictStep):
    """It names no rival, so that it still stands if the opposing is struck."""

    type = "conflict_called_off"


class ConflictRolled(ConflictStep, DiceEvent):
    """Its abilities and drives, and the rival's, are those that counted as the dice fell."""

    type = "conflict_rolled"
    abilities: tuple[Id, ...]
    drives: tuple[Id, ...]
    target: int
    successes: int
    rival: Rival | None = None
    opposing_faces: tuple[int, ...]
    opposing_target: int
    opposing_successes: int
    opposition_may_cancel: bool

    def all_faces(self) -> tuple[int, ...]:
        return self.faces + self.opposing_faces


class SuccessesCancelled(ConflictStep):
    """Unless its action resolves the conflict, the opposition chooses next."""

    type = "successes_cancelled"
    rival: Id | None = None
    by: Chooser
    count: int


class ConflictResolved(ConflictStep):
    type = "conflict_resolved"
    rival: Id | None = None
    outcome: Outcome


class ConflictNarrated(ConflictStep):
    type = "conflict_narrated"
    own_words = ("text",)
    rival: Id | None = None
    text: Text


class DriveAdjusted(StoryEvent):
    type = "drive_adjusted"
    character: Id
    drive: Id
    text: Line


class DrivesKept(StoryEvent):
    type = "drives_kept"
    character: Id


class DriveAccomplished(StoryEvent):
    type = "drive_accomplished"
    character: Id
    drive: Id
    how: Line | None = None


class DriveRenewed(StoryEvent):
    type = "drive_renewed"
    character: Id
    drive: Id
    text: Line


class AbilityGained(StoryEvent):
    type = "ability_gained"
    creates = "ability"
    character: Id
    ability: Id
    name: Name


# The table's event for retiring is folded here too, since it ends any chance to reword a drive.
SheetEvent = DriveAdjusted | DrivesKept | DriveAccomplished | DriveRenewed | AbilityGained | table.CharacterRetired
ConflictEvent = (
    ConflictOpened
    | ConflictOpposed
    | ConflictCalledOff
    | ConflictRolled
    | SuccessesCancelled
    | ConflictResolved
    | ConflictNarrated
)
DrivesEvent = CharacterCreated | SheetEvent | ConflictEvent
