"""One socket's word of how far its seat has read. It is stored beside the conversation, so no command waits for it."""

import asyncio
from contextlib import suppress

from anyio import to_thread

from server.live.messages import Marked
from server.live.table import LiveTable
from server.store.database import Conflict, Unavailable
from server.store.read_marks import Marks, advance


class MarkSaver:
    def __init__(self, table: LiveTable, seat: str) -> None:
        self._table = table
        self._seat = seat
        self._wanted: Marks | None = None  # All that has come during a write goes in the next one.
        self._storing: asyncio.Task[None] | None = None

    def take(self, marks: Marks) -> None:
        """A mark beyond the log's end would hide entries that are yet to come."""
        furthest = map(max, marks, self._wanted or marks)
        self._wanted = Marks(*(min(action, self._table.now.seq) for action in furthest))
        if self._storing is None or self._storing.done():
            self._storing = asyncio.create_task(self._store())

    async def finish(self) -> None:
        if self._storing:
            await self._storing

    async def _store(self) -> None:
        while wanted := self._wanted:
            self._wanted = None
            with suppress(Conflict, Unavailable):  # With no answer, a client says it again with its next mark.
                read, dismissed = await to_thread.run_sync(advance, self._table.log, self._seat, wanted)
                marked: Marked = {"type": "marked", "read": read, "dismissed": dismissed}
                self._table.subscribers.show_marks(self._seat, marked)
