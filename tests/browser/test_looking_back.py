"""The timeline's past: getting there, reading on, and mending it."""

from playwright.sync_api import expect

from server.campaigns.recent import RECENT
from tests.browser.parties import TRAITS, at_the_ferry
from tests.browser.visitors import PHONE, link_of


def test_a_search_hit_and_a_recaps_link_open_in_the_timeline_which_reads_on_both_ways(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    for number in range(130):
        gm.do("chat", text=f"Filler {number}")
        if number == 40:
            action = gm.do("narrate", text="Zoë waves from the bank.")["action"]
    page = visitor(PHONE).sit(link_of(ann))
    page.search("zoe")
    page.press("Zoë waves from the bank. Session 1 · The ferry")
    found = page.timeline.locator("[aria-current=true]").filter(has_text="Zoë waves")
    expect(found).to_be_in_viewport()
    gm.do("chat", text="Meanwhile.")
    for end, words in ((0, "begins"), (10**6, "Filler 100"), (10**6, "Meanwhile.")):
        page.timeline.evaluate("(list, top) => list.scrollTo({top})", end)
        page.reads(words)
    actions = page.timeline.locator("[data-action]").evaluate_all("(all) => all.map((li) => +li.dataset.action)")
    assert actions == sorted({event["action"] for event in ann.audit()} - {2})  # The first two seats fold together.
    page.press("Back to Search")
    expect(page.panel).to_contain_text("Zoë waves")

    gm.do("undo", action=action)
    page.visit("about:blank").visit(f"{server.url}/#campaign={gm.campaign}&action={action}")
    struck = page.timeline.locator("del").filter(has_text="Zoë waves")
    expect(struck).to_be_in_viewport()
    page.press("Latest")
    page.go_to("Story", "Audit")
    page.fill({"Event": ["Narrated"]})
    page.press("Show in the timeline", within=page.top.get_by_role("listitem").filter(has_text="Zoë waves"))
    expect(struck).to_be_in_viewport()


def test_the_audit_opens_on_the_latest_action_and_reads_back_to_the_first(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    ann.do("chat", text="Back soon.")
    for number in range(120):
        gm.do("narrate", text=f"Wave {number}.")
    page = visitor().sit(link_of(gm))
    page.go_to("Story", "Audit")
    listed = page.leaf.get_by_role("listitem")
    for count in (50, 100):
        expect(listed).to_have_count(count)
        page.press("Show more")
    expect(listed).to_have_count(len({event["action"] for event in gm.audit()}))
    expect(listed).to_contain_text([*(f"Wave {number}." for number in reversed(range(120))), "Back soon.", "begins"])
    page.fill({"Event": ["Chatted"]})
    expect(listed).to_contain_text(["Back soon."])
    expect(listed).to_have_count(1)


def test_time_travel_shows_one_moment_everywhere_and_back_leaves_it(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    then = gm.do("activate_generator", character=mara, deed="dives in")
    gm.do("activate_generator", character=mara, deed="dives again")
    page = visitor().sit(link_of(ann))
    page.go_to("Story", "Time travel", "Step back")
    gm.do("undo", action=then["action"], dependents=[])
    expect(page.box).to_have_count(0)
    page.press("2 dice")
    expect(page.dialog.get_by_role("listitem").first).to_contain_text("dives in")
    page.close_dialogs()
    page.on_character("Mara", "Printable sheet")
    expect(page.leaf).to_contain_text("Nobody drowns")
    page.press("Back", within=page.leaf)
    page.press("Step on")
    expect(page.card("Mara")).to_contain_text("3 dice")
    expect(page.entry("dives in")).to_be_visible()
    page.fill({"Moment in the campaign": 2})
    expect(page.card("Mara")).to_have_count(0)
    page.page.go_back()
    expect(page.leaf).to_contain_text("The story so far")
    page.go_to("Table")
    expect(page.card("Mara")).to_contain_text("2 dice")
    expect(page.box).to_be_visible()


def test_the_timeline_reads_past_actions_that_have_no_entry(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    gm.do("narrate", text="Before the notes came.")
    batch = gm.make("begin_import")
    for number in range(RECENT + 1):
        gm.do("import_page", batch=batch, path=f"{number}.md", title=f"Note {number}")
    page = visitor().sit(link_of(ann))
    page.reads("Before the notes came.")
    expect(page.button("Earlier")).to_have_count(0)


def test_open_views_follow_the_table_and_offer_the_pause(server, visitor):
    gm, ann, _ = at_the_ferry(server)
    secret = ann.do("narrate", text="I live at 4 Mill Lane.")["action"]
    page = visitor().sit(link_of(gm))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.go_to("Story", "Recaps", "For Discord")
    expect(page.top).to_contain_text("Mill Lane")
    ann.do("retract", action=secret)
    ann.do("narrate", text="The rope holds.")
    expect(page.top).to_contain_text("The rope holds.")
    expect(page.page.locator("body")).not_to_contain_text("Mill Lane")
    page.press("Pause")
    page.answer("Pause")
    expect(page.top).to_contain_text("Someone has paused the table.")
    page.press("Resume", "Close", "Copy")
    expect(page.page.locator("#toast")).to_have_text("Copied.")
    assert "Mill Lane" not in page.page.evaluate("navigator.clipboard.readText()")


def test_each_of_two_open_rolls_keeps_its_own_steps_and_narration(server, visitor):
    gm, _, mara = at_the_ferry(server)
    teo = gm.make("create_character", name="Teo", generator="I owe nobody", traits=TRAITS)
    rolls = [gm.make("call_roll", character=who, goal=goal) for who, goal in ((mara, "cross"), (teo, "bail"))]
    for roll in rolls:
        gm.do("roll_dice", roll=roll)
    for roll, text in zip(rolls, ("The far bank.", "A full hat."), strict=True):
        gm.do("narrate_roll", roll=roll, text=text)
    page = visitor().sit(link_of(gm))
    told = page.timeline.locator(".passages > li").filter(has=page.page.locator(".throw, .sequel"))
    expect(told).to_contain_text(["about to try to cross", "The far bank.", "about to try to bail", "A full hat."])
    expect(told.first).not_to_contain_text("bail")


LEFT_TO_RIGHT = """(element, words) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const lefts = new Map();
    while (texts.nextNode())
        for (const word of words) {
            const [node, range] = [texts.currentNode, new Range()];
            const start = node.data.indexOf(word);
            if (start < 0) continue;
            range.setStart(node, start);
            range.setEnd(node, start + word.length);
            lefts.set(word, range.getBoundingClientRect().left);
        }
    return [...lefts.keys()].sort((one, other) => lefts.get(one) - lefts.get(other));
}"""


def test_peoples_words_and_names_keep_their_own_direction_inside_ours(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    speech = "ذهبت الى npc اسمه alex"
    words = speech.split()
    ann.do("narrate", character=mara, text=speech)
    dana = gm.invite("دانا")
    dana.do("chat", text="see you at six!")
    page = visitor().sit(link_of(ann))

    def order(place, *words):
        return place.evaluate(LEFT_TO_RIGHT, list(words))

    assert order(page.entry(speech).locator(".body"), "Mara", *words) == ["Mara", *reversed(words)]
    assert order(page.entry("دانا has").locator(".body"), "دانا", "has", "player") == ["دانا", "has", "player"]
    assert order(page.entry("at six").locator(".body"), "دانا", "see", "six", "!") == ["دانا", "see", "six", "!"]
    page.go_to("Story", "Audit")
    assert order(page.top.get_by_role("listitem").filter(has_text="alex"), *words) == words[::-1]
    page.press("Back", "Recaps", "Full")
    assert order(page.top.locator(".scene-part .passage").filter(has_text="alex"), "Mara", *words) == [
        "Mara",
        *reversed(words),
    ]
