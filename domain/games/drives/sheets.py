"""D1, D7 and D8: making a character, and how their drives change."""

from collections.abc import Iterator

from domain.games.drives import commands as c
from domain.games.drives import events as e
from domain.games.drives.state import State
from domain.refusal import Refusal
from domain.table.commands import RetireCharacter
from domain.table.events import CharacterRetired
from domain.table.guards import (
    find,
    require_active,
    require_finished,
    require_living,
    require_scene,
    seat_for_new_character,
)
from domain.turn import Turn
from domain.vocabulary import Event

STARTING_SHEETS = ((1, 1), (2, 1), (1, 2))  # Drives and abilities.


def create_character(campaign: State, command: c.CreateCharacter, turn: Turn) -> Iterator[Event]:
    """D1: a character is made during a scene, and walks into it."""
    require_scene(campaign)
    if (len(command.drives), len(command.abilities)) not in STARTING_SHEETS:
        raise Refusal(
            "starting_sheet", "A new character has one drive and one ability, and at most one more of either."
        )
    yield e.CharacterCreated(
        character=turn.new_id("c"),
        name=command.name,
        seat=seat_for_new_character(campaign, command.seat, turn, per_player=None),
        drives=tuple(e.DriveWritten(id=turn.new_id("d", n), text=it) for n, it in enumerate(command.drives, 1)),
        abilities=tuple(e.AbilityWritten(id=turn.new_id("a", n), name=it) for n, it in enumerate(command.abilities, 1)),
        entrance=command.entrance,
    )


def enter_veteran(campaign: State, command: c.EnterVeteran, turn: Turn) -> Iterator[Event]:
    """D1 is for new characters. A veteran made an entrance long ago, and has whatever play has given since."""
    yield e.CharacterCreated(
        character=turn.new_id("c"),
        name=command.name,
        seat=seat_for_new_character(campaign, command.seat, turn, per_player=None),
        veteran=True,
        drives=tuple(e.DriveWritten(id=turn.new_id("d", n), **dict(it)) for n, it in enumerate(command.drives, 1)),
        abilities=tuple(e.AbilityWritten(id=turn.new_id("a", n), name=it) for n, it in enumerate(command.abilities, 1)),
    )


def adjust_drive(campaign: State, command: c.AdjustDrive, turn: Turn) -> Iterator[Event]:
    """D7: a conflict that was no tie earns one rewording, once its scene ends."""
    character = require_active(campaign, command.character).id
    require_unaccomplished(campaign, character, command.drive)
    _require_chance_to_reword(campaign, character)
    yield e.DriveAdjusted(character=character, drive=command.drive, text=command.text)


def keep_drives(campaign: State, command: c.KeepDrives, turn: Turn) -> Iterator[Event]:
    """D7: the chance to reword can be let go."""
    character = require_active(campaign, command.character).id
    _require_chance_to_reword(campaign, character)
    yield e.DrivesKept(character=character)


def accomplish_drive(campaign: State, command: c.AccomplishDrive, turn: Turn) -> Iterator[Event]:
    """D8: at any time, so even in mid-conflict, or while the character is set aside."""
    require_living(campaign, command.character)
    require_unaccomplished(campaign, command.character, command.drive)
    yield e.DriveAccomplished(character=command.character, drive=command.drive, how=command.how)


def renew_drive(campaign: State, command: c.RenewDrive, turn: Turn) -> Iterator[Event]:
    """D8: an accomplished drive gives way to a new one, and may bring an ability."""
    character = require_active(campaign, command.character).id
    if not find(campaign.play.sheets[character].drives, command.drive, "drive").accomplished:
        raise Refusal("not_accomplished", "A drive is replaced only after the GM declares it accomplished.")
    require_finished(campaign, campaign.play.unfinished(), character)
    yield e.DriveRenewed(character=character, drive=command.drive, text=command.text)
    if command.ability:
        yield e.AbilityGained(character=character, ability=turn.new_id("a"), name=command.ability)


def retire_character(campaign: State, command: RetireCharacter, turn: Turn) -> Iterator[Event]:
    """D8: only in place of renewing an accomplished drive."""
    character = require_active(campaign, command.character).id
    if not campaign.play.sheets[character].drives_that_are(accomplished=True):
        message = f"{campaign.name_of(character)} can retire only in place of renewing an accomplished drive."
        raise Refusal("not_accomplished", message)
    require_finished(campaign, campaign.play.unfinished(), character)
    yield CharacterRetired(character=character)


def require_unaccomplished(campaign: State, character: str, drive: str) -> None:
    if find(campaign.play.sheets[character].drives, drive, "drive").accomplished:
        message = (
            f"{campaign.name_of(character)} has accomplished that drive, and must renew it before it counts again."
        )
        raise Refusal("drive_accomplished", message)


def _require_chance_to_reword(campaign: State, character: str) -> None:
    if not campaign.play.sheets[character].may_adjust:
        when = "once, between the end of a scene with a conflict that was not a tie and the next conflict"
        raise Refusal("may_not_adjust", f"{campaign.name_of(character)} may reword a drive only {when}.")


RULES = (create_character, enter_veteran, adjust_drive, keep_drives, accomplish_drive, renew_drive, retire_character)
