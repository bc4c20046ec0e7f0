"""What several of these tests look for."""

import socket
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

_visits = count()


def complaint(result):
    """The one line with which a command failed."""
    assert result.returncode != 0, result
    (line,) = result.stderr.splitlines()
    return line


def bare_socket(server, campaign, **options):
    """A socket that has not said hello."""
    url = f"{server.url.replace('http', 'ws')}/ws/{campaign}"
    return connect(url, proxy=None, close_timeout=1, legacy=True, **options)


def close_code(socket):
    """Read until the server closes a socket, and give its code."""

    def read_on():
        while True:
            socket.recv(timeout=30)

    with pytest.raises(ConnectionClosed) as closed:
        read_on()
    return closed.value.rcvd and closed.value.rcvd.code


def metric(server, name):
    lines = server.request("GET", "/metrics").text.splitlines()
    return next((float(line.split()[-1]) for line in lines if line.startswith(f"{name} ")), 0)


def said(seat):
    """All that was said in chat, from the log."""
    return [event["data"]["text"] for event in seat.audit(type="chatted")]


def from_a_new_address():
    """As a proxy on loopback reports it, so that the limit on wrong keys stays out of the way."""
    return {"X-Forwarded-For": f"2001:db8::{next(_visits):x}"}


def unread_connection(server, request):
    """A connection whose answers pile up, with as little room for them as may be."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4_096)
    connection.settimeout(30)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(request.encode())
    return connection
