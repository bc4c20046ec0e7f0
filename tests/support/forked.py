"""`storyfold` as a real process that starts at once: it is forked from one that has done the importing.

Importing takes seconds, and the tests start hundreds of servers and commands.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from typing import NamedTuple

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload([__name__, "pytest", "server.cli", "server.api.serving", "server.store.postgres"])


class Fork(NamedTuple):
    """What a forked process is to do: some Python of the test's own, and then a command."""

    arguments: Sequence[str] = ("serve",)
    prelude: str = ""


class Forked:
    """As much of `subprocess.Popen` as the tests use. The three streams are paths."""

    def __init__(self, fork, env, cwd, stdout, stderr, stdin=os.devnull):
        self.args = fork.arguments
        self._process = _CONTEXT.Process(target=_run, args=(fork, env, cwd, stdin, stdout, stderr), daemon=True)
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(fork, env, cwd, stdin, stdout, stderr):
    from server.cli import main

    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    writing = os.O_WRONLY | os.O_CREAT | os.O_APPEND
    for number, (path, flags) in enumerate([(stdin, os.O_RDONLY), (stdout, writing), (stderr, writing)]):
        os.dup2(os.open(path, flags), number)
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.argv, tempfile.tempdir = ["storyfold", *map(str, fork.arguments)], None
    exec(fork.prelude, {})
    main()
