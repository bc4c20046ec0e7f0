"""What is the same in every game: the GM's screen, history, seats and the pause."""

from playwright.sync_api import expect

from tests.browser.parties import TABLE_COMMANDS, TRAITS, at_the_ferry
from tests.browser.visitors import PHONE, link_of

PLAYED_IN_EACH_SESSION = {"create_character", "frame_scene", "end_scene", "end_session", "end_story", "begin_story"}
IN_THE_WRAP_UP = {
    "summarise_scene",
    "add_narration",
    "attach_transcript",
    "match_speakers",
    "set_transcript_offset",
    "mark_scene_start",
    "propose_draft",
    "drop_draft",
}
NEED_A_FILE = {"set_portrait", "begin_import", "import_page", "finish_import", "abandon_import"}
IN_COMING_BACK = {"ask_to_return", "answer_return"}
WITH_DICE = {"throw_dice", "roll_on_table", "start_clock", "tick_clock", "end_clock", "describe_character"}
IN_FILING = {"file_pages"}
IN_MOVING_IN = {"enter_veteran", "set_beginning"}


def test_every_command_of_the_table_can_be_reached(server, visitor):
    socket, _, _ = at_the_ferry(server)
    socket.do("end_session")
    gm = visitor().sit(link_of(socket))
    gm.press("Start session")
    gm.answer("Begin")
    socket.do("frame_scene", title="The toll house")
    for steps in (keep_pages, keep_lists, manage_a_character, mend_history, manage_seats):
        steps(gm)
    elsewhere = PLAYED_IN_EACH_SESSION | IN_THE_WRAP_UP | NEED_A_FILE | IN_COMING_BACK | WITH_DICE | IN_MOVING_IN
    assert TABLE_COMMANDS - gm.commands() == elsewhere | IN_FILING | {"create_campaign"}


def keep_pages(gm):
    gm.press("Pages", "New page")
    gm.answer("Save", {"Title": "Hobb", "Kind": ["NPC"]})
    gm.press("Edit")
    gm.answer("Save", {"Secret": "Cannot swim."})
    gm.press("Options for this page", "Versions", "Version 1", "Bring this back")
    gm.answer("Bring it back")
    gm.press("Show")
    gm.answer("Show it")
    gm.press("Bring on")
    gm.answer("Enter the scene")
    gm.press("Options for this page", "Appearances")
    expect(gm.leaf).to_contain_text("The toll house")
    gm.back_to_the_table()
    gm.on_entry("Session 2 begins", "Add to a page’s mentions")
    gm.answer("Add it", {"The page": ["Hobb"]})
    expect(gm.panel.locator(".mentions").last).to_contain_text("Session 2 begins")
    gm.press("Remove this mention", within=gm.panel.get_by_role("listitem").filter(has_text="Hobb enters").last)
    gm.answer("Remove it")
    expect(gm.panel.locator(".mention")).to_have_count(1)
    expect(gm.panel.locator(".mention")).to_contain_text("Session 2 begins")
    gm.press("Tell a clue")
    gm.answer("Tell it", {"What they learn": "He fears the water."})
    gm.press("Keep at hand", "Close the panel", "Hobb NPC", "Options for this page", "Hide")
    gm.answer("Hide it")
    gm.press("Options for this page", "Discard")
    gm.answer("Discard it")


def keep_lists(gm):
    gm.press("Menu", "Rename the campaign")
    gm.answer("Rename it", {"Campaign name": "The Old Ferry"})
    gm.press("Menu", "Lines and veils")
    gm.fill({"Add to the list": "Spiders"})
    gm.press("Add it", "Remove Spiders")
    gm.answer("Remove it")
    gm.close_dialogs()
    gm.press("Hobb leaves the scene", "Open a thread")
    gm.answer("Open it", {"The question": "Who keeps the toll?", "Keep it secret": True})
    gm.press("Options for Who keeps the toll?", "Reveal")
    gm.answer("Reveal it")
    gm.press("Options for Who keeps the toll?", "It came up")
    gm.answer("Note it")
    gm.press("Options for Who keeps the toll?", "Put to sleep")
    gm.page.get_by_text("1 thread asleep").click()
    gm.press("Options for Who keeps the toll?", "Settle")
    gm.answer("Settle it")


def manage_a_character(gm):
    gm.on_character("Mara", "Rename")
    gm.answer("Rename", {"New name": "Maren"})
    gm.on_character("Maren", "Set aside")
    gm.page.get_by_text("1 character out of play").click()
    gm.on_character("Maren", "Bring back")
    expect(gm.page.get_by_text("out of play")).to_have_count(0)
    gm.on_character("Maren", "Hand over")
    gm.answer("Hand over")
    gm.on_character("Maren", "Correct the sheet")
    gm.press("Ferry pilot", "Correct", within=gm.dialog)
    gm.answer("Correct it", {"Trait 1": "River pilot"})
    expect(gm.card("Maren")).to_contain_text("River pilot")
    gm.on_character("Maren", "Retire")
    gm.answer("Retire")


def mend_history(gm):
    gm.say("Rain falls.")
    gm.say("My address is 4 Mill Lane.", "Chat")
    gm.on_entry("Mill Lane", "Correct or retract")
    gm.press("Retract")
    gm.answer("Retract for good")
    expect(gm.page.locator("body")).not_to_contain_text("Mill Lane")
    gm.on_entry("Rain falls.", "Pin to the recap")
    expect(gm.entry("Rain falls.")).to_contain_text("Pinned")
    gm.press("Undo the latest")
    gm.answer("Undo 1 action")
    gm.press("Redo")
    gm.answer("Redo 1 action")
    gm.on_entry("Maren retires", "Rewind to here")
    gm.answer("Rewind 1 action")
    gm.go_to("Story", "Recaps", "Edit")
    gm.answer("Save", {"Foreword": "A wet evening."})
    expect(gm.leaf).to_contain_text("A wet evening.")
    gm.press("Edit")
    gm.answer("Save", {"Foreword": ""})
    expect(gm.leaf).not_to_contain_text("A wet evening.")
    gm.back_to_the_table()


def manage_seats(gm):
    gm.say("Psst.", voice="Whisper")
    gm.press("Pass the turn")
    gm.answer("Pass")
    gm.press("Invite", "Make a group link")
    expect(gm.dialog).to_contain_text("A link for the whole group")
    gm.press("Close", "Stop the group link")
    gm.fill({"Name": "Cy"})
    gm.press("Make their link")
    expect(gm.dialog).to_contain_text("A link for Cy")
    gm.close_dialogs()
    gm.press("Options for Cy’s seat", "Make a new link")
    gm.answer("Make a new link")
    gm.close_dialogs()
    gm.press("Options for Cy’s seat", "Change the role")
    gm.answer("Change it", {"Spectator": True})
    gm.press("Options for Cy’s seat", "Remove from the table")
    gm.answer("Remove")
    gm.press("Options Real dice")
    gm.answer("Save", {"Most helpers": 1})
    gm.press("Pause")
    gm.answer("Pause")
    gm.press("Resume")
    gm.page.reload()
    gm.reads("GM resumes play.")


def test_a_blank_table_offers_only_what_is_needed_to_begin(server, visitor):
    gm = visitor().sit(link_of(server.campaign()))
    offered = gm.page.locator(".story, .desk").get_by_role("button")
    names = offered.evaluate_all("(all) => all.map((it) => it.ariaLabel ?? it.innerText.split('\\n')[0])")
    assert {name for name in names if not name.startswith("Options for")} == {
        *("Invite players", "How to play", "Move a campaign in", "Frame a scene", "Send"),
        *("End scene", "What is not possible now, and why", "Start a clock"),
        *("Start session", "End story", "Undo the latest", "Redo", "Pages", "Options", "Open a thread", "Invite"),
    }


def test_three_undone_actions_fold_into_one_marker_and_stay_in_the_audit(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    bo = gm.invite("Bo")
    page = visitor().sit(link_of(ann))
    actions = [seat.do("narrate", text=text)["action"] for seat, text in ((ann, "One."), (bo, "Two."), (ann, "Three."))]
    for action in actions:
        gm.do("undo", action=action, reason="too soon")
    expect(page.timeline.locator(".undone summary")).to_have_text(["3 actions undone"])
    expect(page.timeline.get_by_text("Two.")).to_be_hidden()
    page.go_to("Story", "Audit")
    page.fill({"Seat": ["Bo"], "Event": ["Narrated"]})
    expect(page.top.get_by_role("listitem")).to_contain_text(["Two. Undone"])


def test_an_undo_is_shown_again_if_the_story_moves_while_it_is_being_read(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    ann.do("narrate", text="First.")
    page = visitor().sit(link_of(gm))
    page.press("Undo the latest")
    expect(page.dialog).to_contain_text("First.")
    ann.do("narrate", text="Second.")
    page.press("Undo 1 action")
    expect(page.dialog).to_contain_text("The story has moved")
    expect(page.dialog).to_contain_text("Second.")
    assert not any(event["undone"] for event in gm.audit())


def test_a_gm_who_sees_the_table_as_a_player_sees_no_secrets(server, visitor):
    gm, _, _ = at_the_ferry(server)
    gm.do("write_page", title="Marzipan, early")
    page = visitor().sit(link_of(gm))
    page.reads("Marzipan")
    page.press("Options for Ann’s seat", "See the table as Ann")
    expect(page.notices).to_contain_text("the table as Ann does")
    gm.npc("Hobb", secret="Marzipan, late.")
    page.reads("Hobb")
    page.press("Pages", "Hobb NPC")
    expect(page.panel.get_by_role("heading", name="Hobb")).to_be_visible()
    assert "Marzipan" not in page.page.locator("body").text_content()


def test_a_spectator_can_pause_and_nobody_learns_who(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    watcher, player = visitor(PHONE).sit(link_of(gm.invite("Dev", "spectator"))), visitor().sit(link_of(ann))
    watcher.press("Pause")
    watcher.answer("Pause")
    expect(player.notices).to_contain_text("Someone has paused the table.")
    expect(player.entry("paused")).not_to_contain_text("Dev")
    expect(player.page.get_by_role("button", name="Call a roll")).to_have_count(0)
    player.say("Take your time.", "Chat")


def test_a_removed_player_is_told_and_the_key_is_forgotten(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    page = visitor().sit(link_of(ann))
    assert ann.key not in page.page.url
    gm.do("revoke_seat", seat=ann.id)
    expect(page.front).to_contain_text("This link does not open a table.")
    assert ann.key not in page.page.evaluate("JSON.stringify(localStorage)")


def test_a_shared_computer_forgets_keys_and_drafts_when_asked(server, visitor):
    page = visitor().sit(link_of(server.campaign()))
    page.box.fill("An unsent thought")
    page.press("Menu", "Your other tables", "Forget me")
    page.answer("Forget")
    assert page.page.evaluate("localStorage.length") == 0


def test_peoples_words_stay_text_and_never_widen_the_page(server, visitor):
    gm, _, _ = at_the_ferry(server)
    markup = "<img src=x onerror=alert(1)><b>" + "W" * 150
    gm.do("create_character", name=markup, generator=markup, traits=TRAITS)
    gm.do("frame_scene", title=markup, situation=markup)
    page = visitor(PHONE).sit(link_of(gm.invite(markup, "gm")))
    expect(page.timeline.get_by_role("heading", name=markup)).to_have_count(1)
    for tab in ("story", "sheets", "desk"):
        page.turn_to(tab)
        assert page.overflowing() == []


def test_a_long_ledger_shows_its_latest_changes_and_more_on_request(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    for _ in range(59):
        gm.do("activate_generator", character=mara)
    page = visitor().sit(link_of(ann))
    page.press("60 dice")
    expect(page.dialog.get_by_role("listitem")).to_have_count(50)
    expect(page.dialog.get_by_role("listitem").first).to_contain_text("Supply: 59 → 60")
    page.press("Show more")
    expect(page.dialog.get_by_role("listitem")).to_have_count(60)
    expect(page.dialog.get_by_role("listitem").last).to_contain_text("Supply: 1 added")
