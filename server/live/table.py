"""One campaign in memory, with one command in flight at a time."""

import asyncio
import math
import time
from contextlib import suppress
from typing import NamedTuple

from anyio import to_thread

from domain.action import Action
from domain.callers import SeatHolder, Visitor
from domain.files import files_in
from domain.history.commands import Revision
from domain.history.hindsight import reads_the_log
from domain.refusal import Refusal
from domain.table.permissions import audience_of
from domain.table.safety import already_done_by
from domain.vocabulary import Command
from server import keys, metrics
from server.campaigns.deciding import NewKeys, Outdated, Submission, decide, try_ahead
from server.campaigns.moment import Moment, Progress
from server.limits import Slots
from server.live.command_ids import CommandIds
from server.live.messages import Done
from server.live.subscribers import Subscribers
from server.live.updates import Broadcast, broadcast_of
from server.queries.images import require_fetchable
from server.queries.reader import Reader
from server.store.database import Conflict, Unavailable
from server.store.group_commit import GroupCommit
from server.store.log import EMPTY, Head, Log


class Sender(NamedTuple):
    caller: SeatHolder | Visitor
    key_hash: str
    base: str  # The address that links for this sender start with.


class LiveTable:
    def __init__(self, log: Log, committer: GroupCommit) -> None:
        """This reads the store, so call it off the event loop."""
        self.log = log
        self._head = log.head()
        self.now = Moment.latest(log, self._head.seq)
        self.subscribers = Subscribers(self.now)
        self.used = time.monotonic()
        self._command_ids = CommandIds(log, self._head.seq)
        self._committer = committer
        self._lock = asyncio.Lock()
        self._trials = Slots(1, math.inf, "")  # One at a time for each seat.

    async def do(
        self,
        sender: Sender,
        command_id: str,
        command: Command,
        progress: Progress | None = None,
        key: str | None = None,
    ) -> Done:
        """Store a command's action, push it, and give the acknowledgement. If it makes a key, `key` is that key."""
        self.used = started = time.monotonic()
        submission = Submission(sender.caller, command_id, command, NewKeys(key))
        if files := files_in(command.to_json()):
            await self._check_files(sender, submission, files)
        if isinstance(command, Revision):
            async with self._trials.slot(sender.caller):
                action = await self._revise(sender, submission, progress)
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

    def admits(self, sender: Sender) -> None:
        table, caller = self.now.campaign.table, sender.caller
        if sender.key_hash != (table.invitation if isinstance(caller, Visitor) else table.seats[caller.seat].key_hash):
            raise keys.wrong_key()

    def reader(self, sender: Sender, progress: Progress | None = None) -> Reader:
        assert isinstance(sender.caller, SeatHolder)
        return Reader(self.now._replace(progress=progress), sender.caller)

    async def _check_files(self, sender: Sender, submission: Submission, files: list[str]) -> None:
        """Outside the lock, since it may wait for the index. A command that is sent again has passed already."""
        await self.refresh()
        self.admits(sender)
        now, caller = self.now, sender.caller
        if not self._command_ids.find((caller.seat, submission.id or "")):
            now.rules.authorise(now.campaign, caller, submission.command)
            await to_thread.run_sync(require_fetchable, now, audience_of(now.campaign, caller), caller.seat, files)

    async def _revise(self, sender: Sender, submission: Submission, progress: Progress | None) -> Action:
        """The trial runs in a thread while play goes on. The lock is taken only for the little that came meanwhile."""
        while True:
            await self.refresh()
            self.admits(sender)
            if not self._command_ids.find((sender.caller.seat, submission.id or "")):
                submission = await to_thread.run_sync(try_ahead, self.now._replace(progress=progress), submission)
            with suppress(Outdated):
                return await self._commit(sender, submission)

    async def _commit(self, sender: Sender, submission: Submission) -> Action:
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

    async def _attempt(self, sender: Sender, submission: Submission) -> Action:
        self.admits(sender)
        receipt = (submission.caller.seat, submission.id or "")
        if number := self._command_ids.find(receipt):
            return await self._repeat(number, submission.command)
        if reads_the_log(submission.command):
            decided = await asyncio.to_thread(decide, self.now, self._head, submission)
        else:
            decided = decide(self.now, self._head, submission)
        if decided is None:  # A second pause, or the same line again, which is answered with the first.
            if await self._catch_up():
                return await self._attempt(sender, submission)
            number = already_done_by(self.now.campaign, submission.command) or 0
            self._command_ids.note_pause(receipt, number)
            return await self._repeat(number, submission.command)
        append = self._committer.append(decided.rows)
        await append.begun
        broadcast = broadcast_of(decided.moment, self.subscribers.viewed)  # While the disk syncs.
        await append.stored
        self._head = decided.head
        action = self._advance(broadcast)
        if submission.command.anonymous:
            self._command_ids.note_pause(receipt, action.number)
        if self.log.snapshots.is_due(action, self.now.campaign):
            asyncio.get_running_loop().run_in_executor(None, self.log.snapshots.keep, self.now.seq, self.now.campaign)
        return action

    async def _repeat(self, number: int, command: Command) -> Action:
        action = await asyncio.to_thread(self.now.action, number)
        first = action and self.log.rules.recall(action.command)
        if action is None or not (first == command or (command.anonymous and type(first) is type(command))):
            raise Refusal("malformed", "This id was used for another command. Give each command an id of its own.")
        return action

    async def _catch_up(self) -> bool:
        """Take in and push the next few actions that other processes have stored. The lock is held."""
        moments, head = await asyncio.to_thread(self._read_on)
        for moment in moments:
            self._advance(broadcast_of(moment, self.subscribers.viewed))
        self._head = head
        return bool(moments)

    def _read_on(self) -> tuple[list[Moment], Head]:
        actions, head = self.log.since(self._head)
        moments = [self.now]
        for action in actions:
            moments.append(moments[-1].then(action))
        return moments[1:], head

    def _advance(self, broadcast: Broadcast) -> Action:
        self.now = broadcast.now
        action = self.now.last.action
        self._command_ids.note(action)
        self.subscribers.show(broadcast)
        return action

    async def _require_alive(self) -> Head:
        head = await asyncio.to_thread(self.log.head)
        if head == EMPTY:
            self.subscribers.dismiss_all()
            raise keys.wrong_key()
        return head
