"""A bad network, on loopback: a TCP proxy that delays, cuts and swallows connections."""

import queue
import socket
import threading
import time
from contextlib import contextmanager, suppress


class _Link:
    def __init__(self, client, server):
        self.ends = (client, server)
        self.deaf = set()  # The ends whose bytes go nowhere.
        self.opening = b""  # The first bytes that it carried.


class Proxy:
    """It stands in front of a port of loopback, and has an address of its own, `url`."""

    def __init__(self, port):
        self.delay = 0  # Seconds that bytes take to cross, in each direction: half a round trip.
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._links, self._is_closed = set(), False
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self._listener.close()
        self.cut()

    def cut(self):
        """Break every open connection."""
        for link in list(self._links):
            for end in link.ends:
                _hang_up(end)

    @contextmanager
    def closed(self):
        self._is_closed = True
        self.cut()
        yield
        self._is_closed = False

    def swallow(self, requests=True, opening=b""):
        """Open connections stay open, and carry no more replies. New ones work. `opening` picks some of them."""
        for link in list(self._links):
            if link.opening.startswith(opening):
                link.deaf.update(link.ends if requests else link.ends[1:])

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, client):
        if self._is_closed:
            return client.close()
        with client, suppress(OSError), socket.create_connection(self._target) as server:
            link = _Link(client, server)
            for end in link.ends:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._links.add(link)
            replies = threading.Thread(target=self._carry, args=(link, server, client), daemon=True)
            replies.start()
            self._carry(link, client, server)
            replies.join()
            self._links.discard(link)
        return None

    def _carry(self, link, source, sink):
        """Chunks cross side by side, as on a long wire, so one does not add to the next one's delay."""
        crossing = queue.SimpleQueue()
        delivery = threading.Thread(target=_deliver, args=(crossing, link, source, sink), daemon=True)
        delivery.start()
        with suppress(OSError):
            while chunk := source.recv(1 << 16):
                link.opening = link.opening or chunk[:64]
                crossing.put((time.monotonic() + self.delay, chunk))
        crossing.put(None)
        delivery.join()


def _deliver(crossing, link, source, sink):
    with suppress(OSError):
        for due, chunk in iter(crossing.get, None):
            time.sleep(max(0, due - time.monotonic()))
            if source not in link.deaf:
                sink.sendall(chunk)
    if source not in link.deaf:
        _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
