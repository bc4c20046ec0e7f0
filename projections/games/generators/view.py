"""Sheets, rolls and claims in the view, and what they wait for."""

from collections.abc import Iterator
from typing import Any

from domain.games.generators.moves import may_help
from domain.games.generators.pool import can_be_paid, is_hit, odds, pool_of, standing_offers
from domain.games.generators.state import Outcome, Play, Roll, Sheet, State
from domain.wording import Wording
from projections.games.generators.shapes import RollView
from projections.presentation import Fact, waits
from projections.prose import joined, listed
from projections.shapes import Waiting
from projections.view.table import worded

_MOST_DICE_IN_ODDS = 53  # JavaScript's integers end here, and so does any difference from certainty.


def sheets(play: Play) -> dict[str, Sheet]:
    return play.sheets


def sheet_view(sheet: Sheet, read: Wording) -> dict[str, Any]:
    traits = {}
    for key, (name, kind, when) in sheet.traits.items():
        traits[key] = trait = {"name": read(name)}
        if kind:
            trait["kind"] = kind
        if when:
            trait["when"] = read(when)
    return {
        "supply": sheet.supply,
        "generator": {"text": read(sheet.generator), "state": sheet.generator_state},
        "traits": traits,
        "injuries": {key: worded(read, text=text) for key, text in sheet.injuries.items()},
    }


def facts(sheet: Sheet) -> Iterator[Fact]:
    state = None if sheet.generator_state == "active" else sheet.generator_state
    yield Fact("generator", "Generator", sheet.generator, state)
    yield Fact("supply", "Supply", sheet.supply)
    for key, trait in sheet.traits.items():
        yield Fact(f"traits.{key}", f"Trait ({trait.kind})" if trait.kind else "Trait", trait.name, trait.when)
    for key, injury in sheet.injuries.items():
        yield Fact(f"injuries.{key}", "Injury", injury or "not yet described")


def board(campaign: State) -> dict[str, Any]:
    return {
        "rolls": {key: _roll(campaign, roll) for key, roll in campaign.play.rolls.items()},
        "claims": {
            key: {"character": character, "kind": kind, **worded(campaign.wording, deed=deed)}
            for key, (character, kind, deed) in campaign.play.claims.items()
            if campaign.story.characters[character].status == "active"
        },
    }


def waiting(campaign: State) -> dict[str, Waiting]:
    play, characters, name = campaign.play, campaign.story.characters, campaign.name_of
    items = {}
    for key, roll in play.rolls.items():
        who, outcome = roll.character, roll.outcome
        if outcome is None and not can_be_paid(campaign, roll):
            text = f"Change {name(who)}’s roll: the die that it spends is gone."
            items[key] = waits(campaign, who, "change_roll", text, key)
        elif outcome is None:
            items[key] = waits(campaign, who, "roll_dice", f"Roll the dice for {name(who)}.", key)
        elif outcome.life_at_stake:
            items[key] = waits(campaign, who, "narrate_roll", f"Narrate {name(who)}’s fate.", key, gm=True)
        else:
            by_gm = outcome.narrator == "gm"
            items[key] = waits(campaign, who, "narrate_roll", f"Narrate {name(who)}’s roll.", key, by_gm)
    for key, (who, _, _) in play.claims.items():
        items[key] = waits(campaign, who, "answer_claim", f"Answer {name(who)}’s claim.", key, gm=True)
    for who, sheet in play.sheets.items():
        if sheet.generator_state == "deleted":
            items[who] = waits(campaign, who, "replace_generator", f"Write a new generator for {name(who)}.")
    return {key: item for key, item in items.items() if characters[item["character"]].status == "active"}


def _roll(campaign: State, roll: Roll) -> RollView:
    read, outcome = campaign.wording, roll.outcome
    pool = outcome.pool if outcome else pool_of(campaign, roll).dice
    view: RollView = {
        "character": roll.character,
        "goal": read(roll.goal),
        "state": "rolled" if outcome else "open",
        "spend": roll.spend,
        "offers": {
            helper: {"how": read(how)} if how else {} for helper, how in standing_offers(campaign, roll).items()
        },
        "pool": list(pool),
    }
    if roll.trait:
        view["trait"] = roll.trait
    if outcome is None:
        numerator, denominator = odds(min(len(pool), _MOST_DICE_IN_ODDS))
        view["odds"] = {"numerator": numerator, "denominator": denominator}
        view["may_help"] = may_help(campaign, roll)
        view["refused_traits"] = list(roll.refused)
        view["risks_life"] = roll.spend and campaign.play.sheets[roll.character].supply == 1
    else:
        view["faces"], view["hits"] = list(outcome.faces), list(map(is_hit, outcome.faces))
        view["typed"], view["success"], view["narrator"] = outcome.typed, outcome.success, outcome.narrator
        view["hurt"], view["life_at_stake"] = outcome.injury is not None, outcome.life_at_stake
        view["hint"] = _hint(campaign, outcome)
    return view


def _hint(campaign: State, outcome: Outcome) -> str:
    """G9: reminders for the narrator."""
    return joined(
        "Stay in the here and now: no new people, no backstory."
        if outcome.narrator == "player"
        else "Be as hard as you like, within what the dice said.",
        f"Include the help from {listed(map(campaign.name_of, outcome.helpers))}." if outcome.helpers else None,
        "Describe the injury." if outcome.injury else None,
    )
