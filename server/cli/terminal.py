"""Printing people's words to a terminal, as text and nothing more."""

import re
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from domain.direction import isolated

if TYPE_CHECKING:
    from rich.progress import Progress

# Control characters, which start escape codes, and the marks that reverse the direction of what follows.
_CONTROLS = "\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069"
_UNSAFE = re.compile(f"[{_CONTROLS}]")
# An isolate that closes on its own line can turn nothing round but what is inside it.
_ISOLATE_OR_UNSAFE = re.compile(f"(\u2068[^\n\u2029\u2066-\u2069]*\u2069)|[{_CONTROLS}]")


def plain(text: str) -> str:
    return _ISOLATE_OR_UNSAFE.sub(_harmless, text.replace("\r\n", "\n")) if _UNSAFE.search(text) else text


def _harmless(found: re.Match[str]) -> str:
    return "\u2068" + _UNSAFE.sub("\ufffd", found[1][1:-1]) + "\u2069" if found[1] else "\ufffd"


def plain_json(json: bytes) -> str:
    """The same value, with nothing in it that a terminal would obey."""
    return _UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.decode())


def say(text: str = "") -> None:
    write(f"{plain(text)}\n")


def write(text: str) -> None:
    """Text that is harmless already. Unless it goes to a file, any bar ends first, or it would be drawn over it."""
    if sys.stderr.isatty() and (sys.stdout.isatty() or not sys.stdout.seekable()):
        _bars().stop()
    print(end=text, flush=True)


def tabulate(columns: Sequence[str], rows: Iterable[Sequence[object]], header: bool = True) -> None:
    """The last column wraps. The others hold ids and numbers, which must stay whole to be copied."""
    from rich.cells import cell_len

    cells = [[*(_apart(cell).replace("\n", " ") for cell in row[:-1]), plain(str(row[-1]))] for row in rows]
    cells[:0] = [list(columns)] * header
    widths = [max(map(cell_len, column)) for column in list(zip(*cells, strict=True))[:-1]]
    indent = sum(widths) + 2 * len(widths)
    room = max(20, shutil.get_terminal_size().columns - indent) if sys.stdout.isatty() else 0
    lines = []
    for *first, last in cells:
        lead = "".join(cell + " " * (width + 2 - cell_len(cell)) for cell, width in zip(first, widths, strict=True))
        for line in (
            part for each in last.split("\n") for part in (textwrap.wrap(each, room) if room and each else [each])
        ):
            lines.append(f"{lead}{line}".rstrip() + "\n")
            lead = " " * indent
    write("".join(lines))


def _apart(cell: object) -> str:
    """A right-to-left name must not change places with the number in the next column."""
    return isolated(plain(str(cell)))


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[..., None]]:
    """On standard error, and only in a terminal. Tell it how much is done, of how much, and any new title."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    bars = _bars()
    task = bars.add_task(title, total=None)
    try:
        bars.start()
        yield lambda done, total, title=None: bars.update(task, completed=done, total=total or None, description=title)
    finally:
        if bars.task_ids == [task]:
            bars.stop()
        bars.remove_task(task)


@cache
def _bars() -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    return Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
