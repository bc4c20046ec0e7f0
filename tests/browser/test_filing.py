"""Folders and tags, changing many pages at once, embedded pages, and links to headings."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE, link_of

FILLER = "\n\n".join(["Reeds and more reeds."] * 40)


def follow(visitor, name):
    visitor.click(visitor.front.get_by_role("link", name=name).locator("visible=true").last)


def change(visitor, choice, verb, fields=None):
    visitor.press("Change them")
    visitor.press(choice, within=visitor.dialog)
    visitor.answer(verb, fields)


def titles(seat, **filters):
    return [page["title"] for page in seat.get("pages", limit=500, **filters)["pages"]]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_gm_browses_by_folder_and_tag_and_files_a_page_in_the_editor(server, visitor, device):
    seat = server.campaign()
    seat.do("write_page", title="Queen Ada", folder="People/Royal & Co", tags=["crown"])
    miller = seat.make("write_page", title="The miller", folder="People")
    seat.do("write_page", title="The mill", folder="Places")
    gm = visitor(device).sit(link_of(seat))
    gm.go_to("World", "Inside People")
    follow(gm, "Royal & Co 1")
    gm.page.reload()
    gm.press("Queen Ada", within=gm.leaf)
    follow(gm, "#crown")
    expect(gm.leaf).to_contain_text("1 page")
    gm.page.go_back()
    gm.click(gm.leaf.get_by_role("link", name="People"))
    expect(gm.leaf.locator(".page-line bdi")).to_have_text(["Queen Ada", "The miller"])

    gm.press("The miller", "Edit", within=gm.leaf)
    gm.fill({"Folder": "pla"})
    expect(gm.leaf.get_by_role("option", name="Places")).to_be_visible()
    gm.page.keyboard.press("ArrowDown")
    gm.page.keyboard.press("Enter")
    gm.fill({"Tags": "flour\ncrow"})
    expect(gm.leaf.get_by_role("option", name="crown")).to_be_visible()
    gm.page.keyboard.press("Tab")
    gm.answer("Save")
    expect(gm.leaf.locator(".filed a")).to_have_text(["Places", "#flour", "#crow"])

    seat.do("show_page", page=miller)
    player = visitor(device).sit(link_of(seat.invite("Ann")))
    player.go_to("World", "The miller")
    expect(player.leaf).to_contain_text("The miller")
    expect(player.page.locator(".tree, .filed")).to_have_count(0)
    expect(player.button("Select")).to_have_count(0)


def test_a_whole_folder_is_changed_at_once_and_refusals_are_named(server, visitor):
    seat = server.campaign()
    reeds = [seat.make("write_page", title=f"Reed {number}", folder="Marsh") for number in range(60)]
    seat.do("write_page", title="The mill")
    seat.do("show_page", page=reeds[0])
    gm = visitor(PHONE).sit(link_of(seat))
    gm.go_to("World")
    follow(gm, "Marsh 60")
    gm.press("Select", "Select all", within=gm.leaf)
    expect(gm.page.locator(".selection")).to_contain_text("60 pages selected")
    gm.leaf.get_by_role("checkbox", name="Reed 1 Note").uncheck()
    change(gm, "Add tags", "Add the tags", {"Tags": "wet\ngreen"})
    change(gm, "Remove tags", "Remove the tags", {"Tags": "green"})
    change(gm, "Change their kind", "Change the kind", {"Kind": ["Thing"]})
    change(gm, "Move to a folder", "Move them", {"Folder": "Fen"})
    assert len(titles(seat, folder="Fen", tag="wet", kind="thing")) == 59
    assert (titles(seat, folder="Marsh"), titles(seat, tag="green")) == (["Reed 1"], [])

    change(gm, "Hide from the table", "Hide them")
    for told in ("58 pages not hidden", "1 page hidden", "Reed 59", "hidden already"):
        expect(gm.dialog).to_contain_text(told)
    gm.press("Done")
    change(gm, "Discard", "Cancel")
    assert len(titles(seat)) == 61
    change(gm, "Discard", "Discard them")
    assert titles(seat) == ["Reed 1", "The mill"]


def test_no_page_is_shown_without_its_preview(server, visitor):
    seat = server.campaign()
    ann = seat.invite("Ann")
    for number in range(27):
        seat.do("write_page", title=f"Reed {number:02}")
    gm = visitor().sit(link_of(seat))
    gm.press("Pages", "Select", "Select all", "Change them", "Show to the table")
    expect(gm.dialog.locator(".preview")).to_have_count(25)
    gm.answer("Show them")
    expect(gm.dialog.locator(".preview h2")).to_have_text(["Reed 25", "Reed 26"])
    gm.answer("Cancel")
    assert len(titles(ann)) == 25


def test_selecting_all_of_a_search_takes_the_pages_that_it_does_not_list(server, visitor):
    seat = server.campaign()
    for title in ("The hill", *(f"Marsh {number}" for number in range(23))):
        seat.do("write_page", title=title)
    gm = visitor().sit(link_of(seat))
    gm.search("marsh")
    gm.press("Select")
    expect(gm.panel.get_by_role("checkbox")).to_have_count(20)
    gm.press("Select all")
    expect(gm.panel).to_contain_text("23 pages selected")


def test_the_preview_of_what_a_search_found_has_the_words_that_a_player_gets(server, visitor):
    seat = server.campaign()
    seat.do("write_page", title="Plot", text="The miller did it.")
    seat.do("write_page", title="Marsh song", text="Row, row, by the [[Plot|reeds]]. ![[Plot]]", secret="A signal.")
    text = "Flat and wet.\n\n![[Marsh song]]\n\n![[Plot]]\n\n> [!note]- Tides\n> Twice a day."
    seat.do("write_page", title="Marsh", text=text)
    gm = visitor().sit(link_of(seat))
    gm.search("marsh")
    gm.press("Select", "Select all", "Change them", "Show to the table")
    preview = gm.dialog.locator(".preview").filter(has_text="Flat and wet").locator(".markup")
    expect(preview.locator(".embed")).to_contain_text("Row, row")
    expect(preview.get_by_text("Twice a day")).to_be_visible()
    expect(gm.dialog).not_to_contain_text("The miller did it")
    expect(gm.dialog).not_to_contain_text("A signal")
    previewed = preview.text_content()
    gm.answer("Show them")

    player = visitor().sit(link_of(seat.invite("Ann")))
    player.go_to("World", "Marsh Note")
    assert "".join(player.leaf.locator(".markup").text_content().split()) == "".join(previewed.split())


@pytest.mark.parametrize("place", ["Table", "World"])
def test_a_link_lands_on_its_heading_or_its_block(server, visitor, place):
    seat = server.campaign()
    parts = ["# Village", "## Inn", FILLER, "# Town", "## Inn!", "Dear beds.", FILLER, "A ford. ^ford", FILLER]
    seat.do("write_page", title="Atlas", text="\n\n".join(parts))
    seat.do("write_page", title="Route", text="[[Atlas#Town#Inn|Sleep]], then [[Atlas#^ford|cross]].")
    gm = visitor().sit(link_of(seat))
    gm.go_to(place, *["Pages"] * (place == "Table"), "Route")
    for link, words in {"Sleep": "Dear beds.", "cross": "A ford."}.items():
        follow(gm, link)
        expect(gm.page.get_by_text(words)).to_be_in_viewport()
        gm.press("Back")
