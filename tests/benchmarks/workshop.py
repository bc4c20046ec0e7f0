"""The realistic campaigns that benchmarks share. Each is built once, and each benchmark gets copies."""

import json
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from server.campaigns.moment import Moment
from server.feeds.index import INDEX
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

    def kept(self, name, make):
        """`make` fills a store, and gives its campaign's id and a GM's key."""
        db, note = self.folder / f"{name}.db", self.folder / f"{name}.json"
        if not note.exists():
            db.unlink(missing_ok=True)
            note.write_text(json.dumps(make(str(db))))
        return Built(str(db), *json.loads(note.read_text()))

    def unindexed(self, events):
        def make(db):
            with Store(db) as store:
                made = build(store, events)
            return made.log.id, made.links("")[0]["key"]

        return self.kept(events, make)

    def original(self, events):
        return self.indexed(self.unindexed(events))

    def indexed(self, built):
        """Or a server would make the caches in the background, during the timings."""
        with Store(built.db) as store:
            log = store.log(built.id)
            now = Moment.latest(log, log.head().seq)
            INDEX.catch_up(now)
        return built

    @contextmanager
    def scratch(self):
        with tempfile.TemporaryDirectory(dir=self.folder) as folder:
            yield Path(folder)

    def served(self, events, **settings):
        return self.serving(self.original(events), **settings)

    @contextmanager
    def serving(self, built, **settings):
        """The GM of a copy of a campaign, on a server of its own."""
        with self.scratch() as folder, Server(shutil.copy(built.db, folder), SERVE, **settings) as server:
            yield Client(server, built.id, built.key)

    @contextmanager
    def empty_server(self):
        with self.scratch() as folder, Server(str(folder / "empty.db"), SERVE) as server:
            yield server
