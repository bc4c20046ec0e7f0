"""From a command to an action. It needs only a past to read, and stores nothing."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple

from domain.action import Action, Step
from domain.callers import Caller
from domain.history.commands import Redo, Retract, Rewind, Undo
from domain.history.past import Past, words_at
from domain.history.retraction import Retraction, plan_retraction
from domain.history.revisions import Plan, plan
from domain.pages.commands import RestorePage
from domain.pages.versions import Restoring, plan_restoring
from domain.rules import Rules
from domain.turn import Dice, Turn
from domain.vocabulary import Command, KeyEvent
from projections.pages.random_tables import draw_from
from server import keys

_TRIED_UNDER_LOCK = 50  # Events.
_PLANNERS: dict[type[Command], Callable[..., Any]] = {
    **dict.fromkeys((Undo, Rewind, Redo), plan),
    Retract: plan_retraction,
    RestorePage: plan_restoring,
}


def fair_dice(count: int, sides: int) -> tuple[int, ...]:
    """T7: from the operating system's random source."""
    return tuple(secrets.randbelow(sides) + 1 for _ in range(count))


def utc_now() -> datetime:
    return datetime.now(UTC)


def stamp(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


class NewKeys(dict[str, str]):
    """The keys made for one sender, by their hashes. They are never stored, so only this sender can be told them."""

    def __init__(self, chosen: str | None = None) -> None:
        """A sender who chooses the key has it already, and so loses nothing if the answer is lost."""
        super().__init__({keys.hash_of(chosen): chosen} if chosen else {})
        self._chosen = chosen

    def new_key(self) -> str:
        key = self._chosen or keys.new_key()
        self[keys.hash_of(key)] = key
        return keys.hash_of(key)

    def result_of(self, action: Action, campaign_id: str, base: str) -> dict[str, Any]:
        result, event = action.result(), action.events[0]
        if isinstance(event, KeyEvent) and (key := self.get(event.key_hash)):
            carrying = "key" if result else "invitation"
            result |= {"key": key, "link": keys.link(base, campaign=campaign_id, **{carrying: key})}
        return result


class Submission(NamedTuple):
    """A command, with its sender and the world that it is decided in."""

    caller: Caller
    id: str | None
    command: Command
    new_keys: NewKeys
    dice: Dice = fair_dice
    clock: Callable[[], datetime] = utc_now
    plan: Plan | Retraction | Restoring | None = None  # What has been worked out so far, for a command that is planned.


class Outdated(Exception):
    """Too much has happened since a plan was made for the rest of it to be quick."""


def is_planned(command: Command) -> bool:
    """Whether deciding it may take long. Most of that is done first, with no lock."""
    return type(command) in _PLANNERS


def reads_the_log(rules: Rules, command: Command) -> bool:
    """Whether deciding it may wait on the store."""
    return command.quotes or rules.looks_back(command)


def planned(past: Past, submission: Submission) -> Submission:
    """It goes on from any earlier plan."""
    caller, command = submission.caller, submission.command
    if not is_planned(command):
        return submission
    past.rules.authorise(past.campaign, caller, command)
    return submission._replace(plan=_PLANNERS[type(command)](past, command, caller, submission.plan))


def decide(past: Past, submission: Submission) -> Step[Any] | None:
    """None if the command is accepted and changes nothing."""
    if (earlier := submission.plan) and not (earlier.serves(past) and past.seq - earlier.seq <= _TRIED_UNDER_LOCK):
        raise Outdated
    rules, before = past.rules, past.campaign
    caller, command_id, command, new_keys, dice, clock, worked_out = planned(past, submission)
    rules.authorise(before, caller, command)
    if rules.looks_back(command):
        events = rules.decide_looking_back(past, command, caller, worked_out)
    else:
        quote, draw = lambda source: words_at(past, source).text, partial(draw_from, past, dice)
        events = rules.decide(before, command, Turn(past.seq + 1, caller.seat, dice, new_keys.new_key, quote, draw))
    if not events:
        return None
    seat, command_id = (None, None) if command.anonymous else (caller.seat, command_id)
    action = Action(past.seq + 1, stamp(clock()), seat, command_id, command.to_json(), events)
    after = rules.apply(before, action)
    if isinstance(worked_out, Plan):
        after = after.retold_as(worked_out.trial.campaign)
    rules.admit(after, events)
    return Step(before, action, after)
