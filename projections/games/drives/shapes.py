"""The shape of the view in Drives."""

from typing import NotRequired

from typing_extensions import TypedDict

from domain.games.drives.state import Chooser, Outcome, Stage
from projections.shapes import CharacterView, TableView


class DriveView(TypedDict):
    text: str
    accomplished: bool


class AbilityView(TypedDict):
    name: str


class DrivesCharacter(CharacterView):
    drives: dict[str, DriveView]
    abilities: dict[str, AbilityView]
    may_adjust: bool


class SideView(TypedDict):
    """A character in a conflict, with the abilities and drives that count."""

    character: str
    abilities: list[str]
    drives: list[str]
    driven_by: list[str]  # The words of those drives. The sheet may have renewed one since the roll.


class NpcOpposing(TypedDict):
    id: str  # A page's, which may be hidden.
    name: str


class OppositionView(TypedDict):
    goal: str
    dice: int
    target: int
    may_cancel: bool
    rival: NotRequired[SideView]
    npc: NotRequired[NpcOpposing]


class Likelihood(TypedDict):
    exact: str  # In lowest terms, such as "43/216", "0" or "1". Its parts can outgrow a JSON number.
    percent: int  # To the nearest whole, so the four may not add up to 100.


class Odds(TypedDict):
    win: Likelihood
    both: Likelihood
    tie: Likelihood
    loss: Likelihood


class Choice(TypedDict):
    """One answer to `cancel_successes`. Outcomes are as the opener sees them, whoever is choosing."""

    count: int
    outcome: Outcome
    or_else: NotRequired[Outcome]  # If the opposition would choose next: the outcome should it cancel all it can.
    hint: str


class ConflictView(SideView):
    goal: str
    state: Stage
    dice: int
    target: int
    moves: list[str]  # The commands that could name it now.
    hint: str
    opposition: NotRequired[OppositionView]
    # Until it is rolled:
    may_rival: NotRequired[list[str]]
    odds: NotRequired[Odds]
    # Once it is rolled:
    faces: NotRequired[list[int]]
    opposing_faces: NotRequired[list[int]]
    hits: NotRequired[list[bool]]
    opposing_hits: NotRequired[list[bool]]
    cancelled: NotRequired[list[bool]]  # For each die: a hit that was given up.
    opposing_cancelled: NotRequired[list[bool]]
    successes: NotRequired[int]  # Those not cancelled.
    opposing_successes: NotRequired[int]
    typed: NotRequired[bool]
    # While a side is choosing:
    chooser: NotRequired[Chooser]
    choices: NotRequired[list[Choice]]
    # Once it is resolved:
    outcome: NotRequired[Outcome]
    narrated: NotRequired[bool]
    may_narrate: NotRequired[list[str]]


class DrivesView(TableView):
    characters: dict[str, DrivesCharacter]
    conflicts: dict[str, ConflictView]
    moves_aside: dict[str, list[str]]  # As `moves`, for the characters who are set aside.
    hints: dict[str, str]  # One line for each command.
