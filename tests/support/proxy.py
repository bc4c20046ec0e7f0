"""A bad network, on loopback: a TCP proxy that delays, cuts and swallows connections."""

import socket
import threading
import time
from contextlib import suppress


class _Link:
    def __init__(self, client, server):
        self.ends = (client, server)
        self.deaf = set()  # The ends whose bytes go nowhere.


class Proxy:
    """It stands in front of a port of loopback, and has an address of its own, `url`."""

    def __init__(self, port):
        self.delay = 0  # Seconds, for each chunk in each direction.
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._links = set()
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

    def swallow(self, requests=True):
        """Open connections stay open, and carry no more replies. New ones work."""
        for link in list(self._links):
            link.deaf.update(link.ends if requests else link.ends[1:])

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=(self._listener.accept()[0],), daemon=True).start()

    def _serve(self, client):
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

    def _carry(self, link, source, sink):
        with suppress(OSError):
            while chunk := source.recv(1 << 16):
                time.sleep(self.delay)
                if source not in link.deaf:
                    sink.sendall(chunk)
        if source not in link.deaf:
            _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
