"""Programs that some tests need."""

import os
import shutil
import socket

import pytest


def program(*names, path=None):
    """Where a program is. Without it the test is skipped, except in CI, where it fails."""
    for name in names:
        if found := shutil.which(name) or (path and shutil.which(name, path=path)):
            return found
    reason = f"{names[0]} is not installed"
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
