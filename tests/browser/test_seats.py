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
    expect(ann.look_round().card("Mara")).to_contain_text("Yours")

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


def test_pressing_again_after_a_lost_answer_makes_no_second_campaign(server, visitor):
    host = visitor().visit(host_link(server))
    host.press("New campaign")
    host.fill({"Campaign name": "Only one", "Drives": True, "Your name": "Gil"})
    lose_the_answer(host, "**/api/campaigns")
    host.press("Create it")
    expect(host.dialog).to_contain_text("cannot be reached")
    host.press("Create it")
    host.reads("Only one")

    assert server.request("GET", "/api/campaigns").text.count("Only one") == 1
    host.expects_errors("ERR_FAILED")


def test_two_people_share_a_browser_and_one_of_them_is_forgotten(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    bo = gm.invite("Bo")
    page = visitor(PHONE).sit(link_of(ann)).visit("about:blank").sit(link_of(bo))
    expect(page.page.get_by_role("banner")).to_contain_text("Bo ·")
    eventually(lambda: len(page.context.cookies()) == 2)

    page.visit("about:blank").visit(f"{server.url}/#latest")
    expect(page.front).to_contain_text("Who is playing?")
    page.press("Forget Bo")
    page.answer("Forget")

    assert [cookie["value"] for cookie in page.context.cookies()] == [ann.key]
    assert f":{bo.id}:" not in page.page.evaluate("Object.keys(localStorage).join()")
    page.visit("about:blank").sit(f"{server.url}/#latest")
    expect(page.look_round().card("Mara")).to_contain_text("Yours")


def test_cleared_storage_gives_back_every_campaign_and_a_deleted_one_leaves_nothing(server, visitor):
    first, second = server.campaign(name="First"), server.campaign(name="Second")
    second.do("whisper", text="Marzipan")
    page = visitor().sit(link_of(first)).visit("about:blank").sit(link_of(second))
    eventually(lambda: len(page.context.cookies()) == 2)
    page.visit(server.url).page.evaluate("localStorage.clear()")

    page.visit("about:blank").sit(link_of(second))
    eventually(lambda: "Marzipan" in page.page.evaluate("JSON.stringify(localStorage)"))
    page.visit(server.url)
    expect(page.front).to_contain_text("First")

    page.visit(host_link(server)).press("Options for Second", "Delete")
    page.answer("Delete for good", {"Type “delete”": "delete"})
    assert "Marzipan" not in page.page.evaluate("JSON.stringify(localStorage)")


def test_a_key_leaves_the_address_bar_though_the_server_is_away(server, visitor):
    gm, page = server.campaign(), visitor()
    page.page.route_web_socket("**/ws/*", lambda socket: socket.close())
    page.visit(link_of(gm))
    expect(page.front).to_contain_text("not answering")
    assert gm.key not in page.page.url
    page.page.reload()
    expect(page.front).to_contain_text("not answering")


def test_a_request_to_come_back_starts_on_no_name_and_can_be_withdrawn(server, visitor):
    gm, _, _ = at_the_ferry(server)
    ann = visitor(PHONE).visit(gm.do("open_invitation")["result"]["link"])
    ann.page.get_by_text("I have played here before").click()
    ann.press("Ask the GM")
    expect(ann.front).to_contain_text("Choose your name from the list")
    ann.fill({"No link?": ["Ann"]})
    ann.press("Ask the GM")
    eventually(lambda: gm.sync().view["returns"])

    ann.press("Stop waiting")

    eventually(lambda: not gm.sync().view["returns"])
