"""The events of Freeform, in words."""

from collections.abc import Iterator
from typing import assert_never

from domain.games.freeform import events as e
from domain.games.freeform.state import COUNTED, Play, Roll, Sheet
from domain.vocabulary import Event
from projections import sentences
from projections.games.freeform import rolling
from projections.games.freeform.changes import clauses_of
from projections.prose import detailed, ended, joined, listed, quoted
from projections.teller import Teller


def tell(t: Teller[Play], event: e.FreeformEvent) -> str:
    match event:
        case e.SheetDesigned():
            return _designed(t)
        case e.CharacterCreated():
            written = "; ".join(_written(t, t.after.play.sheets[event.character]))
            start = written and detailed("Starting point" if event.veteran else "The sheet", written)
            return joined(sentences.tell(t, event), start)
        case e.SheetChanged():
            return _changed(t, t.name(event.character), event.character, event.reason)
        case e.SharedSheetChanged():
            return _changed(t, t.read(t.after.play.design.shared_name) or "", None, event.reason)
        case e.RollMade():
            return rolling.rolled(t, event)
        case e.RollCalled() | e.RollChanged() | e.HelpOffered() | e.HelpWithdrawn() | e.RollCancelled():
            return rolling.step(t, event)
        case e.CharacterDied():
            return detailed(f"{t.name(event.character)} dies", t.said_if(event.how, "how"))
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


def _changed(t: Teller[Play], name: str, character: str | None, reason: str | None) -> str:
    was, now = t.before.play.sheet_of(character), t.after.play.sheet_of(character)
    changes = listed(clauses_of(was, now, t.read, quoted, totals=False))
    return detailed(f"{name} {changes or 'stays the same'}", t.said_if(reason, "reason"))


def _written(t: Teller[Play], sheet: Sheet) -> Iterator[str]:
    for key, field in sheet.fields.items():
        value = sheet.values[key]
        if field.kind in COUNTED:
            if value.number:
                most = f" of {sheet.maximum(key)}" if field.kind == "track" else ""
                yield f"{t.read(field.name)} {value.number}{most}"
        elif words := list(filter(None, value.items.values() if field.kind == "list" else [value.text])):
            yield f"{t.read(field.name)} {listed(quoted(t.read(each)) for each in words)}"


def _designed(t: Teller[Play]) -> str:
    was, now = t.before.play.design, t.after.play.design
    if now.title and now.title != was.title and not was.rolls.keys() & now.rolls.keys():
        return ended(f"The GM sets up the sheet for {quoted(t.read(now.title))}")
    if not (was.fields or was.put_away or was.rolls):
        fields = listed(t.read(field.name) for field in now.fields.values())
        rolls = listed(t.read(roll.name) for roll in now.rolls.values())
        return joined(detailed("The GM sets up the sheet", fields or None), rolls and detailed("Its rolls", rolls))
    changes = [*_changed_fields(t), *_changed_rolls(t, was.rolls, now.rolls)]
    if any(getattr(was, part) != getattr(now, part) for part in ("title", "about", "credit", "shared_name")):
        changes.append("rewords its description")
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
        if old.shared != field.shared:
            yield f"moves {t.read(field.name)} to {'the shared sheet' if field.shared else 'each character’s sheet'}"
        if (old.group and old.group.text) != (field.group and field.group.text):
            yield f"regroups {t.read(field.name)}"
        if old.turning_point is not None and old.turning_point != field.turning_point:
            yield f"makes {t.read(field.name)} {'a' if field.turning_point else 'no'} turning point"
    yield from (f"puts away {t.read(field.name)}" for key, field in was.fields.items() if key not in now.fields)


def _changed_rolls(t: Teller[Play], was: dict[str, Roll], now: dict[str, Roll]) -> Iterator[str]:
    for key, roll in (was | now).items():
        if was.get(key) != now.get(key):
            verb = "adds" if key not in was else "revises" if key in now else "drops"
            yield f"{verb} the roll {quoted(t.read(roll.name))}"
