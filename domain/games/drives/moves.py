"""Which commands make sense now. A test holds this to what the rules accept."""

from collections.abc import Collection, Iterator

from domain.games.drives import commands as c
from domain.games.drives.state import Conflict, Stage, State
from domain.table.commands import RetireCharacter
from domain.vocabulary import Command

_BY_STAGE: dict[Stage, tuple[str, ...]] = {
    "open": ("oppose", "call_off_conflict"),
    "opposed": ("roll_conflict", "oppose", "call_off_conflict"),
    "choosing": ("cancel_successes",),
    "resolved": ("narrate_conflict",),
}


def moves_of(campaign: State, character: str, free: bool) -> list[str]:
    """For an active character, given whether they are free of any unfinished conflict."""
    sheet = campaign.play.sheets[character]
    driven, fulfilled = (bool(sheet.drives_that_are(accomplished=each)) for each in (False, True))
    accepted = {
        "open_conflict": free and campaign.story.in_play,
        "adjust_drive": driven and sheet.may_adjust,
        "accomplish_drive": driven,
        "renew_drive": free and fulfilled,
        "retire_character": free and fulfilled,
        "set_aside": free,
    }
    return [command for command, is_open in accepted.items() if is_open]


def moves_aside(campaign: State, character: str) -> list[str]:
    """D8: for a character who is set aside."""
    return ["accomplish_drive"] if campaign.play.sheets[character].drives_that_are(accomplished=False) else []


def moves_in(campaign: State, conflict: Conflict) -> list[str]:
    """The commands that could name a conflict."""
    return [] if conflict.outcome and not may_narrate(campaign, conflict) else list(_BY_STAGE[conflict.stage])


def may_narrate(campaign: State, conflict: Conflict) -> list[str]:
    """D6: the characters whose players could tell a finished conflict."""
    return [] if conflict.narrated else [key for key in conflict.characters if campaign.story.is_active(key)]


def may_rival(campaign: State, conflict: Conflict, free: Collection[str]) -> list[str]:
    """D3: the characters who could be the opposition, given those who are active and in no unfinished conflict."""
    rival = conflict.rival
    return [key for key in campaign.story.characters if key in free or key == rival] if rival else list(free)


def probes(campaign: State, character: str) -> Iterator[Command]:
    drives = campaign.play.sheets[character].drives
    yield c.OpenConflict(character=character, goal="…", abilities=(), drives=())
    unmet = min(drives, key=lambda key: drives[key].accomplished)
    met = max(drives, key=lambda key: drives[key].accomplished)
    yield c.AdjustDrive(character=character, drive=unmet, text="…")
    yield c.AccomplishDrive(character=character, drive=unmet)
    yield c.RenewDrive(character=character, drive=met, text="…")
    yield RetireCharacter(character=character)
