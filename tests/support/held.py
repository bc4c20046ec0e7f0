"""Storyfold, with some work held up until a test says."""

import time
from pathlib import Path

from domain.history.trial import Trial
from server.store import positions
from server.store.log import Log
from server.store.store import Store
from tests.support.forked import Fork
from tests.support.servers import eventually

_WORK = {
    "trials": (Trial, "__init__"),
    "feeds": (positions, "advance"),
    "appends": (Log, "append"),
    "listings": (Store, "listings"),
}


class Held:
    def __init__(self, folder):
        self._folder = Path(folder)

    def command(self, what, *arguments):
        return Fork(arguments or ["serve"], f"from {__name__} import Held; Held({str(self._folder)!r}).hold({what!r})")

    def wait(self, count=1):
        """Until the work has reached the place where it is held, so many times."""
        eventually(lambda: len(list(self._folder.glob("reached-*"))) >= count)

    def release(self):
        (self._folder / "released").touch()

    def hold(self, what):
        work = getattr(*_WORK[what])

        def held(*arguments, **keywords):
            done = work(*arguments, **keywords) if work is _APPEND else None
            (self._folder / f"reached-{time.monotonic_ns()}").touch()
            eventually((self._folder / "released").exists, seconds=60)
            return done if work is _APPEND else work(*arguments, **keywords)

        setattr(*_WORK[what], held)


_APPEND = Log.append  # It is held after it has stored something. The rest are held before they begin.
