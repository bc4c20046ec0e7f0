"""A table that an earlier release stored plays on, with the links that it gave."""

import gzip
import json
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.visitors import PHONE
from tests.support.freeze import FIXTURES
from tests.support.servers import Server


@contextmanager
def at_the_table_of(release, visitor, folder):
    frozen = json.loads(gzip.decompress((FIXTURES / release / "generators.answers.json.gz").read_bytes()))
    with Server(shutil.copy(FIXTURES / release / "store.db", folder)) as server:
        links = [f"{server.url}/#campaign={frozen['id']}&key={key}" for key in frozen["answers"]]
        gm, player = visitor().sit(links[0]), visitor(PHONE).sit(links[1])
        yield gm, player
        for page in (gm, player):
            page.visit("about:blank")
    assert "Traceback" not in server.output()


def test_a_gm_and_a_player_play_on_search_and_read_a_ledger_with_their_old_links(visitor, tmp_path):
    with at_the_table_of("release-1", visitor, tmp_path) as (gm, ann):
        ann.say("The lantern is *still* lit.", "As Kovino")
        gm.reads("Kovino: The lantern is still lit.")
        gm.press("Award a die", "Kovino")
        gm.answer("Award the die", {"The deed": "mends the kettle"})

        ann.turn_to("sheets")
        ann.press("4 dice")
        expect(ann.dialog.get_by_role("listitem").first).to_contain_text("Supply: 3 → 4")
        expect(ann.dialog.get_by_role("listitem").last).to_contain_text("Supply: 1 added")

        gm.search("lantern")
        hits = gm.panel.locator(".hits").get_by_role("button")
        expect(hits.first).to_contain_text("is still lit")
        expect(hits.last).to_contain_text("reed old winter")  # One of release 1's scenes.


def test_a_table_of_release_2_finishes_its_roll_and_uses_its_pages(visitor, tmp_path):
    with at_the_table_of("release-2", visitor, tmp_path) as (gm, ann):
        ann.say("Where is [[Tevinra]]?", "As Vintete")
        gm.reads("Vintete: Where is Tevinra?")
        gm.press("Roll")
        expect(ann.timeline.locator(".passages > li").last).to_contain_text("Ramasol")

        gm.press("Pages", "Kotema", "Show")
        gm.answer("Show")
        ann.reads("Kotema")
        gm.press("Options for this page", "Hide")
        gm.answer("Hide")
        expect(ann.timeline.locator(".passages > li").last).not_to_contain_text("Kotema")
