"""What an undo takes off each screen, and what the past still shows."""

from playwright.sync_api import expect

from tests.browser.parties import at_the_ferry
from tests.browser.visitors import link_of


def test_an_undo_leaves_an_open_ledger_and_a_struck_reveal_shows_players_no_text(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    gm.do("activate_generator", character=mara, deed="dives in")
    gm.do("show_page", page=gm.make("write_page", title="A note", text="The toll is a fraud."))
    page = visitor().sit(link_of(ann))
    page.reads("fraud")
    page.press("2 dice")
    expect(page.dialog).to_contain_text("dives in")
    gm.do("undo")
    gm.do("undo")
    expect(page.dialog).not_to_contain_text("dives in")
    page.reads("2 actions undone")
    assert "fraud" not in page.page.content()


def test_time_travel_counts_quick_steps_and_far_up_shows_no_later_undo(server, line):
    gm, ann, _ = at_the_ferry(server)
    mistake = gm.do("narrate", text="A mistake.")["action"]
    for number in range(40):
        gm.do("chat", text=f"Filler {number}.")
    gm.do("undo", action=mistake)
    page = line.sit(ann)
    page.go_to("Story", "Time travel")
    page.click(page.button("Step back"), times=3)
    expect(page.timeline.locator(".passages > li").last).to_contain_text("Filler 37.")
    page.timeline.evaluate("(list) => list.scrollTo({top: 0})")
    page.reads("The ferry")
    expect(page.entry("A mistake.")).to_be_visible()
    expect(page.timeline.locator(".undone")).to_have_count(0)
