"""The design and the sheets in the view."""

from collections.abc import Iterator
from typing import Any, cast

from domain.dice.terms import faces_of
from domain.games.freeform.moves import moves_of
from domain.games.freeform.state import COUNTED, STAT, Band, Design, Field, Part, Roll, Sheet, State
from domain.wording import Wording
from projections.games.freeform.calls import call_view
from projections.games.freeform.shapes import BandView, DesignView, FieldView, NamedRollView, ValueView
from projections.presentation import Fact
from projections.prose import counted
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
    characters, play = campaign.story.characters, campaign.play

    def build(key: str) -> list[str] | None:
        return moves_of(play, key) if characters[key].status == "active" else None

    return memo.each("moves", build, characters, given=(play.design, play.calls))


@Incremental
def board(campaign: State, memo: Memo) -> dict[str, Any]:
    (design, sheets, shared, calls), read = campaign.play, campaign.wording
    rollers = {key: sheets[call.attempt.character] for key, call in calls.items()}
    table = design, shared, campaign.story.characters
    return {
        "design": memo.once("design", lambda: design_view(design, read), design),
        "shared": memo.once("shared", lambda: sheet_view(shared, read), shared),
        "calls": memo.each("calls", lambda key: call_view(campaign, key), calls, rollers, given=table),
    }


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
    if field.group:
        view["group"] = read(field.group)
    return view


def design_view(design: Design, read: Wording) -> DesignView:
    view = _present(
        title=read(design.title),
        about=read(design.about),
        credit=read(design.credit),
        shared_name=read(design.shared_name),
        fields=[_field(key, field, read) for key, field in design.fields.items()],
        put_away=[_field(key, field, read) for key, field in design.put_away.items()],
        rolls=[_roll(design, key, read) for key in design.rolls],
    )
    return cast(DesignView, view)


def _field(key: str, field: Field, read: Wording) -> FieldView:
    view = _present(
        id=key,
        name=read(field.name),
        kind=field.kind,
        start=field.start,
        maximum=field.maximum or None,
        group=read(field.group),
        shared=field.shared or None,
        turning_point=field.turning_point,
    )
    return cast(FieldView, view)


def _roll(design: Design, key: str, read: Wording) -> NamedRollView:
    roll = design.rolls[key]
    view = _present(
        id=key,
        name=read(roll.name),
        formula=" ".join(_part(design, part, read) for part in roll.formula).removeprefix("+ "),
        bands=list(_bands(roll, read)),
        takes_stat=roll.takes_stat,
        pool=roll.pool is not None,
        stats=design.stats_of(roll) if roll.stats else None,
        empty=roll.empty and roll.empty.notation,
        cap=roll.cap,
        difficulty=roll.difficulty,
        against=roll.against and roll.against.notation,
        critical_match=roll.critical_match or None,
        choices=[{"name": read(name), "options": list(map(read, options))} for name, options in roll.choices] or None,
    )
    return cast(NamedRollView, view)


def _present(**parts: object) -> dict[str, object]:
    return {name: part for name, part in parts.items() if part is not None}


def _part(design: Design, part: Part, read: Wording) -> str:
    """As a GM would type it."""
    term, field, label = part
    if term.sides and term.explodes and term.target is not None and term.explodes_from is None:
        term = term.model_copy(update={"explodes_from": faces_of(term.sides)[-1]})  # Format 2's spelling is refused.
    text = term.notation
    if field:
        name = STAT if field == STAT else read(design.fields[field].name)
        text = f"({name}){text.removeprefix(str(term.count))}" if term.sides else name
    return f"{'+' if term.sign > 0 else '−'} {text}{f'[{read(label)}]' if label else ''}"


def _bands(roll: Roll, read: Wording) -> Iterator[BandView]:
    most = None
    for band in (roll.bands[place] for place in roll.ranked()):
        if band.asks_about_dice:
            totals = ", ".join(_conditions(band))
        elif band.least is None and most is None and len(roll.bands) > 1:
            totals = "Otherwise"
        else:
            totals, most = _totals(band.least, most), None if band.least is None else band.least - 1
        view = _present(
            name=read(band.name),
            least=band.least,
            outcome=band.outcome,
            face=band.face,
            times=band.times if band.times > 1 else None,
            beats=band.beats,
            critical=band.critical or None,
            totals=totals,
        )
        yield cast(BandView, view)


def _conditions(band: Band) -> Iterator[str]:
    if band.face is not None:
        yield f"{band.face} on {counted(band.times, 'die', 'dice')}"
    if band.beats:
        yield f"Beats {counted(band.beats, 'die', 'dice')}"
    if band.least is not None:
        yield _totals(band.least, None)


def _totals(least: int | None, most: int | None) -> str:
    if least is None:
        return "Any total" if most is None else f"{most} or less"
    if most is None:
        return f"{least} or more"
    return str(least) if least == most else f"{least} to {most}"
