"""Undo, rewind and redo: what each would strike and restore, and who may ask."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple, assert_never

from domain.action import Action
from domain.callers import Caller, SeatHolder
from domain.campaign import Campaign
from domain.history.commands import Redo, Revision, Rewind, Undo
from domain.history.events import HistoryRevised
from domain.history.past import Past, find_action
from domain.history.state import History
from domain.history.trial import Trial
from domain.refusal import Refusal
from domain.table.permissions import is_gm
from domain.vocabulary import Boundary


class Plan(NamedTuple):
    """A revision, worked out but not recorded. A preview shows it."""

    strike: set[int]
    restore: set[int]
    trial: Trial
    inverts: int | None
    seq: int  # The end of the past that it was worked out on,
    history: History  # and what was struck in that past.

    def serves(self, past: Past) -> bool:
        """Whether it can be carried on to a later past, which it cannot once another revision has landed."""
        return past.campaign.history is self.history


def revise(past: Past, command: Revision, caller: Caller, planned: Plan) -> tuple[HistoryRevised]:
    """Nothing that a table has seen is silently recomputed: dependents fall only if the sender names them."""
    dependents = list(planned.trial.falls)
    named = [] if isinstance(command, Rewind) else sorted(set(command.dependents))
    if named and not is_gm(past.campaign, caller):
        raise Refusal("forbidden", "Only a GM can undo the actions that depend on another.")
    if named and not dependents:
        raise Refusal("stale", "Nothing depends on this now. Look again, and send it with no dependents.")
    if named != dependents:
        count = "One other action depends" if len(dependents) == 1 else f"{len(dependents)} other actions depend"
        raise Refusal("has_dependents", f"{count} on this. A GM can undo them together.", dependents=dependents)
    struck = planned.strike.union(dependents)
    revised = HistoryRevised(
        by=command.type,
        struck=tuple(sorted(struck)),
        restored=tuple(sorted(planned.restore)),
        dependents=tuple(dependents) or None,
        inverts=planned.inverts,
        sessions=tuple(_reopened(past.campaign, planned.trial.campaign, struck | planned.restore)) or None,
        reason=None if isinstance(command, Redo) else command.reason,
    )
    return (revised,)


def _reopened(old: Campaign[Any], new: Campaign[Any], changed: set[int]) -> Iterator[tuple[int, int]]:
    """A session whose first scene is undone is opened by its second. It is the same session."""
    was, now = ({each.opened_by: each for each in line.story.sessions} for line in (old, new))
    gone = was.keys() - now.keys()
    for opening in sorted(now.keys() - was.keys()):
        if opening not in changed:
            number = old.story.session_during(opening)
            same = [old.story.sessions[number - 1].opened_by] if number else []
        else:
            same = [each for each in sorted(gone - changed) if opening < each <= (now[opening].closed_by or each)]
        if same and same[0] in gone:
            gone.remove(same[0])
            yield same[0], opening


def plan(past: Past, command: Revision, caller: Caller, earlier: Plan | None = None) -> Plan:
    """Given the same command's plan on an earlier past, this reads only what has come since."""
    earlier = earlier if earlier and earlier.serves(past) else None
    strike, restore, inverts = aim(past, command, caller, earlier)
    trial = earlier.trial if earlier and earlier.strike <= strike else Trial(past, strike, restore)
    trial.run(past, strike)
    if failed := restore & trial.falls.keys():
        why = trial.falls[min(failed)].reason
        raise Refusal("cannot_restore", f"This cannot come back as the story now stands. {why}")
    return Plan(strike, restore, trial, inverts, past.seq, past.campaign.history)


def aim(
    past: Past, command: Revision, caller: Caller, earlier: Plan | None = None
) -> tuple[set[int], set[int], int | None]:
    """What a revision would strike, restore and invert, if the caller may ask for it. No later play is tried."""
    player, checked = None if is_gm(past.campaign, caller) else caller.seat, earlier.seq if earlier else 0
    if command.seen is not None:
        _require_fresh(past, max(command.seen, checked))
    restore: set[int] = set()
    inverts = None
    match command:
        case Undo():
            strike = {_to_undo(past, command, player, earlier)}
        case Rewind():
            strike = _to_rewind(past, command, earlier)
        case Redo() if earlier:
            inverts, strike, restore = earlier.inverts, earlier.strike, earlier.restore
        case Redo():
            inverts, strike, restore = _to_redo(past, command, player)
        case _:
            assert_never(command)
    if player and restore and past.campaign.table.paused_by is not None:
        raise Refusal("paused", "The table is paused, so only a GM can bring something back.")
    if player:
        _require_within_reach(past, player, min(strike | restore), checked)
    return strike, restore, inverts


def inverse_of(past: Past, event: HistoryRevised) -> tuple[set[int], set[int]]:
    """What a redo of a revision would strike and restore now."""
    struck = past.campaign.history.struck
    return {each for each in event.restored if each not in struck}, {each for each in event.struck if each in struck}


def _back_to(past: Past, seq: int) -> Iterator[Action]:
    """The actions that end after a seq, newest first."""
    return takewhile(lambda action: action.seq > seq, past.backwards())


def _stands(past: Past, action: Action) -> bool:
    return action.in_story and action.number not in past.campaign.history.struck


def _require_fresh(past: Past, seen: int) -> None:
    for action in _back_to(past, seen):
        if action.in_story or isinstance(action.events[0], HistoryRevised):
            raise Refusal("stale", "The story has moved since you looked. Look again, then decide.")


def _to_undo(past: Past, command: Undo, player: str | None, earlier: Plan | None) -> int:
    action = _latest(past, player, earlier) if command.action is None else find_action(past, command.action)
    if player and action.seat != player:
        raise Refusal("forbidden", "You can undo only your own actions. Ask the GM.")
    if not action.in_story:
        raise Refusal("not_in_story", "That action is outside the story, so it cannot be undone.")
    if not _stands(past, action):
        raise Refusal("already_undone", "That action is undone already.")
    if player and action.is_roll:
        raise Refusal("forbidden", "Dice are not a second chance: only the GM can undo a roll.")
    return action.number


def _latest(past: Past, player: str | None, earlier: Plan | None) -> Action:
    for action in _back_to(past, earlier.seq if earlier else 0):
        if _stands(past, action) and player in (None, action.seat):
            return action
        if _stands(past, action) and isinstance(action.events[0], Boundary):
            raise Refusal("forbidden", "You have done nothing since the scene last changed. Ask the GM.")
    if earlier:
        return find_action(past, *earlier.strike)
    raise Refusal("nothing_to_undo", "There is no story action to undo.")


def _to_rewind(past: Past, command: Rewind, earlier: Plan | None) -> set[int]:
    strike, after = (earlier.strike, earlier.seq) if earlier else (set(), find_action(past, command.to).seq)
    strike = strike | {action.number for action in past.since(after + 1) if _stands(past, action)}
    if not strike:
        raise Refusal("nothing_to_undo", "No story action stands after that one.")
    return strike


def _to_redo(past: Past, command: Redo, player: str | None) -> tuple[int, set[int], set[int]]:
    numbers = sorted(past.campaign.history.undos, reverse=True) if command.action is None else [command.action]
    for action in (find_action(past, number) for number in numbers):
        event = action.events[0]
        if player and (action.seat != player or not isinstance(event, HistoryRevised) or event.by != "undo"):
            if command.action is None:
                continue
            raise Refusal("forbidden", "You can redo only your own undo. Ask the GM.")
        if not isinstance(event, HistoryRevised):
            raise Refusal("not_an_undo", "Only an undo, a rewind or a redo can be redone.")
        strike, restore = inverse_of(past, event)
        if strike or restore:
            return action.number, strike, restore
    raise Refusal("nothing_to_redo", "There is nothing to redo.")


def _require_within_reach(past: Past, player: str, number: int, checked: int) -> None:
    """A player reaches back no further than the last boundary, and does not reverse what a GM has ruled."""
    ruling = None  # The latest revision to settle whether this action stands.
    for action in takewhile(lambda action: action.number > number, _back_to(past, checked)):
        if isinstance(action.events[0], Boundary) and _stands(past, action):
            raise Refusal("forbidden", "That was before this scene, session or story began or ended. Ask the GM.")
        if ruling is None and _settles(past, action, number):
            ruling = action
    if ruling is None or (ruling.seat and not is_gm(past.campaign, SeatHolder(ruling.seat))):
        return
    if number in past.campaign.history.struck:
        raise Refusal("forbidden", "The GM undid that action, or rewound past it, so only a GM can bring it back.")
    event = ruling.events[0]
    if isinstance(event, HistoryRevised) and event.inverts and find_action(past, event.inverts).seat == player:
        raise Refusal("forbidden", "The GM brought that action back after your undo, so only a GM can undo it again.")


def _settles(past: Past, action: Action, number: int) -> bool:
    """A rewind, until it is redone, also rules out the actions in its stretch that were struck already."""
    event = action.events[0]
    if not isinstance(event, HistoryRevised):
        return False
    if number in event.struck or number in event.restored:
        return True
    return event.by == "rewind" and action.command["to"] < number and any(inverse_of(past, event))
