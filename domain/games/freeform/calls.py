"""F7: a roll that is put on the table first, so that its terms can be set and others can help."""

from collections.abc import Iterator

from domain.games.freeform import commands as c
from domain.games.freeform import events as e
from domain.games.freeform.evolve import changed
from domain.games.freeform.rolls import attempt_of, require_possible, thrown
from domain.games.freeform.state import Call, State
from domain.refusal import Refusal
from domain.table.guards import find, require_active, require_finished
from domain.turn import Turn
from domain.vocabulary import Event

_AboutACall = c.SetTerms | c.CancelRoll | c.RollDice


def subject(campaign: State, command: _AboutACall | c.OfferHelp) -> str:
    return _call(campaign, command.call).attempt.character if isinstance(command, _AboutACall) else command.character


def helpers_of(campaign: State, call: Call) -> tuple[str, ...]:
    """An offer counts only while its character is in play."""
    return tuple(filter(campaign.story.is_active, call.offers))


def call_roll(campaign: State, command: c.CallRoll, turn: Turn) -> Iterator[Event]:
    """A character has one roll on the table at a time."""
    require_possible(campaign, attempt := attempt_of(command))
    require_finished(campaign, campaign.play.unfinished(), command.character)
    yield e.RollCalled(call=turn.new_id("r"), goal=command.goal, **attempt._asdict())


def set_terms(campaign: State, command: c.SetTerms, turn: Turn) -> Iterator[Event]:
    call = _call(campaign, command.call)
    event = e.RollChanged(character=call.attempt.character, **command.model_dump(exclude={"type"}))
    attempt = changed(call.attempt, event)
    require_possible(campaign, attempt, len(helpers_of(campaign, call)))
    if attempt == call.attempt:
        raise Refusal("nothing_to_change", "Those are the roll’s terms already.")
    yield event


def cancel_roll(campaign: State, command: c.CancelRoll, turn: Turn) -> Iterator[Event]:
    yield e.RollCancelled(call=command.call, character=_call(campaign, command.call).attempt.character)


def offer_help(campaign: State, command: c.OfferHelp, turn: Turn) -> Iterator[Event]:
    """Each other character may help once. What that costs them is for the table to mark."""
    call, helper = _call(campaign, command.call), require_active(campaign, command.character).id
    if helper == call.attempt.character:
        raise Refusal("own_roll", "Nobody helps their own roll. Change its terms instead.")
    if helper in call.offers:
        raise Refusal("already_helping", f"{campaign.name_of(helper)} is helping already.")
    require_possible(campaign, call.attempt, len(helpers_of(campaign, call)) + 1)
    yield e.HelpOffered(call=command.call, character=helper)


def withdraw_help(campaign: State, command: c.WithdrawHelp, turn: Turn) -> Iterator[Event]:
    if command.character not in _call(campaign, command.call).offers:
        raise Refusal("not_helping", "That character is not helping with this roll.")
    yield e.HelpWithdrawn(call=command.call, character=command.character)


def roll_dice(campaign: State, command: c.RollDice, turn: Turn) -> Iterator[Event]:
    """The sheet's numbers are taken as they are when the dice fall."""
    call = _call(campaign, command.call)
    helpers = helpers_of(campaign, call)
    require_possible(campaign, call.attempt, len(helpers))
    event = thrown(campaign, call.attempt, turn, command.faces, len(helpers))
    yield event.model_copy(update={"call": command.call, "helpers": helpers or None})


def _call(campaign: State, key: str) -> Call:
    return find(campaign.play.calls, key, "roll")


RULES = (call_roll, set_terms, cancel_roll, offer_help, withdraw_help, roll_dice)
