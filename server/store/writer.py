"""Group commit: one thread writes whatever is queued, from all campaigns, in one transaction."""

import asyncio
import threading
from collections.abc import Iterable
from queue import SimpleQueue
from typing import NamedTuple

from server.store.database import Conflict, Database
from server.store.log import Rows


class Append(NamedTuple):
    rows: Rows
    begun: asyncio.Future[None]  # From here the writer waits on the database, so the loop can work without delaying it.
    stored: asyncio.Future[None]  # The rows are on disk.


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[Append | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def append(self, rows: Rows) -> Append:
        append = Append(rows, self._loop.create_future(), self._loop.create_future())
        self._queue.put(append)
        return append

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            queued = [self._queue.get()]
            while not self._queue.empty():
                queued.append(self._queue.get())
            if appends := [append for append in queued if append]:
                self._loop.call_soon_threadsafe(_settle, [(append.begun, None) for append in appends])
                errors = self._commit(appends)
                self._loop.call_soon_threadsafe(_settle, zip([each.stored for each in appends], errors, strict=True))
            if None in queued:
                return

    def _commit(self, appends: list[Append]) -> list[Exception | None]:
        try:
            self._database.append([row for append in appends for row in append.rows])
        except Exception as error:
            if isinstance(error, Conflict) and len(appends) > 1:  # One campaign's conflict must not fail the others.
                return [self._commit([append])[0] for append in appends]
            return [error] * len(appends)
        return [None] * len(appends)


def _settle(outcomes: Iterable[tuple[asyncio.Future[None], Exception | None]]) -> None:
    for future, error in outcomes:
        if future.cancelled():
            continue
        if error:
            future.set_exception(error)
        else:
            future.set_result(None)
