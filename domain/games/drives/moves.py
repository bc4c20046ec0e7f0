"""Which commands make sense now. A test holds this to what the rules accept."""

from domain.games.drives.state import Conflict, Stage, State

_BY_STAGE: dict[Stage, tuple[str, ...]] = {
    "open": ("oppose", "call_off_conflict"),
    "opposed": ("roll_conflict", "oppose", "call_off_conflict"),
    "choosing": ("cancel_successes",),
    "resolved": ("narrate_conflict",),
}


def moves_of(campaign: State) -> dict[str, list[str]]:
    """For each active character."""
    return {key: _moves(campaign, key) for key in campaign.story.active()}


def _moves(campaign: State, character: str) -> list[str]:
    sheet, free = campaign.play.sheets[character], not campaign.play.is_engaged(character)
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


def moves_in(campaign: State, conflict: Conflict) -> list[str]:
    """The commands that could name a conflict."""
    return [] if conflict.outcome and not may_narrate(campaign, conflict) else list(_BY_STAGE[conflict.stage])


def may_narrate(campaign: State, conflict: Conflict) -> list[str]:
    """D6: the characters whose players could tell a finished conflict."""
    return [] if conflict.narrated else [key for key in conflict.characters if _is_active(campaign, key)]


def may_rival(campaign: State, conflict: Conflict) -> list[str]:
    """D3: the characters who could be the opposition."""
    engaged = {key for each in campaign.play.unfinished() for key in each.characters} - {conflict.rival}
    return [key for key in campaign.story.active() if key not in engaged]


def _is_active(campaign: State, character: str) -> bool:
    return campaign.story.characters[character].status == "active"
