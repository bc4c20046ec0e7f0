"""Storyfold as a real process."""

import codecs
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from tests.support.clients import Seat
from tests.support.forked import Fork, Forked
from tests.support.needs import free_port

HOST_KEY = "the-tests-host-key-0123456789"
STORYFOLD = (sys.executable, "-m", "server")
SERVE = (*STORYFOLD, "serve")
ROOT = Path(__file__).parents[2]


def environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("STORYFOLD_")}
    return inherited | {f"STORYFOLD_{name.upper()}": str(value) for name, value in settings.items()}


def cli(*arguments, stdin="", **settings):
    with tempfile.TemporaryDirectory(prefix="storyfold-cli-") as folder:
        given, *printed = (Path(folder, name) for name in ("stdin", "stdout", "stderr"))
        given.write_text(stdin, encoding="utf-8")
        process = Forked(Fork(arguments), environment(**settings), ROOT, *printed, given)
        try:
            status = process.wait(120)
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, status, *(path.read_text(encoding="utf-8") for path in printed))


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def printed_so_far(path):
    """What a running program has written. Its last character may be only half there, and is then left out."""
    return codecs.getincrementaldecoder("utf-8")().decode(path.read_bytes())


class Server:
    """`storyfold serve` on a free port of loopback. Keyword arguments are its settings.

    Given a command line, it starts as a user's does, and its memory is all its own. Otherwise it is forked.
    """

    def __init__(self, db, command=None, **settings):
        self.db = db
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {"db": db, "port": self.port, "host_key": HOST_KEY, "max_rate": 0, "backups": 0} | settings
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)
        self.kills = 0
        self._command = command or Fork()
        self._log = Path(tempfile.mkdtemp(prefix="storyfold-log-"), "output")
        self._output = ""

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._output = self.output()
        self._log.unlink()
        self._log.parent.rmdir()
        self.http.close()

    def start(self, wait=True):
        with self._log.open("ab") as log:
            env = environment(**self.settings)
            if isinstance(self._command, Fork):
                self.process = Forked(self._command, env, ROOT, self._log, self._log)
            else:
                self.process = subprocess.Popen(self._command, stdout=log, stderr=log, env=env, cwd=ROOT)
        if wait:
            eventually(self.is_ready, seconds=60)
        return self

    def is_ready(self):
        assert self.process.poll() is None, self.output()
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def kill(self):
        self.kills += 1
        self.process.kill()
        self.process.wait()

    def output(self):
        return printed_so_far(self._log) if self._log.exists() else self._output

    def request(self, method, path, key=HOST_KEY, **options):
        headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {key}"} if key else {})
        return self.http.request(method, path, headers=headers, **options)

    def campaign(self, game="generators", name="The Ferry", **options):
        """A new campaign's GM, connected."""
        made = self.request("POST", "/api/campaigns", json={"name": name, "game": game, "options": options})
        assert made.status_code == 201, made.text
        return Seat(self, made.json()["id"], made.json()["key"])
