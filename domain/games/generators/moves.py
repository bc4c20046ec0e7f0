"""Which commands make sense now. A test holds this to exactly what the rules accept."""

from domain.games.generators.pool import has_die_to_give
from domain.games.generators.rolls import has_room_for_help
from domain.games.generators.sheets import TRAIT_PRICE
from domain.games.generators.state import Roll, State


def moves_of(campaign: State, character: str) -> list[str]:
    """For an active character."""
    play, story = campaign.play, campaign.story
    sheet = play.sheets[character]
    rolling = in_peril = False
    for roll in play.rolls.values():
        if roll.character == character and roll.is_unfinished:
            rolling, in_peril = True, roll.outcome is not None
    moves = [] if rolling else ["retire_character", "set_aside"]
    if story.in_play:
        if not rolling and sheet.generator_state != "deleted":
            moves.append("call_roll")
        if not in_peril and sheet.generator_state == "active":
            moves += ("activate_generator", "subvert_generator")
            if all(claim.character != character for claim in play.claims.values()):
                moves.append("claim_generator")
    if sheet.injuries and story.scene and not in_peril:
        moves.append("heal")
    if sheet.generator_state == "deleted":
        moves.append("replace_generator")
    if sheet.may_trade and sheet.supply >= TRAIT_PRICE:
        moves.append("buy_trait")
    if sheet.may_trade and sheet.traits:
        moves.append("drop_trait")
    return moves


def may_help(campaign: State, roll: Roll) -> list[str]:
    """G6: the characters who could offer a die to an open roll."""
    if not has_room_for_help(campaign, roll):
        return []
    others = (key for key in campaign.story.characters if key != roll.character and key not in roll.offers)
    return [key for key in others if has_die_to_give(campaign, key)]
