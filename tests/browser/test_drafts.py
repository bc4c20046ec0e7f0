"""Nothing that someone else does discards a draft, or changes what it will do."""

import re

from playwright.sync_api import expect

from tests.browser.parties import at_the_ferry, on_the_tram
from tests.browser.visitors import PHONE, link_of


def test_words_keep_their_voice_through_a_reload_a_pause_and_a_refusal(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    page = visitor().sit(link_of(ann))
    page.fill({"Speak as": ["As Mara"], "Your words": "Hold on!"})
    page.reload()
    gm.do("pause")
    expect(page.notices).to_contain_text("paused")
    page.press("Send")
    expect(page.unsent).to_contain_text("Not sent: As Mara.")
    page.type("Sorry, that was me")
    gm.do("resume")
    page.reads("resumes play")
    page.reload()
    page.press("Send", "Edit")
    expect(page.box).to_have_value("Hold on!")
    page.press("Send")
    page.reads("Mara: Hold on!")
    assert [event["data"]["text"] for event in gm.audit(type="chatted")] == ["Sorry, that was me"]


def test_the_second_of_two_editors_is_told_and_loses_nothing(server, visitor):
    gm = server.campaign()
    hobb = gm.npc("Hobb", text="A toll-keeper.", secret="Cannot swim.")
    page = visitor().sit(link_of(gm))
    page.press("Pages", "Hobb NPC", "Edit")
    page.fill({"Text": "A crooked toll-keeper.", "Secret": ""})
    gm.do("edit_page", page=hobb, version=1, title="Old Hobb", text="A tired toll-keeper.")
    expect(page.leaf.locator(".clash mark")).to_have_text(["tired", "crooked"])
    page.press("Save")
    assert page.commands() == set()
    page.press("Keep both")
    expect(page.leaf.get_by_role("textbox", name="Text")).to_have_value("A tired toll-keeper.\nA crooked toll-keeper.")
    page.answer("Save", {"Text": "A crooked toll-keeper."})
    npc = gm.get(f"pages/{hobb}")
    assert (npc["title"], npc["text"], npc.get("secret") or None) == ("Old Hobb", "A crooked toll-keeper.", None)


def test_a_tick_never_moves_to_another_option(server, visitor):
    gm, ann, ida = on_the_tram(server)
    home, _ = ann.view["characters"][ida]["drives"]
    page = visitor(PHONE).sit(link_of(ann))
    page.press("Open a conflict")
    page.fill({"Ida wants to": "board", "Get home": True})
    gm.do("accomplish_drive", character=ida, drive=home)
    expect(page.dialog.get_by_role("alert")).to_contain_text("You chose “Get home”, which is no longer offered.")
    expect(page.dialog.get_by_label("Find Otto")).not_to_be_checked()
    page.press("Open it")
    assert page.commands() == set()

    page.close_dialogs()
    page.press("Menu", "Your drafts")
    expect(page.dialog).to_contain_text("board")


def test_an_error_speaks_in_the_forms_words_beside_its_field_and_the_draft_outlasts_it(server, visitor):
    gm, _, _ = at_the_ferry(server)
    page = visitor().sit(link_of(gm))
    page.press("New character")
    fields = {"Name": "  ", "Generator": "I owe nobody", "First trait": "a", "Second trait": "b" * 2001, "Third": "c"}
    page.fill(fields)
    page.press("Join the story")
    expect(page.dialog.get_by_label("Name")).to_have_accessible_description("“Name” cannot be left blank.")
    page.fill({"Name": "Teo"})
    page.press("Join the story")
    second = page.dialog.get_by_label("Second trait")
    expect(second).to_have_accessible_description(re.compile("^“Second trait” can have [0-9,]+ characters at most"))
    expect(second).to_be_focused()
    page.reload()
    page.press("New character")
    expect(page.dialog.get_by_label("Generator")).to_have_value("I owe nobody")
    expect(page.unsent).to_have_count(0)
