"""A group sets up a 2d6 game and plays a scene of it, all on phones, with nothing but the page to go by."""

from tests.browser.visitors import PHONE, expect, link_of


def row(page, name):
    return page.dialog.get_by_role("group", name=name, exact=True)


def test_a_group_makes_a_sheet_plays_a_scene_undoes_a_mistake_and_reads_the_recap(server, visitor):
    table = server.campaign("freeform")
    gm, ann = visitor(PHONE).sit(link_of(table)), visitor(PHONE).sit(link_of(table.invite("Ann")))

    gm.press("Design the sheet", "2d6 moves")
    gm.answer("Use this design")
    gm.turn_to("desk")
    gm.press("Design the sheet")
    row(gm, "Muscle").get_by_label("Name").fill("Brawn")
    gm.press("Options for Experience", "Put away", "Add a roll")
    gm.page.keyboard.type("Brawl")
    row(gm, "Brawl").get_by_label("Dice").first.fill("2d6 + Muscle")
    gm.press("Save the sheet")
    expect(row(gm, "Brawl").get_by_role("alert")).to_contain_text("At character 7")
    row(gm, "Brawl").get_by_label("Dice").first.fill("2d6 + Brawn")
    assert gm.overflowing() == []
    gm.answer("Save the sheet")

    gm.turn_to("story")
    ann.press("Create your character", "Raise Nerve", "Raise Nerve", "Lower Brawn")
    ann.answer("Join the story", {"Name": "Mara", "Gear": "A lantern\nA rope", "Calling": "Lamp-carrier"})
    gm.press("Frame a scene")
    gm.answer("Open the scene", {"Title": "The causeway"})
    ann.turn_to("sheets")
    ann.press("Change the sheet", "Raise Harm", "Raise Harm")
    ann.answer("Change it", {"Why?": "slips on the weed"})
    ann.double_click("Wits")
    gm.reads("rolls “Take a risk” with Wits")
    expect(ann.timeline).to_be_visible()
    assert [sent["command"]["type"] for sent in ann.sent if "command" in sent].count("make_roll") == 1
    ann.turn_to("sheets")
    ann.press("Roll with terms")
    ann.answer("Put it on the table", {"Roll with": ["Nerve 2"], "Mara tries to": "cross the weir"})
    ann.press("Roll the dice")
    gm.reads("Mara tries to cross the weir, and rolls “Take a risk” with Nerve")
    ann.press("Change a sheet", "Raise Harm")
    ann.answer("Change it", {"Why?": "leaves the rope behind", "A rope": True})
    expect(ann.card("Mara")).to_contain_text("3 of 6")

    ann.on_entry("slips on the weed", "Undo")
    ann.answer("Undo")
    expect(gm.look_round().card("Mara")).to_contain_text("1 of 6")

    gm.turn_to("desk")
    gm.press("Design the sheet", "Options for Gear", "Put away")
    row(gm, "Brawn").get_by_label("Name").fill("Might")
    gm.answer("Save the sheet")
    expect(ann.card("Mara")).not_to_contain_text("A lantern")
    gm.press("Design the sheet", "Bring back Gear")
    expect(row(gm, "Brawl").get_by_label("Dice").first).to_have_value("2d6 + Might")
    gm.answer("Save the sheet")
    expect(ann.card("Mara")).to_contain_text("A lantern")

    ann.turn_to("sheets")
    assert ann.overflowing() == []
    ann.press("Harm", within=ann.card("Mara"))
    expect(ann.dialog).to_contain_text("leaves the rope behind")
    ann.close_dialogs()
    ann.on_character("Mara", "Record a death")
    ann.answer("Record the death", {"How": "the tide came back"})
    ann.go_to("Story", "Recaps")
    expect(ann.leaf).to_contain_text("Mara dies: the tide came back.")
    expect(ann.leaf).not_to_contain_text("slips on the weed")
