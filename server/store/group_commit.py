"""Group commit: one thread writes whatever is queued, from all campaigns, in one transaction."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import NamedTuple

from server.store.database import Conflict, Database
from server.store.log import Rows


class _Append(NamedTuple):
    rows: Rows
    meanwhile: Callable[[], object]
    stored: asyncio.Future[None]


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Append] = []
        self._batches: SimpleQueue[list[_Append] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def append(self, rows: Rows, meanwhile: Callable[[], object]) -> asyncio.Future[None]:
        """It ends when the rows are on disk. The loop calls `meanwhile` once the writer is waiting on the database."""
        if not self._waiting:
            self._loop.call_soon(self._hand_over)  # After the loop has decided every command that it has read.
        self._waiting.append(append := _Append(rows, meanwhile, self._loop.create_future()))
        return append.stored

    def close(self) -> None:
        self._batches.put(None)
        self._thread.join()

    def _hand_over(self) -> None:
        self._batches.put(self._waiting)
        self._waiting = []

    def _run(self) -> None:
        while True:
            batches = [self._batches.get()]
            while not self._batches.empty():
                batches.append(self._batches.get())
            if appends := [append for batch in batches for append in batch or ()]:
                self._loop.call_soon_threadsafe(_settle, appends, self._commit(appends))
            if None in batches:
                return

    def _commit(self, appends: list[_Append]) -> list[Exception | None]:
        try:
            rows = [row for append in appends for row in append.rows]
            self._database.append(rows, partial(self._loop.call_soon_threadsafe, _begin, appends))
        except Exception as error:
            if isinstance(error, Conflict) and len(appends) > 1:  # One campaign's conflict must not fail the others.
                return [self._commit([append])[0] for append in appends]
            return [error] * len(appends)
        return [None] * len(appends)


def _begin(appends: list[_Append]) -> None:
    for append in appends:
        append.meanwhile()


def _settle(appends: list[_Append], errors: list[Exception | None]) -> None:
    for append, error in zip(appends, errors, strict=True):
        if append.stored.cancelled():
            continue
        if error:
            append.stored.set_exception(error)
        else:
            append.stored.set_result(None)
