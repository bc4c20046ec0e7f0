"""F5: a named roll, with the roller's own numbers in its formula."""

from collections.abc import Iterator

from domain.dice.notation import MOST_DICE
from domain.dice.terms import Term
from domain.dice.throwing import throw_terms
from domain.games.freeform import commands as c
from domain.games.freeform import events as e
from domain.games.freeform.state import STAT, Part, Roll, Sheet, State
from domain.refusal import Refusal
from domain.table.guards import find, require_active
from domain.turn import Turn
from domain.vocabulary import Event


def make_roll(campaign: State, command: c.MakeRoll, turn: Turn) -> Iterator[Event]:
    require_active(campaign, command.character)
    if not campaign.play.design.rolls:
        raise Refusal("unknown_roll", "The sheet has no rolls yet. The GM must add one first.")
    roll, sheet = find(campaign.play.design.rolls, command.roll, "roll"), campaign.play.sheets[command.character]
    _require_stat(roll, sheet, command.stat)
    thrown = throw_terms(campaign, turn, _terms(roll, sheet, command), command.faces)
    band = roll.band_of(thrown.total)
    yield e.RollMade(
        character=command.character,
        roll=command.roll,
        goal=command.goal,
        stat=command.stat,
        band=band,
        outcome=None if band is None else roll.bands[band].outcome,
        **thrown._asdict(),
    )


def _require_stat(roll: Roll, sheet: Sheet, stat: str | None) -> None:
    if not roll.takes_stat and stat:
        raise Refusal("bad_stat", "This roll has no number to pick.", field="stat")
    if roll.takes_stat and (stat is None or find(sheet.fields, stat, "field").kind != "number"):
        raise Refusal("bad_stat", "Pick one of the sheet’s numbers for this roll.", field="stat")


def _terms(roll: Roll, sheet: Sheet, command: c.MakeRoll) -> list[Term]:
    """The modifier adds dice to a pool whose size comes from the sheet. With no such pool, it adds to the total."""
    pool = pool_of(roll)
    terms = [_term(part, sheet, command.stat, command.modifier if part is pool else 0) for part in roll.formula]
    if sum(term.count for term in terms if term.sides) > MOST_DICE:
        raise Refusal("too_many_dice", f"A roll can throw {MOST_DICE} dice at most.")
    return [*terms, Term.constant(command.modifier)] if command.modifier and not pool else terms


def pool_of(roll: Roll) -> Part | None:
    return next((part for part in roll.formula if part.field and part.term.sides), None)


def _term(part: Part, sheet: Sheet, stat: str | None, extra: int) -> Term:
    term, field = part.term, stat if part.field == STAT else part.field
    if field is None:
        return term
    number = sheet.values[field].number + extra
    return term.model_copy(update={"count": max(number, 0)}) if term.sides else Term.constant(term.sign * number)


RULES = (make_roll,)
