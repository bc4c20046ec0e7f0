"""How quickly a slow phone's page answers, after its reader has scrolled back through a long campaign."""

import statistics
from contextlib import closing

from tests.benchmarks.client import new_table
from tests.benchmarks.figures import ratio
from tests.benchmarks.page_load import slow_phone
from tests.browser.visitors import PHONE, Visitor, chromium, link_of

FEW, MANY, ROUNDS = 30, 3_000, 20

# Each time runs from the event to the end of the frame that shows it.
TIMING = """window.times = { keys: [], updates: [] };
const untilPainted = (times, start) =>
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
addEventListener("keydown", (event) => untilPainted(times.keys, event.timeStamp), true);
window.WebSocket = class extends WebSocket {
    constructor(...all) {
        super(...all);
        this.addEventListener("message", ({ data, timeStamp }) => {
            const [news] = data.match(/News \\d+\\./) ?? [];
            if (news) new MutationObserver((_, observer) => {
                if (!document.querySelector(".passages > li:last-child").textContent.includes(news)) return;
                observer.disconnect();
                untilPainted(times.updates, timeStamp);
            }).observe(document.querySelector(".timeline"), { childList: true, subtree: true });
        });
    }
}"""


def page_in_use(workshop):
    with workshop.empty_server() as server, chromium() as browser:
        few, many = (_times(browser, new_table(server), entries) for entries in (FEW, MANY))
    for kind, what in (("keys", "From a key press to its letter"), ("updates", "From an update to its entry")):
        yield ratio(f"{what}, after {MANY:,} entries were loaded against {FEW}", many[kind], few[kind], at_most=1.5)


def _times(browser, gm, entries):
    """The keys are pressed far back, with every entry held. The updates come once the reader is at the end again."""
    for number in range(entries - 2):
        gm.do("chat", text=f"Line {number}")
    reader = Visitor(browser, PHONE)
    with closing(reader.context):
        page = reader.page
        page.add_init_script(TIMING)
        reader.sit(link_of(gm))
        while not reader.timeline.get_by_text("The campaign").count():
            reader.timeline.evaluate("(list) => list.scrollTo({ top: 0 })")
            page.wait_for_timeout(30)
        slow_phone(page)
        reader.box.press_sequentially("a" * ROUNDS, delay=150)
        if reader.button("Latest").is_visible():
            reader.press("Latest")
        for number in range(ROUNDS):
            gm.do("chat", text=f"News {number}.")
            page.wait_for_timeout(400)
        times = page.evaluate("times")
    assert [len(each) for each in times.values()] == [ROUNDS, ROUNDS], times
    return {kind: statistics.median(each) for kind, each in times.items()}
