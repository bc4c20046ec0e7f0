"""Rolls, in the timeline's words."""

from collections.abc import Callable, Iterator
from typing import assert_never

from domain.games.freeform import events as e
from domain.games.freeform.state import Attempt, Play, Roll
from domain.wording import Words, words_if
from projections.prose import attempt, counted, detailed, ended, joined, listed, quoted
from projections.shapes import Throw
from projections.teller import Teller
from projections.telling.dice import worked


def goal_of(before: Play, event: e.RollMade, action: int) -> Words | None:
    return before.calls[event.call].goal if event.call else words_if(event.goal, action, "goal")


def chosen(roll: Roll, choices: tuple[int | None, ...] | None, read: Callable[[Words], str | None]) -> Iterator[str]:
    """Each like “Position: Risky”."""
    for choice, place in zip(roll.choices, choices or (), strict=False):
        if place is not None and (name := read(choice.name)) and (option := read(choice.options[place])):
            yield f"{name}: {option}"


def rolled(t: Teller[Play], event: e.RollMade) -> str:
    roll, goal = t.before.play.design.rolls[event.roll], t.read(goal_of(t.before.play, event, t.action.number))
    name, what = t.name(event.character), _what(t, event)
    deed = f"{name} tries {attempt(goal)}, and rolls {what}" if goal else f"{name} rolls {what}"
    helped = f", helped by {listed(map(t.name, event.helpers))}" if event.helpers else ""
    result = None if event.band is None else t.read(roll.bands[event.band].name)
    if event.match and event.critical:
        remark = "The dice to beat are a match."
    else:
        remark = "It is a critical." if event.critical else ""
    return joined(f"{deed}{helped}: {_worked(event)}.", result and detailed("Result", result), remark)


def step(t: Teller[Play], event: e.RollStep) -> str:
    name, call = t.name(event.character), t.after.play.calls.get(event.call) or t.before.play.calls[event.call]
    roller, what = t.name(call.attempt.character), _what(t, call.attempt)
    if extra := call.attempt.modifier:
        is_pool = t.before.play.design.rolls[call.attempt.roll].pool is not None
        amount = counted(abs(extra), "die", "dice") if is_pool else abs(extra)
        what += f", {'plus' if extra > 0 else 'minus'} {amount}"
    match event:
        case e.RollCalled():
            wants = f" tries {attempt(t.read(call.goal))}, and" if call.goal else ""
            return ended(f"{name}{wants} is about to roll {what}")
        case e.RollChanged():
            return ended(f"{t.author} changes the terms: {roller} is to roll {what}")
        case e.HelpOffered():
            return f"{name} helps with {roller}’s roll."
        case e.HelpWithdrawn():
            return f"{name} stops helping with {roller}’s roll."
        case e.RollCancelled():
            return f"{name}’s roll is called off."
        case _:
            assert_never(event)


def throws(t: Teller[Play]) -> list[Throw]:
    """The dice to beat. An entry draws the formula's own dice apart from them."""
    event = t.action.events[0]
    if not (isinstance(event, e.RollMade) and event.against and isinstance(sides := event.against.sides, int)):
        return []
    faces = list(event.against.faces)
    hits = [event.total > face for face in faces]
    return [{"label": "To beat", "sides": sides, "faces": faces, "hits": hits, "typed": False}]


def _what(t: Teller[Play], terms: e.RollMade | Attempt) -> str:
    design = t.before.play.design
    roll = design.rolls[terms.roll]
    stat = f" with {t.read(design.fields[terms.stat].name)}" if terms.stat else ""
    difficulty = [] if terms.difficulty is None else [f"Difficulty: {terms.difficulty}"]
    choices = "; ".join((*chosen(roll, terms.choices, t.read), *difficulty))
    return f"{quoted(t.read(roll.name))}{stat}{f' ({choices})' if choices else ''}"


def _worked(event: e.RollMade) -> str:
    uncapped = sum(term.value for term in event.terms)
    has_dice = any(term.sides for term in event.terms)
    text = worked(event.model_copy(update={"total": uncapped})) if has_dice else str(uncapped)
    text += f", which counts as {event.total}" if uncapped != event.total else ""
    return f"{text}, against {listed(map(str, event.against.faces))}" if event.against else text
