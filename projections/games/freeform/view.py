"""The design and the sheets in the view."""

from collections.abc import Iterator
from typing import Any

from domain.games.freeform.moves import moves_of
from domain.games.freeform.rolls import pool_of
from domain.games.freeform.state import COUNTED, STAT, Design, Field, Part, Roll, Sheet, State
from domain.wording import Wording
from projections.games.freeform.shapes import BandView, DesignView, FieldView, NamedRollView, ValueView
from projections.presentation import Fact
from projections.view.memo import Incremental, Memo


def sheet_view(sheet: Sheet, read: Wording) -> dict[str, Any]:
    return {"fields": {key: _value(sheet, key, read) for key in sheet.fields}, "order": list(sheet.fields)}


def facts(sheet: Sheet) -> Iterator[Fact]:
    for key, field in sheet.fields.items():
        part, value = f"fields.{key}", sheet.values[key]
        if field.kind in COUNTED:
            yield Fact(part, field.name, value.number, f"of {sheet.maximum(key)}" if field.kind == "track" else None)
        elif field.kind == "list":
            yield from (Fact(f"{part}.{item}", field.name, text) for item, text in value.items.items())
        elif value.text:
            yield Fact(part, field.name, value.text)


@Incremental
def moves(campaign: State, memo: Memo) -> dict[str, list[str]]:
    characters, design = campaign.story.characters, campaign.play.design

    def build(key: str) -> list[str] | None:
        return moves_of(design) if characters[key].status == "active" else None

    return memo.each("moves", build, characters, given=(design,))


@Incremental
def board(campaign: State, memo: Memo) -> dict[str, Any]:
    design = campaign.play.design
    return {"design": memo.once("design", lambda: _design(design, campaign.wording), design)}


def _value(sheet: Sheet, key: str, read: Wording) -> ValueView:
    field, value = sheet.fields[key], sheet.values[key]
    view: ValueView = {"name": read(field.name), "kind": field.kind}
    if field.kind in COUNTED:
        view["number"] = value.number
    if field.kind == "track":
        view["maximum"] = sheet.maximum(key)
    if field.kind == "list":
        view["items"] = [{"id": item, "text": read(text)} for item, text in value.items.items()]
    if field.kind == "text" and value.text:
        view["text"] = read(value.text)
    return view


def _design(design: Design, read: Wording) -> DesignView:
    return {
        "fields": [_field(key, field, read) for key, field in design.fields.items()],
        "put_away": [_field(key, field, read) for key, field in design.put_away.items()],
        "rolls": [_roll(design, key, read) for key in design.rolls],
    }


def _field(key: str, field: Field, read: Wording) -> FieldView:
    view: FieldView = {"id": key, "name": read(field.name), "kind": field.kind, "start": field.start}
    if field.maximum:
        view["maximum"] = field.maximum
    return view


def _roll(design: Design, key: str, read: Wording) -> NamedRollView:
    roll = design.rolls[key]
    return {
        "id": key,
        "name": read(roll.name),
        "formula": " ".join(_part(design, part, read) for part in roll.formula).removeprefix("+ "),
        "bands": list(_bands(roll, read)),
        "takes_stat": roll.takes_stat,
        "pool": pool_of(roll) is not None,
    }


def _part(design: Design, part: Part, read: Wording) -> str:
    """As a GM would type it."""
    term, field, label = part
    text = term.notation
    if field:
        name = STAT if field == STAT else read(design.fields[field].name)
        text = f"({name}){text.removeprefix(str(term.count))}" if term.sides else name
    return f"{'+' if term.sign > 0 else '−'} {text}{f'[{read(label)}]' if label else ''}"


def _bands(roll: Roll, read: Wording) -> Iterator[BandView]:
    most = None
    for name, least, outcome in (roll.bands[place] for place in roll.ranked()):
        view: BandView = {"name": read(name), "totals": _totals(least, most)}
        if least is not None:
            view["least"], most = least, least - 1
        if outcome:
            view["outcome"] = outcome
        yield view


def _totals(least: int | None, most: int | None) -> str:
    if least is None:
        return "Any total" if most is None else f"{most} or less"
    if most is None:
        return f"{least} or more"
    return str(least) if least == most else f"{least} to {most}"
