"""Writing a file or a folder that the user named."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from domain.refusal import Refusal


@contextmanager
def whole_file(path: Path, store: str, *, secret: bool) -> Iterator[IO[bytes]]:
    """A file that appears whole or not at all, so that a failure never spoils an earlier one."""
    if path.exists() and Path(store).exists() and path.samefile(store):
        raise Refusal("overwrite", "That file is the store itself, so it was left alone.")
    if path.exists() and not path.is_file():  # Such as a pipe.
        with path.open("wb") as stream:
            yield stream
        return
    if not path.parent.is_dir():
        raise Refusal("no_folder", f"There is no folder {path.parent}.")
    partial = path.with_name(f"{path.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600 if secret else 0o666)
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def whole_folder(path: Path, *, secret: bool) -> Iterator[Path]:
    """A folder to fill, whose contents appear at `path` once all are written. It never replaces anything."""
    from server.store import scratch

    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise Refusal("overwrite", f"{path} is not an empty folder, so it was left alone. Name a new one.")
    path.mkdir(mode=0o700 if secret else 0o777, parents=True, exist_ok=True)
    with scratch.folder(path) as partial:
        yield partial
        for entry in list(partial.iterdir()):
            entry.rename(path / entry.name)
