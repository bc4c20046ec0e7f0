"""Folding the events of Generators. Nothing here rolls, checks or refuses."""

from typing import assert_never

from domain.game import Span
from domain.games.generators import events as e
from domain.games.generators.state import Claim, Outcome, Play, Roll, Sheet, State, Trait
from domain.table.evolve import without
from domain.wording import Words, words_if


def evolve(campaign: State, event: e.GeneratorsEvent, action: int) -> State:
    play = campaign.play
    if isinstance(event, e.SheetEvent):
        return campaign.with_play(play.with_sheet(event.character, _sheet(play.sheets[event.character], event, action)))
    if isinstance(event, e.RollEvent):
        return campaign.with_play(play.with_roll(_roll(play.rolls[event.roll], event, action)))
    match event:
        case e.RollCalled():
            # G9: the chance to narrate this character's last roll lapses.
            rolls = {key: roll for key, roll in play.rolls.items() if roll.character != event.character}
            goal = Words(event.goal, action, "goal")
            rolls[event.roll] = Roll(event.roll, action, event.character, goal, event.trait, event.spend, offers={})
            play = Play(play.sheets, rolls, play.claims)
            campaign = campaign.with_story(campaign.story.entered_by(event.character))
        case e.RollNarrated():
            outcome = play.rolls[event.roll].outcome
            if event.injury and outcome and outcome.injury:
                play = _describe(play, event.character, outcome.injury, Words(event.injury, action, "injury"))
            play = Play(play.sheets, without(play.rolls, event.roll), play.claims)
        case e.RollCancelled():
            play = Play(play.sheets, without(play.rolls, event.roll), play.claims)
        case e.HurtTaken():
            play = _hurt(play, event)
        case e.InjuryDescribed():
            play = _describe(play, event.character, event.injury, Words(event.text, action, "text"))
        case e.PressureNoted():
            play = _note(play, event, action)
        case e.GeneratorClaimed():
            claim = Claim(event.character, event.kind, words_if(event.deed, action, "deed"))
            play = play._replace(claims=play.claims | {event.claim: claim})
        case e.ClaimAnswered():
            play = play._replace(claims=without(play.claims, event.claim))
        case e.CharacterCreated():
            play = play.with_sheet(event.character, _new_sheet(campaign, event, action))
        case e.StoryBegan():
            play = _begin_story(campaign, event.supply)
        case _:
            assert_never(event)
    return campaign.with_play(play)


def end(campaign: State, span: Span) -> Play:
    play = campaign.play
    if span == "scene":  # G9: untold narration lapses, and so do unanswered claims.
        return Play(play.sheets, rolls={}, claims={})
    for character in campaign.story.characters.values():
        sheet = play.sheets[character.id]
        if character.status in ("dead", "retired"):  # T6: their sheets stay as they left them.
            continue
        if span == "story":  # G12: trading opens.
            play = play.with_sheet(character.id, sheet._replace(may_trade=True))
        elif sheet.generator_state == "disabled":  # G4: it goes with its session.
            play = play.with_sheet(character.id, sheet._replace(generator_state="deleted"))
    return play


def _new_sheet(campaign: State, event: e.CharacterCreated, action: int) -> Sheet:
    """G12: a veteran has seen a story end, and so may trade until the next begins."""
    return Sheet(
        event.supply,
        Words(event.generator, action, "generator"),
        event.generator_state or "active",
        {trait.id: _trait(trait, action, f"traits.{n}") for n, trait in enumerate(event.traits)},
        {each.id: Words(each.text, action, f"injuries.{n}.text") for n, each in enumerate(event.injuries or ())},
        may_trade=bool(event.veteran) and not campaign.story.in_story,
    )


def _sheet(sheet: Sheet, event: e.SheetEvent, action: int) -> Sheet:
    match event:
        case e.DieSpent():
            return sheet._replace(supply=sheet.supply - 1)
        case e.GeneratorSubverted(disabled=True):
            return sheet._replace(supply=sheet.supply + event.dice, generator_state="disabled", disabled_by=action)
        case e.GeneratorActivated() | e.GeneratorSubverted():
            return sheet._replace(supply=sheet.supply + event.dice)
        case e.GeneratorReplaced():
            return sheet._replace(generator=Words(event.generator, action, "generator"), generator_state="active")
        case e.InjuryHealed():
            return sheet._replace(injuries=without(sheet.injuries, event.injury))
        case e.TraitBought():
            traits = sheet.traits | {event.trait.id: _trait(event.trait, action, "trait")}
            return sheet._replace(supply=sheet.supply - event.price, traits=traits)
        case e.TraitDropped():
            return sheet._replace(supply=sheet.supply + event.refund, traits=without(sheet.traits, event.trait))
        case e.SupplyCorrected():
            return sheet._replace(supply=sheet.supply + event.change)
        case _:
            assert_never(event)


def _roll(roll: Roll, event: e.RollEvent, action: int) -> Roll:
    match event:
        case e.RollResolved():
            outcome = Outcome(event.faces, event.pool, event.helpers, event.typed, event.success, event.narrator)
            return roll._replace(outcome=outcome)
        case e.HelpOffered():
            return roll._replace(offers=roll.offers | {event.character: words_if(event.how, action, "how")})
        case e.HelpWithdrawn():
            return roll._replace(offers=without(roll.offers, event.character))
        case e.RollChanged():
            goal = words_if(event.goal, action, "goal") or roll.goal
            return roll._replace(goal=goal, trait=event.trait, spend=event.spend)
        case e.TraitRefused():
            return roll._replace(trait=None, refused=(*roll.refused, event.trait))
        case _:
            assert_never(event)


def _trait(trait: e.TraitWritten, action: int, field: str) -> Trait:
    return Trait(Words(trait.name, action, f"{field}.name"), trait.kind, words_if(trait.when, action, f"{field}.when"))


def _hurt(play: Play, event: e.HurtTaken) -> Play:
    sheet, roll = play.sheets[event.character], play.rolls[event.roll]
    outcome = roll.outcome and roll.outcome._replace(injury=event.injury, life_at_stake=event.life_at_stake)
    play = play.with_sheet(event.character, sheet._replace(injuries=sheet.injuries | {event.injury: None}))
    return play.with_roll(roll._replace(outcome=outcome))


def _describe(play: Play, character: str, injury: str, text: Words) -> Play:
    """The injury may be gone by now: healed before its roll was narrated, or struck."""
    sheet = play.sheets.get(character)
    if sheet is None or injury not in sheet.injuries:
        return play
    return play.with_sheet(character, sheet._replace(injuries=sheet.injuries | {injury: text}))


def _note(play: Play, event: e.PressureNoted, action: int) -> Play:
    """It is outside the story, so it outlasts a struck character, and waits for a redo."""
    if (sheet := play.sheets.get(event.character)) is None:
        return play
    others = [each for each in sheet.pressures if each[0] != event.npc]
    noted = [(event.npc, words_if(event.how, action, "how"))] if event.presses else []
    return play.with_sheet(event.character, sheet._replace(pressures=(*others, *noted)))


def _begin_story(campaign: State, supply: int) -> Play:
    """G12: everyone in play starts afresh with the same supply, and trading ends."""
    sheets = {
        key: sheet._replace(supply=supply if campaign.story.is_active(key) else sheet.supply, may_trade=False)
        for key, sheet in campaign.play.sheets.items()
    }
    return campaign.play._replace(sheets=sheets)
