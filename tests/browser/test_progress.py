"""Whatever takes over a second shows its progress, and a read that failed is made again."""

from playwright.sync_api import expect

from tests.browser.parties import at_the_ferry
from tests.browser.visitors import PHONE, link_of


def test_a_request_that_takes_long_shows_a_bar_over_its_dialog_until_it_is_answered(server, visitor):
    gm, held = visitor(PHONE).sit(link_of(server.campaign())), []
    gm.page.route("**/archive", lambda route: held.append(route))
    gm.press("Menu", "Archive", "Download the archive")
    expect(gm.dialog.get_by_role("progressbar", name="Waiting for the server")).to_be_in_viewport()

    with gm.page.expect_download():
        held[0].continue_()
    expect(gm.page.get_by_role("progressbar")).to_have_count(0)


def test_a_question_that_was_asked_with_no_connection_is_answered_when_that_is_back(server, line):
    gm, _, _ = at_the_ferry(server)
    gm.do("narrate", text="The heron owes us a lantern.")
    phone = line.sit(gm, PHONE)
    with line.tunnel(phone):
        phone.ask("who owes us?")
        expect(phone.panel.get_by_role("alert")).to_contain_text("cannot be reached")

    expect(phone.panel.locator(".answers")).to_contain_text("The heron")
    expect(phone.panel.get_by_role("heading", name="who owes us?")).to_be_in_viewport()
    expect(phone.panel.get_by_role("alert")).to_have_count(0)
