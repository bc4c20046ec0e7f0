"""A walk through every screen, with the sample campaigns. Each step yields the screen's name while it is showing."""

from playwright.sync_api import expect

from tests.browser.visitors import host_link, link_of
from tests.server.vault.samples import zipped
from tests.support.clients import Seat
from tests.support.voices import attach, spoken_session

NOTES = {
    "Places/Fen/The Mill.md": "It grinds by night. #haunted\n\n![[The Weir]]",
    "Places/The Weir.md": "Loud in the thaw.",
    "song.mp3": b"ID3",
}


def sample(server, name):
    """A new copy of a sample campaign: its seats by name, connected."""
    made = server.request("POST", f"/api/samples/{name}").json()
    return {seat["name"]: Seat(server, made["id"], seat["key"]) for seat in made["seats"]}


def character_of(seat):
    characters = seat.sync().view["characters"].items()
    return next((key, who) for key, who in characters if who["seat"] == seat.id and who["status"] == "active")


def at_the_weir(server):
    """The Winter Post's seats, in a new scene."""
    seats = sample(server, "the-winter-post")
    gm, (hero, _), (friend, _) = seats["Imogen"], character_of(seats["Priya"]), character_of(seats["Tomasz"])
    gm.do("activate_generator", character=friend, deed="gives up the last dry blanket")
    situation = "The footbridge went in the thaw. What is left is a wet plank, a rope, and a great deal of noise."
    gm.do("frame_scene", title="The weir", situation=situation)
    for character in (hero, friend):
        gm.do("enter_scene", character=character)
    return seats


def talk_it_over(seats):
    lines = {"Tomasz": "We could wait for morning.", "Priya": "The post does *not* wait for morning."}
    for name, text in lines.items():
        seats[name].do("narrate", character=character_of(seats[name])[0], text=text, format="markdown")


def call_a_helped_roll(seats):
    roller, helper = seats["Priya"], seats["Tomasz"]
    hero, sheet = character_of(roller)
    goal = "get the mailbag over the weir"
    roll = roller.make("call_roll", character=hero, goal=goal, trait=next(iter(sheet["traits"])), spend=True)
    helper.do("offer_help", roll=roll, character=character_of(helper)[0], how="pays out the rope from the bank")
    return roll


def screens(server, visitor, *walks):
    """Those of some of the `WALKS`, or else of all."""
    for walk in walks or WALKS:
        for name in WALKS[walk](server, visitor):
            expect(visitor.page.locator(".loading")).to_have_count(0)
            yield name
            visitor.back_to_the_table()


def _opened(visitor, name, *presses):
    visitor.press(*presses)
    expect(visitor.page.locator("[aria-busy=true]")).to_have_count(0)  # Or the dialog under it might be taken for it.
    expect(visitor.page.locator("dialog[open]:not(.menu)").last).to_be_visible()
    return name


def _in_place(visitor, name, place, *presses):
    visitor.go_to(place, *presses)
    expect(visitor.page.locator(".other-place")).to_be_visible()
    return name


def _outside(server, visitor):
    gm = server.campaign(name="The Salt Road")
    visitor.visit(host_link(server))
    expect(visitor.page.get_by_role("heading", name="Your campaigns")).to_be_visible()
    yield "host"
    yield _opened(visitor, "new-campaign", "New campaign")
    gm.invite("Bo")
    visitor.visit(gm.do("open_invitation")["result"]["link"])
    visitor.page.get_by_text("I have played here before").click()
    yield "join"
    visitor.fill({"Your name": "Ann"})
    visitor.press("Take a seat")
    expect(visitor.timeline).to_be_visible()
    yield "blank-table"
    yield _opened(visitor, "new-character", "Create your character")
    yield _opened(visitor, "guide", "How to play")
    visitor.visit(server.url)
    expect(visitor.page.get_by_text("Your seats")).to_be_visible()
    yield "home"


def _generators(server, visitor):
    seats = at_the_weir(server)
    roll = call_a_helped_roll(seats)
    gm, player = seats["Imogen"], seats["Priya"]
    name = character_of(player)[1]["name"]
    _change_seat(visitor, player)
    yield "roll-called"
    gm.do("set_option", option="typed_dice", value=True)
    gm.do("roll_dice", roll=roll, faces=[4, 10, 8, 2][: len(gm.view["rolls"][roll]["pool"])])
    seats["Tomasz"].do("claim_generator", character=character_of(seats["Tomasz"])[0], deed="stays on the rope")
    _change_seat(visitor, gm)
    yield "roll-failed"
    gm.do("narrate_roll", roll=roll, text="The weir takes the bag, and very nearly the carrier.", injury="Numb hands")
    visitor.turn_to("sheets")
    yield "sheets"
    visitor.press(f"Options for {name}")
    yield "character-menu"
    visitor.press(f"Options for {name}", "Arc")
    expect(visitor.leaf).to_contain_text(name)
    yield "arc"
    visitor.turn_to("sheets")
    yield _opened(visitor, "ledger", f"Options for {name}", "Ledger")
    yield _opened(visitor, "call-roll", f"Options for {name}", "Call a roll")
    visitor.turn_to("desk")
    yield "desk"
    yield _opened(visitor, "frame-scene", "Frame a scene")
    yield _opened(visitor, "lines", "Menu", "Lines and veils")
    yield from _pages(visitor)
    visitor.turn_to("desk")
    yield _opened(visitor, "options", "Options Real dice")
    yield _opened(visitor, "invite", "Invite")
    visitor.press("Invite", "Make a group link")
    expect(visitor.dialog.get_by_role("img")).to_be_visible()
    yield "link"
    visitor.turn_to("story")
    visitor.on_entry("the last dry blanket", "Undo this")
    expect(visitor.dialog).to_contain_text("Would be undone")
    yield "undo"
    yield _in_place(visitor, "contents", "Story")
    yield _in_place(visitor, "recap", "Story", "Recaps")
    yield _in_place(visitor, "wrap-up", "Story", "Recaps", "Wrap up")
    yield _in_place(visitor, "audit", "Story", "Audit")
    yield _opened(visitor, "archive", "Menu", "Archive")
    visitor.search("letter")
    expect(visitor.panel.locator(".hits")).to_be_visible()
    yield "search"
    visitor.click(visitor.panel.locator(".hits").get_by_role("button").last)
    expect(visitor.timeline.locator("[aria-current=true]")).to_be_in_viewport()
    yield "found"
    visitor.close_panel()
    visitor.go_to("Story", "Time travel")
    visitor.page.get_by_label("Moment in the campaign").fill("50")
    expect(visitor.page.get_by_role("heading", level=1).locator("..")).to_contain_text("Session 1")
    yield "time-travel"
    visitor.press("Back to the table")
    gm.do("undo")
    visitor.box.fill("The light is going.")
    player.do("pause")
    player.do("chat", text="ذهبت الى npc اسمه alex")
    visitor.reads("alex")
    visitor.press("Send")
    expect(visitor.unsent.first).to_contain_text("Not sent")
    yield "paused"
    visitor.on_character(name, "What is not possible now")
    expect(visitor.button("Call a roll")).to_contain_text("paused")
    yield "reasons"
    visitor.turn_to("story")
    visitor.press("Discard")
    gm.do("resume")
    gm.do("redo")
    visitor.visit("about:blank")
    gm.do("end_story")
    player.do("chat", text="That was a good one.")
    visitor.sit(link_of(gm)).reads("While you were away")
    yield "away"
    yield _opened(visitor, "trade", "Trade traits", name)


def _pages(visitor):
    visitor.press("Pages")
    expect(visitor.button("Sorrel Place")).to_be_visible()
    yield "pages"
    visitor.press("Sorrel Place")
    expect(visitor.panel.locator(".mentions").first).to_be_attached()
    yield "page"
    yield _in_place(visitor, "world", "World")
    yield _in_place(visitor, "page-in-the-world", "World", "Sorrel Place")
    visitor.go_to("World", "Sorrel Place", "Edit", "Preview")
    expect(visitor.leaf.get_by_role("group", name="Preview")).to_be_visible()
    visitor.leaf.get_by_role("textbox", name="Secret").fill("See [[")
    expect(visitor.leaf.get_by_role("listbox")).to_be_visible()
    yield "page-editor"
    visitor.close_panel()


def _drives(server, visitor):
    seats = sample(server, "the-last-tram")
    gm, player = seats["Marit"], seats["Noor"]
    gm.do("set_option", option="typed_dice", value=True)
    gm.do("frame_scene", title="The depot gates", situation="The gates are chained, and the first shift is arriving.")
    _change_seat(visitor, player)
    yield _opened(visitor, "drives-character", "Bring in a new character")
    made = {"name": "Odo", "drives": ["Open the depot"], "abilities": ["Bolt cutters", "Knows the night watch"]}
    odo = player.make("create_character", **made)
    sheet = player.view["characters"][odo]
    pertaining = {"abilities": list(sheet["abilities"]), "drives": list(sheet["drives"])}
    conflict = player.make("open_conflict", character=odo, goal="cut the chain unseen", **pertaining)
    gm.do("oppose", conflict=conflict, goal="catch the culprit", dice=3, target=4)
    expect(visitor.card("Odo’s conflict")).to_contain_text("Loss")
    yield "conflict-opposed"
    player.do("roll_conflict", conflict=conflict, faces=[5, 6], opposing_faces=[1, 4, 3])
    expect(visitor.card("Odo’s conflict")).to_contain_text("Cancel none")
    yield "conflict-choosing"
    _change_seat(visitor, gm)
    gm.do("undo")
    yield _opened(visitor, "oppose", "Change the opposition")


def _freeform(server, visitor):
    seats = sample(server, "the-eel-road")
    _change_seat(visitor, seats["Idris"])
    yield _opened(visitor, "freeform-roll", "Make a roll")
    yield _opened(visitor, "freeform-change", "Change a sheet")
    visitor.turn_to("sheets")
    yield "freeform-sheets"
    visitor.press("Roll with terms")
    visitor.dialog.get_by_label("Roll with").select_option(index=1)
    visitor.answer("Put it on the table")
    yield "freeform-call"
    visitor.press("Options for the roll", "Call it off")
    _change_seat(visitor, seats["Rosalind"])
    visitor.turn_to("desk")
    yield _opened(visitor, "freeform-design", "Design the sheet")
    yield _opened(visitor, "freeform-load", "Load another design", "A file")
    yield _opened(visitor, "freeform-veteran", "Menu", "Move a campaign in", "Enter a veteran")


def _asking(server, visitor):
    seats = sample(server, "the-salt-ledger")
    _change_seat(visitor, seats["Noor"])
    visitor.ask("what did we promise Tansy?")
    expect(visitor.panel.locator(".answers")).to_be_visible()
    yield "answers"
    yield _opened(visitor, "transcript-line", "Transcript ·")
    visitor.close_panel()
    yield _in_place(visitor, "prep", "Prep")
    visitor.go_to("Prep")
    yield _opened(visitor, "pressure", "Note a pressure")
    yield _in_place(visitor, "clues", "World", "Mr Pask")
    visitor.go_to("World", "Mr Pask", "Tell a clue")
    visitor.fill({"Only some seats": True})
    yield "tell"
    yield _in_place(visitor, "character-page", "World", character_of(seats["Anika"])[1]["name"])
    yield _in_place(visitor, "threads", "Story", "Open threads")
    visitor.go_to("Story", "Open threads")
    visitor.press("Options for", within=visitor.leaf)
    visitor.press("History")
    yield "thread"
    visitor.turn_to("desk")
    yield "secrets-on-the-desk"


def _notes(server, visitor):
    _change_seat(visitor, server.campaign())
    visitor.go_to("World", "Import notes")
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Choose a zip")
    chooser.value.set_files({"name": "Fenland.zip", "mimeType": "application/zip", "buffer": zipped(NOTES)})
    expect(visitor.dialog).to_contain_text("Added 2")
    yield "import-report"
    visitor.go_to("World", "Import and download")
    yield _opened(visitor, "import", "Import notes")
    yield _in_place(visitor, "folders", "World", "Inside Places")
    yield _in_place(visitor, "embed", "World", "The Mill")
    visitor.go_to("World")
    visitor.click(visitor.page.get_by_role("link", name="Places 2"))
    visitor.press("Select", "Select all", within=visitor.leaf)
    expect(visitor.page.locator(".selection")).to_contain_text("2 pages selected")
    yield "folder"
    visitor.go_to("World", "Change them", "Move to a folder")
    visitor.fill({"Folder": "Pla"})
    expect(visitor.dialog.get_by_role("listbox")).to_be_visible()
    yield "move-pages"
    visitor.go_to("World", "Change them")
    yield _opened(visitor, "show-pages", "Show to the table")
    visitor.go_to("World", "Change them", "Hide from the table")
    yield _opened(visitor, "refused-pages", "Hide them")


def _drafting(server, visitor):
    gm, _, _ = spoken_session(server)
    attach(gm)
    gm.do("write_page", title="Tarn", kind="place", secret="Vashti cut the rope.")
    _change_seat(visitor, gm)
    yield _in_place(visitor, "recap-unsummed", "Story", "Recaps")
    visitor.go_to("Story", "Wrap up")
    visitor.leaf.get_by_role("group", name="What was said").last.scroll_into_view_if_needed()
    yield "notes"
    visitor.go_to("Story", "Wrap up")
    visitor.leaf.get_by_role("region", name="New names").scroll_into_view_if_needed()
    yield "new-names"
    text = "Hobb drowned, and left his lantern burning [1]. Vashti did it [1]. Mara swore 3 oaths [3]. It rained."
    gm.request("POST", "drafts", json={"scene": gm.get("wrap-up")["scenes"][0]["scene"], "text": text})
    visitor.go_to("Story", "Wrap up")
    visitor.leaf.locator(".claims summary").first.click()
    visitor.press("Change", within=visitor.leaf.locator(".claims > li").nth(2))
    yield "draft"
    visitor.go_to("Story", "Wrap up", "Use a chat window")
    visitor.dialog.get_by_text("Read the text").click()
    yield "chat-window"
    visitor.go_to("Story", "Wrap up")
    yield _opened(visitor, "assistant", "Connect an assistant")
    visitor.go_to("World", "Tarn")
    expect(visitor.leaf).to_contain_text("Said aloud")
    yield "heard"


def _change_seat(visitor, seat):
    visitor.visit("about:blank").sit(link_of(seat))


WALKS = {
    "outside": _outside,
    "generators": _generators,
    "drives": _drives,
    "freeform": _freeform,
    "asking": _asking,
    "notes": _notes,
    "drafting": _drafting,
}
