"""Sheets, rolls and claims in the view, and what they wait for."""

from collections.abc import Iterator, Mapping
from typing import Any

from domain.games.generators.moves import may_help, moves_of
from domain.games.generators.pool import can_be_paid, has_die_to_give, is_hit, odds, pool_of, standing_offers
from domain.games.generators.state import Outcome, Play, Roll, Sheet, State
from domain.wording import Wording
from projections.games.generators.shapes import OfferView, RollView
from projections.presentation import Fact, waits
from projections.prose import joined, listed
from projections.shapes import Waiting
from projections.view.memo import Incremental, Memo
from projections.view.table import worded

_MOST_DICE_IN_ODDS = 53  # JavaScript's integers end here, and so does any difference from certainty.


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


@Incremental
def moves(campaign: State, memo: Memo) -> dict[str, list[str]]:
    play, story = campaign.play, campaign.story
    rolling = {roll.character: roll for roll in play.rolls.values() if roll.is_unfinished}
    claiming = {claim.character: claim for claim in play.claims.values()}

    def build(key: str) -> list[str] | None:
        return moves_of(campaign, key, rolling.get(key), key in claiming) if campaign.story.is_active(key) else None

    given = story.in_play, story.scene is None
    return memo.each("moves", build, story.characters, play.sheets, rolling, claiming, given=given)


@Incremental
def board(campaign: State, memo: Memo) -> dict[str, Any]:
    play, characters = campaign.play, campaign.story.characters
    with_dice = memo.each("with dice", lambda key: has_die_to_give(campaign, key) or None, characters, play.sheets)
    return {
        "rolls": memo.each(
            "rolls",
            lambda key: _roll(campaign, play.rolls[key], with_dice),
            play.rolls,
            _rollers(play),
            {key: with_dice for key, roll in play.rolls.items() if roll.outcome is None},
            given=(characters, campaign.table.options),
        ),
        "claims": memo.each("claims", lambda key: _claim(campaign, key), play.claims, given=(characters,)),
    }


@Incremental
def waiting(campaign: State, memo: Memo) -> dict[str, Waiting]:
    play, characters, seats = campaign.play, campaign.story.characters, campaign.table.seats
    people = characters, seats
    return {
        **memo.each("next steps", lambda key: _next_step(campaign, key), play.rolls, _rollers(play), given=people),
        **memo.each("answers", lambda key: _answer(campaign, key), play.claims, given=people),
        **memo.each("generators", lambda key: _new_generator(campaign, key), characters, play.sheets, given=(seats,)),
    }


def _rollers(play: Play) -> dict[str, Sheet]:
    return {key: play.sheets[roll.character] for key, roll in play.rolls.items()}


def _next_step(campaign: State, key: str) -> Waiting | None:
    roll = campaign.play.rolls[key]
    who, name, outcome = roll.character, campaign.name_of(roll.character), roll.outcome
    if not campaign.story.is_active(who):
        return None
    if outcome is None and not can_be_paid(campaign, roll):
        return waits(campaign, who, "change_roll", f"Change {name}’s roll: the die that it spends is gone.", key)
    if outcome is None:
        return waits(campaign, who, "roll_dice", f"Roll the dice for {name}.", key)
    if outcome.life_at_stake:
        return waits(campaign, who, "narrate_roll", f"Narrate {name}’s fate.", key, gm=True)
    return waits(campaign, who, "narrate_roll", f"Narrate {name}’s roll.", key, gm=outcome.narrator == "gm")


def _answer(campaign: State, key: str) -> Waiting | None:
    who = campaign.play.claims[key].character
    if not campaign.story.is_active(who):
        return None
    return waits(campaign, who, "answer_claim", f"Answer {campaign.name_of(who)}’s claim.", key, gm=True)


def _new_generator(campaign: State, who: str) -> Waiting | None:
    if campaign.play.sheets[who].generator_state != "deleted" or not campaign.story.is_active(who):
        return None
    return waits(campaign, who, "replace_generator", f"Write a new generator for {campaign.name_of(who)}.")


def _claim(campaign: State, key: str) -> dict[str, str] | None:
    character, kind, deed = campaign.play.claims[key]
    if not campaign.story.is_active(character):
        return None
    return {"character": character, "kind": kind, **worded(campaign.wording, deed=deed)}


def _roll(campaign: State, roll: Roll, with_dice: Mapping[str, object]) -> RollView:
    read, outcome = campaign.wording, roll.outcome
    pool = outcome.pool if outcome else pool_of(campaign, roll).dice
    helpers = outcome.helpers if outcome else standing_offers(campaign, roll)
    view: RollView = {
        "character": roll.character,
        "goal": read(roll.goal),
        "state": "rolled" if outcome else "open",
        "spend": roll.spend,
        "offers": {helper: _offer(campaign, roll, helper) for helper in helpers},
        "pool": list(pool),
    }
    if roll.trait:
        view["trait"] = roll.trait
    if outcome is None:
        numerator, denominator = odds(min(len(pool), _MOST_DICE_IN_ODDS))
        view["odds"] = {"numerator": numerator, "denominator": denominator}
        view["may_help"] = may_help(campaign, roll, with_dice)
        view["refused_traits"] = list(roll.refused)
        view["risks_life"] = roll.spend and campaign.play.sheets[roll.character].supply == 1
        if not can_be_paid(campaign, roll):
            view["unpaid"] = f"{campaign.name_of(roll.character)} no longer has a die to spend."
    else:
        view["faces"], view["hits"] = list(outcome.faces), list(map(is_hit, outcome.faces))
        view["typed"], view["success"], view["narrator"] = outcome.typed, outcome.success, outcome.narrator
        view["hurt"], view["life_at_stake"] = outcome.injury is not None, outcome.life_at_stake
        view["hint"] = _hint(campaign, outcome)
    return view


def _offer(campaign: State, roll: Roll, helper: str) -> OfferView:
    how = roll.offers[helper]
    view: OfferView = {"how": campaign.wording(how)} if how else {}
    if roll.outcome is None and not has_die_to_give(campaign, helper):
        why = "has no die to give now" if campaign.story.is_active(helper) else "is set aside"
        view["unpaid"] = f"{campaign.name_of(helper)} {why}, so this offer adds nothing."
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
