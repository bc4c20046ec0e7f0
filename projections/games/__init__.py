"""The games that this server carries. Adding one here is the only change outside its own folders."""

from typing import Any

from projections.games.drives import DRIVES
from projections.games.freeform import FREEFORM
from projections.games.generators import GENERATORS
from projections.presentation import Presentation

GAMES: dict[str, Presentation[Any]] = {game.name: game for game in (GENERATORS, DRIVES, FREEFORM)}
