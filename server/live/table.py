"""One campaign in memory, with one command in flight at a time."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from domain.action import Action
from domain.refusal import Refusal
from domain.rules import Hindsight
from domain.vocabulary import Command
from server import keys, metrics
from server.drafts import Keyring, Order, draft
from server.live.news import News, news_of
from server.live.receipts import Receipts
from server.live.room import Room
from server.messages import Done
from server.moment import Moment, Progress
from server.store.database import Conflict, Unavailable
from server.store.log import EMPTY, Head, Log
from server.store.writer import Writer


class Sender(NamedTuple):
    seat: str | None  # None for a visitor with the group's link.
    key_hash: str
    base: str  # The address that links for this sender start with.


class LiveTable:
    def __init__(self, log: Log, writer: Writer, recorded: Callable[["LiveTable", Action], None]) -> None:
        """This reads the store, so call it off the event loop."""
        self.log = log
        self._head = log.head()
        self.now = Moment.latest(log, self._head.seq)
        self.room = Room(self.now)
        self.used = time.monotonic()
        self._receipts = Receipts(log, self._head.seq)
        self._writer = writer
        self._recorded = recorded
        self._lock = asyncio.Lock()

    async def do(self, sender: Sender, command_id: str, command: Command, progress: Progress | None = None) -> Done:
        """Store a command's action, push it, and give the acknowledgement."""
        self.used = started = time.monotonic()
        order = Order(sender.seat, command_id, command, Keyring())
        async with self._lock:
            while True:
                try:
                    action = await self._attempt(sender, order, progress)
                    break
                except Unavailable:
                    raise
                except (Conflict, Refusal) as error:
                    # Another process may have written. If so, look for this command's id, and decide again.
                    if not await self._catch_up():
                        await self._require_alive()
                        raise Unavailable(error) if isinstance(error, Conflict) else error from None
        metrics.COMMAND_SECONDS.observe(time.monotonic() - started)
        result = order.keyring.result_of(action, self.log.id, sender.base)
        return {"type": "done", "id": command_id, "action": action.number, "seq": action.seq, "result": result}

    async def refresh(self) -> None:
        """Make sure that `now` has all that any process has stored."""
        self.used = time.monotonic()
        await self.follow((await self._require_alive()).seq)

    async def follow(self, seq: int) -> None:
        if seq > self.now.seq:
            async with self._lock:
                if seq > self.now.seq:
                    await self._catch_up()

    def admits(self, sender: Sender) -> None:
        table = self.now.campaign.table
        if sender.key_hash != (table.seats[sender.seat].key_hash if sender.seat else table.invitation):
            raise keys.wrong_key()

    async def _attempt(self, sender: Sender, order: Order, progress: Progress | None) -> Action:
        self.admits(sender)
        receipt = (order.seat, order.id or "")
        if number := self._receipts.find(receipt):
            return await self._repeat(number, order.command)
        if isinstance(order.command, Hindsight):
            drafted = await asyncio.to_thread(draft, self.now._replace(progress=progress), self._head, order)
        else:
            drafted = draft(self.now, self._head, order)
        if drafted is None:  # A second pause, which is answered with the first.
            if await self._catch_up():
                return await self._attempt(sender, order, progress)
            number = self.now.campaign.table.paused_by or 0
            self._receipts.note_pause(receipt, number)
            return await self._repeat(number, order.command)
        append = self._writer.append(drafted.rows)
        await append.begun
        news = news_of(drafted.moment, self.room.viewed)  # While the disk syncs.
        await append.stored
        self._head = drafted.head
        action = self._advance(news)
        if order.command.anonymous:
            self._receipts.note_pause(receipt, action.number)
        self._recorded(self, action)
        return action

    async def _repeat(self, number: int, command: Command) -> Action:
        action = await asyncio.to_thread(self.now.action, number)
        if action is None or self.log.rules.recall(action.command) != command:
            raise Refusal("malformed", "This id was used for another command. Give each command an id of its own.")
        return action

    async def _catch_up(self) -> bool:
        """Take in and push what other processes have stored. The lock is held."""
        moments, head = await asyncio.to_thread(self._news)
        for moment in moments:
            self._advance(news_of(moment, self.room.viewed))
        self._head = head
        return bool(moments)

    def _news(self) -> tuple[list[Moment], Head]:
        actions, head = self.log.news(self._head)
        moments = [self.now]
        for action in actions:
            moments.append(moments[-1].then(action))
        return moments[1:], head

    def _advance(self, news: News) -> Action:
        self.now = news.now
        action = self.now.last.action
        self._receipts.note(action)
        self.room.show(news)
        return action

    async def _require_alive(self) -> Head:
        head = await asyncio.to_thread(self.log.head)
        if head == EMPTY:
            self.room.dismiss_all()
            raise keys.wrong_key()
        return head
