import subprocess
import sys

import pytest

from tests.support.servers import ROOT, Server, cli, environment

WITH_NERVE = (sys.executable, "-m", "tests.third_game")


def serving(db):
    return Server(db, command=(*WITH_NERVE, "serve"))


def run(*arguments):
    done = subprocess.run([*WITH_NERVE, *map(str, arguments)], capture_output=True, cwd=ROOT, env=environment())
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("nerve") / "home.db") as server:
        yield server
    assert "Traceback" not in server.output()


class Dares:
    """Ann's Mara dares until she succeeds, and then once more, with two dice."""

    def __init__(self, server):
        self.gm = server.campaign("nerve")
        self.ann = self.gm.invite("Ann")
        self.gm.do("frame_scene", title="The old mill")
        self.mara = self.ann.make("create_character", name="Mara")
        while self.nerve == 1:
            self.success = self.ann.do("dare", character=self.mara, deed="ring the bell")["action"]
        self.last = self.ann.do("dare", character=self.mara, deed="climb the wheel")["action"]

    @property
    def nerve(self):
        return self.ann.sync().view["characters"][self.mara]["nerve"]


def test_it_is_played_with_the_tables_permissions_timeline_ledger_search_recap_and_schema(home):
    d = Dares(home)

    assert d.gm.invite("Bo").refusal("dare", character=d.mara, deed="meddle") == "forbidden"
    assert d.ann.entries[d.success]["text"] == "Mara tries to ring the bell, and grows bolder."
    assert len(d.ann.entries[d.last]["dice"][0]["faces"]) == 2
    assert d.ann.get(f"characters/{d.mara}/ledger", part="nerve")["changes"][1]["action"] == d.success
    assert [hit["action"] for hit in d.ann.get("search", q="wheel")["hits"]] == [d.last]
    assert "Mara tries to ring the bell, and grows bolder." in d.ann.request("GET", "recap").text
    assert "NerveView" in home.request("GET", "/api/schema.json").json()["$defs"]


def test_undo_finds_its_dependents_with_no_help_from_the_game(home):
    d = Dares(home)
    before = d.ann.view

    assert d.ann.refusal("undo") == "forbidden"
    assert d.gm.attempt("undo", action=d.success)["dependents"] == [d.last]
    d.gm.do("undo", action=d.success, dependents=[d.last])
    assert d.nerve == 1
    d.gm.do("redo")
    assert d.ann.sync().view == before


def test_its_archive_moves_to_another_server_that_has_the_game_and_to_no_other(home, tmp_path):
    d, archive, away = Dares(home), tmp_path / "nerve.jsonl", tmp_path / "away.db"
    d.gm.do("undo")
    run("export", d.gm.campaign, "-o", archive, "--db", home.db)

    without_the_game = cli("import", archive, db=away)
    assert without_the_game.returncode != 0
    assert "Upgrade Storyfold" in without_the_game.stderr

    run("import", archive, "--db", away)
    with serving(away) as server:
        gm = d.gm.again(server)
        assert (gm.view, gm.audit()) == (d.gm.view, d.gm.audit())
        assert gm.do("redo")["result"] == {"actions": [d.last]}
