"""What must be in sight and legible, on a small screen and in either theme."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.parties import at_the_ferry
from tests.browser.tour import sample
from tests.browser.visitors import PHONE, link_of
from tests.server.files.pictures import opened, saved

# Safari's keyboard covers the page, and only `visualViewport` says so.
KEYBOARD = """
    window.visualViewport = Object.assign(new EventTarget(), { scale: 1, offsetTop: 0, height: innerHeight });
    window.see = (part) => Object.assign(visualViewport, part).dispatchEvent(new Event("resize"));
"""


def bottom_of(part):
    box = part.bounding_box()
    return box["y"] + box["height"]


def test_the_text_box_stays_above_a_keyboard_that_covers_the_page(server, visitor):
    _, ann, _ = at_the_ferry(server)
    phone = visitor(PHONE)
    phone.page.add_init_script(KEYBOARD)
    phone.sit(link_of(ann)).type("I row")
    at_rest = bottom_of(phone.box)
    assert at_rest > 520
    for top in (0, 120):
        phone.page.evaluate("see", {"height": 400, "offsetTop": top})
        assert phone.page.locator(".top").bounding_box()["y"] == top
        assert max(bottom_of(phone.box), bottom_of(phone.button("Send"))) <= top + 400
    phone.page.evaluate("see", {"height": 370, "offsetTop": 0, "scale": 2})
    assert bottom_of(phone.box) == at_rest, "A pinch is no keyboard"


def test_a_scenes_title_keeps_its_dots(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    gm.do("frame_scene", title="and then...")
    page = visitor().sit(link_of(ann))
    expect(page.timeline.get_by_role("heading").last).to_have_text(re.compile(r"and then\.{3}\s*$"))
    page.go_to("Story")
    expect(page.leaf.locator("h5")).to_have_text(["The ferry", "and then..."])


def test_black_on_a_clear_picture_shows_in_the_dark_theme(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    plan = Image.new("RGBA", (200, 100))
    plan.paste("black", (0, 0, 100, 100))
    image = gm.request("POST", "images", content=saved(plan)).json()["id"]
    gm.do("narrate", text=f"![The plan](image:{image})", format="markdown")
    picture = visitor(color_scheme="dark").sit(link_of(ann)).timeline.get_by_role("img", name="The plan")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    seen = opened(picture.screenshot()).convert("L").resize((4, 3), Image.Resampling.NEAREST)
    assert seen.getpixel((3, 1)) - seen.getpixel((0, 1)) > 200


def test_a_table_that_has_rolled_is_not_told_that_nothing_has_happened(server, visitor):
    page = visitor().sit(link_of(server.campaign()))
    expect(page.timeline).to_contain_text("Nothing has happened yet")
    page.type("/r 2d6 for luck\n")
    page.reads("for luck")
    expect(page.timeline).not_to_contain_text("Nothing has happened yet")


@pytest.mark.parametrize("who", ["gm", "player"])
def test_throw_dice_is_whole_on_a_narrow_phone(server, visitor, who):
    gm, ann, _ = at_the_ferry(server)
    button = visitor(PHONE).sit(link_of(gm if who == "gm" else ann)).button("Throw dice")
    expect(button).to_be_in_viewport(ratio=1)
    assert button.evaluate("(it) => it.scrollWidth <= it.clientWidth")


def test_on_a_phone_each_view_of_the_past_says_where_it_is(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    for title in ("The road", "The inn"):
        for _ in range(12):
            gm.do("narrate", text="Rain, and more rain.")
        gm.do("end_session")
        gm.do("frame_scene", title=title)
    phone = visitor(PHONE).sit(link_of(ann))
    expect(phone.page.locator(".titles p")).to_have_text(re.compile(r"^\s*Session 3"))
    phone.go_to("Story", "Recaps")
    assert phone.leaf.get_by_label("Recap of").bounding_box()["width"] > 300

    road = phone.leaf.get_by_role("listitem").filter(has_text="The road")
    phone.go_to("Story")
    phone.press("Read it as played", within=road)
    heading = phone.timeline.locator("[aria-current=true]")
    expect(heading).to_be_in_viewport()
    assert heading.bounding_box()["y"] - phone.timeline.bounding_box()["y"] < 60
    phone.go_to("Story")
    phone.press("See the table then", within=road)
    expect(phone.page.locator(".travel")).to_contain_text(re.compile("Session 2 · .?The road"))


def test_the_last_tram_opens_on_a_moment_of_story(server, visitor):
    passages = visitor().sit(link_of(sample(server, "the-last-tram")["Marit"])).timeline.locator(".passages > li")
    for place, words in ((-3, "She walks home"), (-2, "Hester retires"), (-1, "Session 2 ends")):
        expect(passages.filter(has=passages.page.locator(".entry")).nth(place)).to_contain_text(words)


def test_a_phone_draws_a_pane_only_once_it_is_in_sight(server, visitor):
    _, ann, _ = at_the_ferry(server)
    phone = visitor(PHONE).sit(link_of(ann))
    sheets, desk = phone.page.locator(".sheets > *"), phone.page.locator(".desk > *")
    assert (sheets.count(), desk.count()) == (0, 0)
    phone.page.locator("[data-tab=sheets]").click()
    expect(sheets.first).to_be_visible()
    assert desk.count() == 0
    phone.page.set_viewport_size({"width": 1300, "height": 800})
    expect(desk.first).to_be_visible()
