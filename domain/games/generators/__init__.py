"""Generators, the d10 game. docs/play/generators.md has its rules, G1 to G13."""

from typing import get_args

from domain.game import Game
from domain.games.generators import ideals, rolls, sheets
from domain.games.generators.events import GeneratorsEvent
from domain.games.generators.evolve import end, evolve
from domain.games.generators.limits import LIMITS
from domain.games.generators.moves import probes
from domain.games.generators.state import Play

GENERATORS = Game(
    name="generators",
    start=Play(sheets={}, rolls={}, claims={}),
    rules=(*sheets.RULES, *ideals.RULES, *rolls.RULES),
    events=get_args(GeneratorsEvent),
    evolve=evolve,
    end=end,
    unfinished=Play.unfinished,
    subject=rolls.subject,
    options=(rolls.MAX_HELPERS,),
    characters_per_player=sheets.CHARACTERS_PER_PLAYER,
    limits=LIMITS,
    probes=probes,
)
