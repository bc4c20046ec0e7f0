"""A seat is hard to lose: cleared storage, a new address, a lost answer and a lost link."""

from playwright.sync_api import expect

from tests.browser.parties import at_the_ferry
from tests.browser.visitors import LAN_NAME, PHONE, host_link, link_of
from tests.support.servers import eventually


def shown_link(page):
    link = page.dialog.get_by_label("Link", exact=True).input_value()
    page.close_dialogs()
    return link


def lose_the_answer(page, pattern):
    """The next such request reaches the server, and its answer does not come back."""
    page.page.route(pattern, lambda route: (route.fetch(), route.abort()), times=1)


def test_a_player_joins_once_and_stays_seated_until_they_ask_to_be_forgotten(server, visitor):
    gm = server.campaign()
    ann = visitor(PHONE).visit(gm.do("open_invitation")["result"]["link"])
    lose_the_answer(ann, "**/seats")
    ann.fill({"Your name": "Ann"})
    ann.press("Take a seat")
    expect(ann.front).to_contain_text("cannot be reached")
    ann.press("Take a seat", "Show my link")
    link = shown_link(ann)
    assert len(gm.sync().view["seats"]) == 2
    expect(ann.notices).not_to_contain_text("Keep it")

    eventually(ann.context.cookies)
    assert ann.page.evaluate("localStorage.clear() ?? document.cookie") == ""
    ann.visit("about:blank").sit(f"{server.url}/#campaign={gm.campaign}")

    ann.visit(f"http://{LAN_NAME}:{server.port}/")
    ann.page.get_by_text("I have a link").click()
    ann.fill({"Paste your link": f"{server.url}/#campaign={gm.campaign}&seat=s4"})
    ann.press("Open it")
    expect(ann.front).to_contain_text("holds no key")
    ann.fill({"Paste your link": f"my link: <{link}>."})
    ann.press("Open it")
    ann.say("Found you.", "Chat")
    ann.reads("Ann: Found you.")

    ann.visit(server.url)
    other_tab = ann.context.new_page()
    other_tab.goto(link)
    other_tab.get_by_label("Your words").fill("Half a thought")
    ann.press("Forget me")
    ann.answer("Forget")
    expect(other_tab.locator("#screen")).to_contain_text("no seat at that table")
    other_tab.close()
    ann.visit(f"{server.url}/#campaign={gm.campaign}")
    expect(ann.front).to_contain_text("no seat at that table")
    assert ann.page.evaluate("localStorage.length") == 0
    assert [cookie["domain"] for cookie in ann.context.cookies()] == [LAN_NAME]
    ann.expects_errors("ERR_FAILED|Cross-Origin-Opener-Policy")


def test_a_player_who_lost_everything_is_let_back_and_a_gm_looks_after_the_seats(server, visitor):
    host, seat, _ = at_the_ferry(server)
    gm, ann = visitor().sit(link_of(host)), visitor(PHONE).visit(host.do("open_invitation")["result"]["link"])
    ann.fill({"Your name": "ann"})
    ann.press("That is me")
    (asked,) = eventually(lambda: host.sync().view["returns"]).values()
    ann.page.reload()
    expect(ann.front).to_contain_text(f"request {asked['number']}")
    gm.press(f"Let them in request {asked['number']}")
    expect(ann.card("Mara")).to_contain_text("Yours")

    host.do("write_page", title="The mayor did it")
    for role, sees in (
        ("GM", expect(ann.timeline).to_contain_text),
        ("Player", expect(ann.timeline).not_to_contain_text),
    ):
        gm.press("Options for Ann", "Change the role")
        gm.answer("Change it", {role: True})
        ann.reads(f"Ann is now a {role if role == 'GM' else 'player'}.")
        sees("The mayor did it")

    gm.press("Invite")
    gm.fill({"Name": "Cy", "Role": ["GM, who sees your secrets"]})
    gm.press("Make their link")
    expect(gm.dialog.get_by_role("heading").first).to_have_text("A link for Cy, as a GM")
    gm.press("Close")
    expect(gm.dialog.get_by_label("Role")).to_have_value("player")
    gm.close_dialogs()

    gm.press("Options for Ann", "Remove from the table")
    gm.answer("Remove")
    expect(ann.front).to_contain_text("does not open a table")
    assert (host.sync().view["invitation_open"], seat.id in host.view["seats"]) == (False, False)

    lose_the_answer(gm, "**/commands")
    gm.press("Options for GM", "Make a new link", "Make a new link")
    host.until("refused")
    gm.page.wait_for_function("key => !localStorage['storyfold:seats'].includes(key)", arg=host.key)
    gm.reload()
    gm.say("Still the GM.")
    gm.expects_errors("ERR_FAILED")


def test_a_host_who_is_not_the_gm_gets_a_link_to_send_and_stays_out_of_the_secrets(server, visitor):
    gm = server.campaign(name="Not Mine")
    host = visitor().sit(link_of(gm))
    host.visit(host_link(server))
    gm.do("rekey_seat", seat=gm.id)

    host.press("Open Not Mine", "Make a new link")

    expect(host.dialog.get_by_role("img", name="QR code")).to_be_visible()
    visitor().sit(shown_link(host))
    expect(host.front).to_contain_text("Only this computer can reach the server")
    host.expects_errors("401")
