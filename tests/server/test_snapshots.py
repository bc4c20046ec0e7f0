"""Snapshots: what they hold, whose they are, and which outlast an undo."""

import shutil
import subprocess
import sys
from itertools import count
from random import Random

import pytest

from domain.callers import HOST
from domain.history.commands import CorrectWording, Redo, Undo
from domain.pages.commands import WritePage
from domain.table.commands import Chat, EditRecap, FrameScene, Narrate
from server.campaigns.moment import Moment
from server.store.store import Store
from tests.support.long_campaign import build
from tests.support.servers import ROOT


@pytest.fixture
def small(store, monkeypatch):
    """A new campaign, with a snapshot every 50 events."""
    monkeypatch.setattr("server.store.snapshots.Snapshots.interval", 50)
    return build(store, 0)


def talk(writer, lines):
    for _ in range(lines):
        writer.do(HOST, Chat(text="Go on."))
    writer.flush()


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM snapshots",
        "UPDATE snapshots SET state = 'junk'",
        "UPDATE snapshots SET shape = 'old'",
        "DELETE FROM snapshot_texts",
    ],
)
def test_snapshots_are_only_a_cache_and_come_back(store, small, damage):
    small.do(HOST, FrameScene(title="The ford", situation="Water. " * 100))
    talk(small, 400)
    assert small.log.snapshots.newest(200).seq == 200
    store.database.write(damage)
    assert small.log.snapshots.newest(200).seq == 0

    assert Moment.latest(small.log, small.now.seq).campaign == small.now.campaign
    assert small.log.snapshots.newest(200).seq == 200


def test_snapshots_hold_no_long_text_of_any_kind(store, small):
    texts = (Random(seed).randbytes(10_000).hex('"', 20) + '\n\t\\"é\\' for seed in count())
    small.do(HOST, FrameScene(title="The ford", situation=next(texts)))
    small.do(HOST, EditRecap(session=1, foreword=next(texts)))
    small.do(HOST, WritePage(title="A note", text=next(texts)))
    small.do(HOST, CorrectWording(action=small.do(HOST, Narrate(text="Rain.")).number, text=next(texts)))
    talk(small, 300)

    sizes = [len(row["state"]) for row in store.database.read("SELECT state FROM snapshots")]

    assert (len(sizes), max(sizes) < 2_000) == (6, True)
    assert Moment.at(small.log, small.now.seq).campaign == small.now.campaign


def test_later_snapshots_outlast_an_undo_that_stops_mattering(small):
    said = [small.do(HOST, Narrate(text=text)).number for text in ("Rain.", "Hail.")]
    talk(small, 600)
    states = "SELECT seq, state FROM snapshots ORDER BY seq, refolded"
    before = [tuple(dict(row).values()) for row in small.log.database.read(states)]

    for revision in (Undo(action=said[0]), Undo(action=said[1]), Redo(), Redo()):
        small.do(HOST, revision)
        small.flush()
        assert small.log.snapshots.newest(600, sorted(small.now.campaign.history.struck)).seq == 600
        assert Moment.latest(small.log, small.now.seq).campaign == small.now.campaign

    assert [tuple(dict(row).values()) for row in small.log.database.read(states)] == before


def test_another_release_never_uses_a_snapshot_though_the_state_has_the_same_shape(tmp_path):
    with Store(str(tmp_path / "store.db")) as store:
        campaign = build(store, 600).log.id
    shutil.copytree(ROOT / "domain", tmp_path / "domain")
    ask = f"from server.store.store import Store; print(Store('store.db').log('{campaign}').snapshots.newest(600).seq)"

    def newest():
        return int(subprocess.check_output([sys.executable, "-c", ask], cwd=tmp_path, env={"PYTHONPATH": str(ROOT)}))

    assert newest() >= 500
    with (tmp_path / "domain" / "table" / "evolve.py").open("a", encoding="utf-8") as fold:
        fold.write("\nevolve = lambda *arguments, was=evolve: was(*arguments)\n")
    assert newest() == 0
