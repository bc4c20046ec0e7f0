"""Drafts from a chat, an assistant and the writer, and what a transcript gives without them."""

import json

from playwright.sync_api import expect

from tests.browser.test_wrap_up import said, scene, summaries, words
from tests.browser.visitors import LAN_NAME, PHONE, link_of
from tests.support.servers import Server
from tests.support.voices import SAID, attach, spoken_session, vtt
from tests.support.writer import MockWriter


def choose(page, data):
    page.dialog.get_by_label("The transcript").set_input_files({"name": "a.vtt", "mimeType": "", "buffer": data})
    page.press("Attach")


def propose(gm, text):
    """As an assistant does, for the first scene."""
    first = gm.get("wrap-up")["scenes"][0]["scene"]
    answer = gm.request("POST", "drafts", json={"scene": first, "text": text})
    assert answer.status_code == 201, answer.text
    return answer.json()["drafts"][0]


def sentence(page, number):
    return page.top.locator(".claims > li").nth(number - 1)


def wrapping_up(server, visitor, base=None):
    gm, ann, _ = spoken_session(server)
    attach(gm)
    page = visitor(PHONE).sit(link_of(gm, base))
    page.go_to("Story", "Recaps", "Sum up now")
    expect(said(page, "The ferry")).to_contain_text("lantern")
    return gm, ann, page


def test_a_gm_attaches_a_transcript_lines_it_up_and_quotes_it(server, visitor):
    gm, ann, _ = spoken_session(server)
    page = visitor(PHONE).sit(link_of(gm))
    page.go_to("Story", "Recaps", "Wrap up", "Attach a transcript")
    choose(page, b"%PDF-1.7")
    expect(page.top).to_contain_text("That file is a PDF")
    page.expects_errors("400")
    choose(page, vtt(late=900))
    expect(page.top).to_contain_text("Who is speaking?")
    page.top.get_by_label("Alexa").select_option("-")
    page.top.get_by_label("annie_p").select_option(ann.id)
    page.answer("Save")
    expect(page.top).to_contain_text("1 scene has no lines")

    page.press("Read and search")
    page.fill({"Search what was said": "plague"})
    expect(page.top.get_by_role("listitem")).to_have_count(1)
    page.press("Options for this line", "Set the offset from this line")
    page.click(page.top.get_by_role("button", name="The toll house” began here"))
    page.fill({"Search what was said": "parcel"})
    expect(page.top.get_by_role("heading", name="The ferry")).to_be_visible()
    page.press("Options for this line")
    page.click(page.top.get_by_role("button", name="The toll house” began here"))
    expect(page.top.get_by_role("heading", name="The toll house (marked)")).to_be_visible()
    page.press("Options for this line")
    page.press("Take away the mark")
    expect(page.top.get_by_role("heading", name="The ferry")).to_be_visible()
    page.fill({"Search what was said": "sorry"})
    expect(page.top.get_by_role("heading", name="The ferry")).to_be_visible()
    page.press("Options for this line", "Add to the summary")
    assert page.overflowing() == []
    page.press("Close")
    expect(words(page, "The toll house")).to_have_value("")
    expect(words(page, "The ferry")).to_have_value(f"Ann: “{SAID[1][2]}”")
    page.click(said(page, "The toll house").get_by_role("button", name="plague"))
    expect(words(page, "The toll house")).to_have_value(f"GM: {SAID[4][2]}")
    page.press("Save", within=scene(page, "The toll house"))
    expect(page.top).to_contain_text("1 of 2 summed up")
    assert SAID[4][2] in ann.request("GET", "recap").text

    page.press("Adjust", "Remove it")
    page.answer("Remove")
    expect(scene(page, "The toll house")).to_contain_text("withheld")
    expect(page.button("Attach a transcript")).to_be_visible()


def test_a_gm_asks_the_writer_cancels_it_and_accepts_what_it_had_drafted(visitor, tmp_path):
    with MockWriter() as writer, Server(str(tmp_path / "storyfold.db"), **writer.settings) as server:
        gm, ann, _ = spoken_session(server)
        attach(gm)
        page = visitor().sit(link_of(gm))
        writer.says("Hobb drowned, and Gandalf wept [1].", None)
        page.go_to("Story", "Recaps", "Wrap up", "Ask the writer")
        expect(page.top).to_contain_text(f"will go to {writer.origin}")
        page.answer("Send", {"Send the transcript too": True})
        expect(page.page.locator(".progress")).to_contain_text("The writer is reading “The toll house”")
        page.press("Cancel")
        assert writer.hung_up.wait(20)

        ferry = scene(page, "The ferry")
        expect(ferry).to_contain_text("perhaps made up: “Gandalf”")
        page.press("Change", within=ferry)
        page.fill({"Sentence 1": "Hobb drowned."})
        expect(ferry).not_to_contain_text("perhaps made up")
        page.press("Accept", within=ferry)
        expect(ferry).to_contain_text("Drafted by a model")
        assert "drafted by a model" in ann.request("GET", "recap").text

        writer.says((500, b""))
        page.press("Ask the writer")
        page.answer("Send", {"Send the transcript too": True})
        expect(page.top.get_by_role("alert")).to_contain_text("status 500")
        page.page.goto("about:blank")


def test_a_draft_arrives_and_is_checked_sentence_by_sentence_across_a_reload(server, visitor):
    gm, ann, page = wrapping_up(server, visitor)
    draft = propose(gm, "Hobb drowned [1]. Gandalf cut 3 ropes [3]. It rained <b>hard</b>.")
    expect(sentence(page, 2)).to_contain_text("perhaps made up: “Gandalf” and “3”")
    expect(sentence(page, 3)).to_contain_text("It rained <b>hard</b>. It cites no line.")
    expect(sentence(page, 1).locator(".warning")).to_have_count(0)
    sentence(page, 1).locator("summary").press("Enter")
    expect(sentence(page, 1).get_by_text("lantern")).to_be_visible()
    page.press("Show in the transcript")
    expect(page.dialog.locator("[aria-current=true]")).to_contain_text("lantern")
    page.press("Close")

    propose(gm, "Nothing much happened.")
    expect(page.button("By an assistant (2)")).to_have_attribute("aria-pressed", "false")
    page.button("Change", sentence(page, 2)).press("Enter")
    page.page.keyboard.press("Control+A")
    page.page.keyboard.type("Mara made a promise.")
    page.press("Drop", within=sentence(page, 3))
    page.page.reload()
    expect(sentence(page, 2).get_by_role("textbox")).to_have_value("Mara made a promise.")
    assert "Hobb drowned" not in ann.request("GET", "recap").text
    page.press("Accept 2 of 3")
    expect(page.top).to_contain_text("1 of 2 summed up")
    (summary,) = summaries(gm)
    assert summary["text"] == "Hobb drowned. Mara made a promise."
    assert (summary["basis"]["drew_on"], summary["basis"]["model"]) == (draft["basis"]["drew_on"], True)

    propose(gm, "A second try.")
    expect(scene(page, "The ferry")).to_contain_text("to replace the summary")
    page.press("Drop the draft")
    expect(sentence(page, 1)).to_have_count(0)
    assert gm.get("wrap-up")["scenes"][0]["drafts"] == []
    expect(scene(page, "The ferry")).to_contain_text(summary["text"])


def test_a_secret_word_is_published_only_when_the_gm_says_so(server, visitor):
    gm, _, page = wrapping_up(server, visitor)
    gm.do("write_page", title="The truth", secret="Vashti cut the rope.")
    text = "Hobb drowned [1]. Vashti did it [1]."
    propose(gm, text)
    expect(sentence(page, 2)).to_contain_text("Known only from your secrets: “Vashti”")
    page.press("Accept 1 of 2")
    expect(page.top).to_contain_text("1 of 2 summed up")

    propose(gm, text)
    page.press("Change", within=sentence(page, 2))
    page.press("Accept all")
    expect(page.top.get_by_role("alert")).to_contain_text("This would tell the players")
    assert [each["text"] for each in summaries(gm)] == ["Hobb drowned."]
    page.fill({"Let the players read": True})
    page.press("Accept all")
    expect(page.top.locator(".standing")).to_have_text("Hobb drowned. Vashti did it.")


def test_words_typed_into_a_draft_outlast_it(server, visitor):
    gm, _, page = wrapping_up(server, visitor)
    gm.do("write_page", title="The truth", secret="Vashti cut the rope.")
    draft = propose(gm, "Hobb drowned [1]. Vashti laughed.")
    page.press("Change", within=sentence(page, 2))
    page.fill({"Sentence 2": "Vashti wept."})
    gm.do("drop_draft", draft=draft["draft"])
    expect(words(page, "The ferry")).to_have_value("Hobb drowned. Vashti wept.")
    page.press("Save")
    expect(page.top.get_by_role("alert")).to_contain_text("This would tell the players")
    words(page, "The ferry").fill("Hobb drowned. We wept.")
    page.press("Save")
    expect(scene(page, "The ferry")).to_contain_text("Drafted by a model")


def test_the_source_is_copied_over_plain_http_and_the_answer_pasted_back(server, visitor):
    gm, _, page = wrapping_up(server, visitor, f"http://{LAN_NAME}:{server.port}")
    assert page.page.evaluate("navigator.clipboard") is None
    attach(gm, vtt([*SAID, *((700 + at, "Bo", f"We count coin {at}. " + "It is slow. " * 20) for at in range(200))]))
    source, ferry = gm.get("source/chat"), gm.get("wrap-up")["scenes"][0]["scene"]
    page.press("Use a chat window")
    expect(page.dialog).to_contain_text("The transcript is in it")
    answer = page.dialog.get_by_label("The chat’s answer")
    for number, part in enumerate(source["parts"], 1):
        page.press(f"Copy part {number} of 2")
        answer.press("Control+A")
        answer.press("Control+V")
        expect(answer).to_have_value(part)
    answer.fill("I cannot help with that.")
    page.press("Make drafts")
    expect(page.dialog.get_by_role("alert")).to_contain_text("which scene")

    gm.do("chat", text="Later.")
    page.page.reload()
    propose(gm, "An older draft.")
    expect(sentence(page, 1)).to_contain_text("An older draft.")
    page.press("Use a chat window")
    with page.page.expect_request("**/drafts?*") as sent:
        page.answer("Make drafts", {"The chat’s answer": f"Sure!\n\n## Scene {ferry}\nHobb drowned [1]."})
    assert sent.value.post_data_json["seen"] == source["seq"]
    expect(scene(page, "The ferry")).to_contain_text("pasted from a chat")
    page.press("Accept all")
    expect(page.top.locator(".standing")).to_have_text("Hobb drowned.")
    page.expects_errors("status of 4|Cross-Origin-Opener-Policy")


def test_an_assistants_settings_show_the_link_only_when_asked(server, visitor):
    gm, _, page = wrapping_up(server, visitor)
    page.press("Connect an assistant")
    shown = page.dialog.get_by_role("group", name="The settings")
    expect(shown).to_contain_text("YOUR LINK")
    assert gm.key not in page.page.content()
    page.press("Show my link")
    expect(shown).to_contain_text(gm.key)
    settings = json.loads(shown.inner_text())
    assert settings == {"mcpServers": {"storyfold": {"command": "storyfold", "args": ["mcp", link_of(gm)]}}}
    page.press("Hide my link", "Copy with my link")
    assert json.loads(page.pasted()) == settings


def test_one_press_gives_a_new_name_a_hidden_page_that_knows_where_it_was_said(server, visitor):
    gm, ann, page = wrapping_up(server, visitor)
    names = page.top.get_by_role("region", name="New names")
    expect(names).to_contain_text("keep the plague out of Tarn")
    page.press("Make a place Tarn")
    expect(page.button("Make a place Tarn")).to_have_count(0)
    page.click(names.get_by_role("button", name="NPC").filter(has_text="Pell"))
    expect(page.top.get_by_role("button", name="Pell").filter(has_text="NPC")).to_have_count(0)
    made = {each["title"].split()[-1]: each["kind"] for each in gm.get("pages")["pages"]}
    assert (made["Tarn"], made["Pell"]) == ("place", "npc")
    assert "Tarn" not in ann.request("GET", "pages").text
    page.go_to("World", "Tarn")
    page.click(page.top.get_by_role("button", name="plague"))
    expect(page.dialog.locator("[aria-current=true]")).to_contain_text(SAID[4][2])

    player = visitor().sit(link_of(ann))
    player.go_to("Story", "Recaps", "Sum up now")
    expect(words(player, "The ferry")).to_be_visible()
    for private in ("New names", "assistant", "lantern"):
        expect(player.top).not_to_contain_text(private)
