"""Takes the manual's pictures. Given a folder, it fills that with every screen, at both widths, in both themes."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.visitors import DESKTOP, PHONE, Visitor, chromium, link_of
from tests.support.servers import ROOT, Server


def keep(visitor, name):
    """With a palette, which makes it a third of the size."""
    visitor.page.mouse.move(0, 0)
    visitor.page.wait_for_timeout(2_000)  # For portraits.
    picture = Image.open(io.BytesIO(visitor.page.screenshot())).convert("RGB")
    picture = picture.quantize(256, dither=Image.Dither.NONE)
    picture.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def for_the_manual(server, browser):
    phone = Visitor(browser, PHONE, viewport={"width": 390, "height": 844}, device_scale_factor=2)
    invitation = server.campaign(name="The Winter Post").do("open_invitation")["result"]["link"]
    phone.visit(invitation).fill({"Your name": "Sam"})
    keep(phone, "phone-join")

    seats = tour.at_the_weir(server)
    tour.talk_it_over(seats)
    phone.visit("about:blank").sit(link_of(seats["Priya"]))
    keep(phone, "phone-story")
    phone.turn_to("sheets")
    keep(phone, "phone-sheet")
    phone.turn_to("story")

    tour.call_a_helped_roll(seats)
    desktop = Visitor(browser, {"viewport": {"width": 1400, "height": 1050}}).sit(link_of(seats["Priya"]))
    for visitor, name in ((phone, "phone-roll"), (desktop, "table")):
        expect(visitor.page.get_by_role("button", name="Roll the dice", exact=True)).to_be_in_viewport()
        keep(visitor, name)


def every_screen(server, browser, folder):
    visitor = Visitor(browser, PHONE)
    for name in tour.screens(server, visitor):
        for width, device in {"desktop": DESKTOP, "phone": PHONE}.items():
            for theme in ("dark", "light"):
                with visitor.shown_as(device, theme):
                    visitor.page.screenshot(path=folder / f"{width}-{theme}-{name}.png")
    assert not visitor.errors, visitor.errors


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Server(f"{scratch}/storyfold.db") as server, chromium() as browser:
        if sys.argv[1:]:
            every_screen(server, browser, Path(sys.argv[1]))
        else:
            for_the_manual(server, browser)
