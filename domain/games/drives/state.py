"""Sheets and conflicts."""

from typing import Literal, NamedTuple

from domain.campaign import Campaign
from domain.game import Unfinished
from domain.wording import Words

Outcome = Literal["win", "both", "tie", "loss"]  # Always as the opener sees it.
Chooser = Literal["player", "opposition"]
Stage = Literal["open", "opposed", "choosing", "resolved"]


class Drive(NamedTuple):
    text: Words
    accomplished: bool = False


class Sheet(NamedTuple):
    drives: dict[str, Drive]
    abilities: dict[str, Words]
    tested: bool = False  # D7: had a conflict in the open scene that was not a tie.
    may_adjust: bool = False

    def drives_that_are(self, *, accomplished: bool) -> list[str]:
        return [key for key, drive in self.drives.items() if drive.accomplished == accomplished]


class Side(NamedTuple):
    """A character in a conflict, and what pertains."""

    character: str
    abilities: tuple[str, ...]
    drives: tuple[str, ...]


class Pool(NamedTuple):
    dice: int
    target: int


class Opposition(NamedTuple):
    goal: Words
    force: Pool | Side
    npc: str | None = None  # Who a pool stands for.


class Score(NamedTuple):
    """The successes on each side."""

    player: int
    opposition: int

    def less(self, cancelled: int) -> "Score":
        return Score(self.player - cancelled, self.opposition - cancelled)


class Roll(NamedTuple):
    faces: tuple[int, ...]
    target: int
    opposing_faces: tuple[int, ...]
    opposing_target: int
    typed: bool
    opposition_may_cancel: bool
    left: Score
    drives: dict[str, Words]  # Those that counted, on either side, as they were. They may be renewed afterwards.
    chooser: Chooser = "player"  # Matters only until there is an outcome.


class Conflict(NamedTuple):
    id: str
    opened_by: int
    goal: Words
    opener: Side
    opposition: Opposition | None = None
    roll: Roll | None = None
    outcome: Outcome | None = None
    narrated: bool = False

    @property
    def stage(self) -> Stage:
        if self.roll:
            return "resolved" if self.outcome else "choosing"
        return "opposed" if self.opposition else "open"

    @property
    def character(self) -> str:
        return self.opener.character

    @property
    def rival(self) -> str | None:
        force = self.opposition and self.opposition.force
        return force.character if isinstance(force, Side) else None

    @property
    def foe(self) -> str | None:
        """The rival or the NPC on the other side, if it has a face."""
        return self.rival or (self.opposition.npc if self.opposition else None)

    @property
    def characters(self) -> tuple[str, ...]:
        return (self.character, rival) if (rival := self.rival) else (self.character,)

    @property
    def choosing_character(self) -> str | None:
        """D5: whose turn it is to cancel. None is the GM's side."""
        return self.rival if self.roll and self.roll.chooser == "opposition" else self.character


class Play(NamedTuple):
    sheets: dict[str, Sheet]
    conflicts: dict[str, Conflict]

    def unfinished(self) -> list[Unfinished]:
        """D2: a conflict is unfinished until it has an outcome."""
        return [Unfinished("conflict", c.opened_by, c.characters) for c in self.conflicts.values() if not c.outcome]

    def engaged(self) -> dict[str, bool]:
        """The characters who are in an unfinished conflict."""
        return {who: True for each in self.conflicts.values() if not each.outcome for who in each.characters}

    def with_sheet(self, character: str, sheet: Sheet) -> "Play":
        return Play(self.sheets | {character: sheet}, self.conflicts)

    def with_conflict(self, conflict: Conflict) -> "Play":
        return Play(self.sheets, self.conflicts | {conflict.id: conflict})


State = Campaign[Play]
