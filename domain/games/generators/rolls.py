"""G5 to G10: a roll, from its call to its narration."""

from collections.abc import Iterator

from domain.game import Option
from domain.games.generators import commands as c
from domain.games.generators import events as e
from domain.games.generators.pool import SIDES, can_be_paid, pool_of, standing_offers, succeeds
from domain.games.generators.sheets import require_out_of_peril
from domain.games.generators.state import Roll, State
from domain.refusal import Refusal
from domain.table.events import CharacterDied
from domain.table.guards import find, require_active, require_finished, require_living, require_play, throw
from domain.turn import Turn
from domain.vocabulary import Event

MAX_HELPERS = Option("max_helpers", "limit", "Most helpers on one roll")

_AboutARoll = c.ChangeRoll | c.CancelRoll | c.RollDice | c.NarrateRoll
_AboutACharacter = (
    c.CallRoll | c.OfferHelp | c.WithdrawHelp | c.ClaimGenerator | c.ReplaceGenerator | c.BuyTrait | c.DropTrait
)


def subject(campaign: State, command: _AboutARoll | _AboutACharacter) -> str | None:
    if not isinstance(command, _AboutARoll):
        return command.character
    roll = find(campaign.play.rolls, command.roll, "roll")
    gm_narrates = isinstance(command, c.NarrateRoll) and roll.outcome and roll.outcome.narrator == "gm"
    return None if gm_narrates else roll.character


def call_roll(campaign: State, command: c.CallRoll, turn: Turn) -> Iterator[Event]:
    """G5: a character has one unfinished roll at a time, and pays nothing until the dice fall."""
    character = require_active(campaign, command.character).id
    require_play(campaign)
    if campaign.play.sheets[character].generator_state == "deleted":
        raise Refusal("generator_deleted", f"{campaign.name_of(character)} needs a new generator before rolling again.")
    require_out_of_peril(campaign, character)
    require_finished(campaign, campaign.play.unfinished(), character)
    _require_choices(campaign, character, command)
    yield e.RollCalled(
        roll=turn.new_id("r"), character=character, goal=command.goal, trait=command.trait, spend=command.spend
    )


def change_roll(campaign: State, command: c.ChangeRoll, turn: Turn) -> Iterator[Event]:
    """G5: the choices stay open until the dice fall."""
    roll = _require_open(campaign, command.roll)
    if command.trait in roll.refused:
        raise Refusal("trait_refused", "The GM has refused that trait for this roll. Name another, or none.")
    _require_choices(campaign, roll.character, command)
    yield e.RollChanged(
        roll=roll.id, character=roll.character, goal=command.goal, trait=command.trait, spend=command.spend
    )


def refuse_trait(campaign: State, command: c.RefuseTrait, turn: Turn) -> Iterator[Event]:
    """G5: a refused trait cannot be named again for this roll."""
    roll = _require_open(campaign, command.roll)
    if roll.trait is None:
        raise Refusal("no_trait", "This roll names no trait.")
    yield e.TraitRefused(roll=roll.id, character=roll.character, trait=roll.trait)


def cancel_roll(campaign: State, command: c.CancelRoll, turn: Turn) -> Iterator[Event]:
    """G5: only before the dice fall, and at no cost."""
    roll = _require_open(campaign, command.roll)
    yield e.RollCancelled(roll=roll.id, character=roll.character)


def offer_help(campaign: State, command: c.OfferHelp, turn: Turn) -> Iterator[Event]:
    """G6: each other character may offer one die."""
    roll = _require_open(campaign, command.roll)
    helper = require_active(campaign, command.character).id
    if helper == roll.character:
        raise Refusal("own_roll", "Nobody helps their own roll. Spend a die on it instead.")
    if helper in roll.offers:
        raise Refusal("already_helping", f"{campaign.name_of(helper)} has offered a die already, and one is the most.")
    _require_die(campaign, helper)
    if not has_room_for_help(campaign, roll):
        raise Refusal("too_many_helpers", "This roll has as many helpers as the table allows.")
    yield e.HelpOffered(roll=roll.id, character=helper, how=command.how)


def withdraw_help(campaign: State, command: c.WithdrawHelp, turn: Turn) -> Iterator[Event]:
    """G6: an offer can be taken back until the dice fall."""
    roll = _require_open(campaign, command.roll)
    helper = require_living(campaign, command.character).id
    if helper not in roll.offers:
        raise Refusal("not_helping", f"{campaign.name_of(helper)} has not offered to help with this roll.")
    yield e.HelpWithdrawn(roll=roll.id, character=helper)


def roll_dice(campaign: State, command: c.RollDice, turn: Turn) -> Iterator[Event]:
    """G7 to G10: the dice are paid, and fall. Failing with a die of one's own hurts."""
    roll = _require_open(campaign, command.roll)
    if not can_be_paid(campaign, roll):
        name = campaign.name_of(roll.character)
        raise Refusal("too_few_dice", f"{name} no longer has a die to spend. Change the roll, or call it off.")
    pool = pool_of(campaign, roll)
    faces = throw(campaign, turn, len(pool.dice), SIDES, command.faces)
    success = succeeds(faces)
    dice_left = campaign.play.sheets[roll.character].supply - roll.spend

    for payer in (roll.character, *pool.helpers) if roll.spend else pool.helpers:
        yield e.DieSpent(roll=roll.id, character=payer)
    yield e.RollResolved(
        roll=roll.id,
        character=roll.character,
        pool=pool.dice,
        trait=roll.trait,
        helpers=pool.helpers,
        faces=faces,
        typed=command.faces is not None,
        success=success,
        narrator="player" if dice_left else "gm",
    )
    if roll.spend and not success:
        yield e.HurtTaken(roll=roll.id, character=roll.character, injury=turn.new_id("i"), life_at_stake=not dice_left)


def narrate_roll(campaign: State, command: c.NarrateRoll, turn: Turn) -> Iterator[Event]:
    """G9, G10: the narrator describes any injury, and settles a life that is at stake."""
    roll = find(campaign.play.rolls, command.roll, "roll")
    if roll.outcome is None:
        raise Refusal("not_rolled", "The dice have not fallen yet. Roll them first.")
    require_active(campaign, roll.character)
    if command.injury and not roll.outcome.injury:
        raise Refusal("not_hurt", "This roll gave no injury to describe.")
    if command.death and not roll.outcome.life_at_stake:
        raise Refusal("life_not_at_stake", "Only a failed roll on a character’s own last die can kill.")
    yield e.RollNarrated(roll=roll.id, character=roll.character, text=command.text, injury=command.injury)
    if command.death:
        yield CharacterDied(character=roll.character)


def has_room_for_help(campaign: State, roll: Roll) -> bool:
    limit = campaign.table.options.get(MAX_HELPERS.name)
    return limit is None or len(standing_offers(campaign, roll)) < limit


def _require_open(campaign: State, key: str) -> Roll:
    roll = find(campaign.play.rolls, key, "roll")
    if roll.outcome:
        raise Refusal("already_rolled", "The dice have fallen on this roll.")
    return roll


def _require_choices(campaign: State, character: str, command: c.CallRoll | c.ChangeRoll) -> None:
    if command.trait is not None:
        find(campaign.play.sheets[character].traits, command.trait, "trait")
    if command.spend:
        _require_die(campaign, character)


def _require_die(campaign: State, character: str) -> None:
    if campaign.play.sheets[character].supply < 1:
        raise Refusal("too_few_dice", f"{campaign.name_of(character)} has no die to spend.")


RULES = (call_roll, change_roll, refuse_trait, cancel_roll, offer_help, withdraw_help, roll_dice, narrate_roll)
