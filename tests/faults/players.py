"""Clients that keep playing whatever happens, and remember what they were told."""

import json
import threading
import time
from collections import Counter
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

import orjson
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.autoplay import choose
from tests.support.clients import merge_patch

PATIENCE = 1.5  # Seconds of silence before a player tries another connection.
THINKING = 0.08  # It keeps a stalled player within the 1,000 actions for which an id is remembered.


class Sent(NamedTuple):
    command: dict
    answer: dict
    tries: int


def fingerprint(view):
    return sha256(orjson.dumps(view, option=orjson.OPT_SORT_KEYS)).digest()[:8]


class Player(threading.Thread):
    """It sends each command, under one id, until it is answered. `doors` are tried in turn."""

    def __init__(self, doors, campaign, key, random):
        super().__init__(daemon=True)
        self.campaign, self.key = campaign, key
        self.sent = {}
        self.seen = set()  # Each seq that was reached, with the fingerprint of the view then.
        self.counts = Counter()
        self.finished = False
        self._doors, self._random = list(doors), random
        self._socket = None
        self._stopping = threading.Event()

    def run(self):
        self._until_answered({"type": "ping"})
        while not self._stopping.wait(self._random.uniform(0, THINKING)):
            answer = self._do(command := self._move())
            if answer.get("code") == "has_dependents" and len(answer["dependents"]) < 20:
                self._do(command | {"dependents": answer["dependents"]})
        self.finished = True

    def stop(self):
        self._stopping.set()

    def catch_up(self):
        self._until_answered({"type": "ping"})
        self._hang_up()

    def _move(self):
        luck = self._random.random()
        if luck < 0.04:
            return {"type": "undo" if luck < 0.03 else "redo"}
        if luck > 0.85:  # A line that can be told from any other in Discord.
            return {"type": "narrate", "text": f"Line {self.seat}x{len(self.sent)}."}
        if luck < 0.06 and self.view["seats"][self.seat]["role"] == "gm":
            return {"type": "undo", "action": max(1, self.seq - self._random.randrange(40))}
        while True:
            seat, command = choose(self.view, self._random)
            if seat == self.seat and command["type"] != "pause":  # The log keeps no id by which to find a pause.
                return {field: value for field, value in command.items() if value is not None}

    def _do(self, command):
        command_id = f"{self.seat}-{len(self.sent)}"
        answer, tries = self._until_answered({"type": "do", "id": command_id, "command": command})
        self.sent[command_id] = Sent(command, answer, tries)
        self.counts[answer["type"]] += 1
        return answer

    def _until_answered(self, message):
        tries = 0
        while True:
            try:
                if not self._socket:
                    self._join()
                tries += 1
                self.counts["resent"] += tries > 1
                answer = self._ask(message)
                if answer.get("code") != "unavailable":
                    return answer, tries
                self.counts["unavailable"] += 1
            except (OSError, WebSocketException):
                self._hang_up()
                self._doors.append(self._doors.pop(0))
            time.sleep(0.1)

    def _join(self):
        url = f"{self._doors[0].url.replace('http', 'ws')}/ws/{self.campaign}"
        self._socket = connect(url, max_size=None, proxy=None, open_timeout=PATIENCE, close_timeout=0, legacy=True)
        answer = self._ask({"type": "hello", "protocol": 1, "key": self.key}, patience=10 * PATIENCE)
        if answer["type"] == "refused":
            assert answer["code"] in ("unavailable", "rate_limited"), answer
            raise ConnectionRefusedError

    def _ask(self, message, patience=PATIENCE):
        self._socket.send(json.dumps(message))
        while True:
            heard = json.loads(self._socket.recv(patience))
            if heard["type"] == "welcome":
                self.seat, self.view, self.seq = heard["seat"], heard["view"], heard["seq"]
            elif heard["type"] == "update":
                assert heard["seq"] > self.seq, "an update came twice, or out of order"
                self.view, self.seq = merge_patch(self.view, heard["patch"]), heard["seq"]
            if heard["type"] in ("welcome", "update"):
                self.seen.add((self.seq, fingerprint(self.view)))
            if heard["type"] in ("welcome", "done", "refused", "pong"):
                return heard

    def _hang_up(self):
        if self._socket:
            with suppress(OSError):
                self._socket.close()
        self._socket = None
