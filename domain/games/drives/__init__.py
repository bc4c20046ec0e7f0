"""Drives, the d6 game. docs/play/drives.md has its rules, D1 to D8."""

from typing import get_args

from domain.game import Game
from domain.games.drives import conflicts, sheets
from domain.games.drives.events import DrivesEvent
from domain.games.drives.evolve import end, evolve
from domain.games.drives.limits import LIMITS
from domain.games.drives.moves import probes
from domain.games.drives.pool import GM_MAY_CANCEL
from domain.games.drives.state import Play

DRIVES = Game(
    name="drives",
    start=Play(sheets={}, conflicts={}),
    rules=(*sheets.RULES, *conflicts.RULES),
    events=get_args(DrivesEvent),
    evolve=evolve,
    end=end,
    unfinished=Play.unfinished,
    subject=conflicts.subject,
    options=(GM_MAY_CANCEL,),
    limits=LIMITS,
    probes=probes,
)
