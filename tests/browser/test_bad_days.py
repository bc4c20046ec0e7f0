"""Bad lines, closed browsers, wrong clocks, and typing while the table moves."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from domain.callers import HOST
from domain.table.commands import CreateCampaign, FrameScene, Narrate
from server.campaigns.founding import founding
from server.store.store import Store
from tests.browser.parties import at_the_ferry
from tests.browser.visitors import PHONE, link_of
from tests.support.proxy import Proxy
from tests.support.servers import Server, eventually


def count(seat, type):
    return len(seat.audit(type=type))


def test_a_line_that_goes_silent_is_noticed_and_mended_with_nothing_lost_or_doubled(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    ann.do("call_roll", character=mara, goal="cross", spend=True)
    with Proxy(server.port) as proxy:
        page = visitor(PHONE).sit(link_of(ann, proxy.url))
        page.box.fill("Half a thought")
        page.page.evaluate("""() => new MutationObserver(() => {
            window.warned ||= document.querySelector("[role=status]").textContent
                .match(/connection is lost.*/)?.[0];
        }).observe(document.querySelector("[role=status]"), {childList: true, subtree: true})""")
        proxy.swallow(requests=False)
        page.card("Mara’s roll").get_by_role("button", name="Roll the dice").dblclick()
        eventually(lambda: count(gm, "roll_resolved"))
        gm.do("chat", text="Are you still there?")
        page.reads("Are you still there?")
        assert "1 move will be sent" in page.page.evaluate("window.warned")
        page.reads("While you were away")
        expect(page.box).to_have_value("Half a thought")
        rolls = [message["id"] for message in page.sent if message["type"] == "do"]
        assert rolls == [rolls[0]] * 2
        assert count(gm, "roll_resolved") == count(gm, "die_spent") == 1
        page.visit("about:blank")


def test_a_phone_that_wakes_catches_up_with_an_undo_that_it_missed(server, line):
    gm, ann, _ = at_the_ferry(server)
    gm.do("narrate", text="A mistake.")
    page = line.sit(ann, PHONE)
    with line.tunnel(page):
        page.fill({"Your words": "Written in a tunnel."})
        page.press("Send")
        gm.do("undo")
    page.reads("Written in a tunnel.")
    expect(page.timeline.get_by_text("A mistake.")).to_be_hidden()


def test_a_choice_left_on_one_device_is_waiting_on_another(server, visitor):
    gm = server.campaign("drives", typed_dice=True)
    ann = gm.invite("Ann")
    gm.do("frame_scene", title="The tram")
    ida = ann.make("create_character", name="Ida", drives=["Get home"], abilities=["Fast"])
    abilities = list(ann.view["characters"][ida]["abilities"])
    conflict = ann.make("open_conflict", character=ida, goal="board", abilities=abilities, drives=[])
    gm.do("oppose", conflict=conflict, goal="leave", dice=1, target=4)
    ann.do("roll_conflict", conflict=conflict, faces=[6], opposing_faces=[5])
    laptop = visitor().sit(link_of(ann))
    laptop.press("Menu", "Use another device")
    link = laptop.dialog.get_by_label("Link", exact=True).input_value()
    laptop.context.close()

    phone = visitor(PHONE).sit(link)
    expect(phone.notices).to_contain_text("Choose how many successes to cancel")
    phone.press("Cancel none")
    eventually(lambda: gm.sync().view["conflicts"][conflict].get("outcome") == "both")
    assert gm.audit()[-1]["by"] == "Ann"


def test_text_caret_and_focus_survive_play_and_the_draft_survives_a_reload(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    page = visitor().sit(link_of(ann))
    keyboard = page.page.keyboard
    page.box.fill("The river rises. " * 60 + "End")
    for _ in "End":
        keyboard.press("ArrowLeft")
    gm.do("roll_dice", roll=gm.make("call_roll", character=mara, goal="cross"))
    page.reads("Mara tries to cross")
    keyboard.type("The ")
    gm.do("undo")
    page.reads("1 action undone")
    keyboard.type("Very ")
    draft = "The river rises. " * 60 + "The Very End"
    expect(page.box).to_have_value(draft)
    page.page.reload()
    expect(page.box).to_have_value(draft)
    assert page.commands() == set()


def test_enter_confirms_japanese_input_without_sending_it(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    page = visitor().sit(link_of(ann))
    page.box.focus()
    devtools = page.context.new_cdp_session(page.page)
    devtools.send("Input.imeSetComposition", {"text": "かわ", "selectionStart": 2, "selectionEnd": 2})
    gm.do("chat", text="Meanwhile.")
    page.reads("Meanwhile.")
    devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    devtools.send("Input.insertText", {"text": "川"})
    expect(page.box).to_have_value("川")
    page.page.keyboard.press("Enter")
    expect(page.box).to_have_value("")
    assert [event["data"]["text"] for event in gm.audit(type="narrated")] == ["川"]


def test_a_paste_too_big_for_the_socket_is_refused_and_play_goes_on(server, visitor):
    page = visitor().sit(link_of(server.campaign()))
    # The box is hidden meanwhile, since Chromium takes long to lay so much out.
    page.box.evaluate("""(box) => {
        box.style.display = "none";
        Object.assign(box, {value: "word ".repeat(250_000)}).form.requestSubmit();
    }""")
    expect(page.page.locator(".problem")).to_contain_text("far too long")
    page.box.evaluate("""(box) => {
        Object.assign(box, {value: ""}).dispatchEvent(new Event("input", {bubbles: true}));
        box.style.display = "";
    }""")
    page.say("Shorter.")


def played_at(server, *times):
    """The GM's link to a campaign with an open session, and a line of narration at each of these times."""
    with Store(server.db) as store, founding(store, CreateCampaign(name="Late", game="generators")) as writer:
        for number, time in enumerate(times):
            writer.clock = lambda time=time: time
            if not number:
                writer.do(HOST, FrameScene(title="The night crossing"))
            writer.do(HOST, Narrate(text=f"Line {number}."))
    return writer.links(server.url)[0]["link"]


def test_wrong_clocks_in_three_zones_see_one_order_one_session_and_their_own_local_time(server, visitor):
    midnight = datetime(2024, 1, 10, tzinfo=UTC)
    link = played_at(server, midnight - timedelta(minutes=2), midnight + timedelta(minutes=3), midnight)
    zones = {
        "Europe/London": (1999, ["23:58", "00:03", "00:00"], [9, 10]),
        "Asia/Kolkata": (2050, ["05:28", "05:33", "05:30"], [10]),
        "America/Denver": (2024, ["16:58", "17:03", "17:00"], [9]),
    }
    for zone, (year, times, days) in zones.items():
        page = visitor(timezone_id=zone)
        page.page.clock.set_system_time(midnight.replace(year=year))
        lines = page.sit(link).timeline.locator(".narrate")
        expect(lines).to_contain_text(["Line 0.", "Line 1.", "Line 2."])
        expect(lines.locator("time")).to_have_text(times)
        marked = page.timeline.locator(".day").filter(has_text="2024")
        expect(marked).to_contain_text([f" {day} January" for day in days])
        expect(marked).to_have_count(len(days))
        expect(page.front).to_contain_text("Session 1 is still open")


def test_only_the_servers_clock_says_when_a_session_has_been_idle_for_six_hours(server, visitor):
    now = datetime.now(UTC)
    page = visitor()
    page.page.clock.set_system_time(now + timedelta(days=2))
    page.sit(played_at(server, now - timedelta(hours=5, minutes=50)))
    expect(page.front).not_to_contain_text("is still open")
    page.visit("about:blank").sit(played_at(server, now - timedelta(hours=6, minutes=10)))
    page.press("End that session")
    page.answer("End the session")
    page.back_to_the_table()
    page.reads("Session 1 ends.")


def test_a_seat_outlasts_a_spell_in_which_another_store_is_served_at_its_address(tmp_path, visitor):
    with Server(str(tmp_path / "ours.db")) as server:
        page = visitor().sit(link_of(server.campaign()))

        def restart_with(name):
            server.stop()
            server.settings["db"] = str(tmp_path / name)
            server.start()

        restart_with("another.db")
        expect(page.front).to_contain_text("It did not open last time.")
        restart_with("ours.db")
        page.front.get_by_role("link", name="The Ferry").click()

        expect(page.timeline).to_be_visible()
        page.expects_errors("WebSocket|ERR_CONNECTION")
