"""An earlier release of the program, to measure against."""

import compileall
import subprocess
import sys

from tests.benchmarks.figures import timed
from tests.support.servers import ROOT

RELEASE_2 = "0e84898"
_RUN_FROM = "import sys; sys.path.insert(0, sys.argv.pop(1)); import server.cli; server.cli.main()"


def release_2(folder):
    """The command that runs it, once it is unpacked in a folder."""
    source = subprocess.check_output(["git", "archive", RELEASE_2], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=source, cwd=folder, check=True)
    return _program_in(folder)


def this_release():
    return _program_in(ROOT)


def _program_in(folder):
    """With its bytecode, as it is once installed."""
    for package in ("domain", "projections", "server"):
        compileall.compile_dir(folder / package, quiet=1)
    return sys.executable, "-c", _RUN_FROM, str(folder)


def seconds_for(program, *arguments):
    return timed(lambda: subprocess.run([*program, *map(str, arguments)], capture_output=True, check=True)) / 1_000
