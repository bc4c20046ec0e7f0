import os
from subprocess import CompletedProcess

import pytest

from server.cli import main
from tests.support.servers import Server
from tests.support.writer import MockWriter


@pytest.fixture(scope="package")
def site(tmp_path_factory, origins):
    """A server for what does not depend on the database. These tests alone share it, since they try wrong keys."""
    db = str(tmp_path_factory.mktemp("site") / "storyfold.db")
    with MockWriter() as writer, Server(db, max_import_mb=1, notify_origins=origins, **writer.settings) as site:
        yield site
    assert "Traceback" not in site.output(), site.output().partition("Traceback")[2][:8_000]


@pytest.fixture
def path(tmp_path):
    """Where a new SQLite store can go."""
    return str(tmp_path / "storyfold.db")


@pytest.fixture
def run(monkeypatch, capsys):
    """The command line, in this process, which saves starting Python for each of many commands."""
    for name in [name for name in os.environ if name.startswith("STORYFOLD_")]:
        monkeypatch.delenv(name)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["storyfold", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return CompletedProcess(arguments, stop.value.code or 0, *capsys.readouterr())

    return run
