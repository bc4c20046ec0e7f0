"""A command that may take long shows a bar on standard error, if that is a terminal."""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from starlette.requests import Request

from server.api.once import Once
from server.campaigns import samples
from server.store.store import Store
from tests.support.servers import ROOT, cli, environment

pty = pytest.importorskip("pty", exc_type=ImportError)


@pytest.fixture
def sample(tmp_path):
    """A campaign's id, and the option that names its store."""
    with Store(db := str(tmp_path / "storyfold.db")) as store:
        return samples.play(store, next(iter(samples.samples().values()))).log.id, f"--db={db}"


def in_a_terminal(*arguments, stdout=None):
    """All that the terminal was sent. Standard output goes there too, unless it is given a file."""
    screen, terminal = pty.openpty()
    command, env = [sys.executable, "-m", "server", *arguments], environment() | {"TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(command, stdout=stdout or terminal, stderr=terminal, cwd=ROOT, env=env) as process:
        os.close(terminal)
        sent = b""
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as file:  # Linux ends a terminal with an error.
            while more := file.read(4_096):
                sent += more
    assert process.returncode == 0, sent
    return sent.decode()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "bar", "result"),
    [
        ("fork {}", "Forking", "Created"),
        ("delete {} --yes", "Erasing", "Erased"),
        ("backup", "Backing up", "Backed up"),
        ("list", "Opening the store", "Last played"),
        ("ask {} xyzzy", "Reading the campaign", "Nothing was found"),
        ("log {}", "Reading the campaign", "What happened"),
    ],
)
def test_a_bar_is_shown_and_ends_before_the_result(sample, command, bar, result):
    before, _, after = in_a_terminal(*command.format(sample[0]).split(), sample[1]).rpartition(bar)

    assert (result in before, result in after) == (False, True)


@pytest.mark.slow
def test_a_vaults_bar_says_how_much_is_done(sample, tmp_path):
    assert re.search(r"Writing.*100%", in_a_terminal("vault", *sample, "-o", str(tmp_path / "vault")))


@pytest.mark.slow
def test_a_bar_takes_nothing_from_a_file_and_shows_only_in_a_terminal(sample, tmp_path):
    with (tmp_path / "log.txt").open("wb") as file:
        shown = in_a_terminal("log", *sample, stdout=file)
    unwatched = cli("log", *sample)

    assert ("Reading the campaign" in shown, "What happened" in shown, unwatched.stderr) == (True, False, "")
    assert (tmp_path / "log.txt").read_text(encoding="utf-8") == unwatched.stdout != ""


def test_a_request_that_makes_a_campaign_tells_how_far_it_has_got_until_it_ends():
    once, request = Once(), Request({"type": "http", "path": "/", "headers": [(b"idempotency-key", b"k")]})

    def work(progress):
        progress(3, 4)
        return dict(once.progress)

    assert asyncio.run(once(request, work)) == {"k": (3, 4)}
    assert once.progress == {}
