"""Takes the README's picture again. Given a folder, it fills that with every screen, at both widths, in both themes."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.visitors import DESKTOP, PHONE, Visitor, chromium, link_of
from tests.support.servers import ROOT, Server


def the_table(server, browser):
    seats, _ = tour.a_roll_in_the_making(server)
    visitor = Visitor(browser, {"viewport": {"width": 1400, "height": 1000}}).sit(link_of(seats["Priya"]))
    expect(visitor.page.get_by_role("button", name="Roll the dice", exact=True)).to_be_in_viewport()
    visitor.page.screenshot(path=ROOT / "docs" / "images" / "table.png")


def every_screen(server, browser, folder):
    for width, device in {"desktop": DESKTOP, "phone": PHONE}.items():
        visitor = Visitor(browser, device)
        for name in tour.screens(server, visitor):
            for theme in ("dark", "light"):
                visitor.page.emulate_media(color_scheme=theme)
                visitor.page.screenshot(path=folder / f"{width}-{theme}-{name}.png")
        assert not visitor.errors, visitor.errors


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Server(f"{scratch}/storyfold.db") as server, chromium() as browser:
        if sys.argv[1:]:
            every_screen(server, browser, Path(sys.argv[1]))
        else:
            the_table(server, browser)
