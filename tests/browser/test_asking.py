"""Asking the campaign, links, clues, threads, secret clocks and prep."""

import pytest
from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.parties import at_the_ferry, done_since
from tests.browser.visitors import DESKTOP, PHONE, link_of


def part(page, title):
    return page.page.locator(".section:visible").filter(has=page.page.get_by_role("heading", name=title, exact=True))


def link(place, name):
    return place.get_by_role("link", name=name, exact=True)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_four_questions_about_twelve_sessions_take_two_presses_at_most(server, visitor, device):
    noor = tour.sample(server, "the-salt-ledger")["Noor"]
    prep, gm = noor.get("prep"), visitor(device).sit(link_of(noor))

    gm.ask("what did we promise Tansy?")
    promise = gm.panel.locator(".answers > li").filter(has_text="spring tide").first
    expect(promise).to_contain_text("Session 1")
    expect(promise.locator("mark").filter(has_text="promise").first).to_be_visible()

    gm.go_to("World", "Mr Pask")
    expect(part(gm, "What is known")).to_contain_text("Known to the table since session")
    expect(part(gm, "Still untold")).to_be_visible()

    gm.go_to("Prep")
    quietest = part(gm, "Spotlight").get_by_role("listitem").first
    expect(quietest).to_contain_text(prep["characters"][0]["name"])
    expect(quietest).to_contain_text(f"Quiet for {prep['characters'][0]['quiet_for']} sessions")

    expect(part(gm, "Oldest threads").get_by_role("listitem").first).to_contain_text(prep["threads"][0]["text"])
    gm.press("All open threads")
    expect(gm.leaf.locator(".threads > li")).to_have_count(len(noor.get("threads")["threads"]))


def test_an_answer_opens_where_it_was_said_and_a_player_gets_no_secret_one(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    gm.do("narrate", text="🦆🦆 The heron owes us a lantern.")
    gm.npc("Hobb", secret="He stole the lantern.")
    talk = "\n".join(f"Ann: {'Zebedee has it.' if line == 70 else f'Line {line} of the talk.'}" for line in range(90))
    assert gm.request("POST", "transcript", content=talk.encode()).status_code == 201
    desk, phone = visitor().sit(link_of(gm)), visitor(PHONE).sit(link_of(ann))

    phone.ask("who took the lantern?")
    expect(phone.panel.locator(".answers mark").filter(has_text="lantern")).to_have_text(["lantern"])
    expect(phone.panel).not_to_contain_text("stole")
    phone.press("Play · Session 1 · The ferry")
    expect(phone.timeline.locator("[aria-current=true]")).to_contain_text("The heron")

    desk.ask("who took the lantern?")
    expect(desk.panel.locator(".answers > li").filter(has_text="stole").locator(".tag")).to_have_text("Secret")
    desk.press("Page · Hobb")
    expect(desk.panel.get_by_role("heading", name="Hobb")).to_be_visible()
    desk.ask("Zebedee")
    for way in ("Transcript · Session 1", "Ann: Zebedee has it"):
        desk.press(way)
        expect(desk.dialog.locator("[aria-current=true]")).to_contain_text("Zebedee has it.")
        expect(desk.dialog.locator("[aria-current=true]")).to_be_in_viewport()
        desk.close_dialogs()


def test_a_name_is_a_link_from_when_its_page_is_shown_and_nothing_moves(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    hobb = gm.make("write_page", kind="npc", title="Hobb")
    gm.do("narrate", text="Hobb has a Hobby, and no boat.")
    gm.do("narrate", text="*Nobody* pays Hobb.", format="markdown")
    page = visitor().sit(link_of(ann))
    plain = page.entry("no boat").locator(".words")
    before = plain.bounding_box()
    expect(link(page.timeline, "Hobb")).to_have_count(0)
    gm.do("show_page", page=hobb)
    expect(link(plain, "Hobb")).to_have_count(1)
    expect(link(page.entry("Nobody pays"), "Hobb")).to_be_visible()
    assert plain.bounding_box()["height"] == before["height"]

    page.reload()
    expect(link(plain, "Hobb")).to_be_visible()
    page.type("Typing asks nothing.")
    assert sum("/lookup" in request for request in page.requests()) == 1
    page.go_to("Story", "Recaps")
    link(page.leaf, "Hobb").first.click()
    expect(page.leaf.get_by_role("heading", name="Hobb")).to_be_visible()


def test_a_summary_takes_a_link_and_its_scene_comes_once_in_the_pages_history(server, visitor):
    gm, _, _ = at_the_ferry(server)
    gm.npc("Widow Hobb")
    gm.do("narrate", text="Widow Hobb counts the fares.")
    gm.do("frame_scene", title="The far bank")
    gm.do("narrate", text="Widow Hobb waves.")
    page = visitor().sit(link_of(gm))
    page.page.get_by_label("What happened in").press_sequentially("We paid [[Wid")
    page.page.get_by_role("option", name="Widow Hobb NPC").click()
    page.press("Save")
    link(page.timeline.locator(".summary"), "Widow Hobb").click()
    story = part(page, "In the story")
    expect(story.locator(".mention")).to_have_count(2)
    expect(story.locator(".mention").first).to_contain_text("We paid Widow Hobb")
    expect(page.button("First met")).to_contain_text("The ferry")
    expect(page.button("Last met")).to_contain_text("The far bank")
    page.go_to("Story", "Wrap up")
    expect(page.leaf.locator(".standing")).to_have_text("We paid Widow Hobb")
    page.press("Read the recap")
    expect(link(page.leaf.locator(".passage").filter(has_text="We paid"), "Widow Hobb")).to_be_visible()


def test_a_characters_page_takes_a_backstory_aliases_and_a_secret_but_no_new_name(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    desk = visitor().sit(link_of(gm))
    link(desk.card("Mara"), "Mara").click()
    desk.press("Options for this page")
    expect(desk.dialog.locator(".choices button")).to_contain_text(["Versions"])
    expect(desk.button("Discard").or_(desk.button("Hide"))).to_have_count(0)
    desk.close_dialogs()
    desk.press("Edit")
    desk.leaf.get_by_text("Other names").click()
    expect(desk.leaf.get_by_label("Title")).to_have_count(0)
    desk.answer("Save", {"Backstory": "Born afloat.", "Secret": "She is the heir.", "Aliases": "The pilot"})
    expect(desk.panel).to_contain_text("She is the heir.")
    assert ann.get(f"characters/{mara}/profile")["backstory"] == "Born afloat."

    phone = visitor(PHONE).sit(link_of(ann))
    phone.go_to("World", "Mara Character")
    expect(phone.leaf).to_contain_text("Also called The pilot")
    expect(phone.leaf).not_to_contain_text("heir")


def test_typing_a_name_makes_a_hidden_npc_or_place_and_uses_one_that_there_is(server, visitor):
    gm, _, _ = at_the_ferry(server)
    page = visitor().sit(link_of(gm))
    for scene, place, npc in (("Dusk", "The quay", "Hobb"), ("Dawn", "the Quay", "hobb")):
        page.press("Frame a scene")
        page.answer("Open the scene", {"Title": scene, "A new place": place})
        page.press("Bring on an NPC")
        page.answer("Enter the scene", {"Name": npc})
        view = gm.sync().view
        assert view["scene"]["place"]["title"] == "The quay"
        assert [who["name"] for who in view["present"].values()] == ["Hobb"]
    made = [(each["title"], each["kind"]) for each in gm.get("pages")["pages"] if each.get("hidden")]
    assert made == [("The quay", "place"), ("Hobb", "npc")]


def test_clues_reach_only_those_who_are_told(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    bo = gm.invite("Bo")
    hobb = gm.make(
        "write_page", kind="npc", title="Hobb", text="A tollman.", secret="He cannot swim. He **sold the rope**."
    )
    desk, phone = visitor().sit(link_of(gm)), visitor(PHONE).sit(link_of(ann))
    desk.go_to("World", "Hobb", "Tell He cannot swim")
    desk.fill({"Only some seats": True})
    desk.press("Tell it")
    expect(desk.dialog).to_contain_text("Tick the seats")
    desk.answer("Tell it", {"Ann": True})
    expect(part(desk, "Still untold")).to_contain_text("Known only to Ann")
    assert bo.request("GET", f"pages/{hobb}").status_code == 404

    link(phone.entry("cannot swim"), "Hobb").click()
    expect(phone.panel.locator(".clues")).to_contain_text("Known only to you since session 1")
    expect(phone.panel.locator(".panel-body").get_by_role("heading")).to_have_text(["Hobb", "What is known"])

    desk.leaf.locator(".hidden-words strong").select_text()
    desk.press("Tell a clue")
    expect(desk.dialog.get_by_label("What they learn")).to_have_value("sold the rope")
    desk.answer("Tell it")
    expect(phone.panel.locator(".clues > li").last).to_contain_text("Known to the table")
    assert [clue["text"] for clue in bo.get(f"pages/{hobb}")["clues"]] == ["sold the rope"]


def test_a_player_reaches_the_threads_in_one_press_and_raises_one_that_sleeps(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    gm.npc("Hobb")
    gm.do("open_thread", text="Who pays [[Hobb]]?")
    for _ in range(2):
        gm.do("end_session")
        gm.do("start_session")
    phone = visitor(PHONE).sit(link_of(ann))
    phone.turn_to("desk")
    threads = part(phone, "Open threads")
    expect(link(threads, "Hobb")).to_be_in_viewport()
    expect(threads).to_contain_text("Opened 2 sessions ago")
    phone.press("Options for Who pays Hobb?", "Put to sleep")
    expect(link(threads, "Hobb")).to_be_hidden()
    threads.get_by_text("1 thread asleep").click()
    phone.press("Options for Who pays Hobb?", "History", "It came up")
    phone.answer("Note it", {"How it came up": "A receipt turned up."})
    expect(part(phone, "History")).to_contain_text("A receipt turned up.")
    expect(phone.panel).to_contain_text("last came up in the latest session")
    expect(phone.panel).not_to_contain_text("Asleep")


def test_secret_threads_and_clocks_stay_with_the_gms_until_they_are_revealed(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    desk, player = visitor().sit(link_of(gm)), visitor().sit(link_of(ann))
    desk.press("Open a thread")
    desk.answer("Open it", {"The question": "Who is the mole?", "Keep it secret": True})
    desk.press("Start a clock")
    desk.answer("Start it", {"What happens": "The dam goes", "Keep it secret": True})
    for title in ("Clocks", "Open threads"):
        expect(part(desk, title).locator(".tag")).to_have_text("Secret")
    gm.do("tick_clock", clock=gm.get("threads")["secret_clocks"][0]["id"], by=2)
    expect(part(desk, "Clocks")).to_contain_text("2 of 6")
    gm.do("chat", text="Nothing to see.")
    player.reads("Nothing to see.")
    for name, title in (("Who is the mole?", "Open threads"), ("The dam goes", "Clocks")):
        expect(player.front).not_to_contain_text(name)
        desk.press(f"Options for {name}", "Reveal")
        desk.answer("Reveal it")
        expect(part(player, title)).to_contain_text(name)
        expect(part(desk, title).get_by_role("listitem")).to_have_count(1)
        expect(part(desk, title).locator(".tag")).to_have_count(0)


def test_a_secret_clock_that_is_started_in_prep_is_there_with_its_history(server, visitor):
    gm, _, _ = at_the_ferry(server)
    gm.do("start_clock", name="Dusk", segments=4, filled=3)
    desk = visitor().sit(link_of(gm))
    desk.go_to("Prep", "Start a clock")
    desk.answer("Start it", {"What happens": "The dam goes", "Keep it secret": True})
    expect(desk.leaf.locator(".clocks bdi")).to_have_text(["Dusk", "The dam goes"])
    desk.press("Fill The dam goes")
    desk.answer("Fill", {"Why": "More rain"})
    desk.press("Options for The dam goes", "Ledger")
    expect(desk.dialog.get_by_role("listitem")).to_contain_text(["More rain", "starts"])


def test_prep_has_an_address_notes_pressure_prints_and_is_for_gms(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    gm.make("write_page", kind="npc", title="Hobb")
    page = visitor().sit(link_of(gm))
    page.go_to("Prep", "Note a pressure")
    page.answer("Note it", {"NPC": ["Hobb"], "How": "Overloads the ferry."})
    expect(part(page, "Who presses on whom")).to_contain_text("Hobb presses on Mara")
    page.page.reload()
    page.page.emulate_media(media="print")
    expect(part(page, "Who presses on whom")).to_contain_text("Overloads the ferry.")
    expect(page.page.get_by_role("button")).to_have_count(0)
    page.page.emulate_media(media="screen")
    page.press("Hobb no longer presses on Mara")
    expect(page.leaf).not_to_contain_text("Overloads the ferry.")

    player = visitor().visit(f"{link_of(ann)}&place=prep")
    expect(player.page.locator(".top nav a")).to_have_text(["Table", "World", "Story"])
    expect(player.page.locator(".prep")).to_have_count(0)


def test_the_wrap_up_asks_who_was_there_until_the_gm_says(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    bo = gm.invite("Bo")
    ann.do("chat", text="Here.")
    gm.do("end_session")
    page = visitor().sit(link_of(gm))
    page.go_to("Story", "Wrap up")
    asking, seq = page.leaf.get_by_role("group", name="Who was there?"), gm.sync().seq
    expect(asking.get_by_label("Ann")).to_be_checked()
    asking.get_by_label("Bo").check()
    asking.get_by_label("Ann").uncheck()
    page.press("That is who was there")
    expect(asking).to_have_count(0)
    ((command, data),) = done_since(gm, seq)
    assert (command, set(data["attendance"])) == ("edit_recap", {gm.id, bo.id})
