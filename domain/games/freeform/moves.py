"""Which commands make sense now. A test holds this to what the rules accept."""

from collections.abc import Iterator

from domain.games.freeform import commands as c
from domain.games.freeform.state import COUNTED, Design, Sheet, State
from domain.table.commands import RetireCharacter
from domain.vocabulary import Command


def moves_of(design: Design) -> list[str]:
    """For any active character."""
    offered = {"make_roll": design.rolls, "change_sheet": design.fields}
    return [*(command for command, needs in offered.items() if needs), "record_death", "retire_character", "set_aside"]


def probes(campaign: State, character: str) -> Iterator[Command]:
    rolls, sheet = campaign.play.design.rolls, campaign.play.sheets[character]
    stat = next((key for key, field in sheet.fields.items() if field.kind == "number"), None)
    roll = next(iter(rolls), "none")
    yield c.MakeRoll(character=character, roll=roll, stat=stat if rolls and rolls[roll].takes_stat else None)
    yield c.ChangeSheet(character=character, changes=tuple(_changes(sheet))[:1], reason="…")
    yield c.RecordDeath(character=character)
    yield RetireCharacter(character=character)


def _changes(sheet: Sheet) -> Iterator[c.FieldChange]:
    for key, field in sheet.fields.items():
        if field.kind in COUNTED:
            yield c.FieldChange(field=key, change=-1 if sheet.values[key].number > 0 else 1)
        else:
            yield c.FieldChange(field=key, text="…") if field.kind == "text" else c.FieldChange(field=key, add=("…",))
