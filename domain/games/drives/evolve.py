"""Folding the events of Drives. Nothing here rolls, checks or refuses."""

from typing import assert_never

from domain.game import Span
from domain.games.drives import events as e
from domain.games.drives.commands import Rival
from domain.games.drives.state import Conflict, Drive, Opposition, Play, Pool, Roll, Score, Sheet, Side, State
from domain.table.events import CharacterRetired
from domain.table.evolve import without
from domain.wording import Words


def evolve(campaign: State, event: e.DrivesEvent, action: int) -> State:
    play, character = campaign.play, event.character
    if isinstance(event, e.CharacterCreated):
        campaign = campaign.with_play(play.with_sheet(character, _new_sheet(event, action)))
        return campaign if event.veteran else _enter(campaign, character)
    if isinstance(event, e.SheetEvent):
        return campaign.with_play(play.with_sheet(character, _sheet(play.sheets[character], event, action)))
    campaign = campaign.with_play(_conflicts(play, event, action))
    if isinstance(event, e.ConflictOpened):
        return _enter(campaign, character)
    if isinstance(event, e.ConflictOpposed) and event.rival:
        return _enter(campaign, event.rival.character)
    return campaign


def end(campaign: State, span: Span) -> Play:
    """D7. The scene's conflicts go with it."""
    sheets = campaign.play.sheets
    if span != "scene":
        return campaign.play
    earned = {key: sheet._replace(tested=False, may_adjust=True) for key, sheet in sheets.items() if sheet.tested}
    return Play(sheets | earned, conflicts={})


def _enter(campaign: State, character: str) -> State:
    """Entering a conflict puts a character in the scene, and lets an unused rewording lapse (D7)."""
    sheet = campaign.play.sheets[character]
    if sheet.may_adjust:
        campaign = campaign.with_play(campaign.play.with_sheet(character, sheet._replace(may_adjust=False)))
    return campaign.with_story(campaign.story.entered_by(character))


def _new_sheet(event: e.CharacterCreated, action: int) -> Sheet:
    return Sheet(
        {
            each.id: Drive(Words(each.text, action, f"drives.{n}.text"), bool(each.accomplished))
            for n, each in enumerate(event.drives)
        },
        {each.id: Words(each.name, action, f"abilities.{n}.name") for n, each in enumerate(event.abilities)},
    )


def _sheet(sheet: Sheet, event: e.SheetEvent, action: int) -> Sheet:
    match event:
        case e.DriveAdjusted():
            drives = sheet.drives | {event.drive: Drive(Words(event.text, action, "text"))}
            return sheet._replace(drives=drives, may_adjust=False)
        case e.DrivesKept():
            return sheet._replace(may_adjust=False)
        case e.DriveAccomplished():
            return sheet._replace(drives=sheet.drives | {event.drive: Drive(sheet.drives[event.drive].text, True)})
        case e.DriveRenewed():
            return sheet._replace(drives=sheet.drives | {event.drive: Drive(Words(event.text, action, "text"))})
        case e.AbilityGained():
            return sheet._replace(abilities=sheet.abilities | {event.ability: Words(event.name, action, "name")})
        case CharacterRetired():
            return sheet._replace(tested=False, may_adjust=False)
        case _:
            assert_never(event)


def _conflicts(play: Play, event: e.ConflictEvent, action: int) -> Play:
    if isinstance(event, e.ConflictOpened):
        others = {key: each for key, each in play.conflicts.items() if each.character != event.character}
        opened = Conflict(event.conflict, action, Words(event.goal, action, "goal"), _side(event))
        return Play(play.sheets, others | {opened.id: opened})
    conflict = play.conflicts[event.conflict]
    match event:
        case e.ConflictOpposed():
            return play.with_conflict(_opposed(conflict, event, action))
        case e.ConflictCalledOff():
            return Play(play.sheets, without(play.conflicts, conflict.id))
        case e.ConflictRolled():
            return play.with_conflict(_rolled(play, conflict, event))
        case e.SuccessesCancelled():
            assert conflict.roll
            roll = conflict.roll._replace(left=conflict.roll.left.less(event.count), chooser="opposition")
            return play.with_conflict(conflict._replace(roll=roll))
        case e.ConflictResolved():
            for character in conflict.characters if event.outcome != "tie" else ():
                play = play.with_sheet(character, play.sheets[character]._replace(tested=True))
            return play.with_conflict(conflict._replace(outcome=event.outcome))
        case e.ConflictNarrated():
            return play.with_conflict(conflict._replace(narrated=True))
        case _:
            assert_never(event)


def _opposed(conflict: Conflict, event: e.ConflictOpposed, action: int) -> Conflict:
    character, abilities, drives = conflict.opener
    opener = Side(
        character,
        abilities if event.abilities is None else event.abilities,
        drives if event.drives is None else event.drives,
    )
    force = _side(event.rival) if event.rival else Pool(event.dice or 0, event.target or 0)
    return conflict._replace(opener=opener, opposition=Opposition(Words(event.goal, action, "goal"), force, event.npc))


def _rolled(play: Play, conflict: Conflict, event: e.ConflictRolled) -> Conflict:
    sides = (_side(event), _side(event.rival)) if event.rival else (_side(event),)
    roll = Roll(
        event.faces,
        event.target,
        event.opposing_faces,
        event.opposing_target,
        event.typed,
        event.opposition_may_cancel,
        Score(event.successes, event.opposing_successes),
        {key: play.sheets[side.character].drives[key].text for side in sides for key in side.drives},
    )
    opposition = conflict.opposition
    if opposition and event.rival:
        opposition = opposition._replace(force=_side(event.rival))
    return conflict._replace(opener=_side(event), opposition=opposition, roll=roll)


def _side(named: Rival | e.ConflictOpened | e.ConflictRolled) -> Side:
    return Side(named.character, named.abilities, named.drives)
