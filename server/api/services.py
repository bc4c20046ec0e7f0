"""What every request shares, on a socket or over HTTP: the server's parts, and its limits."""

import logging
import math
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from domain.refusal import Refusal
from server import limits, metrics
from server.api.auth import Authenticator, link_base
from server.api.once import Once
from server.limits import Slots, Throttle
from server.live.table import LiveTable, Sender
from server.live.tables import Tables
from server.queries.writer.service import service_in
from server.settings import Settings
from server.store.database import Unavailable
from server.store.store import Store

logger = logging.getLogger("storyfold")

_failures_logged = Throttle(0.2, 5, "")  # While the database is away, every client retries.


class Services:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.tables = Tables(store, settings)
        self.auth = Authenticator(store, settings, self.tables)
        rate = settings.max_rate
        self.rate = Throttle(rate, rate * limits.BURST_SECONDS, "That is too much at once. Wait a moment.")
        self.uploads = Slots(1, 0, "This seat is sending an archive already. Wait for its answer.")
        self.files = Slots(limits.FILES_AT_ONCE, limits.READS_WAITING, "This seat is sending too many files at once.")
        self.once = Once()
        self.writer = service_in(settings)
        self.drafting = Slots(1, 0, "The writer is drafting for this campaign already. Wait for it, or cancel it.")
        too_many = "This seat is asking for too much at once. Wait for some answers."
        self._seat_reads = Slots(limits.READS_PER_SEAT, limits.READS_WAITING, too_many)
        self._table_reads = Slots(limits.READS_PER_TABLE, math.inf, too_many)

    def answering(self, table: LiveTable, sender: Sender) -> AbstractAsyncContextManager[None]:
        """One of a seat's own turns, held until its answer is sent. So a reader that stalls costs only its seat."""
        return self._seat_reads.slot((table.log.id, sender.caller))

    @asynccontextmanager
    async def working(self, table: LiveTable, sender: Sender) -> AsyncIterator[None]:
        """One of a table's turns at the threads, held only for the work, so that no table can tie up the server."""
        async with self._table_reads.slot(table.log.id):
            table.admits_to_read(sender)  # Its seat may have changed while it waited.
            yield

    def move_to(self, address: str) -> None:
        """From any thread, when a tunnel has a new address."""
        self.settings.public_url = address
        self.tables.redial_all()
        with suppress(Unavailable):
            self.store.set("address", address)

    def base(self, connection: HTTPConnection) -> str:
        return link_base(self.settings, connection)

    def trusts_origin(self, connection: HTTPConnection) -> bool:
        """Programs send no Origin. A browser must be on a page of this server's."""
        origin = connection.headers.get("origin")
        ours = (connection.headers.get("host", ""), urlsplit(self.settings.public_url or "").netloc)
        return origin is None or origin.partition("://")[2].lower() in (host.lower() for host in ours if host)


def count_refusal(refusal: Refusal) -> None:
    metrics.REFUSALS.labels(refusal.code).inc()
    if isinstance(refusal, Unavailable):
        with suppress(Refusal):
            _failures_logged.take(None)
            logger.error("A request was refused, because the database failed: %s", refusal.reason)
