import pytest
from playwright.sync_api import expect

from domain.callers import HOST
from domain.table.commands import Chat, CreateCampaign
from server.campaigns.founding import founding
from server.store.store import Store
from tests.browser.visitors import PHONE, link_of
from tests.support.clients import Seat
from tests.support.servers import Server

ENTRIES = 3_000
MOST_DRAWN = 150


@pytest.fixture
def gm(tmp_path, held):
    """Of a long campaign whose indexes are still being built."""
    db = str(tmp_path / "long.db")
    with Store(db) as store, founding(store, CreateCampaign(name="Long", game="generators")) as writer:
        for number in range(ENTRIES):
            writer.do(HOST, Chat(text=f"Line {number}"))
    with Server(db, held.command("feeds")) as server:
        yield Seat(server, writer.log.id, writer.links(server.url)[0]["key"])
        held.release()


def test_a_long_timeline_loads_a_tail_and_scrolls_back_without_repeats_or_jumps(gm, visitor):
    page = visitor(PHONE).sit(link_of(gm))
    lines = page.timeline.locator("[data-action]")
    expect(lines).to_have_count(30)
    page.say("Typed at the end.")
    expect(page.entry("Typed at the end.")).to_be_in_viewport()

    first = int(lines.first.get_attribute("data-action"))
    for round in range(4):
        anchor = page.timeline.locator(f"[data-action='{lines.nth(2).get_attribute('data-action')}']")
        top = anchor.evaluate("""(line) => {
            line.closest(".timeline").scrollTop = 0;
            return line.getBoundingClientRect().top;
        }""")
        gm.do("narrate", text=f"News {round}")
        first -= 50
        expect(lines.first).to_have_attribute("data-action", str(first))
        assert abs(anchor.bounding_box()["y"] - top) <= 1

    actions = lines.evaluate_all("(lines) => lines.map((line) => Number(line.dataset.action))")
    assert actions == list(range(first, first + MOST_DRAWN))
    page.press("Latest")
    gm.do("narrate", text="Followed again.")
    expect(page.entry("Followed again.")).to_be_in_viewport()

    page.go_to("Story", "Audit")
    page.fill({"Event": ["Narrated"]})
    expect(page.page.get_by_role("progressbar", name="Reading the past")).to_be_visible()
