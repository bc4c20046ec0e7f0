"""On a home screen: the manifest, the server being away, a new release, and a browser that is too old."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.parties import at_the_ferry
from tests.browser.visitors import PHONE, link_of
from tests.support.servers import ROOT, Server

IS_SETTLED = "navigator.serviceWorker.ready.then((it) => !it.installing && it.active.state === 'activated')"
RELEASES_HELD = "async () => (await caches.keys()).map((name) => name.split(' ').at(-1))"
SERVE_FROM = """import sys, pathlib, server.api.web, server.cli
server.api.web.FOLDER = pathlib.Path(sys.argv.pop(1))
server.cli.main()"""


def serving_a_copy(folder):
    return sys.executable, "-c", SERVE_FROM, shutil.copytree(ROOT / "server" / "web", folder / "web"), "serve"


def holds_only_its_own_release(page):
    release = page.page.locator("meta[name=release]").get_attribute("content")
    for _ in range(300):
        if page.page.evaluate(RELEASES_HELD) == [release] and page.page.evaluate(IS_SETTLED):
            return release
        page.page.wait_for_timeout(100)
    return pytest.fail("the release was never installed")


def test_it_opens_at_the_table_with_the_server_away_and_takes_a_new_release(visitor, tmp_path):
    with Server(str(tmp_path / "storyfold.db"), serving_a_copy(tmp_path)) as server:
        gm, ann, _ = at_the_ferry(server)
        page = visitor(PHONE, service_workers="allow").sit(link_of(ann))
        first = holds_only_its_own_release(page)
        manifest = page.context.new_cdp_session(page.page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        for icon in manifest["manifest"]["icons"]:
            assert server.http.get(icon["url"]).headers["Content-Type"] == "image/png"
        gm.do("narrate", text="The rope is fraying.")
        gm.do("retract", action=gm.do("narrate", text="My number is 555.")["action"])
        page.reads("retracted")

        server.stop()
        page.visit("about:blank").sit(manifest["manifest"]["startUrl"])
        expect(page.notices).to_contain_text("The server is away")
        page.reads("The rope is fraying.")
        assert "555." not in page.page.evaluate("JSON.stringify(localStorage)")
        page.fill({"Your words": "Written offline."})
        page.press("Send")
        page.fill({"Your words": "Half a thought"})
        page.reload()

        (old,) = (tmp_path / "web" / "bundle").glob("main-*.js")
        old.with_name("main-NEXT.js").write_bytes(old.read_bytes().replace(b"for story games", b"for tomorrow"))
        old.unlink()
        server.start()
        page.reads("Written offline.")
        page.press("Reload")
        expect(page.notices).not_to_contain_text("new release")
        expect(page.box).to_have_value("Half a thought")
        assert holds_only_its_own_release(page) != first
        server.stop()
        expect(page.visit(f"{server.url}/#").front).to_contain_text("A table for tomorrow")
        page.expects_errors("ERR_CONNECTION_REFUSED|WebSocket")


def test_it_opens_with_the_server_away_after_more_long_posts_than_it_keeps(visitor, tmp_path):
    with Server(str(tmp_path / "storyfold.db")) as server:
        gm, ann, _ = at_the_ferry(server)
        page = visitor(PHONE, service_workers="allow").sit(link_of(ann))
        holds_only_its_own_release(page)
        for number in range(30):
            gm.do("narrate", text=f"Post {number}. " + "The river rises. " * 258)
        page.reads("Post 29.")
        server.stop()
        page.reload()
        page.reads("Post 29.")
        expect(page.box).to_be_visible()
        page.visit("about:blank").expects_errors("ERR_CONNECTION_REFUSED|WebSocket")


def test_an_old_browser_is_told_what_it_needs_and_a_text_box_grows_without_field_sizing(server, visitor):
    old, recent = visitor(), visitor(PHONE)
    old.context.add_init_script("delete Promise.withResolvers")
    expect(old.visit(server.url).page.get_by_role("alert")).to_contain_text("too old")

    recent.context.add_init_script(
        "{ const real = CSS.supports; CSS.supports = (...a) => a[0] !== 'field-sizing' && real(...a) }"
    )
    recent.sit(link_of(server.campaign())).box.evaluate("(box) => (box.style.fieldSizing = 'fixed')")
    one_line = recent.box.bounding_box()["height"]
    recent.box.fill("One\nTwo\nThree")
    assert recent.box.bounding_box()["height"] > 1.5 * one_line
    recent.box.fill("")
    assert recent.box.bounding_box()["height"] == pytest.approx(one_line, abs=1)
    expect(recent.page.get_by_text("too old")).to_be_hidden()
