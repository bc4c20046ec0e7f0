"""D2 to D6: a conflict, from its opening to its narration."""

from collections.abc import Iterator, Sequence

from domain.games.drives import commands as c
from domain.games.drives import events as e
from domain.games.drives.pool import (
    SIDES,
    counting,
    hits,
    opposition_may_cancel,
    opposition_replies,
    outcome_of,
    pool_of,
)
from domain.games.drives.sheets import require_unaccomplished
from domain.games.drives.state import Conflict, Score, Side, State
from domain.pages.guards import require_kind
from domain.refusal import Refusal
from domain.table.guards import find, require_active, require_finished, require_play, throw
from domain.turn import Turn
from domain.vocabulary import Event

_AboutAConflict = c.CallOffConflict | c.RollConflict | c.CancelSuccesses | c.NarrateConflict
_AboutACharacter = c.OpenConflict | c.AdjustDrive | c.KeepDrives | c.RenewDrive


def subject(campaign: State, command: _AboutAConflict | _AboutACharacter) -> str | None:
    if not isinstance(command, _AboutAConflict):
        return command.character
    conflict = find(campaign.play.conflicts, command.conflict, "conflict")
    if isinstance(command, c.NarrateConflict):
        return command.character or conflict.character
    if isinstance(command, c.CancelSuccesses) and conflict.stage == "choosing":
        return conflict.choosing_character
    return conflict.character


def open_conflict(campaign: State, command: c.OpenConflict, turn: Turn) -> Iterator[Event]:
    """D2: a character is in one unfinished conflict at a time."""
    character = require_active(campaign, command.character).id
    require_play(campaign)
    _require_on_sheet(campaign, character, command.abilities, command.drives)
    require_finished(campaign, campaign.play.unfinished(), character)
    yield e.ConflictOpened(
        conflict=turn.new_id("x"),
        character=character,
        goal=command.goal,
        abilities=command.abilities,
        drives=command.drives,
    )


def oppose(campaign: State, command: c.Oppose, turn: Turn) -> Iterator[Event]:
    """D3: until the dice fall, the GM may set the opposition again."""
    conflict = _require_unrolled(campaign, command.conflict)
    _require_on_sheet(campaign, conflict.character, command.abilities or (), command.drives or ())
    if command.rival:
        _require_rival(campaign, conflict, command.rival)
    if command.npc:
        require_kind(campaign, command.npc, "npc")
    yield e.ConflictOpposed(
        conflict=conflict.id,
        character=conflict.character,
        goal=command.goal,
        dice=command.dice,
        target=command.target,
        rival=command.rival,
        abilities=command.abilities,
        drives=command.drives,
        npc=command.npc,
    )


def call_off_conflict(campaign: State, command: c.CallOffConflict, turn: Turn) -> Iterator[Event]:
    """D2: only before the dice fall."""
    conflict = _require_unrolled(campaign, command.conflict)
    yield e.ConflictCalledOff(conflict=conflict.id, character=conflict.character)


def roll_conflict(campaign: State, command: c.RollConflict, turn: Turn) -> Iterator[Event]:
    """D4, and D5: if either side has no success, there is nothing to choose."""
    conflict = _require_unrolled(campaign, command.conflict)
    if conflict.opposition is None:
        raise Refusal("not_opposed", "The GM must set the opposition before the dice fall.")
    play, force = campaign.play, conflict.opposition.force
    ours, theirs = pool_of(play, conflict.opener), pool_of(play, force)
    faces = throw(campaign, turn, ours.dice, SIDES, command.faces)
    opposing_faces = throw(campaign, turn, theirs.dice, SIDES, command.opposing_faces, "opposing_faces")
    score = Score(sum(hits(faces, ours.target)), sum(hits(opposing_faces, theirs.target)))

    yield e.ConflictRolled(
        conflict=conflict.id,
        character=conflict.character,
        abilities=conflict.opener.abilities,
        drives=counting(play, conflict.opener).drives,
        faces=faces,
        target=ours.target,
        successes=score.player,
        rival=c.Rival(**counting(play, force)._asdict()) if isinstance(force, Side) else None,
        opposing_faces=opposing_faces,
        opposing_target=theirs.target,
        opposing_successes=score.opposition,
        opposition_may_cancel=opposition_may_cancel(campaign, conflict),
        typed=command.faces is not None,
    )
    if not all(score):
        yield _resolved(conflict, score)


def cancel_successes(campaign: State, command: c.CancelSuccesses, turn: Turn) -> Iterator[Event]:
    """D5: the opener chooses first, and the opposition may then have one choice of its own."""
    conflict = find(campaign.play.conflicts, command.conflict, "conflict")
    roll = conflict.roll
    if roll is None:
        raise Refusal("not_rolled", "The dice have not fallen yet. Roll them first.")
    if conflict.outcome:
        raise Refusal("already_resolved", "This conflict has its outcome, so there is nothing to choose.")
    if command.count > min(roll.left):
        raise Refusal("too_few_successes", f"Choose a number of successes from 0 to {min(roll.left)}.")
    yield e.SuccessesCancelled(
        conflict=conflict.id, character=conflict.character, rival=conflict.rival, by=roll.chooser, count=command.count
    )
    if not opposition_replies(roll, command.count):
        yield _resolved(conflict, roll.left.less(command.count))


def narrate_conflict(campaign: State, command: c.NarrateConflict, turn: Turn) -> Iterator[Event]:
    """D6: a finished conflict is told once, from either side."""
    conflict = find(campaign.play.conflicts, command.conflict, "conflict")
    teller = require_active(campaign, command.character or conflict.character).id
    if teller not in conflict.characters:
        raise Refusal("not_in_conflict", f"{campaign.name_of(teller)} has no part in this conflict.")
    if conflict.outcome is None:
        raise Refusal("not_resolved", "This conflict has no outcome yet. Finish it first.")
    if conflict.narrated:
        raise Refusal("already_narrated", "This conflict has been told. Add to it with plain narration.")
    yield e.ConflictNarrated(
        conflict=conflict.id, character=conflict.character, rival=conflict.rival, text=command.text
    )


def _resolved(conflict: Conflict, left: Score) -> Event:
    return e.ConflictResolved(
        conflict=conflict.id, character=conflict.character, rival=conflict.rival, outcome=outcome_of(left)
    )


def _require_unrolled(campaign: State, key: str) -> Conflict:
    conflict = find(campaign.play.conflicts, key, "conflict")
    if conflict.roll:
        raise Refusal("already_rolled", "The dice have fallen on this conflict.")
    return conflict


def _require_rival(campaign: State, conflict: Conflict, rival: c.Rival) -> None:
    if require_active(campaign, rival.character).id == conflict.character:
        raise Refusal("own_rival", "A character cannot be both sides. Choose another rival, or set dice and a target.")
    _require_on_sheet(campaign, rival.character, rival.abilities, rival.drives)
    if rival.character != conflict.rival:
        require_finished(campaign, campaign.play.unfinished(), rival.character)


def _require_on_sheet(campaign: State, character: str, abilities: Sequence[str], drives: Sequence[str]) -> None:
    """D2: from the sheet, each once, and no accomplished drive."""
    for ability in abilities:
        find(campaign.play.sheets[character].abilities, ability, "ability")
    for drive in drives:
        require_unaccomplished(campaign, character, drive)
    if len({*abilities, *drives}) < len(abilities) + len(drives):
        raise Refusal("named_twice", "Name each ability and drive once.")


RULES = (open_conflict, oppose, call_off_conflict, roll_conflict, cancel_successes, narrate_conflict)
