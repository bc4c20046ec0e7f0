"""From a command to an action that is ready to append: the write path, short of the disk."""

import secrets
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple

from domain.action import Action
from domain.callers import Caller
from domain.history.commands import Revision
from domain.history.hindsight import decide_in_hindsight
from domain.history.revisions import Plan, plan, revise
from domain.pages.versions import words_at
from domain.rules import Hindsight
from domain.turn import Dice, Turn
from domain.vocabulary import Command, KeyEvent
from projections.pages.random_tables import draw_from
from server import keys
from server.campaigns.moment import Moment
from server.store.log import Head, Rows

_TRIED_UNDER_LOCK = 50  # Events.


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
    plan: Plan | None = None  # For a revision: its trial so far.


class Decided(NamedTuple):
    moment: Moment  # As it will be, once the rows are stored.
    rows: Rows
    head: Head


class Outdated(Exception):
    """Too much has happened since a revision's trial for the rest of it to be quick."""


def try_ahead(now: Moment, submission: Submission) -> Submission:
    """The long part of deciding a revision, which needs no lock. It goes on from any earlier try."""
    caller, command = submission.caller, submission.command
    if not isinstance(command, Revision):
        return submission
    now.rules.authorise(now.campaign, caller, command)
    planned = plan(now, command, caller, submission.plan)
    now.keep_line(revise(now, command, caller, planned), planned.trial.met_at)
    return submission._replace(plan=planned)


def decide(now: Moment, head: Head, submission: Submission) -> Decided | None:
    """None if the command is accepted and changes nothing. `reads_the_log` says whether it may wait."""
    caller, command_id, command, new_keys, dice, clock, planned = submission
    if planned and not (planned.serves(now) and now.seq - planned.seq <= _TRIED_UNDER_LOCK):
        raise Outdated
    now.rules.authorise(now.campaign, caller, command)
    seat = caller.seat
    refolded = None
    if isinstance(command, Hindsight):
        events, refolded = decide_in_hindsight(now, command, caller, planned)
    else:
        turn = Turn(
            now.seq + 1,
            seat,
            dice,
            new_keys.new_key,
            lambda source: words_at(now, source).text,
            partial(draw_from, now, dice),
        )
        events = now.rules.decide(now.campaign, command, turn)
    if not events:
        return None
    if command.anonymous:
        seat = command_id = None
    action = Action(now.seq + 1, stamp(clock()), seat, command_id, command.to_json(), events)
    then = now.then(action, refolded)
    now.rules.admit(then.campaign, events)
    return Decided(then, *now.log.seal(action, head))
