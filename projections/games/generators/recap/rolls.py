"""A roll as one passage: who tried what, with what and whose help, how it went, and what it cost."""

from domain.games.generators import events as e
from domain.games.generators.pool import odds
from domain.games.generators.state import Play, Roll
from projections.prose import ended, joined, listed
from projections.recap.beat import Beat, Luck, Weight
from projections.recap.grammar import Goal, predicate
from projections.recap.narrator import Narrator
from projections.recap.phrases import aside, capital, clauses, detailed, sentence

RollEvent = e.RollEvent | e.RollCalled | e.RollCancelled | e.DieSpent | e.HurtTaken | e.RollNarrated


def beat_of(n: Narrator[Play], event: RollEvent, events: tuple[e.GeneratorsEvent, ...]) -> Beat:
    for each in events:
        if isinstance(each, e.RollResolved):
            return _rolled(n, n.after.play.rolls[each.roll], each)
    if isinstance(event, e.RollNarrated):
        return _narrated(n, n.before.play.rolls[event.roll], event)
    if isinstance(event, e.RollCancelled):
        goal = Goal(n.read(n.before.play.rolls[event.roll].goal))
        text = ended(f"{n.name(event.character)} thinks better of {goal.trying}")
        return Beat(text, (event.character,), subject=event.roll, routine=True)
    return Beat(subject=event.roll)


def _rolled(n: Narrator[Play], roll: Roll, event: e.RollResolved) -> Beat:
    name, goal = n.name(roll.character), Goal(n.read(roll.goal))
    emptied = [helper for helper in event.helpers if n.after.play.sheets[helper].supply == 0]
    weight, headline = _news(n, roll, name, goal)
    numerator, denominator = odds(len(event.pool))
    chance = numerator / denominator
    return Beat(
        _passage(n, roll, event, name, goal, emptied),
        (roll.character, *event.helpers),
        subject=roll.id,
        weight=max(weight, Weight.TURN) if emptied else weight,
        headline=_gift(n, name, goal, emptied, event.success) if emptied and weight < Weight.PERIL else headline,
        subhead=f"{_last_dice(n, emptied)} in vain." if emptied and weight >= Weight.PERIL else None,
        luck=(Luck(roll.character, event.success, chance, chance * (1 - chance)),),
    )


def _passage(n: Narrator[Play], roll: Roll, event: e.RollResolved, name: str, goal: Goal, emptied: list[str]) -> str:
    trait = event.trait and n.cite(n.before.play.sheets[roll.character].traits[event.trait].name, "a trait")
    means = trait and n.vary("trait", f"drawing on {trait}", f"relying on {trait}", f"with {trait} to call on")
    if not event.pool:
        return sentence(goal.tried_by(n, name), "but is hurt and unaided, and never has a chance")
    if event.helpers or roll.spend:
        return joined(sentence(goal.tried_by(n, name), means), _help(n, roll, event, emptied), _result(n, roll, name))
    means = means or n.vary("bare", "on luck alone", "with nothing to draw on")
    if not event.success:
        ending = n.vary("miss", "but fails", "and it comes to nothing", "but has no luck", "and falls short")
        return sentence(goal.tried_by(n, name), means, ending)
    if goal.infinitive and n.vary("shape", "result first", "", ""):
        return sentence(capital(means), f"{name} {n.vary('manages', 'manages', 'finds a way')} {goal.infinitive}")
    return sentence(goal.tried_by(n, name), means, n.vary("hit", "and succeeds", "and pulls it off", "and it works"))


def _help(n: Narrator[Play], roll: Roll, event: e.RollResolved, emptied: list[str]) -> str | None:
    if not event.helpers:
        return None
    hows = {who: n.read(roll.offers[who]) for who in event.helpers}
    deeds = [f"{n.name(who)} {deed}" for who, how in hows.items() if (deed := predicate(how))]
    helpers = listed(n.name(who) + aside(how) for who, how in hows.items())
    die = "a last die" if len(emptied) == len(hows) else "a die"
    if len(hows) == 1 and deeds and (", " in deeds[0] or " and " in deeds[0]):
        return f"{ended(deeds[0])} The help costs {n.name(event.helpers[0])} {die}."
    if len(hows) == 1:
        gives = n.vary("help", f"gives {die} to help", f"pitches in with {die}")
        return f"{deeds[0]}, and {gives}." if deeds else f"{helpers} {gives}."
    each = f"{ended(clauses(deeds))} Each gives" if len(deeds) == len(hows) else f"{helpers} each give"
    lasts = listed(f"{n.name(who)}’s" for who in emptied)
    return f"{each} {die} to help{f', and it is {lasts} last' if 0 < len(emptied) < len(hows) else ''}."


def _result(n: Narrator[Play], roll: Roll, name: str) -> str:
    assert roll.outcome
    last = n.after.play.sheets[roll.character].supply == 0
    if roll.outcome.life_at_stake:
        return f"It fails. That was {name}’s last die, and the injury puts a life at stake."
    if roll.outcome.injury:
        return n.vary(
            "hurt",
            f"It goes wrong: {name} loses a die, and is hurt.",
            f"It fails, and costs {name} a die and an injury.",
            f"The die that {name} risks is wasted, and failing brings an injury.",
        )
    if not roll.outcome.success:
        return n.vary("helped miss", "It is not enough.", "Even so, it fails.", "It still comes to nothing.")
    if not roll.spend:
        return n.vary("helped hit", "Together they manage it.", "It works.", "That does it.")
    if last:
        return n.vary(
            "last", f"It works, but takes {name}’s last die.", f"It costs {name} a last die, but it comes off."
        )
    return n.vary("paid", f"It costs {name} a die, but it works.", f"It works, for one of {name}’s dice.")


def _news(n: Narrator[Play], roll: Roll, name: str, goal: Goal) -> tuple[Weight, str]:
    assert roll.outcome
    if roll.outcome.life_at_stake:
        return Weight.PERIL, ended(f"{name}’s life is at stake after {goal.trying}")
    if roll.outcome.injury:
        return Weight.NEWS, ended(f"{name} is hurt {goal.trying}")
    return Weight.ATTEMPT, ended(f"{name} {goal.achieved if roll.outcome.success else goal.missed}")


def _gift(n: Narrator[Play], name: str, goal: Goal, emptied: list[str], success: bool) -> str:
    return ended(f"{_last_dice(n, emptied)} to {name}, who {goal.achieved if success else f'still {goal.missed}'}")


def _last_dice(n: Narrator[Play], givers: list[str]) -> str:
    return f"{listed(map(n.name, givers))} {'give their last dice' if givers[1:] else 'gives a last die'}"


def _narrated(n: Narrator[Play], roll: Roll, event: e.RollNarrated) -> Beat:
    injury, dies = n.said(event.injury, "injury"), n.after.story.characters[roll.character].status == "dead"
    beat = Beat(subject=roll.id, quote=n.said(event.text, "text"), coda=injury and detailed("The injury", injury))
    if not (dies or (roll.outcome and roll.outcome.life_at_stake)):
        return beat
    name, goal = n.name(roll.character), Goal(n.read(roll.goal))
    if dies:
        beat.coda, beat.milestone = joined(beat.coda, f"{name} dies."), "died"
        beat.weight, beat.headline = Weight.DEATH, ended(f"{name} dies {goal.trying}")
    else:
        survives = n.vary("survives", f"{name} survives", f"{name} lives", f"{name} pulls through")
        beat.coda = joined(f"{survives}.", beat.coda)
        close = n.vary("close", "nearly dies", "comes close to death", "is almost killed")
        beat.headline = ended(f"{name} {close} {goal.trying}")
    return beat
