"""A blocking client with no thread and no queue, so that it adds as little as may be to what is measured."""

import itertools
import socket
import uuid
from collections import deque

import orjson
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri


class Client:
    def __init__(self, server, campaign, key):
        self.server, self.campaign, self.key = server, campaign, key
        self._socket = socket.create_connection(("127.0.0.1", server.port), timeout=300)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/ws/{campaign}"), max_size=None)
        self._messages = deque()
        self._ids = (f"{prefix}{number}" for prefix in [uuid.uuid4().hex] for number in itertools.count())
        self._protocol.send_request(self._protocol.connect())
        self._exchange()
        self.send({"type": "hello", "protocol": 1, "key": key})
        self.view = self.until("welcome")["view"]

    def close(self):
        self._socket.close()

    def send(self, message):
        self._protocol.send_text(orjson.dumps(message))
        self._socket.sendall(b"".join(self._protocol.data_to_send()))

    def until(self, *types):
        while True:
            while not self._messages:
                self._exchange()
            message = orjson.loads(self._messages.popleft())
            if message["type"] in types:
                return message
            assert message["type"] != "refused", message

    def start(self, type, **fields):
        self.send({"type": "do", "id": next(self._ids), "command": {"type": type, **fields}})

    def attempt(self, type, **fields):
        self.start(type, **fields)
        return self.until("done", "refused")

    def do(self, type, **fields):
        self.start(type, **fields)
        return self.until("done")

    def get(self, path, **params):
        return self.request("GET", path, params=params)

    def request(self, method, path, **options):
        url = f"/api/campaigns/{self.campaign}/{path}"
        return self.server.request(method, url, self.key, timeout=1_800, **options).raise_for_status()

    def _exchange(self):
        if data := b"".join(self._protocol.data_to_send()):
            self._socket.sendall(data)
        received = self._socket.recv(1 << 18)
        assert received, "the server hung up"
        self._protocol.receive_data(received)
        frames = (event for event in self._protocol.events_received() if isinstance(event, Frame))
        self._messages.extend(frame.data for frame in frames if frame.opcode is Opcode.TEXT)


def new_table(server, name="Benchmark"):
    made = server.request("POST", "/api/campaigns", json={"name": name, "game": "generators"}).json()
    return Client(server, made["id"], made["key"])


def ordinary_play(gm):
    """A function that sends the next of an endless round of real commands: award, call, roll, narrate."""
    traits = [{"name": name} for name in ("brave", "cunning", "stubborn")]
    who = gm.do("create_character", name="Bench", generator="I keep my word", traits=traits)["result"]["id"]
    for opening, fields in (("begin_story", {}), ("frame_scene", {"title": "The ford"})):
        gm.attempt(opening, **fields)  # A long campaign may be in the middle of both.

    def rounds():
        while True:
            yield gm.do("activate_generator", character=who, deed="Paid the debt")
            yield (called := gm.do("call_roll", character=who, goal="cross the river"))
            yield gm.do("roll_dice", roll=called["result"]["id"])
            yield gm.do("narrate_roll", roll=called["result"]["id"], text="The rope holds, barely.")

    return rounds().__next__
