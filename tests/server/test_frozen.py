"""Data keeps opening: every frozen database and archive gives the views that it gave when it was frozen."""

import json
import shutil

import pytest

from domain.game import by_command
from domain.history.trial import decide_again
from projections.games import GAMES
from server.campaigns import samples
from server.campaigns.archive.importing import import_archive
from server.campaigns.archive.reading import lines_of
from server.campaigns.moment import Moment
from server.store.schema import current_format
from server.store.store import Store
from tests.support.clients import Seat
from tests.support.freeze import FIXTURES
from tests.support.servers import Server

FROZEN = sorted(FIXTURES.glob("format-*/*/"))
each_frozen = pytest.mark.parametrize("folder", FROZEN, ids=lambda folder: f"{folder.parent.name}/{folder.name}")


def as_far_as(expected, actual):
    """A later release may add fields to a view, but not members to its collections, whose keys are ids."""
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return list(map(as_far_as, expected, actual))
    if not isinstance(expected, dict) or not isinstance(actual, dict):
        return actual
    kept = (key for key in actual if key in expected or any(character.isdigit() for character in key))
    return {key: as_far_as(expected.get(key), actual[key]) for key in kept}


def check(server, folder):
    expected = json.loads((folder / "views.json").read_bytes())
    gm = Seat(server, expected["id"], expected["gm_key"])

    for seq, view in expected["views"].items():
        assert as_far_as(view, gm.get("view", at=seq)["view"]) == view
    assert len(gm.audit()) == expected["events"]
    assert (
        gm.request("GET", "archive").content.splitlines()[1:]
        == (folder / "archive.jsonl").read_bytes().splitlines()[1:]
    )
    # A redo decides every restored command again, so this shows that the old commands still read and agree.
    gm.do("rewind", to=2)
    gm.do("redo")
    assert as_far_as(view, gm.view) == view


def test_every_format_has_a_frozen_copy_of_each_sample():
    assert {folder.parent.name for folder in FROZEN} == {f"format-{n}" for n in range(1, current_format() + 1)}
    assert {folder.name for folder in FROZEN} >= samples.samples().keys()


@pytest.mark.parametrize("game", GAMES)
def test_every_command_of_a_game_is_frozen_in_the_current_format(game):
    """The table's own commands are alike in every game, so any archive will do for them."""
    rules, frozen = GAMES[game].rules, set()
    own = {command.model_fields["type"].default for command in by_command(rules.game.rules)}
    for archive in FIXTURES.glob(f"format-{current_format()}/*/archive.jsonl"):
        _, created, *_ = lines = list(map(json.loads, archive.read_bytes().splitlines()))
        sent = {line["command"]["type"] for line in lines if "command" in line}
        frozen |= sent if created["data"]["game"] == game else sent - own

    assert rules.commands.keys() - frozen == set()


@each_frozen
def test_a_frozen_database_opens_whole(folder, tmp_path):
    with Server(shutil.copy(folder / "store.db", tmp_path)) as server:
        check(server, folder)


@each_frozen
def test_a_frozen_archive_imports_whole(folder, server):
    assert server.request("POST", "/api/imports", content=(folder / "archive.jsonl").read_bytes()).status_code == 201

    check(server, folder)


def rulings_that_drifted(store, archive):
    """Each story command is decided again on the campaign as its table then saw it, whether or not it was struck."""
    with archive.open("rb") as file:
        log = store.log(import_archive(store, lines_of(file), as_copy=True)["id"])
    steps = [step for step in Moment.latest(log, log.head().seq).seen() if step.action.in_story]
    assert len(steps) > 50
    return [action.command["type"] for before, action, _ in steps if decide_again(log.rules, before, action)]


@pytest.mark.parametrize("archive", sorted(FIXTURES.rglob("*.jsonl")), ids=lambda path: str(path.relative_to(FIXTURES)))
def test_every_frozen_command_is_still_decided_as_it_was(archive, tmp_path):
    """Otherwise an undo in an old campaign would find dependents that have nothing to do with it."""
    with Store(str(tmp_path / "store.db")) as store:
        assert rulings_that_drifted(store, archive) == []


def test_a_changed_ruling_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr("domain.games.generators.ideals.SUBVERSION_DICE", 4)

    with Store(str(tmp_path / "store.db")) as store:
        assert rulings_that_drifted(store, FIXTURES / "format-1" / "the-winter-post" / "archive.jsonl")
