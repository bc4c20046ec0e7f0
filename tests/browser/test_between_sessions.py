"""Whispers, turns, what is new, and playing by post."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.test_bad_days import played_at
from tests.browser.visitors import PHONE, link_of
from tests.support.scenes import seated_table

WAITING = re.compile("^● Waiting on you")
PARAGRAPHS = "\n\n".join(["The river rose all night, and nobody on the bank slept much."] * 3)


def whispers(seat):
    return [entry["text"] for entry in seat.sync().entries.values() if entry["kind"] == "whisper"]


def test_a_whisper_is_typed_or_chosen_and_then_answered_and_corrected(server, visitor, axe):
    t = seated_table(server)
    ann, bo = visitor().sit(link_of(t.ann)), visitor(PHONE).sit(link_of(t.bo))

    ann.type("/w gm I take the key")
    expect(ann.page.locator(".box.whispering")).to_contain_text("A whisper to the GM. GMs can read every whisper.")
    ann.type("\n/w Teo, trust me\n")
    expect(bo.entry("Ann whispers to Bo: trust me")).to_contain_text("GMs can read it")
    expect(bo.page).to_have_title(WAITING)
    bo.press("Reply")
    expect(bo.front.get_by_role("checkbox", name="Ann")).to_be_checked()
    assert axe.every_fault(bo) == []
    bo.fill({"Your words": "Nevr."})
    bo.reload()
    bo.press("Send")
    expect(bo.page).not_to_have_title(WAITING)
    bo.on_entry("Nevr.", "Correct or retract words")
    bo.press("Correct")
    bo.answer("Correct it", {"Text": "Never."})
    ann.reads("Bo whispers to Ann: Never.")

    assert whispers(t.bo) == ["Ann whispers to Bo: trust me", "Bo whispers to Ann: Never."]
    assert whispers(t.gm) == ["Ann whispers to the GM: I take the key", *whispers(t.bo)]
    expect(bo.voice).to_have_value("whisper")
    expect(ann.voice).to_have_value("narrator")

    gm = visitor().sit(link_of(t.gm))
    gm.press("Options for Bo’s seat", "See")
    expect(gm.timeline).not_to_contain_text("I take the key")
    gm.reads("trust me")
    assert axe.every_fault(gm) == []


def test_a_slash_command_goes_to_whom_it_names_or_is_not_sent(server, visitor):
    t = seated_table(server)
    lee, zoe, _ = (t.gm.invite(name).id for name in ("Bo Lee", "Zoë Park", "GM"))
    ann = visitor().sit(link_of(t.ann))
    unsent = {
        "/dance wildly": "“/dance” is not a command",
        "/w Nobody hello": "Nobody here has that name",
        "/w Bo+Nobody hello": "the name after the +",
        "/w Bo Lee is lying": "could be Bo or Bo Lee",
        "I nod.\n/w GM I take the key": "only at the very start",
    }
    for text, reason in unsent.items():
        ann.box.fill(text)
        ann.box.press("Enter")
        expect(ann.front.get_by_role("alert")).to_contain_text(reason)
        expect(ann.box).to_have_value(text)
    assert ann.commands() == set()

    sent = {
        '/w "Bo Lee" hi': ([lee], "hi"),
        "/W @zoe + Teo: hi": ([zoe, t.bo.id], "hi"),
        "/whisper Zoë, Bo is lying": ([zoe], "Bo is lying"),
        "/w GM +2 to hit": ([], "+2 to hit"),
    }
    for text in (*sent, "\\/dance"):
        ann.box.fill(text)
        ann.box.press("Enter")
    expect(ann.entry("/dance")).not_to_contain_text("\\")
    commands = [message["command"] for message in ann.sent if message["type"] == "do"]
    assert [(each["to"], each["text"]) for each in commands[:-1]] == list(sent.values())


def test_an_at_sign_offers_names_and_a_whole_name_is_sent_as_typed(server, visitor):
    t = seated_table(server)
    t.gm.invite("Zoë Park")
    ann = visitor().sit(link_of(t.ann))
    offers = ann.page.get_by_role("listbox").get_by_role("option")
    ann.type("Ask @")
    expect(offers).to_have_text(["GM", "Bo", "Zoë Park", "Teo played by Bo"])
    ann.type("zo\nor @Teo\n")
    expect(ann.entry("Ask @Zoë Park or @Teo")).to_contain_text("Calls on Zoë Park and Bo")
    ann.type("ann@t\n")
    ann.reads("ann@t")


def test_three_people_who_never_meet_each_land_where_they_left_off(server, visitor):
    t = seated_table(server)
    laptop = visitor().sit(link_of(t.ann))
    while not t.ann.until("marked")["read"]:
        pass
    laptop.visit(f"{server.url}/")
    expect(laptop.front).to_contain_text("Nothing new")

    for number in range(1, 41):
        t.gm.do("narrate", text=f"Post {number}. {PARAGRAPHS}", format="markdown")
    gm = visitor().sit(link_of(t.gm))
    gm.press("Options", within=gm.page.locator(".desk"))
    gm.answer("Save", {"We play by post": True, "Hours before a reminder": 48})
    gm.type("The rope parts.\n\n@Teo sees it first.")
    gm.press("Preview")
    expect(gm.front.get_by_role("group", name="Preview").locator("p")).to_have_count(2)
    gm.box.press("Control+Enter")
    expect(gm.entry("The rope parts.")).to_contain_text("Calls on Bo")
    gm.press("Pass the turn")
    gm.answer("Pass", {"Ann": True})
    expect(gm.page.locator(".composer")).to_contain_text("Waiting on Ann")
    assert t.gm.sync().view["options"]["remind_after_hours"] == 48

    laptop.page.reload()
    expect(laptop.page).to_have_title(WAITING)
    expect(laptop.front.get_by_role("listitem")).to_contain_text(re.compile(r"44 new.*It is your turn", re.DOTALL))
    phone = visitor(PHONE).sit(link_of(t.ann))
    expect(phone.timeline.get_by_text("While you were away")).to_be_in_viewport()
    expect(phone.entry("Post 1.")).to_be_in_viewport()
    phone.entry("Post 20.").evaluate("(entry) => entry.scrollIntoView({block: 'end'})")
    twentieth = next(action for action, entry in t.gm.entries.items() if entry["text"].startswith("Post 20."))
    while t.ann.until("marked")["read"] != twentieth:
        pass

    laptop.click(laptop.front.get_by_role("link", name="The Ferry"))
    expect(laptop.timeline.locator("li:has(.away)")).to_contain_text("Post 21.")
    expect(laptop.entry("Post 21.")).to_be_in_viewport()
    laptop.press("It is your turn.")
    expect(laptop.box).to_be_focused()
    laptop.say("I dive for it.")
    expect(laptop.page).to_have_title(re.compile(r"^[^●(]+ · Storyfold$"))

    bo = visitor(PHONE).sit(link_of(t.bo))
    bo.press(f"{t.gm.view['seats'][t.gm.id]['name']} called on you.")
    expect(bo.timeline.locator("[aria-current=true]")).to_contain_text("Calls on you")
    expect(bo.page).not_to_have_title(WAITING)


def test_a_table_that_plays_by_post_is_not_asked_to_end_a_quiet_session(server, visitor):
    gm = visitor().sit(played_at(server, datetime.now(UTC) - timedelta(days=2)))
    expect(gm.front).to_contain_text("is still open")

    gm.press("Options Real dice")
    gm.answer("Save", {"We play by post": True})

    expect(gm.front).not_to_contain_text("is still open")


def test_a_slow_phone_that_was_in_a_tunnel_goes_back_to_the_first_post_that_it_missed(server, line):
    t = seated_table(server)
    phone = line.sit(t.ann, PHONE)
    while not t.ann.until("marked")["read"]:
        pass

    with line.tunnel(phone):
        phone.type("/w GM back soon")
        phone.press("Send")
        for number in range(1, 9):
            t.gm.do("narrate", text=f"Post {number}. {PARAGRAPHS}")

    expect(phone.timeline.locator("li:has(.away)")).to_contain_text("Post 1.")
    expect(phone.entry("Post 1.")).to_be_in_viewport()
    expect(phone.page).to_have_title(re.compile(r"^\([4-7]\) "))
    phone.reads("Ann whispers to the GM: back soon")
