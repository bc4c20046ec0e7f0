"""Whatever takes over a second shows its progress, and a read that failed is made again."""

import json

from playwright.sync_api import expect

from tests.browser.parties import at_the_ferry
from tests.browser.visitors import PHONE, host_link, link_of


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


def test_a_deep_undo_shows_how_far_the_server_says_it_has_got_and_leaves_the_pause_in_sight(server, visitor):
    def stall_previews(socket):
        def forward(text):
            if (message := json.loads(text))["type"] != "preview":
                return real.send(text)
            return socket.send(json.dumps({"type": "progress", "id": message["id"], "done": 300, "total": 1200}))

        real = socket.connect_to_server()
        socket.on_message(forward)

    gm = visitor(PHONE)
    gm.page.route_web_socket("**/ws/*", stall_previews)
    gm.sit(link_of(at_the_ferry(server)[0])).on_entry("The ferry", "Undo this")

    bar = gm.page.locator(".progress")
    expect(bar).to_have_text("Going through the story… 25%")
    box, pause = bar.bounding_box(), gm.page.locator(".top .pause").bounding_box()
    assert box["x"] + box["width"] <= pause["x"]


def test_a_fork_shows_how_far_the_server_says_it_has_got(server, visitor):
    server.campaign()
    host, held = visitor().visit(host_link(server)), []
    host.page.route("**/forks", lambda route: held.append(route))
    host.page.route("**/api/progress?*", lambda route: route.fulfill(json={"done": 3, "total": 4}))
    host.press("Options for", "Fork")
    host.press("Fork it")

    expect(host.page.locator(".progress")).to_have_text("Making the campaign… 75%")
    held[0].continue_()
    expect(host.page.locator(".progress")).to_have_count(0)


def test_cancelling_a_request_that_has_left_says_that_it_goes_on(server, visitor):
    server.campaign()
    host, held = visitor().visit(host_link(server)), []
    host.page.route("**/forks", lambda route: held.append(route))
    host.press("Options for", "Fork")
    host.press("Fork it")
    expect(host.dialog.locator("form")).to_have_attribute("aria-busy", "true")

    host.press("Cancel")

    expect(host.page.get_by_text("already on its way")).to_be_visible()
