"""F3, F4 and F6: making a character, changing their sheet, and their end."""

from collections.abc import Iterator, Sequence
from itertools import count

from domain.dice.terms import LARGEST_NUMBER
from domain.direction import isolated
from domain.games.freeform import commands as c
from domain.games.freeform import events as e
from domain.games.freeform.evolve import laid_out
from domain.games.freeform.state import Kind, Sheet, State
from domain.refusal import Refusal
from domain.table.commands import RetireCharacter
from domain.table.events import CharacterRetired
from domain.table.guards import find, require_active, require_finished, require_living, seat_for_new_character
from domain.turn import Turn
from domain.vocabulary import Event

_TAKES: dict[Kind, set[str]] = {
    "number": {"number", "change"},
    "track": {"number", "change", "maximum"},
    "list": {"add", "remove"},
    "text": {"text"},
}


def create_character(campaign: State, command: c.CreateCharacter | c.EnterVeteran, turn: Turn) -> Iterator[Event]:
    """F3: a character needs only a name."""
    yield e.CharacterCreated(
        character=turn.new_id("c"),
        name=command.name,
        seat=seat_for_new_character(campaign, command.seat, turn, per_player=None),
        values=_written(campaign, laid_out(campaign.play.design, {}), command.values, turn),
        veteran=isinstance(command, c.EnterVeteran) or None,
    )


def change_sheet(campaign: State, command: c.ChangeSheet, turn: Turn) -> Iterator[Event]:
    """F4: nothing changes by itself."""
    require_living(campaign, command.character)
    changes = _changes(campaign, campaign.play.sheets[command.character], command.changes, turn)
    yield e.SheetChanged(character=command.character, changes=changes, reason=command.reason)


def change_shared_sheet(campaign: State, command: c.ChangeSharedSheet, turn: Turn) -> Iterator[Event]:
    """F4: it belongs to every player."""
    changes = _changes(campaign, campaign.play.shared, command.changes, turn)
    yield e.SharedSheetChanged(changes=changes, reason=command.reason)


def record_death(campaign: State, command: c.RecordDeath, turn: Turn) -> Iterator[Event]:
    """F6: no rule kills, so the table says when someone dies."""
    require_active(campaign, command.character)
    require_finished(campaign, campaign.play.unfinished(), command.character)
    yield e.CharacterDied(character=command.character, how=command.how)


def retire_character(campaign: State, command: RetireCharacter, turn: Turn) -> Iterator[Event]:
    """F6: a character may retire at any time."""
    require_active(campaign, command.character)
    require_finished(campaign, campaign.play.unfinished(), command.character)
    yield CharacterRetired(character=command.character)


def _changes(campaign: State, sheet: Sheet, asked: Sequence[c.FieldChange], turn: Turn) -> tuple[e.ValueWritten, ...]:
    if not sheet.fields:
        raise Refusal("unknown_field", "The sheet has no fields yet. The GM must set it up first.")
    if not (changes := _written(campaign, sheet, asked, turn)):
        raise Refusal("nothing_to_change", "Nothing on the sheet would change.")
    return changes


def _written(
    campaign: State, sheet: Sheet, asked: Sequence[c.FirstValue | c.FieldChange], turn: Turn
) -> tuple[e.ValueWritten, ...]:
    """Those that say anything, with an id for each new item."""
    if len({each.field for each in asked}) < len(asked):
        raise Refusal("bad_value", "A field is listed twice. Say all that changes in it at once.")
    written, items = [], count(1)
    for each in asked:
        field = find(sheet.fields, each.field, "field")
        name = f"“{isolated(campaign.wording(field.name))}”"
        given = {
            key: part
            for key, part in each
            if key != "field" and part not in (None, ()) and (key, part) != ("change", 0)
        }
        if wrong := given.keys() - _TAKES[field.kind]:
            raise Refusal("bad_value", f"{name} is a {field.kind}, so it takes no “{min(wrong)}”.")
        if each.add:
            given["add"] = tuple(e.ItemWritten(id=turn.new_id("i", next(items)), text=text) for text in each.add)
        if given:
            written.append(value := e.ValueWritten(field=each.field, **given))
            _require_possible(sheet, value, name)
    return tuple(written)


def _require_possible(sheet: Sheet, value: e.ValueWritten, name: str) -> None:
    was = sheet.values[value.field]
    for item in value.remove or ():
        find(was.items, item, "item")
    low, high = -LARGEST_NUMBER, LARGEST_NUMBER
    if sheet.fields[value.field].kind == "track":
        low, high = 0, value.maximum or sheet.maximum(value.field)
    now = was.number + (value.change or 0) if value.number is None else value.number
    # A change of design can leave a track outside its bounds. It may then move towards them.
    if not min(low, was.number) <= now <= (high if value.maximum else max(high, was.number)):
        raise Refusal("out_of_range", f"{name} goes from {low:,} to {high:,}, so it cannot be {now:,}.")


RULES = (create_character, change_sheet, change_shared_sheet, record_death, retire_character)
