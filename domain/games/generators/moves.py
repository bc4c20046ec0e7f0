"""Which commands make sense now. A test holds this to exactly what the rules accept."""

from domain.games.generators.pool import has_die_to_give
from domain.games.generators.rolls import has_room_for_help
from domain.games.generators.sheets import TRAIT_PRICE
from domain.games.generators.state import Roll, State


def moves_of(campaign: State) -> dict[str, list[str]]:
    """For each active character."""
    play, story, in_play = campaign.play, campaign.story, campaign.story.in_play
    unfinished = {roll.character: roll for roll in play.rolls.values() if roll.is_unfinished}
    claiming = {claim.character for claim in play.claims.values()}
    found = {}
    for key in story.active():
        supply, _, generator, traits, injuries, may_trade, _ = play.sheets[key]
        roll = unfinished.get(key)
        in_peril = roll and roll.outcome
        found[key] = moves = [] if roll else ["retire_character", "set_aside"]
        if in_play and not roll and generator != "deleted":
            moves.append("call_roll")
        if in_play and not in_peril and generator == "active":
            moves += ("activate_generator", "subvert_generator")
            if key not in claiming:
                moves.append("claim_generator")
        if injuries and story.scene and not in_peril:
            moves.append("heal")
        if generator == "deleted":
            moves.append("replace_generator")
        if may_trade and supply >= TRAIT_PRICE:
            moves.append("buy_trait")
        if may_trade and traits:
            moves.append("drop_trait")
    return found


def may_help(campaign: State, roll: Roll) -> list[str]:
    """G6: the characters who could offer a die to an open roll."""
    if not has_room_for_help(campaign, roll):
        return []
    others = (key for key in campaign.story.characters if key != roll.character and key not in roll.offers)
    return [key for key in others if has_die_to_give(campaign, key)]
