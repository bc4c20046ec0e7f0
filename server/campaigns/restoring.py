"""Bringing a campaign back from a backup."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from domain.refusal import Refusal
from server.campaigns.archive.importing import Imported, import_archive
from server.campaigns.archive.writing import full_archive
from server.campaigns.moment import Progress
from server.store import backups
from server.store.log import Log
from server.store.store import Store


@contextmanager
def opened(backup: Path) -> Iterator[Store]:
    with backups.scratch_copy(backup) as copy, Store(copy) as source:
        yield source


@contextmanager
def origin_of(backup: Path) -> Iterator[Store | None]:
    """The store in whose folder a backup lies, if it can still be read."""
    folder, origin = backup.resolve().parent, None
    with ExitStack() as stack:
        with suppress(Refusal):
            origin = stack.enter_context(opened(folder.with_suffix(""))) if folder.suffix == ".backups" else None
        yield origin


def restore(
    store: Store, log: Log, as_copy: bool, base: str, progress: Progress | None = None, origin: Store | None = None
) -> Imported:
    """A copy's new links start with `base`."""
    lines = map(bytes.decode, full_archive(log, log.head()))
    return import_archive(store, lines, as_copy, progress, base if as_copy else None, origin)
