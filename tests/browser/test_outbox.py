"""Moves that wait, are taken back, or come back."""

from playwright.sync_api import expect

from tests.browser.parties import TRAITS, at_the_ferry, done_since
from tests.browser.visitors import PHONE
from tests.support.servers import eventually


def test_what_has_not_left_can_be_withdrawn_and_what_built_on_a_refused_choice_asks_first(server, line):
    gm, ann, mara = at_the_ferry(server)
    teo = gm.make("create_character", name="Teo", generator="I owe nobody", traits=TRAITS)
    gm.do("call_roll", character=teo, goal="bail")
    trait = next(iter(gm.view["characters"][mara]["traits"]))
    roll = ann.make("call_roll", character=mara, goal="cross")
    line.delay = 0
    page = line.sit(ann)
    with line.tunnel(page):
        page.press("Help with a die", "Offer a die", "Cancel")
        page.press("Ferry pilot", "Roll the dice", within=page.card("Mara’s roll"))
        expect(page.pending).to_have_count(2)
        gm.do("change_roll", roll=roll, trait=trait)
        start = gm.do("refuse_trait", roll=roll)["seq"]
    expect(page.unsent).to_contain_text("The GM has refused that trait")
    expect(page.notices).to_contain_text("Still send “Roll dice”?")
    assert done_since(gm, start) == []
    page.press("Send it")
    expect(page.pending).to_have_count(0)
    assert [kind for kind, _ in done_since(gm, start)] == ["roll_dice"]


def test_a_move_that_the_story_has_overtaken_asks_first_unless_it_had_arrived(server, line):
    gm, ann, _ = at_the_ferry(server)
    line.delay = 0
    page = line.sit(ann)
    line.go_silent()
    page.type("I row.\nI land.\n")
    eventually(lambda: gm.audit(type="narrated"))
    gm.do("frame_scene", title="The inn")
    line.reload(page)
    expect(page.notices).to_contain_text("The story has moved on since you made it. I land.")
    page.press("Take it back")
    expect(page.box).to_have_value("I land.")
    assert [event["data"]["text"] for event in gm.audit(type="narrated")] == ["I row."]


def test_two_tabs_share_one_outbox_and_a_pause_skips_it(server, line):
    gm, ann, _ = at_the_ferry(server)
    line.delay = 0
    page = line.sit(ann, PHONE)
    start = gm.sync().seq
    with line.tunnel(page):
        page.fill({"Speak as": ["Chat"]})
        for words in ("One.", "Two."):
            page.type(words)
            page.press("Send")
        page.press("Pause")
        page.answer("Pause")
        expect(page.notices).to_contain_text("Pausing the table")
        assert '"type":"pause"' not in page.page.evaluate("Object.values(localStorage).join()")
    expect(page.pending).to_have_count(0)

    line.go_silent(requests=True)
    page.type("Three.")
    page.press("Send")
    other = page.context.new_page()
    other.goto(page.page.url)
    expect(other.locator(".passages")).to_contain_text("Three.")
    expect(page.pending).to_have_count(0)
    other.close()
    assert [data.get("text", kind) for kind, data in done_since(gm, start)] == ["pause", "One.", "Two.", "Three."]


def test_a_tap_acts_on_what_was_aimed_at_when_someone_else_moves_the_page(server, line):
    gm, _, mara = at_the_ferry(server)
    teo = gm.make("create_character", name="Teo", generator="I owe nobody", traits=TRAITS)
    gm.do("claim_generator", character=mara)
    line.delay = 0
    page = line.sit(gm)
    page.button("Decline").hover()
    page.page.mouse.down()
    page.button("Grant").hover()  # A press that is dragged off its button does nothing.
    page.page.mouse.up()
    # The page's clock stands still, so the press comes just after the change however slow this machine is.
    page.page.evaluate("""() => {
        const now = performance.now() + 1;
        performance.now = () => now;
        Object.defineProperty(Event.prototype, "timeStamp", {value: now - 1});
    }""")
    later = gm.make("claim_generator", character=teo)
    expect(page.page.get_by_role("button", name="Grant")).to_have_count(2)
    page.page.mouse.down()
    page.page.mouse.up()
    expect(page.page.get_by_role("button", name="Grant")).to_have_count(1)
    assert list(gm.sync().view["claims"]) == [later]
    assert [message["command"]["grant"] for message in page.sent if message["type"] == "do"] == [True]
