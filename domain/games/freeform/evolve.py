"""Folding the events of Freeform. Nothing here rolls, checks or refuses."""

from collections.abc import Iterable
from typing import assert_never

from domain.games.freeform import events as e
from domain.games.freeform.redesign import redesigned
from domain.games.freeform.state import Attempt, Call, Design, Play, Sheet, State, Value
from domain.table.evolve import without
from domain.wording import Words, words_if


def evolve(campaign: State, event: e.FreeformEvent, action: int) -> State:
    play = campaign.play
    match event:
        case e.SheetDesigned():
            design, characters = redesigned(play.design, event, action), campaign.story.characters
            living = (key for key in play.sheets if characters[key].status in ("active", "aside"))
            sheets = play.sheets | {key: laid_out(design, play.sheets[key].values) for key in living}
            play = Play(design, sheets, laid_out(design, play.shared.values, shared=True), play.calls)
        case e.CharacterCreated():
            play = play.with_sheet(event.character, _filled(laid_out(play.design, {}), event.values, action, "values"))
        case e.SheetChanged():
            sheet = _filled(play.sheets[event.character], event.changes, action, "changes")
            play = play.with_sheet(event.character, sheet)
        case e.SharedSheetChanged():
            play = play._replace(shared=_filled(play.shared, event.changes, action, "changes"))
        case e.RollCalled() | e.RollChanged() | e.HelpOffered() | e.HelpWithdrawn():
            play = play._replace(calls=play.calls | {event.call: _call(play, event, action)})
        case e.RollCancelled():
            play = play._replace(calls=without(play.calls, event.call))
        case e.RollMade():
            for who in (event.character, *(event.helpers or ())):
                campaign = campaign.with_story(campaign.story.entered_by(who))
            play = play._replace(calls=without(play.calls, event.call)) if event.call else play
        case e.CharacterDied():
            return campaign
        case _:
            assert_never(event)
    return campaign.with_play(play)


def laid_out(design: Design, values: dict[str, Value], shared: bool = False) -> Sheet:
    """F2: a field that is new to this sheet begins at its start."""
    fields = {key: field for key, field in design.fields.items() if field.shared == shared}
    return Sheet(fields, {key: Value(field.start, items={}) for key, field in fields.items()} | values)


def changed(attempt: Attempt, event: e.RollChanged) -> Attempt:
    return attempt._replace(**event.model_dump(exclude={"call", "character"}, exclude_none=True))


def _call(play: Play, event: e.RollCalled | e.RollChanged | e.HelpOffered | e.HelpWithdrawn, action: int) -> Call:
    if isinstance(event, e.RollCalled):
        attempt = Attempt(*(getattr(event, name) for name in Attempt._fields))
        return Call(attempt, words_if(event.goal, action, "goal"), action)
    call = play.calls[event.call]
    if isinstance(event, e.RollChanged):
        return call._replace(attempt=changed(call.attempt, event))
    others = tuple(who for who in call.offers if who != event.character)
    return call._replace(offers=(*others, event.character) if isinstance(event, e.HelpOffered) else others)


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
