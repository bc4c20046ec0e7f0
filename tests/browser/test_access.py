"""Keyboards, screen readers, and axe-core's checks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.parties import at_the_ferry
from tests.browser.visitors import DESKTOP, DOUBLE_CLICK_SECONDS, LANDSCAPE, PHONE, link_of

# All the rules whose answers depend on colour, or on what fits.
RULES_OF_LOOKS = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]


@pytest.mark.parametrize("walk", tour.WALKS)
def test_no_screen_has_a_serious_fault_or_is_wider_than_the_device(server, visitor, axe, walk):
    """Each screen is reached on a phone in the dark, and looked at again as a desktop would show it by day."""
    page, faults = visitor(PHONE, color_scheme="dark"), {}
    for screen in tour.screens(server, page, walk):
        faults[screen, "phone"] = axe.faults(page)
        with page.shown_as(DESKTOP, "light"):
            faults[screen, "desktop"] = axe.faults(page, RULES_OF_LOOKS)
    assert {screen: found for screen, found in faults.items() if found} == {}


def tab_to(page, name, key="Tab"):
    """Press a key until the focus is on the control with this name."""
    for _ in range(60):
        if page.page.evaluate("document.activeElement.matches('button') && document.activeElement.innerText") == name:
            return
        page.page.keyboard.press(key)
    pytest.fail(f"the keyboard never reached {name}")


def test_a_whole_roll_by_keyboard_announces_its_result_once_as_a_sentence(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    gm.do("correct_supply", character=mara, change=1, reason="so that Ann narrates")
    page = visitor().sit(link_of(ann))
    keyboard, card = page.page.keyboard, page.card("Mara’s roll")
    tab_to(page, "Call a roll")
    keyboard.press("Enter")
    expect(page.dialog.get_by_role("textbox")).to_be_focused()
    keyboard.type("cross the river")
    keyboard.press("Enter")
    expect(card).to_be_focused()
    for control in ("Ferry pilot", "Risk a die"):
        tab_to(page, control)
        keyboard.press("Space")
        expect(card.get_by_role("button", name=control)).to_have_attribute("aria-pressed", "true")
    tab_to(page, "Roll the dice")
    keyboard.press("Enter")
    expect(card.get_by_role("img", name=re.compile(r"^\d+, a (success|miss)$"))).to_have_count(3)
    expect(card.locator(".badge")).to_have_count(card.get_by_role("img", name="a success").count())
    expect(card).to_be_focused()
    keyboard.press("Tab")
    keyboard.type("Across, one way or another.")
    tab_to(page, "Narrate")
    keyboard.press("Enter")
    page.reads("Across, one way or another.")

    (rolled,) = (entry for entry in ann.sync().entries.values() if "dice" in entry)
    gm.do("mark_moment", action=rolled["action"], mark="pinned")  # The entry is sent again.
    page.reads("Pinned")
    assert page.announcements().count(rolled["text"]) == 1


def test_the_common_roll_takes_three_taps_after_the_goal_and_dice_keep_still_if_asked(server, visitor):
    _, ann, _ = at_the_ferry(server)
    page = visitor(PHONE, reduced_motion="reduce").sit(link_of(ann))
    page.press("Call a roll")
    page.fill({"Mara tries to": "cross"})
    card = page.card("Mara’s roll")
    for place, name in ((page.dialog, "Ferry pilot"), (card, "Risk your last die"), (card, "Roll the dice")):
        expect(place.get_by_role("button", name=name)).to_be_in_viewport()
        page.page.wait_for_timeout(DOUBLE_CLICK_SECONDS * 1000)  # As a person takes to find it.
        place.get_by_role("button", name=name).tap()
    expect(card.get_by_role("img")).to_have_count(3)
    assert card.get_by_role("img").first.evaluate("(die) => getComputedStyle(die).animationName") == "none"


def test_a_phone_on_its_side_gives_most_of_its_height_to_the_story_and_says_who_acted(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    gm.do("call_roll", character=mara, goal="cross")
    page = visitor(LANDSCAPE).sit(link_of(ann))
    expect(page.button("Roll the dice", page.card("Mara’s roll"))).to_be_in_viewport()
    assert page.timeline.bounding_box()["height"] > LANDSCAPE["viewport"]["height"] * 0.6
    page.page.set_viewport_size(PHONE["viewport"])
    signature = page.entry("about to try").locator(".body")
    assert signature.evaluate("(body) => getComputedStyle(body, '::after').content") == '"— GM"'
