"""Group commit: one thread writes whatever is queued, from all campaigns, in one transaction."""

import asyncio
import threading
from queue import SimpleQueue

from server.store.database import Conflict, Database
from server.store.log import Rows

_Job = tuple[Rows, asyncio.Future[None]]


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Job] = []
        self._batches: SimpleQueue[list[_Job] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def append(self, rows: Rows) -> asyncio.Future[None]:
        """Done when the rows are on disk."""
        if not self._waiting:
            self._loop.call_soon(self._hand_over)  # After the loop has decided every command that it has read.
        future = self._loop.create_future()
        self._waiting.append((rows, future))
        return future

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
            if jobs := [job for batch in batches for job in batch or ()]:
                self._loop.call_soon_threadsafe(_settle, jobs, self._commit(jobs))
            if None in batches:
                return

    def _commit(self, jobs: list[_Job]) -> list[Exception | None]:
        try:
            self._database.append([row for rows, _ in jobs for row in rows])
        except Exception as error:
            if isinstance(error, Conflict) and len(jobs) > 1:  # One campaign's conflict must not fail the others.
                return [self._commit([job])[0] for job in jobs]
            return [error] * len(jobs)
        return [None] * len(jobs)


def _settle(jobs: list[_Job], errors: list[Exception | None]) -> None:
    for (_, future), error in zip(jobs, errors, strict=True):
        if future.cancelled():
            continue
        if error:
            future.set_exception(error)
        else:
            future.set_result(None)
