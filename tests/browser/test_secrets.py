"""What the obvious button does is safe."""

from playwright.sync_api import expect

from tests.browser.parties import at_the_ferry
from tests.browser.visitors import PHONE, host_link, link_of
from tests.server.files.pictures import upload


def test_a_page_is_previewed_as_the_players_will_get_it(server, visitor):
    host, seat, _ = at_the_ferry(server)
    host.do("write_page", title="The Traitor")
    text = "Ask [[The Traitor|a friend]].\n\n> [!note]- Tolls\n> A penny.\n\n> [!secret]- GM only\n> He lies."
    text += "\n\n%%He lies often.%% <!-- He lies well. -->\n\n> [!spoiler]\n> He lies low."
    host.do("write_page", title="Notice", text=text)
    gm, ann = visitor().sit(link_of(host)), visitor(PHONE).sit(link_of(seat)).look_round()
    gm.press("Pages", "Notice")
    for words in ("He lies.", "He lies often.", "He lies well.", "He lies low."):
        expect(gm.panel).to_contain_text(words)

    gm.press("Show")
    expect(gm.dialog.get_by_text("A penny.")).to_be_visible()
    expect(gm.dialog).not_to_contain_text("He lies")
    gm.answer("Show")

    ann.reads("Ask a friend.")
    assert "Traitor" not in ann.page.content()
    assert "He lies" not in ann.page.content()


def test_a_roll_on_a_hidden_table_is_told_only_as_far_as_the_gm_chooses(server, visitor):
    host, seat, _ = at_the_ferry(server)
    host.do("write_page", title="Rumours", text="| d2 | Rumour | Truth |\n|-|-|-|\n| 1-2 | The well is dry | A lie |")
    gm, ann = visitor().sit(link_of(host)), visitor(PHONE).sit(link_of(seat))
    gm.press("Pages", "Rumours", "Roll")
    gm.reads("A lie")

    gm.press("Tell the table", within=gm.entry("A lie"))
    gm.answer("Narrate it", {"What the table is told": "The well is dry"})

    ann.reads("The well is dry")
    expect(ann.timeline).not_to_contain_text("A lie")


def test_dice_that_are_typed_in_a_whisper_are_whispered(server, visitor):
    host, seat, _ = at_the_ferry(server)
    ann, bo = visitor(PHONE).sit(link_of(seat)), visitor().sit(link_of(host.invite("Bo")))

    ann.say("/r 1d20 to pick his pocket", "Whisper")
    ann.reads("pick his pocket")
    ann.say("Nothing to see.")

    bo.reads("Nothing to see.")
    expect(bo.timeline).not_to_contain_text("pocket")
    assert "pocket" in str(host.get("timeline"))


def test_a_host_who_plays_gets_a_link_to_send_and_no_way_into_a_forks_secrets(server, visitor):
    host, seat, _ = at_the_ferry(server)
    host.do("write_page", title="The mayor did it")
    ann = visitor().visit(host_link(server))
    expect(ann.front).to_contain_text("New campaign")
    ann.sit(link_of(seat))

    ann.go_to("Story", "Time travel", "Fork from here")
    ann.answer("Fork")
    expect(ann.dialog).to_contain_text("Send the GM’s link to the GM")
    (link,) = ann.dialog.get_by_role("link", name="Open").all()
    ann.sit(f"{server.url}/{link.get_attribute('href')}")

    expect(ann.page.get_by_role("banner")).to_contain_text("(fork)")
    expect(ann.look_round().card("Mara")).to_contain_text("Yours")
    expect(ann.timeline).not_to_contain_text("mayor")


def test_retracting_a_version_lists_the_others_that_would_go(server, visitor):
    host, _, _ = at_the_ferry(server)
    page = host.make("write_page", title="Contacts", text="Ring Dave on 555-0199")
    for version, text in enumerate(("Ring Dave on 555-0199.", "Ring Dave."), 1):
        host.do("edit_page", page=page, version=version, text=text)
    gm = visitor().sit(link_of(host))
    gm.press("Pages", "Contacts", "Options for this page", "Versions", "Version 2", "Correct or retract")
    gm.press("Retract", within=gm.dialog.get_by_role("listitem").filter(has_text="555"))

    expect(gm.dialog.get_by_label("Version 1")).to_be_checked()
    gm.answer("Retract for good")

    assert "555" not in str([event["data"] for event in host.audit()])
    assert host.get(f"pages/{page}")["text"] == "Ring Dave."


def test_a_throws_menu_has_its_own_words_and_a_retracted_line_can_be_written_anew(server, visitor):
    host, seat, mara = at_the_ferry(server)
    seat.do("throw_dice", formula="d6", reason="for luck", character=mara)
    ann = visitor(PHONE).sit(link_of(seat))
    ann.on_entry("for luck", "Correct or retract")
    expect(ann.dialog.get_by_role("listitem")).to_have_count(1)
    ann.close_dialogs()

    ann.on_entry("Nobody drowns", "Correct or retract")
    ann.press("Retract", within=ann.dialog.get_by_role("listitem").filter(has_text="Nobody drowns"))
    ann.answer("Retract for good")
    ann.on_entry("[retracted]", "Correct or retract")
    ann.press("Write anew")
    ann.answer("Write it", {"Generator": "I pay my debts"})

    ann.turn_to("sheets")
    expect(ann.card("Mara")).to_contain_text("I pay my debts")
    assert "drowns" not in str(host.sync().view)


def test_a_recap_on_the_screen_draws_markdown_and_pictures(server, visitor):
    host, seat, _ = at_the_ferry(server)
    host.do("narrate", text=f"The rope *snaps*.\n\n![The far bank](image:{upload(host, 'bank')})", format="markdown")
    ann = visitor().sit(link_of(seat))

    ann.go_to("Story", "Recaps", "Full")

    expect(ann.top.locator("em", has_text="snaps")).to_be_visible()
    expect(ann.top.get_by_role("img", name="The far bank")).to_be_visible()
