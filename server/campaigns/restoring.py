"""Bringing a campaign back from a backup."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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


def restore(
    store: Store, log: Log, as_copy: bool, progress: Progress | None = None, links_at: str | None = None
) -> Imported:
    return import_archive(store, map(bytes.decode, full_archive(log, log.head())), as_copy, progress, links_at)
