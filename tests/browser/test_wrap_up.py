"""Saying what happened, and reading it at three lengths."""

from playwright.sync_api import expect

from tests.browser.parties import at_the_ferry
from tests.browser.visitors import PHONE, link_of


def scene(page, title):
    return page.top.get_by_role("region", name=title, exact=True)


def words(page, title):
    return scene(page, title).get_by_label("What happened?")


def said(page, title):
    return scene(page, title).get_by_role("group", name="What was said")


def summaries(seat):
    return [event["data"] for event in seat.audit(type="scene_summarised")]


def test_an_ended_scene_asks_what_happened_and_play_goes_on_without_an_answer(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    desk, phone = visitor().sit(link_of(gm)), visitor(PHONE).sit(link_of(ann))
    ferry = "What happened in “The ferry”?"
    desk.press("End scene")
    phone.page.get_by_label(ferry).fill("Mara got us")
    assert phone.page.locator(".what-happened .field > span").evaluate("(it) => it.scrollWidth <= it.clientWidth")
    gm.do("frame_scene", title="The toll house")
    desk.say("A lamp is lit.")
    phone.reads("A lamp is lit.")
    expect(phone.page.get_by_label(ferry)).to_be_focused()
    phone.page.keyboard.type(" across.\n")
    for page in (desk, phone):
        expect(page.page.get_by_label(ferry)).to_have_count(0)
    assert [summary["text"] for summary in summaries(gm)] == ["Mara got us across."]

    gm.do("frame_scene", title="The road")
    expect(desk.page.get_by_label("What happened in “The toll house”?")).to_be_visible()
    phone.reads("The road")
    expect(phone.page.get_by_label("What happened in")).to_have_count(0)
    desk.press("Not now")
    desk.reload()
    expect(desk.page.get_by_label("What happened in")).to_have_count(0)


def test_a_gm_wraps_up_by_keyboard_and_sends_the_recap_at_each_length(server, visitor):
    gm, _, _ = at_the_ferry(server)
    gm.do("narrate", text="Hobb the ferryman has drowned, and his lantern is still burning.")
    gm.do("frame_scene", title="The toll house")
    gm.do("narrate", text="Widow Pell demands the toll twice over. The kettle is on.")
    page = visitor().sit(link_of(gm))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.press("End session")
    page.answer("End the session")
    expect(page.top).to_contain_text("0 of 2 summed up")
    expect(page.top).not_to_contain_text("writer")
    expect(words(page, "The ferry")).to_have_value("")
    expect(said(page, "The ferry")).to_contain_text("How it ended")
    said(page, "The ferry").get_by_role("button", name="lantern").press("Enter")
    noted = "Hobb the ferryman has drowned, and his lantern is still burning."
    expect(words(page, "The ferry")).to_have_value(noted)
    words(page, "The ferry").press("Tab")
    page.page.keyboard.press("Enter")
    expect(page.top).to_contain_text("1 of 2 summed up")
    for key in ("Tab", "Tab"):  # Past Improve, to the next scene's box.
        page.page.keyboard.press(key)
    page.page.keyboard.type("We paid, and resent it.")
    expect(page.top).to_contain_text("1 of 2 summed up, and 1 not saved yet")
    for key in ("Tab", "Enter"):
        page.page.keyboard.press(key)
    expect(page.top).to_contain_text("All summed up")
    assert [(each["text"], "basis" in each) for each in summaries(gm)] == [
        (noted, True),
        ("We paid, and resent it.", False),
    ]

    page.press("Read the recap")
    expect(page.button("Summary")).to_have_attribute("aria-pressed", "true")
    expect(page.top).to_contain_text("We paid, and resent it.")
    expect(page.top).not_to_contain_text("kettle")
    page.press("Full")
    expect(page.top).to_contain_text("kettle")
    page.press("For Discord", "Brief")
    expect(page.top).not_to_contain_text("kettle")
    page.press("Copy the message")
    expect(page.page.locator("#toast")).to_have_text("Copied.")
    copied = page.page.evaluate("navigator.clipboard.readText()")
    assert [copied] == gm.get("recap", length="brief", format="discord")["parts"]
    page.press("Close", "The whole book")
    for length in ("Brief", "Full"):
        with page.page.expect_download() as download:
            page.press(length, "HTML")
        assert ("kettle" in download.value.path().read_text(encoding="utf-8")) == (length == "Full")


def test_what_happened_opens_the_notes_and_a_quotation_takes_their_basis(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    told = gm.do("narrate", text="Hobb has drowned.")["action"]
    page = visitor(PHONE).sit(link_of(ann))
    gm.do("end_scene")
    page.press("What was said", "Add to the summary", "Close")
    page.reload()
    expect(page.page.get_by_label("What happened in")).to_have_value("Hobb has drowned.")
    page.press("Save")
    expect(page.page.get_by_label("What happened in")).to_have_count(0)

    gm.do("frame_scene", title="The toll house")
    typed = gm.do("narrate", text="Widow Pell demands the toll twice over.")["action"]
    gm.do("end_scene")
    page.press("What was said")
    words(page, "The toll house").fill("Sadly, widow Pell demands the toll again.")
    page.press("Save")
    expect(scene(page, "The toll house")).to_contain_text("By Ann")
    assert [each["basis"]["drew_on"] for each in summaries(gm)] == [[told], [typed]]


def test_a_player_improves_an_old_summary_and_narrates_an_old_roll(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    ferry = gm.audit(type="scene_framed")[-1]["action"]
    roll = gm.make("call_roll", character=mara, goal="cross the river")
    gm.do("roll_dice", roll=roll)
    gm.do("narrate_roll", roll=roll)
    gm.do("end_session")
    gm.do("summarise_scene", scene=ferry, text="We crossed.")
    gm.do("frame_scene", title="The road")
    page = visitor(PHONE).sit(link_of(ann))
    page.on_entry("The ferry", "Say what happened")
    page.press("Improve")
    expect(words(page, "The ferry")).to_be_focused()
    words(page, "The ferry").fill("We crossed, and lost the mule.")
    gm.do("summarise_scene", scene=ferry, text="We crossed by night.")
    expect(page.top.locator(".clash")).to_contain_text("We crossed by night.")
    page.reload()
    page.go_to("Story", "Recaps")
    page.fill({"Recap of": ["Session 1"]})
    expect(page.top).to_contain_text("We crossed by night.")
    page.press("Wrap up")
    expect(words(page, "The ferry")).to_have_value("We crossed, and lost the mule.")
    expect(page.top).not_to_contain_text("Transcript")
    page.press("Keep both", "Save")
    expect(scene(page, "The ferry")).to_contain_text("By Ann")

    page.top.get_by_text("1 roll with no narration").click()
    page.press("Narrate")
    page.answer("Add to the recap", {"How did it go?": "The rope burns."})
    page.back_to_the_table()
    page.press("Options for this entry", within=page.timeline.locator(".throw"))
    page.press("Narrate it for the recap")
    expect(page.top.get_by_role("textbox")).to_have_value("The rope burns.")
    page.answer("Add to the recap", {"How did it go?": "The rope burns her hands."})
    recap = ann.request("GET", "recap", params={"session": 1}).text
    assert "lost the mule" in recap
    assert "by night" in recap
    assert "The rope burns her hands." in recap


def test_a_summary_that_drew_on_retracted_words_is_withheld_until_it_is_confirmed(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    told = gm.do("narrate", text="Hobb has drowned behind 4 Mill Lane.")["action"]
    gm.do("end_session")
    desk, phone = visitor().sit(link_of(gm)), visitor(PHONE).sit(link_of(ann))
    for page in (desk, phone):
        page.go_to("Story", "Recaps", "Wrap up")
        expect(page.top).to_contain_text("Mill Lane")
    # The words are retracted while the GM is changing a line from the notes, which still has them.
    desk.press("Add to the summary")
    words(desk, "The ferry").fill("Poor Hobb drowned behind 4 Mill Lane.")
    gm.do("retract", action=told)
    expect(said(desk, "The ferry")).to_have_count(0)
    expect(words(desk, "The ferry")).to_be_visible()
    desk.press("Save")
    for page in (desk, phone):
        expect(page.top).to_contain_text("withheld, because it drew on words that have since been retracted")
    assert "Mill Lane" not in phone.page.content() + words(phone, "The ferry").input_value()
    expect(words(desk, "The ferry")).to_have_value("Poor Hobb drowned behind 4 Mill Lane.")
    words(desk, "The ferry").fill("Poor Hobb drowned.")
    desk.press("Confirm")
    expect(scene(phone, "The ferry")).to_contain_text("Poor Hobb drowned.")
    assert "Poor Hobb drowned." in ann.request("GET", "recap").text
