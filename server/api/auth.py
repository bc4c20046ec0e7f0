"""Who is asking: the host, a seat or a visitor, by the key that they show."""

import hmac
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from domain.callers import SeatHolder, Visitor
from domain.refusal import Refusal
from domain.table.permissions import is_gm
from server import keys, limits
from server.limits import Throttle
from server.live.table import LiveTable, Sender
from server.live.tables import Tables
from server.settings import Settings
from server.store.store import Store

logger = logging.getLogger("storyfold")


class Authenticator:
    def __init__(self, store: Store, settings: Settings, tables: Tables) -> None:
        self._settings = settings
        self._tables = tables
        self.host_key = _host_key(store, settings)
        self.host_key_is_short = len(self.host_key) < limits.LONG_KEY
        self._wrong_keys = Throttle(1, limits.WRONG_KEYS, "Too many wrong keys came from your address. Wait a minute.")

    async def seat(self, connection: HTTPConnection, campaign_id: str, key: str) -> tuple[LiveTable, Sender]:
        """A right seat key always works. It cannot be guessed, and a neighbour's wrong ones must not lock it out."""
        with self._counting_wrong_keys(connection, "seat"):
            table, key_hash = await self._tables.fresh(campaign_id), keys.hash_of(key)
            await table.end_request(key_hash, collecting=True)
            caller = SeatHolder(keys.seat_opened_by(table.now.campaign, key_hash))
            return table, Sender(
                caller, key_hash, link_base(self._settings, connection), is_gm(table.now.campaign, caller)
            )

    async def visitor(self, connection: HTTPConnection, campaign_id: str, key: str) -> tuple[LiveTable, Sender]:
        """Someone with the link for the whole group."""
        with self._counting_wrong_keys(connection, "seat"):
            table = await self._tables.fresh(campaign_id)
            sender = Sender(Visitor(), keys.hash_of(key), link_base(self._settings, connection))
            table.admits(sender)
            return table, sender

    def host(self, connection: HTTPConnection, key: str) -> None:
        """If the host chose a key that could be guessed, then after too many guesses even the right one must wait."""
        if self.host_key_is_short:
            self._wrong_keys.check((_address(connection), "host"))
        with self._counting_wrong_keys(connection, "host"):
            if not hmac.compare_digest(keys.hash_of(key), keys.hash_of(self.host_key)):
                raise Refusal("forbidden", "This needs the host's key, which `storyfold serve` prints.", wrong_key=True)

    @contextmanager
    def _counting_wrong_keys(self, connection: HTTPConnection, kind: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            if refusal.details.get("wrong_key"):
                self._wrong_keys.take((_address(connection), kind))
                logger.info("A wrong %s key came from %a.", kind, _address(connection))
            raise


def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def _host_key(store: Store, settings: Settings) -> str:
    if settings.host_key:
        return settings.host_key.get_secret_value()
    store.set("host_key", keys.new_key(), replace=False)  # Of servers that start together, the first decides.
    return store.setting("host_key") or ""


def link_base(settings: Settings, connection: HTTPConnection) -> str:
    """Where links start: the public URL, or else the address that the sender used."""
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    return settings.public_url or f"{scheme}://{connection.headers.get('host', 'localhost')}"
