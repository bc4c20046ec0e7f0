"""The realistic campaigns that benchmarks share. Each is built once, and each benchmark gets copies."""

import json
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from server.campaigns.moment import Moment
from server.feeds.indexes import INDEXES
from server.store.store import Store
from tests.benchmarks.client import Client
from tests.support.long_campaign import build
from tests.support.servers import SERVE, Server


class Built(NamedTuple):
    db: str
    id: str
    key: str


class Workshop:
    def __init__(self, folder, longest=1_500_000):
        self.folder, self.longest = Path(folder), longest

    def unindexed(self, events):
        db, note = self.folder / f"{events}.db", self.folder / f"{events}.json"
        if not note.exists():
            db.unlink(missing_ok=True)
            with Store(str(db)) as store:
                made = build(store, events)
            note.write_text(json.dumps([made.log.id, made.links("")[0]["key"]]))
        return Built(str(db), *json.loads(note.read_text()))

    def original(self, events):
        built = self.unindexed(events)
        with Store(built.db) as store:  # Or a server would make the caches in the background, during the timings.
            log = store.log(built.id)
            for index in INDEXES:
                index.catch_up(Moment.latest(log, log.head().seq))
        return built

    @contextmanager
    def scratch(self):
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            yield Path(folder)

    @contextmanager
    def served(self, events, **settings):
        """The GM of a copy of a campaign, on a server of its own."""
        built = self.original(events)
        with self.scratch() as folder, Server(shutil.copy(built.db, folder), SERVE, **settings) as server:
            yield Client(server, built.id, built.key)

    @contextmanager
    def empty_server(self):
        with self.scratch() as folder, Server(str(folder / "empty.db"), SERVE) as server:
            yield server
