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
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def append(self, rows: Rows) -> asyncio.Future[None]:
        """Done when the rows are on disk."""
        future = self._loop.create_future()
        self._queue.put((rows, future))
        return future

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            queued = [self._queue.get()]
            while not self._queue.empty():
                queued.append(self._queue.get())
            if jobs := [job for job in queued if job]:
                self._loop.call_soon_threadsafe(_settle, jobs, self._commit(jobs))
            if len(jobs) < len(queued):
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
