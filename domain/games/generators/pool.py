"""G7 and G8: which dice a roll has, and what they mean."""

from collections.abc import Iterable
from typing import NamedTuple

from domain.games.generators.state import Die, Roll, State
from domain.wording import Words

SIDES = 10


class Pool(NamedTuple):
    dice: tuple[Die, ...]
    helpers: tuple[str, ...]


def pool_of(campaign: State, roll: Roll) -> Pool:
    """The dice that would fall now. A helper who can no longer pay, or is no longer active, is left out."""
    helpers = tuple(helper for helper in roll.offers if has_die_to_give(campaign, helper))
    dice: list[Die] = [] if campaign.play.sheets[roll.character].injuries else ["free"]
    if roll.trait:
        dice.append("trait")
    if roll.spend:
        dice.append("own")
    dice.extend("help" for _ in helpers)
    return Pool(tuple(dice), helpers)


def standing_offers(campaign: State, roll: Roll) -> dict[str, Words | None]:
    """T6: the offer of a helper who has died or retired is void."""
    characters = campaign.story.characters
    return {helper: how for helper, how in roll.offers.items() if characters[helper].status in ("active", "aside")}


def has_die_to_give(campaign: State, character: str) -> bool:
    return campaign.story.characters[character].status == "active" and campaign.play.sheets[character].supply > 0


def can_be_paid(campaign: State, roll: Roll) -> bool:
    """The own die may have gone, since the call, to help another or to a correction."""
    return not roll.spend or has_die_to_give(campaign, roll.character)


def is_hit(face: int) -> bool:
    return face % 2 == 1


def succeeds(faces: Iterable[int]) -> bool:
    return any(map(is_hit, faces))


def odds(dice: int) -> tuple[int, int]:
    """The chance of success, as a numerator and a denominator."""
    return 2**dice - 1, 2**dice
