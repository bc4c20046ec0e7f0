"""Runs a program until standard input closes, which it does however the process that holds it ends.

A tunnel that outlived a killed server would expose whatever listened on that port next.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from threading import Thread

PATIENCE_SECONDS = 3  # cloudflared would otherwise wait 30 s for its connections to finish.


def main(command: list[str]) -> int:
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the server, which then closes the pipe.
    program = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def stop_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.terminate()
        with suppress(subprocess.TimeoutExpired):
            program.wait(PATIENCE_SECONDS)
        program.kill()

    Thread(target=stop_with_parent, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
