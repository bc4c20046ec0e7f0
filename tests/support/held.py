"""`python -m tests.support.held FOLDER WORK COMMAND…` is Storyfold, with some work held up until a test says."""

import sys
import time
from pathlib import Path

from domain.history.trial import Trial
from server.cli import main
from server.store import positions
from server.store.log import Log
from server.store.store import Store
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
        return (sys.executable, "-m", __name__, str(self._folder), what, *map(str, arguments or ["serve"]))

    def wait(self, count=1):
        """Until the work has reached the place where it is held, so many times."""
        eventually(lambda: len(list(self._folder.glob("reached-*"))) >= count)

    def release(self):
        (self._folder / "released").touch()

    def hold(self, work):
        def held(*arguments, **keywords):
            done = work(*arguments, **keywords) if work is _APPEND else None
            (self._folder / f"reached-{time.monotonic_ns()}").touch()
            eventually((self._folder / "released").exists, seconds=60)
            return done if work is _APPEND else work(*arguments, **keywords)

        return held


_APPEND = Log.append  # It is held after it has stored something. The rest are held before they begin.

if __name__ == "__main__":
    held, (owner, name) = Held(sys.argv.pop(1)), _WORK[sys.argv.pop(1)]
    setattr(owner, name, held.hold(getattr(owner, name)))
    main()
