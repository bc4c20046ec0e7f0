"""A phone's connection: slow, and apt to break."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, link_of
from tests.support.proxy import Proxy

ROUND_TRIP = 0.8


class SlowLine(Proxy):
    """It is quick while a page loads its files, since that is not what is being tried."""

    def __init__(self, port, visitor):
        super().__init__(port)
        self.delay = ROUND_TRIP / 2
        self._visitor = visitor
        self._pages = []

    def __exit__(self, *error):
        for page in self._pages:
            page.visit("about:blank").expects_errors("WebSocket connection|ERR_")
        super().__exit__(*error)

    def sit(self, seat, device=DESKTOP):
        self._pages.append(page := self._visitor(device))
        with self._quick():
            return page.sit(link_of(seat, self.url))

    def reload(self, page):
        with self._quick():
            page.reload()

    def go_silent(self, requests=False):
        """The open sockets bring no more answers. With `requests`, they carry nothing at all."""
        self.swallow(requests, opening=b"GET /ws/")

    @contextmanager
    def tunnel(self, page):
        """No connection at all, and the page knows it."""
        page.context.set_offline(True)
        self.cut()
        expect(page.front).to_contain_text("The connection is lost.")
        yield
        with self._quick():
            page.context.set_offline(False)
            expect(page.front).not_to_contain_text("The connection is lost.")

    @contextmanager
    def _quick(self):
        delay, self.delay = self.delay, 0
        yield
        self.delay = delay
