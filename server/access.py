"""What every request shares, on a socket or over HTTP: the server's parts, and the checks at its door."""

import hmac
import logging
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from domain.refusal import Refusal
from server import keys, limits, metrics
from server.limits import Throttle, Turns
from server.live.table import LiveTable, Sender
from server.live.tables import Tables
from server.settings import Settings
from server.store.database import Unavailable
from server.store.store import Store

logger = logging.getLogger("storyfold")

_failures_logged = Throttle(0.2, 5, "")  # While the database is away, every client retries.


class Door:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.tables = Tables(store, settings)
        self.host_key = _host_key(store, settings)
        self.host_key_is_short = len(self.host_key) < limits.LONG_KEY
        rate = settings.max_rate
        self.rate = Throttle(rate, rate * limits.BURST_SECONDS, "That is too much at once. Wait a moment.")
        self._wrong_keys = Throttle(1, limits.WRONG_KEYS, "Too many wrong keys came from your address. Wait a minute.")
        self.uploads = Turns(1, 0, "This seat is sending an archive already. Wait for its answer.")
        too_many = "This seat is asking for too much at once. Wait for some answers."
        self._seat_reads = Turns(limits.READS_PER_SEAT, limits.READS_WAITING, too_many)
        self._table_reads = Turns(limits.READS_PER_TABLE, math.inf, too_many)

    async def seat(self, connection: HTTPConnection, campaign_id: str, key: str) -> tuple[LiveTable, Sender]:
        """A right seat key always works. It cannot be guessed, and a neighbour's wrong ones must not lock it out."""
        with self._counting_wrong_keys(connection, "seat"):
            table, key_hash = await self.tables.fresh(campaign_id), keys.hash_of(key)
            return table, Sender(keys.seat_opened_by(table.now.campaign, key_hash), key_hash, self.base(connection))

    async def visitor(self, connection: HTTPConnection, campaign_id: str, key: str) -> tuple[LiveTable, Sender]:
        """Someone with the link for the whole group."""
        with self._counting_wrong_keys(connection, "seat"):
            table, sender = await self.tables.fresh(campaign_id), Sender(None, keys.hash_of(key), self.base(connection))
            table.admits(sender)
            return table, sender

    @asynccontextmanager
    async def reading(self, table: LiveTable, sender: Sender) -> AsyncIterator[None]:
        """A turn at the threads, so that no seat can tie up its table, and no table the server."""
        async with self._seat_reads.turn((table.log.id, sender.seat)), self._table_reads.turn(table.log.id):
            table.admits(sender)  # It may have been revoked while it waited.
            yield

    def host(self, connection: HTTPConnection, key: str) -> None:
        """If the host chose a key that could be guessed, then after too many guesses even the right one must wait."""
        if self.host_key_is_short:
            self._wrong_keys.check((_address(connection), "host"))
        with self._counting_wrong_keys(connection, "host"):
            if not hmac.compare_digest(keys.hash_of(key), keys.hash_of(self.host_key)):
                raise Refusal("forbidden", "This needs the host's key, which `storyfold serve` prints.", wrong_key=True)

    def base(self, connection: HTTPConnection) -> str:
        """Where links start: the public URL, or else the address that the sender used."""
        scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
        return self.settings.public_url or f"{scheme}://{connection.headers.get('host', 'localhost')}"

    def trusts_origin(self, connection: HTTPConnection) -> bool:
        """Programs send no Origin. A browser must be on a page of this server's."""
        origin = connection.headers.get("origin")
        ours = (connection.headers.get("host", ""), urlsplit(self.settings.public_url or "").netloc)
        return origin is None or origin.partition("://")[2].lower() in (host.lower() for host in ours if host)

    @contextmanager
    def _counting_wrong_keys(self, connection: HTTPConnection, kind: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if refusal.details.get("wrong_key"):
                self._wrong_keys.take((_address(connection), kind))
                logger.info("A wrong %s key came from %a.", kind, _address(connection))
            raise


def note(refusal: Refusal) -> None:
    metrics.REFUSALS.labels(refusal.code).inc()
    if isinstance(refusal, Unavailable):
        with suppress(Refusal):
            _failures_logged.take(None)
            logger.error("A request was refused, because the database failed: %s", refusal.reason)


def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def _host_key(store: Store, settings: Settings) -> str:
    if settings.host_key:
        return settings.host_key.get_secret_value()
    store.set("host_key", keys.new_key(), replace=False)  # Of servers that start together, the first decides.
    return store.setting("host_key") or ""
