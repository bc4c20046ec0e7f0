"""The feeds, and the runner that drives them."""

import shutil
import threading
from itertools import islice, product
from random import Random

import pytest

from domain.callers import HOST
from domain.table.commands import Chat
from projections.history.audit import Filter
from server.campaigns.moment import Moment
from server.feeds import index as index_module
from server.feeds import runner
from server.feeds.feed import Feed
from server.feeds.index import INDEX
from server.queries.audit import audit_events
from server.queries.index import IndexReader
from server.queries.reader import Reader
from server.queries.search import search_all
from server.store import batches, indexes, positions, schema, search_index
from server.store.database import Conflict
from server.store.positions import Position
from server.store.store import Growth, Store
from tests.support.clients import Seat
from tests.support.long_campaign import Player, build
from tests.support.servers import Server, eventually


def hits_of(now, audience, query, **options):
    return search_all(Reader(now, HOST, audience), query, **options)["hits"]


def rows_of(log):
    """All that the indexes hold, but for the concerns that only say where to look."""
    tables = (table for table in schema.INDEXES if table is not schema.TAGS)
    select = "SELECT {} FROM {} WHERE stream = ? ORDER BY {}"
    queries = (select.format(", ".join(table.columns), table.name, ", ".join(table.key)) for table in tables)
    return [[tuple(dict(row).values()) for row in log.database.read(query, log.stream)] for query in queries]


def caught_up(now):
    INDEX.catch_up(now)
    return rows_of(now.log)


@pytest.fixture
def writes(monkeypatch):
    """The puts of each batch that is stored."""
    stored, advance = [], positions.advance

    def watched(log, feed, was, to, puts=()):
        advance(log, feed, was, to, puts)
        stored.append(puts)

    monkeypatch.setattr(positions, "advance", watched)
    return stored


def actions_in(writes):
    tables = (schema.SEARCH, schema.TERMS, schema.LEDGER, schema.TRACES)
    own = [put for puts in writes for put in puts if put.table in tables]
    return {put.replacing[0] for put in own if put.replacing} | {row[0] for put in own for row in put.rows}


def test_correcting_an_early_line_or_striking_it_rewrites_only_its_own_rows(store, writes):
    writer = build(store, 60)
    player = Player(writer)
    said = player.do(player.gm, {"type": "narrate", "text": "A heron lands."}).number
    for _ in range(700):
        player.move()
    player.attempt(player.gm, {"type": "resume"})
    writer.flush()
    caught_up(writer.now)
    writes.clear()

    correction = player.do(player.gm, {"type": "correct_wording", "action": said, "text": "An egret lands."}).number
    writer.flush()
    assert [hit["action"] for hit in hits_of(writer.now, "table", "egret")] == [said]
    undo = player.do(player.gm, {"type": "undo", "action": said}).number
    writer.flush()
    caught_up(writer.now)

    assert actions_in(writes) == {said, correction, undo}


def test_a_feed_that_is_dropped_after_any_batch_goes_on_to_the_same_rows(store, monkeypatch):
    writer = build(store, 250)
    player, mara = Player(writer), next(iter(writer.now.campaign.story.characters.values()))
    player.do(player.gm, {"type": "correct_wording", "action": mara.name.action, "field": "name", "text": "Quillon"})
    player.do(player.gm, {"type": "rewind", "to": player.recent(60)})
    writer.flush()
    now = writer.now
    whole = caught_up(now)
    monkeypatch.setattr(batches, "BYTES", 2_000)
    positions.start_again(now.log, INDEX.name)

    reached = set()
    while list(islice(INDEX.follow(now.log, lambda log: now), 1)):
        reached.add(INDEX.position(now.log).revisited > 0)

    assert rows_of(now.log) == whole
    assert True in reached  # Dropped in the middle of a revisit.


def test_of_two_feeds_at_one_position_only_one_writes(store):
    now = build(store, 100).now
    INDEX.catch_up(now)

    with pytest.raises(Conflict):
        positions.advance(
            now.log, INDEX.name, Position(0), Position(5), [positions.IndexWrite(schema.SEARCH, [], (3,))]
        )

    assert INDEX.position(now.log) == Position(now.seq)
    assert 3 in [hit["action"] for hit in hits_of(now, "table", "player", limit=500)]


def test_long_text_is_indexed_and_erased_in_batches_of_bounded_size(store, writes, monkeypatch):
    writer = build(store, 0)
    for number in range(12):
        writer.do(HOST, Chat(text="".join(chr(0x4E00 + (number + step * step) % 20_000) for step in range(50_000))))
    writer.flush()
    caught_up(writer.now)
    deleted = []
    monkeypatch.setattr(batches, "batches", lambda *all, cut=batches.batches: map(_noting(deleted), cut(*all)))

    store.delete(writer.log)

    tokens = [
        sum(len(row[-1].split()) for put in puts if put.table is schema.SEARCH for row in put.rows) for puts in writes
    ]
    assert max(tokens) <= 3 * search_index.PIECE < sum(tokens) / 12
    largest_row = max(put.size for puts in writes for put in puts)
    assert max(sum(put.size for put in puts) for puts in writes) <= batches.BYTES + largest_row
    assert len([batch for batch in deleted if batch[0]["size"] > 20_000]) >= 24
    assert all(len(batch) == 1 or sum(row["size"] for row in batch) <= batches.BYTES for batch in deleted)


def _noting(notes):
    return lambda batch: notes.append(batch) or batch


def test_a_read_that_a_rebuild_overtakes_is_made_again(store):
    now = build(store, 100).now
    whole, tries = list(audit_events(Reader(now, HOST), 0, Filter(seat="s2"))), []

    def interrupted(log):
        if not tries:
            positions.start_again(now.log, INDEX.name)
            list(positions.clear(now.log))
        tries.append(len(now.log.database.read("SELECT * FROM search_rows")))
        return tries[-1]

    assert IndexReader(now).read(interrupted) > tries[0] == 0
    assert list(audit_events(Reader(now, HOST), 0, Filter(seat="s2"))) == whole != []


def test_a_rebuild_makes_the_same_rows_and_drops_any_others(store):
    now = build(store, 300).now
    whole = caught_up(now)
    stray = positions.IndexWrite(schema.LEDGER, [(10**6, "c1", b"[]")])
    positions.advance(now.log, INDEX.name, Position(now.seq), Position(now.seq), [stray])

    INDEX.rebuild(now.log)

    assert rows_of(now.log) == whole


def test_a_rebuild_tells_how_much_it_has_cleared_and_then_how_much_it_has_built(store):
    now, cleared, built = build(store, 400).now, [], []
    INDEX.catch_up(now)
    rows = positions.rows_in(now.log)

    INDEX.rebuild(now.log, lambda *told: cleared.append(told), lambda *told: built.append(told))

    for told, total in ((cleared, rows), (built, now.seq)):
        assert told == sorted(told)
        assert told[0] < told[-1] == (total, total)


def test_the_rows_are_the_same_whether_actions_are_indexed_together_or_one_by_one(store):
    now = build(store, 400).now
    tags = "SELECT tag, block, bits FROM action_tags ORDER BY tag, block"
    together = caught_up(now), [tuple(dict(row).values()) for row in store.database.read(tags)]
    positions.start_again(now.log, INDEX.name)

    for then in now.moments(0):
        INDEX.catch_up(then)

    assert (rows_of(now.log), [tuple(dict(row).values()) for row in store.database.read(tags)]) == together


def test_tags_and_traces_are_found_in_any_range_whichever_blocks_they_fall_in(store):
    log, random, numbers = build(store, 0).log, Random(0), range(1, 8 * schema.BLOCK)
    having = {"all": set(numbers), "half": set(random.sample(numbers, 250)), "few": {62, 63, 125, 126, 440}}
    rows = [(tag, number) for tag in having for number in having[tag]]
    standing = positions.IndexWrite(schema.TRACES, [(62, "few"), (126, "few")])
    for some in (rows[::2], rows[1::2], rows[:9]):
        positions.advance(
            log, INDEX.name, Position(0), Position(0), [positions.IndexWrite(schema.TAGS, some), standing]
        )
    edges = [0, 1, 61, 62, 63, 64, 125, 126, 300, 440, 1_000]

    for after, upto, desc, limit in product(edges, edges, (False, True), (1, 100)):

        def page(found, after=after, upto=upto, desc=desc, limit=limit):
            return sorted((number for number in found if after < number <= upto), reverse=desc)[:limit]

        asked = after, upto, desc, limit
        assert indexes.tagged(log, ["few"], *asked) == page(having["few"])
        assert indexes.tagged(log, list(having), *asked) == page(having["half"] & having["few"])
        assert indexes.tagged_any(log, ["few", "half"], *asked) == page(having["half"] | having["few"])
    for upto in edges:
        assert indexes.last_tagged(log, "few", [upto]) == {upto: max(n for n in (0, *having["few"]) if n <= upto)}
        last = max(number for number in (0, 62, 126) if number <= upto)
        assert indexes.last_traced(log, ["few", "half"], upto) == ({"few": last} if last else {})


class Counting(Feed):
    """It takes a step for each event, and notes whose."""

    name, failure = "counting", "Counting failed"

    def __init__(self):
        self.steps, self.go = [], threading.Event()

    def due(self, backlog):
        return backlog.first

    def follow(self, log, load):
        for _ in range(log.head().seq):
            self.go.wait()
            self.steps.append(log.id)
            yield


def test_the_runner_takes_campaigns_in_turn_so_that_a_long_one_holds_up_no_other(store):
    long, short, feed = build(store, 200), build(store, 0), Counting()
    running = runner.Runner(store, [feed], None)
    running.start()
    feed.go.set()

    eventually(lambda: len(feed.steps) == long.now.seq + short.now.seq)
    running.stop()

    assert short.log.id not in feed.steps[2 * short.now.seq :]


def test_a_campaign_that_is_being_built_is_indexed_once_it_is_whole(store, monkeypatch):
    monkeypatch.setattr(index_module, "QUIET_SECONDS", 0)
    monkeypatch.setattr(runner, "RETRY_SECONDS", 0.01)
    source, asked = build(store, 0).log, []
    running = runner.Runner(store, [INDEX], lambda log: Moment.latest(log, log.head().seq))
    running.start()
    monkeypatch.setattr(store, "campaign_of", lambda stream, of=store.campaign_of: asked.append(stream) or of(stream))

    with store.building(source.rules, "A copy") as log:
        log.append(log.rows(0, [("any", record) for record in source.records(0, 2)]))
        running.wake([Growth(log.stream, "any", 2)])
        eventually(lambda: asked.count(log.stream) > 1)
        assert INDEX.position(log) == Position(0)

    eventually(lambda: INDEX.position(log) == Position(2))
    running.stop()


def test_an_existing_store_is_indexed_in_the_background_with_play_open_and_progress_shown(tmp_path, held):
    with Store(str(tmp_path / "long.db")) as store:
        made = build(store, 1_500)
    with Server(shutil.copy(tmp_path / "long.db", tmp_path / "served.db"), held.command("feeds")) as server:
        gm = Seat(server, made.log.id, made.links("")[0]["key"])

        begun = gm.until("indexing")
        said = gm.do("chat", text="Is the kettle on?")
        held.release()
        while (told := gm.until("indexing"))["done"] < told["total"]:
            pass

        assert (begun["done"], begun["total"]) == (0, made.now.seq)
        assert [hit["action"] for hit in gm.get("search", q="kettle")["hits"]] == [said["action"]]
