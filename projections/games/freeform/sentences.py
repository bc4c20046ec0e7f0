"""The events of Freeform, in words."""

from collections.abc import Iterator
from typing import assert_never

from domain.games.freeform import events as e
from domain.games.freeform.state import COUNTED, Play, Roll, Sheet
from domain.vocabulary import Event
from projections import sentences
from projections.games.freeform.changes import clauses_of
from projections.prose import attempt, detailed, ended, joined, listed, quoted
from projections.teller import Teller
from projections.telling.dice import worked


def tell(t: Teller[Play], event: e.FreeformEvent) -> str:
    if isinstance(event, e.SheetDesigned):
        return _designed(t)
    name, sheet = t.name(event.character), t.after.play.sheets[event.character]
    match event:
        case e.CharacterCreated():
            written = "; ".join(_written(t, sheet))
            start = written and detailed("Starting point" if event.veteran else "The sheet", written)
            return joined(sentences.tell(t, event), start)
        case e.SheetChanged():
            changes = clauses_of(t.before.play.sheets[event.character], sheet, t.read, quoted, totals=False)
            return detailed(f"{name} {listed(changes) or 'stays the same'}", t.said(event.reason, "reason"))
        case e.RollMade():
            return _rolled(t, event, name, sheet)
        case e.CharacterDied():
            return detailed(f"{name} dies", t.said_if(event.how, "how"))
        case _:
            assert_never(event)


def explain(recorded: tuple[Event, ...], instead: tuple[Event, ...]) -> str | None:
    match recorded[0], instead[0]:
        case e.RollMade() as old, e.RollMade() as new if old.faces != new.faces:
            return "It would have other dice."
        case e.RollMade() as old, e.RollMade() as new if old.total != new.total:
            return f"It would come to {new.total}, not {old.total}."
        case e.RollMade(), e.RollMade():
            return "The roll would be another, or have another result."
    return None


def _rolled(t: Teller[Play], event: e.RollMade, name: str, sheet: Sheet) -> str:
    roll, goal = t.before.play.design.rolls[event.roll], t.said_if(event.goal, "goal")
    what = quoted(t.read(roll.name)) + (f" with {t.read(sheet.fields[event.stat].name)}" if event.stat else "")
    deed = f"{name} tries {attempt(goal)}, and rolls {what}" if goal else f"{name} rolls {what}"
    result = None if event.band is None else detailed("Result", t.read(roll.bands[event.band].name))
    return joined(f"{deed}: {worked(t, event)}.", result)


def _written(t: Teller[Play], sheet: Sheet) -> Iterator[str]:
    for key, field in sheet.fields.items():
        value = sheet.values[key]
        if field.kind in COUNTED:
            yield f"{t.read(field.name)} {value.number}{f' of {sheet.maximum(key)}' if field.kind == 'track' else ''}"
        elif words := list(filter(None, value.items.values() if field.kind == "list" else [value.text])):
            yield f"{t.read(field.name)} {listed(quoted(t.read(each)) for each in words)}"


def _designed(t: Teller[Play]) -> str:
    was, now = t.before.play.design, t.after.play.design
    if not any(was):
        fields = listed(t.read(field.name) for field in now.fields.values())
        rolls = listed(t.read(roll.name) for roll in now.rolls.values())
        return joined(detailed("The GM sets up the sheet", fields or None), rolls and detailed("Its rolls", rolls))
    changes = [*_changed_fields(t), *_changed_rolls(t, was.rolls, now.rolls)]
    order = "puts the sheet in a new order" if list(was.fields) != list(now.fields) else "leaves the sheet as it was"
    return ended(f"The sheet changes: the GM {listed(changes)}" if changes else f"The GM {order}")


def _changed_fields(t: Teller[Play]) -> Iterator[str]:
    was, now = t.before.play.design, t.after.play.design
    for key, field in now.fields.items():
        old = was.fields.get(key)
        if old is None:
            yield f"{'brings back' if key in was.put_away else 'adds'} {t.read(field.name)}"
            continue
        if old.name.text != field.name.text:
            yield f"renames {t.read(old.name)} as {t.read(field.name)}"
        if old.kind != field.kind:
            yield f"makes {t.read(field.name)} a {field.kind}"
        elif old.maximum != field.maximum:
            yield f"lets {t.read(field.name)} go to {field.maximum}"
        if old.start != field.start:
            yield f"starts {t.read(field.name)} at {field.start}"
    yield from (f"puts away {t.read(field.name)}" for key, field in was.fields.items() if key not in now.fields)


def _changed_rolls(t: Teller[Play], was: dict[str, Roll], now: dict[str, Roll]) -> Iterator[str]:
    for key, roll in (was | now).items():
        if was.get(key) != now.get(key):
            verb = "adds" if key not in was else "revises" if key in now else "drops"
            yield f"{verb} the roll {quoted(t.read(roll.name))}"
