"""F5: a named roll, with the roller's own numbers in its formula."""

from collections.abc import Iterator

from domain.dice.terms import MOST_DICE
from domain.dice.throwing import throw_terms
from domain.games.freeform import commands as c
from domain.games.freeform import events as e
from domain.games.freeform.state import Attempt, State
from domain.games.freeform.verdicts import dice_of, judge, shown_by
from domain.refusal import Refusal
from domain.table.guards import find, require_active
from domain.turn import Turn
from domain.vocabulary import Event


def make_roll(campaign: State, command: c.MakeRoll, turn: Turn) -> Iterator[Event]:
    attempt = attempt_of(command)
    require_possible(campaign, attempt)
    yield thrown(campaign, attempt, turn, command.faces).model_copy(update={"goal": command.goal})


def attempt_of(asked: c.MakeRoll | c.CallRoll) -> Attempt:
    return Attempt(asked.character, asked.roll, asked.stat, asked.modifier, asked.difficulty, asked.choices or ())


def require_possible(campaign: State, attempt: Attempt, helpers: int = 0) -> None:
    require_active(campaign, attempt.character)
    design = campaign.play.design
    if not design.rolls:
        raise Refusal("unknown_roll", "The sheet has no rolls yet. The GM must add one first.")
    roll = find(design.rolls, attempt.roll, "roll")
    if attempt.stat and not roll.takes_stat:
        raise Refusal("bad_stat", "This roll has no number to pick.", field="stat")
    if attempt.stat:
        find(design.fields, attempt.stat, "field")
    if roll.takes_stat and attempt.stat not in design.stats_of(roll):
        raise Refusal("bad_stat", "Pick one of the numbers that this roll takes.", field="stat")
    if attempt.difficulty is not None and roll.difficulty is None:
        raise Refusal("bad_choice", "This roll has no difficulty.", field="difficulty")
    for n, option in enumerate(attempt.choices):
        if option is not None and (n >= len(roll.choices) or option >= len(roll.choices[n].options)):
            raise Refusal("bad_choice", "This roll does not offer that choice.", field=f"choices.{n}")
    if dice_of(campaign.play, attempt, helpers).size > MOST_DICE:
        raise Refusal("too_many_dice", f"A roll can throw {MOST_DICE} dice at most.")


def thrown(
    campaign: State, attempt: Attempt, turn: Turn, typed: tuple[int, ...] | None, helpers: int = 0
) -> e.RollMade:
    """The dice to beat fall last."""
    roll, dice = campaign.play.design.rolls[attempt.roll], dice_of(campaign.play, attempt, helpers)
    fell = throw_terms(campaign, turn, (*dice.terms, roll.against) if roll.against else dice.terms, typed)
    terms, against = fell.terms[: len(dice.terms)], fell.terms[-1] if roll.against else None
    shown = frozenset() if dice.main is None else shown_by(roll, terms[dice.main])
    difficulty = attempt.difficulty_in(roll)
    verdict = judge(roll, sum(term.value for term in terms), shown, against.faces if against else (), difficulty)
    return e.RollMade(
        character=attempt.character,
        roll=attempt.roll,
        stat=attempt.stat,
        difficulty=difficulty,
        choices=attempt.choices or None,
        faces=fell.faces,
        typed=fell.typed,
        terms=terms,
        empty=dice.main != roll.main or None,
        against=against,
        total=verdict.total,
        band=verdict.band,
        outcome=verdict.outcome,
        match=verdict.match or None,
        critical=verdict.critical or None,
    )


RULES = (make_roll,)
