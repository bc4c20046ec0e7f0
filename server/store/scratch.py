"""Temporary folders that even a killed process does not leave for long: each has a lock, which dies with its owner."""

import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = "storyfold-scratch-"


@contextmanager
def folder(parent: Path | None = None, name: str | None = None) -> Iterator[Path]:
    """A folder for its owner's account alone: by default, among the system's temporary files."""
    path = _path(parent, name or secrets.token_hex(8))
    with _owning(path, wait=True):
        path.mkdir(mode=0o700)
        yield path


def in_use(parent: Path, name: str) -> bool:
    """If it is not, whatever is left of it goes."""
    try:
        with _owning(_path(parent, name), wait=False):
            return False
    except OSError:  # Its lock is held, or is another account's.
        return True


def sweep(parent: Path | None = None) -> None:
    pattern = _path(parent, "*.lock")
    for lock in pattern.parent.glob(pattern.name):
        in_use(pattern.parent, lock.stem.removeprefix(_PREFIX))


def _path(parent: Path | None, name: str) -> Path:
    return (parent or Path(tempfile.gettempdir())) / f"{_PREFIX}{name}"


@contextmanager
def _owning(path: Path, *, wait: bool) -> Iterator[None]:
    lock = path.with_suffix(".lock")
    with FileLock(lock, blocking=wait, mode=0o600, thread_local=False):
        try:
            yield
        finally:
            shutil.rmtree(path, ignore_errors=True)
            with suppress(OSError):  # Windows will not remove an open file, but there the release does.
                lock.unlink()
