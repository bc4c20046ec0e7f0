"""A stand-in for a service outside, on loopback. It notes every request, and can be made to misbehave."""

import json
import threading
import time
from collections import deque
from contextlib import suppress
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit


class Request(NamedTuple):
    method: str
    path: str
    query: dict
    headers: Message
    body: bytes
    at: float


class Outside:
    """`answer` gives a status, a body and headers. The body is JSON, or else an iterator of bytes."""

    def __init__(self):
        self.requests = []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler_for(self))
        self._server.handle_error = lambda *_: None  # A killed client leaves a broken connection.
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def answer(self, request):
        raise NotImplementedError


class Address:
    """One webhook or subscription. `script` holds answers to give before it behaves again."""

    def __init__(self):
        self.requests = []
        self.script = deque()
        self.latency = 0  # Seconds between a request's effect and its answer.
        self.answering = threading.Event()  # While it is clear, a request takes effect and its answer is held.
        self.answering.set()

    def serve(self, request):
        self.requests.append(request)
        answer = self.script.popleft() if self.script else self.answer(request)
        time.sleep(self.latency)
        self.answering.wait(120)
        return answer

    def answer(self, request):
        raise NotImplementedError


def _handler_for(outside):
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def serve(self):
            url, size = urlsplit(self.path), int(self.headers.get("Content-Length", 0))
            if len(sent := self.rfile.read(size)) < size:
                return
            request = Request(self.command, url.path, dict(parse_qsl(url.query)), self.headers, sent, time.monotonic())
            outside.requests.append(request)
            status, body, headers = outside.answer(request)
            if body is None or isinstance(body, dict):
                data = b"" if body is None else json.dumps(body).encode()
                body, headers = [data], {"Content-Type": "application/json", "Content-Length": len(data)} | headers
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            with suppress(OSError):
                self.wfile.writelines(body)

        do_GET = do_POST = do_PATCH = do_DELETE = serve  # noqa: N815

        def log_message(self, *_):
            pass

    return Handler
