"""Pages, links and pictures, as a GM and a player use them."""

import base64
import io
import zipfile

from PIL import Image
from playwright.sync_api import expect

from tests.browser.parties import at_the_ferry, on_the_tram
from tests.browser.visitors import PHONE, link_of

HAND_OVER = """(element, [type, encoded]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))], "map.png"));
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    element.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
}"""


def png(colour="teal"):
    Image.new("RGB", (40, 30), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def choose_file(page, data):
    page.dialog.locator("[type=file]").set_input_files({"name": "map.png", "mimeType": "image/png", "buffer": data})


def is_drawn(image):
    expect(image).to_have_js_property("naturalWidth", 40)


def follow(page, name, within):
    page.click(within.get_by_role("link", name=name, exact=True).last)


def test_a_gm_prepares_in_secret_and_a_player_on_a_phone_follows_a_name_to_its_page_and_back(server, visitor):
    socket, ann, _ = at_the_ferry(server)
    gm, player = visitor().sit(link_of(socket)), visitor(PHONE).sit(link_of(ann)).look_round()
    with zipfile.ZipFile(vault := io.BytesIO(), "w") as folder:
        folder.writestr("Places/The Mill.md", "It grinds by night.\n\n![[wheel.png]]\n\n%%Marzipan is made here.%%")
        folder.writestr("Marzipan plot.md", "It starts at [[The Mill]].")
        folder.writestr("wheel.png", png())
    gm.press("Pages", "Import and download", "Import notes")
    with gm.page.expect_file_chooser() as chooser:
        gm.press("Choose a zip")
    chooser.value.set_files({"name": "vault.zip", "mimeType": "application/zip", "buffer": vault.getvalue()})
    gm.press("Done")
    expect(gm.panel).to_contain_text("Marzipan plot")

    gm.press("New page")
    gm.fill({"Title": "Hobb", "Kind": ["NPC"], "Secret": "Paid in marzipan.", "Text": "Keeps "})
    gm.page.keyboard.type("[[mil")
    expect(gm.leaf.get_by_role("option", name="The Mill")).to_have_attribute("aria-selected", "true")
    gm.page.keyboard.press("Enter")
    gm.answer("Save")
    follow(gm, "The Mill", gm.panel)
    expect(gm.panel).to_contain_text("Marzipan is made here")
    gm.press("Show")
    expect(gm.dialog).not_to_contain_text("Marzipan")
    gm.answer("Show it")
    gm.press("Set a scene here")
    gm.answer("Open the scene", {"Title": "Flour in the dark"})
    gm.press("Back", "Bring on", within=gm.panel)
    expect(gm.dialog).to_contain_text("The table will hear the name")
    gm.answer("Enter the scene")
    gm.say("Wipe your **feet**.", "As Hobb")
    player.reads("Hobb: Wipe your feet.")
    expect(player.timeline.get_by_role("link", name="Hobb")).to_have_count(0)
    gm.press("Show")
    gm.answer("Show it")

    follow(player, "Hobb", player.entry("Wipe your feet"))
    expect(player.timeline).to_be_hidden()
    follow(player, "The Mill", player.panel)
    is_drawn(player.panel.locator(".markup img"))
    assert "marzipan" not in player.page.content().lower()
    player.press("Hobb", within=player.panel)
    player.click(player.panel.get_by_role("button", name="Flour in the dark").last)
    expect(player.timeline.locator("[aria-current=true]")).to_contain_text("Hobb enters")
    expect(player.timeline.locator("[aria-current=true]")).to_be_in_viewport()
    player.press("Back to Hobb")
    expect(player.panel.get_by_role("heading", name="Hobb")).to_be_visible()
    assert all(url.startswith((server.url, f"blob:{server.url}")) for url in player.requests())


def test_a_link_to_a_hidden_page_is_only_words_until_it_is_shown_and_again_once_it_is_hidden(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    mill = gm.make("write_page", title="The Mill", text="It grinds <b>marzipan</b>.")
    gm.do("narrate", text="*Smoke* over [[The Mill|the roofs]] and [[Nowhere|the hill]] <img src=x>", format="markdown")
    player = visitor().sit(link_of(ann))
    smoke = player.entry("Smoke")
    expect(smoke.locator("em")).to_have_text("Smoke")
    expect(smoke.locator(".markup")).to_have_text("Smoke over the roofs and the hill <img src=x>")
    expect(smoke.locator("a, img")).to_have_count(0)
    gm.do("show_page", page=mill)
    follow(player, "the roofs", smoke)
    expect(player.panel).to_contain_text("It grinds <b>marzipan</b>.")
    gm.do("hide_page", page=mill)
    expect(player.panel).to_contain_text("no such page")
    expect(smoke.locator("a")).to_have_count(0)
    assert "marzipan" not in player.page.content()
    player.expects_errors("404")


def test_the_box_offers_titles_by_keyboard_and_previews_and_a_link_to_nothing_makes_its_page(server, visitor):
    gm, _, _ = at_the_ferry(server)
    for title in ("Toll house", "Tollkeeper Hobb"):
        gm.make("write_page", title=title)
    page = visitor().sit(link_of(gm))
    keyboard, options = page.page.keyboard, page.page.get_by_role("listbox").get_by_role("option")
    page.type("Ask [[toll")
    expect(options).to_have_count(3)
    second = options.nth(1).locator("bdi").inner_text()
    keyboard.press("ArrowDown")
    keyboard.press("Enter")
    expect(page.box).to_have_value(f"Ask [[{second}]]")
    page.type(" about **[[Eels]]**")
    expect(page.page.get_by_role("group", name="Preview").locator("strong")).to_have_text("Eels")
    expect(page.page.locator(".composer .warning")).to_contain_text(second)
    keyboard.press("Enter")
    page.entry("Ask").get_by_role("link", name="Eels").press("Enter")
    expect(page.leaf.get_by_label("Title")).to_have_value("Eels")
    page.answer("Save")
    expect(page.panel.locator(".mentions")).to_contain_text("Ask")
    expect(page.panel.locator(".panel-body")).to_be_focused()
    keyboard.press("Escape")
    expect(page.panel).to_have_count(0)


def test_pictures_come_by_paste_drop_and_file_and_a_bad_one_is_refused(server, visitor):
    _, ann, _ = at_the_ferry(server)
    page = visitor().sit(link_of(ann))
    for way, colour in (("paste", "red"), ("drop", "blue")):
        page.box.evaluate(HAND_OVER, [way, base64.b64encode(png(colour)).decode()])
        page.answer("Use it", {"Description": f"A {colour} [flag]"})
    page.press("Send")
    for colour in ("red", "blue"):
        is_drawn(page.timeline.get_by_role("img", name=f"A {colour} [flag]"))
    page.on_character("Mara", "Portrait")
    choose_file(page, b"not a picture")
    expect(page.dialog.get_by_role("alert")).to_contain_text("not a PNG")
    page.expects_errors("400")
    choose_file(page, png())
    page.answer("Use it")
    page.say("Cast off.", "As Mara")
    is_drawn(page.entry("Cast off").locator(".avatar img"))


def test_a_player_keeps_a_private_page_and_brings_back_an_old_version(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    page = visitor(PHONE).sit(link_of(ann))
    page.turn_to("desk")
    page.press("Pages", "New page")
    page.answer("Save", {"Title": "Debts", "Text": "Two eels.", "Keep it between": True})
    expect(page.panel).to_contain_text("Private: for you and the GM")
    assert gm.invite("Bo").get("pages")["pages"] == []
    page.press("Edit")
    page.answer("Save", {"Text": "Three eels."})
    page.press("Options for this page", "Versions")
    expect(page.button("Version 2")).to_contain_text("Ann changed the text")
    page.press("Version 1", "Bring this back")
    page.answer("Bring it back")
    expect(page.button("Edit")).to_be_visible()
    expect(page.panel.locator(".markup")).to_have_text("Two eels.")


def test_one_box_finds_pages_and_history_and_offers_near_spellings(server, visitor):
    gm, _, _ = at_the_ferry(server)
    gm.make("write_page", title="The lighthouse", kind="place")
    gm.do("narrate", text="The lighthouse is dark.")
    page = visitor().sit(link_of(gm))
    page.page.keyboard.press("Control+K")
    expect(page.page.get_by_label("Words to find")).to_be_focused()
    page.page.keyboard.type("ligthouse")
    page.press("lighthouse", "The lighthouse is dark")
    expect(page.timeline.locator("[aria-current=true]")).to_contain_text("is dark")
    page.press("The lighthouse Place")
    expect(page.panel.get_by_role("heading", name="The lighthouse")).to_be_visible()
    page.press("Back", within=page.panel)
    expect(page.panel.locator(".hits")).to_contain_text("is dark")


def test_pages_are_listed_by_title_and_those_at_hand_are_not_fetched_again_as_play_goes_on(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    weir, *_ = (gm.make("write_page", title=title) for title in ("Weir", "abbey", "Mill"))
    page = visitor().sit(link_of(gm))
    for line in ("One.", "Two.", "Three."):
        ann.do("narrate", text=line)
        page.reads(line)
    assert sum(url.endswith("/at-hand") for url in page.requests()) == 1

    gm.do("keep_at_hand", page=weir)  # On another device, which this one learns of with the next action.
    ann.do("narrate", text="Four.")
    expect(page.button("Weir Note")).to_be_visible()
    page.press("Pages")
    expect(page.panel.locator(".page-line bdi")).to_have_text(["Weir", "abbey", "Mill", "Weir", "Mara"])


def test_a_prepared_scene_opens_at_its_place_and_an_npc_is_the_opposition(server, visitor):
    gm, ann, ida = on_the_tram(server)
    depot = gm.make("write_page", title="The depot", kind="place")
    gm.make("write_page", title="Night shift", kind="scene", text="One lamp burns in [[The depot]].")
    gm.make("write_page", title="Inspector Crake", kind="npc")
    page = visitor().sit(link_of(gm))
    page.press("Frame a scene", "Night shift")
    expect(page.dialog).to_contain_text("“The depot” is hidden")
    page.answer("Open the scene")
    scene = ann.sync().view["scene"]
    assert (scene["situation"], scene["place"]["id"]) == ("One lamp burns in The depot.", depot)
    ann.do("open_conflict", character=ida, goal="slip past", abilities=[], drives=[])
    page.press("Oppose")
    page.fill({"The other side wants": "see her ticket", "Who they are": ["Inspector Crake"]})
    expect(page.dialog).to_contain_text("The table will hear the name")
    page.answer("Set the opposition")
    expect(page.card("Ida’s conflict")).to_contain_text("Ida against Inspector Crake")


def test_a_spectator_adds_a_veil_from_the_pause_and_nobody_learns_who(server, visitor):
    gm, _, _ = at_the_ferry(server)
    page = visitor(PHONE).sit(link_of(gm.invite("Dev", "spectator")))
    page.press("Pause", "Lines and veils")
    page.fill({"Add to the list": "Drowning", "A veil": True})
    page.press("Add it")
    expect(page.dialog.get_by_role("listitem")).to_have_text(["Drowning"])
    assert list(gm.sync().view["lines"].values()) == [{"text": "Drowning", "kind": "veil"}]
    kept = page.page.evaluate("({ ...localStorage })")  # The table as it last was is the same on every device.
    assert not [name for name, value in kept.items() if "Drowning" in value and not name.endswith(":last")]
    assert not gm.audit(type="line_added")[0].get("seat")
