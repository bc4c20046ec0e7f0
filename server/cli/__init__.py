"""The `storyfold` command. Its modules import the server only inside commands, so that `--help` answers at once."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from domain.refusal import Refusal
from server.cli import archives, assistants, campaigns, history, notes, recaps, running, transcripts, upkeep
from server.cli.terminal import plain

# State is immutable, so it has no cycles to collect. At the default of 700, looking for them takes a tenth of the time.
OBJECTS_PER_COLLECTION = 50_000
# How long a busy thread may keep the interpreter from another. With the default of 5 ms, one export would add that to
# each of the dozen system calls in every other table's commands.
SWITCH_SECONDS = 0.0002

app = typer.Typer(
    help="A campaign server for story games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for commands in (running, campaigns, history, notes, recaps, transcripts, assistants, archives, upkeep):
    app.add_typer(commands.app)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"storyfold {version('storyfold')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


def main() -> None:
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)  # Or Python would search all the code for garbage as it ends.
    sys.setswitchinterval(SWITCH_SECONDS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        sys.exit(app(standalone_mode=False))
    except Refusal as refusal:
        reason = getattr(refusal, "reason", None)
        _fail(f"The database cannot be reached or written ({reason})." if reason else refusal.message)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # As with `storyfold log … | head`.
    except OSError as error:
        _fail(f"Cannot use {error.filename or 'that file'} ({error.strerror}).")
    except typer.Abort:
        _fail("Stopped, with nothing changed.")
    except typer.TyperException as error:
        _fail(error.format_message(), error.exit_code)


def _fail(message: str, status: int = 1) -> None:
    print(plain(message), file=sys.stderr)
    sys.exit(status)
