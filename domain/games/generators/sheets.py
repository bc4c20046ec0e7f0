"""G1 and G11 to G13: making a character, and changing their sheet outside a roll."""

from collections.abc import Iterator

from domain.games.generators import commands as c
from domain.games.generators import events as e
from domain.games.generators.state import Sheet, State
from domain.refusal import Blocked, Refusal
from domain.table.boundaries import require_no_story
from domain.table.commands import BeginStory, RetireCharacter
from domain.table.events import CharacterRetired
from domain.table.guards import (
    find,
    require_active,
    require_finished,
    require_living,
    require_scene,
    seat_for_new_character,
)
from domain.table.permissions import audience_in
from domain.turn import Turn
from domain.vocabulary import Event

CHARACTERS_PER_PLAYER = 1
STARTING_TRAITS = 3
STARTING_SUPPLY = 1
TRAIT_PRICE = 2
TRAIT_REFUND = 1


def require_out_of_peril(campaign: State, character: str) -> None:
    """G10: a life at stake waits for the GM's narration."""
    if roll := campaign.play.peril_of(character):
        message = f"{campaign.name_of(character)}’s life is at stake. The GM must narrate that roll first."
        raise Blocked("life_at_stake", message, roll.called_by)


def create_character(campaign: State, command: c.CreateCharacter, turn: Turn) -> Iterator[Event]:
    """G1: one generator, three traits and a die."""
    if len(command.traits) != STARTING_TRAITS:
        raise Refusal("three_traits", f"A new character has exactly {STARTING_TRAITS} traits.")
    yield e.CharacterCreated(
        character=turn.new_id("c"),
        name=command.name,
        seat=seat_for_new_character(campaign, command.seat, turn, CHARACTERS_PER_PLAYER),
        generator=command.generator,
        traits=tuple(_written(trait, turn.new_id("t", n)) for n, trait in enumerate(command.traits, 1)),
        supply=STARTING_SUPPLY,
    )


def enter_veteran(campaign: State, command: c.EnterVeteran, turn: Turn) -> Iterator[Event]:
    """G1 is for new characters. A veteran's sheet is whatever play has made of it."""
    yield e.CharacterCreated(
        character=turn.new_id("c"),
        name=command.name,
        seat=seat_for_new_character(campaign, command.seat, turn, CHARACTERS_PER_PLAYER),
        veteran=True,
        generator=command.generator,
        traits=tuple(_written(trait, turn.new_id("t", n)) for n, trait in enumerate(command.traits, 1)),
        supply=command.supply,
        injuries=tuple(e.InjuryWritten(id=turn.new_id("i", n), text=it) for n, it in enumerate(command.injuries, 1)),
        generator_state=command.generator_state,
    )


def describe_injury(campaign: State, command: c.DescribeInjury, turn: Turn) -> Iterator[Event]:
    """T10: words that come late, which change no rule's state."""
    injuries = find(campaign.play.sheets, command.character, "character").injuries
    find(injuries, command.injury, "injury")
    if injuries[command.injury] and audience_in(campaign, turn) != "gm":
        raise Refusal("forbidden", "That injury has its words already. Only a GM can describe it anew.")
    yield e.InjuryDescribed(character=command.character, injury=command.injury, text=command.text)


def heal(campaign: State, command: c.Heal, turn: Turn) -> Iterator[Event]:
    """G11: an injury stays until the GM heals it, during a scene."""
    require_active(campaign, command.character)
    require_scene(campaign)
    if not (injuries := campaign.play.sheets[command.character].injuries):
        raise Refusal("unknown_injury", f"{campaign.name_of(command.character)} has no injury to heal.")
    find(injuries, command.injury, "injury")
    require_out_of_peril(campaign, command.character)
    yield e.InjuryHealed(character=command.character, injury=command.injury, how=command.how)


def buy_trait(campaign: State, command: c.BuyTrait, turn: Turn) -> Iterator[Event]:
    """G12: only between stories."""
    if _require_trading(campaign, command.character).supply < TRAIT_PRICE:
        raise Refusal("too_few_dice", f"A trait costs {TRAIT_PRICE} dice. Dropping one gives {TRAIT_REFUND}.")
    yield e.TraitBought(character=command.character, trait=_written(command.trait, turn.new_id("t")), price=TRAIT_PRICE)


def drop_trait(campaign: State, command: c.DropTrait, turn: Turn) -> Iterator[Event]:
    """G12: only between stories."""
    if not (traits := _require_trading(campaign, command.character).traits):
        raise Refusal("unknown_trait", f"{campaign.name_of(command.character)} has no trait to drop.")
    find(traits, command.trait, "trait")
    yield e.TraitDropped(character=command.character, trait=command.trait, refund=TRAIT_REFUND)


def begin_story(campaign: State, command: BeginStory, turn: Turn) -> Iterator[Event]:
    """G12: dice that were not spent are lost."""
    require_no_story(campaign)
    yield e.StoryBegan(title=command.title, supply=STARTING_SUPPLY)


def retire_character(campaign: State, command: RetireCharacter, turn: Turn) -> Iterator[Event]:
    """G13: not in the middle of a roll."""
    require_active(campaign, command.character)
    require_out_of_peril(campaign, command.character)
    require_finished(campaign, campaign.play.unfinished(), command.character)
    yield CharacterRetired(character=command.character)


def correct_supply(campaign: State, command: c.CorrectSupply, turn: Turn) -> Iterator[Event]:
    """G13: the GM may mend a supply, but never to below zero."""
    require_living(campaign, command.character)
    supply = campaign.play.sheets[command.character].supply
    if command.change == 0:
        raise Refusal("nothing_to_change", "Give a number of dice to add or take.", field="change")
    if supply + command.change < 0:
        message = f"{campaign.name_of(command.character)}’s supply is {supply}, and cannot go below 0."
        raise Refusal("too_few_dice", message, field="change")
    yield e.SupplyCorrected(character=command.character, change=command.change, reason=command.reason)


def _require_trading(campaign: State, character: str) -> Sheet:
    require_active(campaign, character)
    sheet = campaign.play.sheets[character]
    if campaign.story.in_story:
        raise Refusal("story_open", "Traits are bought and dropped between stories. Wait until this one ends.")
    if not sheet.may_trade:
        raise Refusal(
            "new_character", f"{campaign.name_of(character)} is new, and can trade traits after a first story."
        )
    return sheet


def _written(trait: c.NewTrait, key: str) -> e.TraitWritten:
    return e.TraitWritten(id=key, name=trait.name, kind=trait.kind, when=trait.when)


RULES = (
    create_character,
    enter_veteran,
    describe_injury,
    heal,
    buy_trait,
    drop_trait,
    begin_story,
    retire_character,
    correct_supply,
)
