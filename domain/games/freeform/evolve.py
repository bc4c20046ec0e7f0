"""Folding the events of Freeform. Nothing here rolls, checks or refuses."""

from collections.abc import Iterable
from typing import assert_never

from domain.games.freeform import events as e
from domain.games.freeform.state import Band, Design, Field, Part, Play, Roll, Sheet, State, Value
from domain.wording import Words, words_if


def evolve(campaign: State, event: e.FreeformEvent, action: int) -> State:
    play = campaign.play
    match event:
        case e.SheetDesigned():
            design, characters = _design(play.design, event, action), campaign.story.characters
            living = (key for key in play.sheets if characters[key].status in ("active", "aside"))
            play = Play(design, play.sheets | {key: laid_out(design, play.sheets[key].values) for key in living})
        case e.CharacterCreated():
            play = play.with_sheet(event.character, _filled(laid_out(play.design, {}), event.values, action, "values"))
        case e.SheetChanged():
            sheet = _filled(play.sheets[event.character], event.changes, action, "changes")
            play = play.with_sheet(event.character, sheet)
        case e.RollMade():
            return campaign.with_story(campaign.story.entered_by(event.character))
        case e.CharacterDied():
            return campaign
        case _:
            assert_never(event)
    return campaign.with_play(play)


def laid_out(design: Design, values: dict[str, Value]) -> Sheet:
    """F2: a field that is new to this character begins at its start."""
    return Sheet(design.fields, {key: Value(field.start, items={}) for key, field in design.fields.items()} | values)


def _design(was: Design, event: e.SheetDesigned, action: int) -> Design:
    known, fields = was.put_away | was.fields, {}
    for n, field in enumerate(event.fields):
        name = words_if(field.name, action, f"fields.{n}.name") or known[field.id].name
        fields[field.id] = Field(name, field.kind, field.start, field.maximum or 0)
    rolls = {roll.id: _roll(was, roll, action, f"rolls.{n}") for n, roll in enumerate(event.rolls)}
    return Design(fields, {key: field for key, field in known.items() if key not in fields}, rolls)


def _roll(was: Design, roll: e.RollWritten, action: int, path: str) -> Roll:
    formula = tuple(
        Part(
            term.model_copy(update={"label": None}),
            field,
            words_if(term.label, action, f"{path}.formula.{n}.term.label"),
        )
        for n, (term, field) in enumerate((part.term, part.field) for part in roll.formula or ())
    )
    bands = tuple(
        Band(Words(band.name, action, f"{path}.bands.{n}.name"), band.least, band.outcome)
        for n, band in enumerate(roll.bands or ())
    )
    return Roll(
        words_if(roll.name, action, f"{path}.name") or was.rolls[roll.id].name,
        formula or was.rolls[roll.id].formula,
        was.rolls[roll.id].bands if roll.bands is None else bands,
    )


def _filled(sheet: Sheet, written: Iterable[e.ValueWritten], action: int, path: str) -> Sheet:
    values = {
        each.field: _value(sheet.values[each.field], each, action, f"{path}.{n}") for n, each in enumerate(written)
    }
    return Sheet(sheet.fields, sheet.values | values)


def _value(was: Value, written: e.ValueWritten, action: int, path: str) -> Value:
    kept = {key: item for key, item in was.items.items() if key not in (written.remove or ())}
    added = {item.id: Words(item.text, action, f"{path}.add.{n}.text") for n, item in enumerate(written.add or ())}
    return Value(
        was.number + (written.change or 0) if written.number is None else written.number,
        kept | added,
        was.text if written.text is None else words_if(written.text or None, action, f"{path}.text"),
        written.maximum or was.maximum,
    )
