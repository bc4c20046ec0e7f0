"""Each game's presentation, guarded. An action is stored before it is shown, so a fault in showing it must not
close its table: the part that failed is left out, and a GM can undo the action."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any, TypeVar

from domain.campaign import Campaign
from domain.rules import Rules
from projections.games import GAMES
from projections.history.timeline import UNTOLD
from projections.presentation import Presentation
from projections.view.memo import Incremental, built_by

T = TypeVar("T")

logger = logging.getLogger("storyfold")


@cache
def presentation_of(rules: Rules) -> Presentation[Any]:
    game = GAMES[rules.game.name]
    return replace(
        game,
        sheet_view=_guarded(game.sheet_view, {}),
        facts=_guarded(lambda sheet: list(game.facts(sheet)), []),
        board=_guarded_part(game.board, game.board(rules.start)),
        waiting=_guarded_part(game.waiting, {}),
        moves=_guarded_part(game.moves, {}),
        tell=_guarded(game.tell, UNTOLD),
        throws=_guarded(game.throws, []),
        explain=_guarded(game.explain, None),
    )


def _guarded_part(part: Callable[[Campaign[Any]], T], otherwise: Any) -> Incremental[Any, T]:
    """A part of the view, which is still built from the last where the game allows."""
    return Incremental(_guarded(partial(built_by, part), otherwise))


def _guarded(show: Callable[..., T], otherwise: T) -> Callable[..., T]:
    logged: set[type] = set()  # A view fails again with each later action.

    def guarded(*arguments: object) -> T:
        try:
            return show(*arguments)
        except Exception as error:
            if type(error) not in logged:
                logged.add(type(error))
                logger.exception("A game failed to show something, and that part was left out.")
            return otherwise

    return guarded
