"""The events of Generators, in words."""

from typing import assert_never

from domain.games.generators import events as e
from domain.games.generators.pool import SIDES, is_hit
from domain.games.generators.state import Play
from domain.vocabulary import Event
from projections import sentences
from projections.prose import attempt, counted, detailed, dice, ended, joined, listed, quoted
from projections.shapes import Throw
from projections.teller import Teller


def tell(t: Teller[Play], event: e.GeneratorsEvent) -> str:
    if isinstance(event, e.StoryBegan):
        return f"{sentences.tell(t, event)} Everyone in play starts it with {dice(event.supply)}."
    name = t.name(event.character)
    if isinstance(event, e.PressureNoted):
        npc = t.called(t.after.pages[event.npc].latest.title)
        presses = "presses" if event.presses else "no longer presses"
        return detailed(f"{npc} {presses} on {name}", t.said_if(event.how, "how"))
    if isinstance(event, e.SheetEvent):
        return _sheet(t, event, name)
    match event:
        case e.RollCalled() | e.RollChanged():
            roll = t.after.play.rolls[event.roll]
            verb = "is about to try" if isinstance(event, e.RollCalled) else "will now try"
            means = _means(t, roll.character, roll.trait, roll.spend, ())
            return ended(f"{name} {verb} {attempt(t.read(roll.goal))}{means}")
        case e.HelpOffered():
            return detailed(f"{name} offers {_roller(t, event.roll)} a die", t.said_if(event.how, "how"))
        case e.RollResolved():
            return _result(t, event, name)
        case e.RollNarrated():
            return _narration(t, event, name)
        case e.HurtTaken():
            return f"That was the last die, so {name}’s life is at stake." if event.life_at_stake else ""
        case e.HelpWithdrawn():
            return f"{name} takes back the die offered to {_roller(t, event.roll)}."
        case e.TraitRefused():
            return f"The GM rules that {_trait(t, event.character, event.trait)} will not help {name} here."
        case e.RollCancelled():
            return ended(f"{name} does not try {attempt(t.read(t.before.play.rolls[event.roll].goal))} after all")
        case e.InjuryDescribed():
            return detailed(f"{name}’s injury", t.said(event.text, "text"))
        case e.GeneratorClaimed():
            verb = "upheld" if event.kind == "activation" else "betrayed"
            return detailed(f"{name} claims to have {verb} {_ideal(t, event.character)}", t.said_if(event.deed, "deed"))
        case e.ClaimAnswered():
            return "" if event.granted else f"The GM declines {name}’s claim."
        case e.CharacterCreated():
            return _arrival(t, event)
        case _:
            assert_never(event)


def throws(t: Teller[Play]) -> list[Throw]:
    return [
        {
            "label": t.name(event.character),
            "sides": SIDES,
            "faces": list(event.faces),
            "hits": list(map(is_hit, event.faces)),
            "typed": event.typed,
        }
        for event in t.action.events
        if isinstance(event, e.RollResolved)
    ]


def explain(recorded: tuple[Event, ...], instead: tuple[Event, ...]) -> str | None:
    was, now = ({type(event): event for event in events} for events in (recorded, instead))
    match was.get(e.RollResolved), now.get(e.RollResolved):
        case e.RollResolved() as old, e.RollResolved() as new if len(old.pool) != len(new.pool):
            return f"It would have {counted(len(new.pool), 'die', 'dice')}, not {len(old.pool)}."
        case e.RollResolved() as old, e.RollResolved() as new if old.narrator != new.narrator:
            return f"The {'GM' if new.narrator == 'gm' else 'player'} would narrate it instead."
        case e.RollResolved(), e.RollResolved():
            return "Its dice would come from elsewhere."
    match was.get(e.GeneratorSubverted), now.get(e.GeneratorSubverted):
        case _, e.GeneratorSubverted(disabled=True):
            return "The supply would be empty, so it would pay out and disable the generator."
        case _, e.GeneratorSubverted():
            return "The supply would not be empty, so it would not pay out."
    return None


def _arrival(t: Teller[Play], event: e.CharacterCreated) -> str:
    sheet = t.after.play.sheets[event.character]
    traits = listed(quoted(t.read(trait.name)) for trait in sheet.traits.values())
    injuries = listed(quoted(t.read(injury)) for injury in sheet.injuries.values() if injury)
    state = "" if sheet.generator_state == "active" else f" ({sheet.generator_state})"
    return joined(
        sentences.tell(t, event),
        traits and detailed("Traits", traits),
        detailed("Generator", _ideal(t, event.character) + state),
        injuries and detailed("Injuries", injuries),
        f"Starting point: {counted(sheet.supply, 'die', 'dice')}." if event.veteran else None,
    )


def _sheet(t: Teller[Play], event: e.SheetEvent, name: str) -> str:
    match event:
        case e.DieSpent():
            return ""
        case e.GeneratorActivated():
            if _also(t, e.GeneratorSubverted):
                return f"The sacrifice earns {dice(event.dice)}."
            upheld = detailed(f"{name} lives up to {_ideal(t, event.character)}", _deed(t, event.deed))
            return f"{upheld} That earns {dice(event.dice)}."
        case e.GeneratorSubverted():
            betrayed = detailed(f"{name} betrays {_ideal(t, event.character)}", _deed(t, event.deed))
            if event.disabled:
                return f"{betrayed} With nothing left, {name} takes {dice(event.dice)}, and the generator is disabled."
            return betrayed if _also(t, e.GeneratorActivated) else f"{betrayed} That earns nothing."
        case e.GeneratorReplaced():
            return detailed(f"{name} finds a new generator", _ideal(t, event.character))
        case e.InjuryHealed():
            injury = t.read(t.before.play.sheets[event.character].injuries[event.injury])
            return detailed(
                f"{name} recovers from {quoted(injury) if injury else 'an injury'}", t.said_if(event.how, "how")
            )
        case e.TraitBought():
            trait = quoted(t.said(event.trait.name, "trait.name"))
            return detailed(f"{name} pays {dice(event.price)} for a new trait", trait)
        case e.TraitDropped():
            return f"{name} lets go of {_trait(t, event.character, event.trait)}, and gains {dice(event.refund)}."
        case e.SupplyCorrected():
            deed = (
                f"gives {name} {dice(event.change)}" if event.change > 0 else f"takes {dice(-event.change)} from {name}"
            )
            return detailed(f"The GM {deed}", t.said(event.reason, "reason"))
        case _:
            assert_never(event)


def _result(t: Teller[Play], event: e.RollResolved, name: str) -> str:
    goal = attempt(t.read(t.before.play.rolls[event.roll].goal))
    means = _means(t, event.character, event.trait, "own" in event.pool, event.helpers)
    faces = ", ".join(map(str, event.faces)) or "no dice at all"
    typed = " (real dice, typed in)" if event.typed else ""
    verdict = "makes it" if event.success else "fails, and is hurt" if _also(t, e.HurtTaken) else "fails"
    return f"{name} tries {goal}{means}: {faces}{typed}. {name} {verdict}."


def _narration(t: Teller[Play], event: e.RollNarrated, name: str) -> str:
    text, injury = t.said_if(event.text, "text"), t.said_if(event.injury, "injury")
    outcome = t.before.play.rolls[event.roll].outcome
    at_stake = outcome is not None and outcome.life_at_stake
    survives = t.after.story.characters[event.character].status != "dead"
    told = joined(
        text and (ended(text) if injury or at_stake else text),
        injury and detailed(f"{name}’s injury", injury),
        f"{name} survives." if at_stake and survives else None,
    )
    return told or (f"{name}’s roll is narrated aloud." if survives else "")


def _means(t: Teller[Play], character: str, trait: str | None, own_die: bool, helpers: tuple[str, ...]) -> str:
    means = [f"drawing on {_trait(t, character, trait)}"] if trait else []
    if own_die:
        means.append("risking a die")
    helped = f"with help from {listed(map(t.name, helpers))}" if helpers else ""
    return "".join(f", {each}" for each in (listed(means), helped) if each)


def _also(t: Teller[Play], kind: type[Event]) -> bool:
    return any(isinstance(event, kind) for event in t.action.events)


def _trait(t: Teller[Play], character: str, trait: str) -> str:
    return quoted(t.read(t.before.play.sheets[character].traits[trait].name))


def _ideal(t: Teller[Play], character: str) -> str:
    return quoted(t.read(t.after.play.sheets[character].generator))


def _roller(t: Teller[Play], roll: str) -> str:
    return t.name(t.before.play.rolls[roll].character)


def _deed(t: Teller[Play], deed: str | None) -> str | None:
    answer = t.action.events[0]
    if isinstance(answer, e.ClaimAnswered):
        return t.read(t.before.play.claims[answer.claim].deed)
    return t.said_if(deed, "deed")
