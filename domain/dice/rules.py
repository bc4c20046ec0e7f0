"""Dice that anyone may throw at any time but a pause. They change nothing: the table says what they mean."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.dice.commands import RollOnTable, ThrowDice
from domain.dice.events import DiceThrown, DiceThrownInSecret, TableRolled
from domain.dice.notation import parse
from domain.dice.tables import no_such_table
from domain.dice.throwing import throw_terms
from domain.pages.guards import require_page
from domain.refusal import Refusal
from domain.table.guards import require_npc_or_active
from domain.table.permissions import audience_in
from domain.turn import Turn
from domain.vocabulary import Event


def throw_dice(campaign: Campaign[Any], command: ThrowDice, turn: Turn) -> Iterator[Event]:
    if command.character is not None:
        require_npc_or_active(campaign, command.character)
    outcome = throw_terms(campaign, turn, parse(command.formula), command.faces)
    thrown = DiceThrownInSecret if command.secret else DiceThrown
    yield thrown(**outcome._asdict(), reason=command.reason, character=command.character)


def roll_on_table(campaign: Campaign[Any], command: RollOnTable, turn: Turn) -> Iterator[Event]:
    page, copy = require_page(campaign, command.page, audience_in(campaign, turn))
    if command.version not in (None, copy.version):
        raise Refusal("stale", "This page has changed since you looked. Look at it again, and then roll.")
    source = copy.text if command.part == "text" else copy.secret
    if source is None:
        raise no_such_table()
    draw = turn.draw(source, command.table)
    if page.shown and page.shown.text == source:
        yield TableRolled(page=page.id, **draw._asdict())
    else:
        yield TableRolled(text=draw.text, faces=())


RULES = (throw_dice, roll_on_table)
