"""One campaign in memory, with one command in flight at a time."""

import asyncio
import math
import time
from contextlib import nullcontext, suppress
from typing import NamedTuple

from anyio import to_thread

from domain.action import Action
from domain.callers import HOST, SeatHolder, Visitor
from domain.refusal import Refusal
from domain.table.commands import AnswerReturn
from domain.table.permissions import is_gm
from domain.table.safety import already_done_by
from domain.vocabulary import Audience, Command
from projections.view.size import require_room_in_the_view
from server import keys, metrics
from server.campaigns.appender import Tip
from server.campaigns.deciding import NewKeys, Outdated, Submission, decide, is_planned, reads_the_log
from server.campaigns.moment import Progress
from server.limits import Slots
from server.live.command_ids import CommandIds
from server.live.messages import Done
from server.live.preparing import needs_preparing, prepared
from server.live.staleness import Saw, require_as_seen
from server.live.subscribers import Subscribers
from server.live.updates import Shown
from server.queries.pages.unsent import is_the_same
from server.queries.reader import Reader
from server.store import presence
from server.store.database import Conflict, Unavailable
from server.store.group_commit import GroupCommit
from server.store.log import EMPTY, Head, Log, Rows


class Sender(NamedTuple):
    caller: SeatHolder | Visitor
    key_hash: str
    base: str  # The address that links for this sender start with.
    as_gm: bool = False  # Its role when it was let in.
    saw: Saw | None = None  # For one command.


class LiveTable:
    def __init__(self, log: Log, committer: GroupCommit) -> None:
        """This reads the store, so call it off the event loop."""
        self.log = log
        self.now, self._head = Tip.of(log)
        self.subscribers = Subscribers(self.now, self._note_presence)
        self.used = time.monotonic()
        self._command_ids = CommandIds(log, self._head.seq)
        self._committer = committer
        self._lock = asyncio.Lock()
        self._plans = Slots(1, math.inf, "")  # One at a time for each seat.

    async def do(
        self,
        sender: Sender,
        command_id: str,
        command: Command,
        progress: Progress | None = None,
        key: str | None = None,
        saw: Saw | None = None,
    ) -> Done:
        """Store a command's action, push it, and give the acknowledgement. If it makes a key, `key` is that key."""
        self.used = started = time.monotonic()
        submission = Submission(sender.caller, command_id, command, NewKeys(key))
        sender = sender._replace(saw=saw) if saw else sender
        if needs_preparing(self.log.rules, command):
            async with self._plans.slot(sender.caller) if is_planned(command) else nullcontext():
                action = await self._prepare_and_commit(sender, submission, progress)
        else:
            action = await self._commit(sender, submission)
        metrics.COMMAND_SECONDS.observe(time.monotonic() - started)
        result = submission.new_keys.result_of(action, self.log.id, sender.base)
        return {"type": "done", "id": command_id, "action": action.number, "seq": action.seq, "result": result}

    async def refresh(self) -> None:
        """Make sure that `now` has all that any process has stored."""
        self.used = time.monotonic()
        await self.follow((await self._require_alive()).seq)

    async def follow(self, seq: int) -> None:
        while seq > self.now.seq:
            async with self._lock:
                if seq <= self.now.seq or not await self._catch_up():
                    return

    async def end_request(self, key_hash: str, collecting: bool) -> None:
        """For whoever asked to come back with this key: they collect a GM's yes, or else withdraw."""
        for request, asked in self.now.campaign.table.returns.items():
            if asked.key_hash == key_hash and (asked.granted or not collecting):
                command = AnswerReturn(request=request, let_back=collecting)
                try:
                    await self._commit(None, Submission(HOST, None, command, NewKeys()))
                except Refusal as refusal:  # Another of their requests may have been first.
                    if refusal.code != "unknown_request":
                        raise

    def admits(self, sender: Sender) -> None:
        table, caller = self.now.campaign.table, sender.caller
        if sender.key_hash != (table.invitation if isinstance(caller, Visitor) else table.seats[caller.seat].key_hash):
            raise keys.wrong_key()

    def admits_to_read(self, sender: Sender) -> None:
        """What was begun for a GM ends with the role."""
        self.admits(sender)
        if sender.as_gm and not is_gm(self.now.campaign, sender.caller):
            raise Refusal("forbidden", "This seat is no longer a GM’s.")

    def reader(self, sender: Sender, progress: Progress | None = None) -> Reader:
        assert isinstance(sender.caller, SeatHolder)
        return Reader(self.now._replace(progress=progress), sender.caller)

    async def _prepare_and_commit(self, sender: Sender, submission: Submission, progress: Progress | None) -> Action:
        """Play goes on during the long part. The lock is taken only for the little that came meanwhile."""
        while True:
            await self.refresh()
            self.admits(sender)
            if not self._command_ids.find((sender.caller.seat, submission.id or "")):
                now, shown = self.now._replace(progress=progress), self.subscribers.shown
                submission = await to_thread.run_sync(prepared, now, shown, submission)
            with suppress(Outdated):
                return await self._commit(sender, submission)

    async def _commit(self, sender: Sender | None, submission: Submission) -> Action:
        async with self._lock:
            while True:
                try:
                    return await self._attempt(sender, submission)
                except Unavailable:
                    raise
                except (Conflict, Refusal) as error:
                    # Another process may have written. If so, look for this command's id, and decide again.
                    if not await self._catch_up():
                        await self._require_alive()
                        raise Unavailable(error) if isinstance(error, Conflict) else error from None

    async def _attempt(self, sender: Sender | None, submission: Submission) -> Action:
        if sender:
            self.admits(sender)
        receipt = (submission.caller.seat, submission.id or "")
        if number := self._command_ids.find(receipt):
            return await self._repeat(number, submission.command)
        if sender and sender.saw:
            require_as_seen(self.now, sender.caller.seat, sender.saw)
        if reads_the_log(self.log.rules, submission.command):
            drafted = await asyncio.to_thread(self._draft, submission)
        else:
            drafted = self._draft(submission)
        if drafted is None:  # A second pause, or the same line again, which is answered with the first.
            if await self._catch_up():
                return await self._attempt(sender, submission)
            number = already_done_by(self.now.campaign, submission.command) or 0
            self._command_ids.note_pause(receipt, number)
            return await self._repeat(number, submission.command)
        tip, rows, shown = drafted
        await self._committer.append(rows, meanwhile=lambda: shown.prepare(self.subscribers.audiences()))
        self._head = tip.head
        action = self._advance(shown)
        if submission.command.anonymous:
            self._command_ids.note_pause(receipt, action.number)
        if (snapshots := self.log.snapshots).is_passed(action):
            asyncio.get_running_loop().run_in_executor(None, snapshots.keep_latest, action.seq, self.now.campaign)
        return action

    def _draft(self, submission: Submission) -> tuple[Tip, Rows, Shown] | None:
        if (step := decide(self.now, submission)) is None:
            return None
        tip, rows = Tip(self.now, self._head).plus(step.action, step.after)
        shown = Shown(tip.now, self.subscribers.shown)
        require_room_in_the_view(self.subscribers.shown.sizes, shown.sizes, step.action)
        return tip, rows, shown

    async def _repeat(self, number: int, command: Command) -> Action:
        action = await asyncio.to_thread(self.now.action, number)
        first = action and self.log.rules.recall(action.command)
        if (
            not action
            or not first
            or not (is_the_same(first, command) or (command.anonymous and type(first) is type(command)))
        ):
            raise Refusal("malformed", "This id was used for another command. Give each command an id of its own.")
        return action

    async def _catch_up(self) -> bool:
        """Take in and push the next few actions that other processes have stored. The lock is held."""
        tip, moments = await asyncio.to_thread(self._read_on, self.subscribers.audiences())
        for shown in moments:
            self._advance(shown)
        self._head = tip.head
        return bool(moments)

    def _read_on(self, audiences: set[Audience]) -> tuple[Tip, list[Shown]]:
        tip, moments = Tip(self.now, self._head).read_on()
        shown = [self.subscribers.shown]
        for moment in moments:
            shown.append(Shown(moment, shown[-1]))
            shown[-1].prepare(audiences)
        return tip, shown[1:]

    def _note_presence(self, session: int, seats: set[str]) -> None:
        asyncio.get_running_loop().run_in_executor(None, presence.note, self.log, session, seats)

    def _advance(self, shown: Shown) -> Action:
        self.now = shown.now
        action = self.now.last.action
        self._command_ids.note(action)
        self.subscribers.show(shown)
        return action

    async def _require_alive(self) -> Head:
        head = await asyncio.to_thread(self.log.head)
        if head == EMPTY:
            self.subscribers.dismiss_all()
            raise keys.wrong_key()
        return head
