"""What differs on Windows, as far as it can be shown anywhere."""

import asyncio
import mimetypes
import runpy
import socket

import pytest

from server.api import web
from server.api.windows_loop import accepted


def test_a_caller_who_hangs_up_too_early_does_not_close_the_listener():
    errors = [ConnectionAbortedError(), OSError(64, "The specified network name is no longer available")]

    async def accept(listener):
        if errors:
            raise errors.pop()
        return "a caller"

    with socket.socket() as listener:
        assert asyncio.run(accepted(accept, listener)) == "a caller"
    errors.append(OSError())
    with pytest.raises(OSError):  # noqa: PT011
        asyncio.run(accepted(accept, listener))


def test_the_registry_has_no_say_in_the_pages_types():
    mimetypes.add_type("text/plain", ".css")

    runpy.run_path(web.__file__)

    assert mimetypes.guess_type("base.css")[0] == "text/css"
