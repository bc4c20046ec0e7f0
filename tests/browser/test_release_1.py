"""A table that release 1 stored plays on, with the links that release 1 gave."""

import gzip
import json
import shutil

from playwright.sync_api import expect

from tests.browser.visitors import PHONE
from tests.support.freeze import FIXTURES
from tests.support.servers import Server

RELEASE = FIXTURES / "release-1"


def test_a_gm_and_a_player_play_on_search_and_read_a_ledger_with_their_old_links(visitor, tmp_path):
    frozen = json.loads(gzip.decompress((RELEASE / "generators.answers.json.gz").read_bytes()))
    with Server(shutil.copy(RELEASE / "store.db", tmp_path)) as server:
        links = [f"{server.url}/#campaign={frozen['id']}&key={key}" for key in frozen["answers"]]
        gm, ann = visitor().sit(links[0]), visitor(PHONE).sit(links[1])
        ann.say("The lantern is *still* lit.", "As Kovino")
        gm.reads("Kovino: The lantern is still lit.")
        gm.press("Award a die", "Kovino")
        gm.answer("Award the die", {"The deed": "mends the kettle"})

        ann.turn_to("sheets")
        ann.press("4 dice")
        expect(ann.dialog.get_by_role("listitem").first).to_contain_text("Supply: 3 → 4")
        expect(ann.dialog.get_by_role("listitem").last).to_contain_text("Supply: 1 added")

        gm.press("Search")
        gm.fill({"Words to find": "lantern"})
        hits = gm.panel.locator(".hits").get_by_role("button")
        expect(hits.first).to_contain_text("is still lit")
        expect(hits.last).to_contain_text("reed old winter")  # One of release 1's scenes.
        for page in (gm, ann):
            page.visit("about:blank")
    assert "Traceback" not in server.output()
