"""One run: tables play on, while each round brings some trouble and ends with a server killed."""

import os
import signal
import time
from collections import Counter
from contextlib import ExitStack
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

from domain.callers import HOST, SeatHolder
from domain.table.commands import Chat, CreateCampaign, Invite
from projections.games import GAMES
from server.campaigns.founding import founding
from server.feeds.index import INDEX
from server.store import outbox, positions
from server.store.snapshots import Snapshots
from server.store.store import Store
from tests.faults import damage
from tests.faults.inquest import channel_findings, findings, index_findings, lines_in
from tests.faults.players import Player
from tests.support.discord import Discord
from tests.support.proxy import Proxy
from tests.support.servers import Server, eventually


class Ordeal(ExitStack):
    """With a PostgreSQL `cluster` there are two servers, and the database crashes too."""

    def __init__(self, db, seed, cluster=None):
        super().__init__()
        self.figures = Counter()
        self._db, self._cluster, self._random = db, cluster, Random(seed)

    def play(self, kills):
        campaigns = [self._found(game) for game in GAMES]
        discord = self.enter_context(Discord())
        settings = {"backups": 2, "notify_origins": discord.origin}
        self.servers = [self.enter_context(Server(self._db, **settings)) for _ in range(2 if self._cluster else 1)]
        self._connect(*campaigns[0], discord.webhook())
        self._proxies = [self.enter_context(Proxy(server.port)) for server in self.servers]
        self.tables = {campaign: self._seat(campaign, keys) for campaign, keys in campaigns}
        self.players = [player for table in self.tables.values() for player in table]
        troubles = [self._fill_disk, self._corrupt_snapshots, self._swallow, self._cut, self._delay, self._kill_feeds]
        displacements = [partial(self._displace, harm) for harm in ("moved", "replaced", "deleted")]
        displacements.append(self._overwrite)
        troubles = cycle([*troubles, *([self._crash_database] if self._cluster else displacements)])
        victims = self.servers * kills
        for server in self._random.sample(victims[:kills], kills):
            self._progress()
            next(troubles)()
            self._kill(server)
        self._progress()
        self._rest()
        self._deliver()

    def evidence(self, campaign):
        """The campaign's archive, its players, and each server's view of it."""
        players, path = self.tables[campaign], f"/api/campaigns/{campaign}"
        archive = self.servers[0].request("GET", f"{path}/export").text.split("\n")[:-1]
        return archive, players, [s.request("GET", f"{path}/view", players[0].key).json()["view"] for s in self.servers]

    def channel_evidence(self):
        """The first campaign's timeline, the actions that a redo brought back, and what its Discord channel shows."""
        entries, after = [], 0
        while page := self._request("GET", f"timeline?limit=500&after={after}")["entries"]:
            entries, after = entries + page, page[-1]["action"]
        restored = {action for entry in entries for action in entry.get("restored", ())}
        return entries, restored, self._webhook.contents

    def findings(self):
        found = ["A server logged a traceback." for server in self.servers if "Traceback" in server.output()]
        for campaign in self.tables:
            archive, players, views = self.evidence(campaign)
            self.figures["events in the logs"] += len(archive) - 1
            found += [*findings(archive, players, views), *index_findings(self._db, campaign, archive)]
        lines = lines_in(self._webhook.contents)
        self.figures["numbered lines in Discord"] = len(set(lines))
        self.figures["of them shown twice"] = len(lines) - len(set(lines))
        interruptions = sum(server.kills for server in self.servers) + self.figures["database crashes"]
        return found + channel_findings(*self.channel_evidence(), interruptions)

    def _request(self, method, path, **options):
        """As the GM of the campaign that is connected to Discord."""
        campaign, key = self._mirrored
        answer = self.servers[0].request(method, f"/api/campaigns/{campaign}/{path}", key, **options)
        return answer.raise_for_status().json()

    def _connect(self, campaign, keys, webhook):
        """Its answers are slow, so that many kills fall between a message and the record of it."""
        self._mirrored, self._webhook = (campaign, keys[0]), webhook
        self._request("POST", "discord", json={"url": webhook.url, "mirror": True})
        webhook.latency = 0.03

    def _deliver(self):
        self._webhook.latency = 0
        with Store(self._db) as store:
            eventually(lambda: not outbox.streams_behind(store.database), seconds=120)
        eventually(lambda: not self._request("GET", "discord")["delivery"]["waiting"], seconds=900)

    def _found(self, game):
        """It starts with enough talk to have a snapshot."""
        with Store(self._db) as store, founding(store, CreateCampaign(name="The Ferry", game=game)) as writer:
            for name in ("Ann", "Bo"):
                writer.do(HOST, Invite(name=name, role="player"))
            while writer.now.seq < Snapshots.interval + 250:
                writer.do(SeatHolder("s2"), Chat(text="Is everyone here?"))
        return writer.log.id, [seat["key"] for seat in writer.links("")]

    def _seat(self, campaign, keys):
        players = []
        for number, key in enumerate(keys):
            doors = self._proxies[::-1] if number % 2 else self._proxies
            players.append(player := Player(doors, campaign, key, Random(self._random.random())))
            player.start()
            self.callback(player.stop)
        return players

    def _count(self, what):
        assert all(player.is_alive() or player.finished for player in self.players), "a player gave up"
        return sum(player.counts[what] for player in self.players)

    def _progress(self, what="done", more=12):
        target = self._count(what) + more
        eventually(lambda: self._count(what) >= target, seconds=120)

    def _kill(self, server):
        time.sleep(self._random.uniform(0, 0.1))
        server.kill()
        server.start()
        self.figures["servers killed"] += 1
        for proxy in self._proxies:
            proxy.delay = 0

    def _fill_disk(self):
        with damage.full_disk(self.servers[0], self._random):
            self._progress("unavailable", 3)
        self._progress()
        self.figures["full disks"] += 1

    def _corrupt_snapshots(self):
        self.figures["snapshots corrupted"] += damage.corrupt_snapshots(self._db, self._random)

    def _swallow(self):
        self._random.choice(self._proxies).swallow(requests=self._random.random() < 0.3)
        time.sleep(0.2)
        self.figures["times connections were swallowed"] += 1

    def _cut(self):
        self._random.choice(self._proxies).cut()
        self._progress()
        self.figures["times connections were cut"] += 1

    def _delay(self):
        """It lasts until the kill, so that answers die on their way."""
        for proxy in self._proxies:
            proxy.delay = self._random.uniform(0.01, 0.1)
        self._progress(more=4)
        self.figures["times connections were delayed"] += 1

    def _displace(self, harm):
        (server,) = self.servers
        with getattr(damage, f"store_{harm}")(self._db):
            eventually(lambda: server.request("GET", "/healthz").status_code == 503)
            time.sleep(self._random.uniform(0, 0.2))
            server.kill()
        server.start()
        self._progress()
        self.figures[f"times the store's file was {harm}"] += 1

    def _overwrite(self):
        """Play rests until the store is idle, and then runs into the damage. Whatever is acknowledged then is lost."""
        (server,), (proxy,) = self.servers, self._proxies
        with damage.store_overwritten(self._db) as copy_and_overwrite:
            self._progress()
            with proxy.closed():
                self._deliver()
                eventually(lambda: Path(f"{self._db}-wal").stat().st_size == 0, seconds=120)
                os.kill(server.process.pid, signal.SIGSTOP)  # So that no feed begins a checkpoint during the copy.
                copy_and_overwrite()
                os.kill(server.process.pid, signal.SIGCONT)
            eventually(lambda: server.request("GET", "/healthz").status_code == 503)
            time.sleep(self._random.uniform(0.2, 0.5))
            server.kill()
        server.start()
        self._progress()
        self.figures["times the store's file was copied when idle, and overwritten"] += 1

    def _kill_feeds(self):
        """A server starts with no indexes, and dies once a feed has stored some batches and has more to store."""
        server = self.servers[0]
        server.kill()
        with Store(self._db) as store:
            heads = {log: log.head().seq for log in map(store.log, self.tables)}
            for log in heads:
                positions.start_again(log, INDEX.name)

            def reached():
                return [(INDEX.position(log).seq, head) for log, head in heads.items()]

            server.start(wait=False)
            eventually(lambda: any(seq > 0 for seq, _ in reached()), seconds=60)
            time.sleep(self._random.uniform(0, 0.1))
            server.kill()
            self.figures["feeds killed part of the way"] += sum(0 < seq < head for seq, head in reached())
        server.start()

    def _crash_database(self):
        self._cluster.stop()
        self._cluster.start()
        self._progress()
        self.figures["database crashes"] += 1

    def _rest(self):
        for player in self.players:
            player.stop()
        eventually(lambda: all(player.finished for player in self.players), seconds=120)
        for player in self.players:
            player.catch_up()
        sent = [each for player in self.players for each in player.sent.values() if each.answer["type"] == "done"]
        self.figures["commands acknowledged"] = len(sent)
        self.figures["of them undos and redos"] = sum(each.command["type"] in ("undo", "redo") for each in sent)
        self.figures["of them sent more than once"] = sum(each.tries > 1 for each in sent)
        self.figures["answers of unavailable"] = self._count("unavailable")
        self.figures["views compared"] = sum(len(player.seen) for player in self.players)
