"""A short run of the harness on each database, and proof that it can find what it looks for."""

import json

import pytest

from server.store.store import Store
from tests.faults.inquest import channel_findings, findings, index_findings
from tests.faults.ordeal import Ordeal
from tests.faults.players import Sent
from tests.support.postgres import Cluster

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def ordeal(tmp_path_factory):
    with Ordeal(str(tmp_path_factory.mktemp("faults") / "storyfold.db"), seed=1) as ordeal:
        ordeal.play(kills=10)
        yield ordeal


def test_kills_full_disks_bad_snapshots_and_a_bad_network_lose_and_double_nothing(ordeal):
    assert ordeal.findings() == []
    assert ordeal.figures["of them sent more than once"] > 0
    assert ordeal.figures["answers of unavailable"] > 0
    assert ordeal.figures["times the store's file was deleted"] == 1
    assert ordeal.figures["times the store's file was copied when idle, and overwritten"] == 1
    assert ordeal.figures["feeds killed part of the way"] > 0
    assert ordeal.figures["numbered lines in Discord"] > 0
    assert "is unreadable, and was passed over" in ordeal.servers[0].output()


def test_two_servers_lose_and_double_nothing_when_either_dies_or_the_database_does():
    with Cluster(durable=True) as cluster, Ordeal(cluster.create("faults"), seed=1, cluster=cluster) as ordeal:
        ordeal.play(kills=7)

        assert ordeal.findings() == []
        assert ordeal.figures["database crashes"] == 1


def test_the_harness_notices_a_log_that_was_cut_changed_or_doubled(ordeal):
    archive, players, views = ordeal.evidence(next(iter(ordeal.tables)))
    last = max(number for number, line in enumerate(archive) if "command_id" in json.loads(line))
    halved = json.dumps(json.loads(archive[last]) | {"size": 9})

    assert "is lost" in " ".join(findings(archive[:last], players, views))
    assert "recorded 2 times" in " ".join(findings([*archive, archive[last]], players, views))
    assert findings([*archive[:last], halved], players, views)[:2] == [
        f"The chain breaks at event {last}.",
        f"Action {last} is half applied.",
    ]


def test_the_harness_notices_a_player_who_was_misled(ordeal, monkeypatch):
    archive, players, views = ordeal.evidence(next(iter(ordeal.tables)))
    gm = players[0]
    command_id = next(key for key, sent in gm.sent.items() if sent.answer["type"] == "done")
    monkeypatch.setitem(gm.sent, command_id, Sent({}, {"type": "refused"}, tries=1))
    monkeypatch.setattr(gm, "seen", {(7, b"another view")})
    monkeypatch.setattr(gm, "view", {})

    assert findings(archive, players, views) == [
        f"Command {command_id} was refused, and yet recorded.",
        f"Seat {gm.seat} held a view at seq 7 that the log does not give.",
        "The last views are not all those of the log.",
    ]


def test_the_harness_notices_a_channel_that_lost_doubled_or_swapped_a_message(ordeal):
    entries, restored, shown = ordeal.channel_evidence()

    assert "never got" in channel_findings(entries, restored, shown[:1], 99)[0]
    assert "too many" in channel_findings(entries, restored, shown * 2, 0)[0]
    assert channel_findings(entries, restored, shown[::-1], 99) == ["Discord shows the lines out of order."]


def test_the_harness_notices_an_index_that_lost_a_row(ordeal):
    db, campaign = ordeal.servers[0].db, next(iter(ordeal.tables))
    archive, _, _ = ordeal.evidence(campaign)
    assert index_findings(db, campaign, archive) == []
    with Store(db) as store:
        store.database.write("DELETE FROM search_rows WHERE action = 2 AND stream = ?", store.log(campaign).stream)

    assert index_findings(db, campaign, archive) == ["The index table search_rows is not what the log gives."]
