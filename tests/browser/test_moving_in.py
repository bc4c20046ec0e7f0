import pytest
from playwright.sync_api import expect

from tests.browser.visitors import link_of

VETERANS = {
    "generators": {
        "Generator": "Mail goes through",
        "Dice in": 4,
        "Trait 1": "Rider",
        "Injuries": "a broken wrist",
    },
    "drives": {"Drive": "Find Otto", "Accomplished": True, "Abilities": "Keys\nA van\na broken wrist"},
    "freeform": {"Scars": "a broken wrist"},
}


@pytest.mark.parametrize("game", VETERANS)
def test_a_gm_enters_a_veteran_and_counts_the_sessions_on(server, visitor, game):
    table = server.campaign(game)
    if game == "freeform":
        table.do("design_sheet", fields=[{"name": "Scars", "kind": "list"}])
    gm = visitor().sit(link_of(table))

    gm.press("Move a campaign in", "Enter a veteran")
    gm.answer("Enter the veteran", {"Name": "Odile", **VETERANS[game]})
    gm.press("Menu", "Move a campaign in", "The story so far")
    gm.answer("Save", {"The first session": 14, "What has happened": "We lost the mule."})
    table.do("start_session")

    expect(gm.card("Odile")).to_contain_text("a broken wrist")
    gm.reads("The story so far: We lost the mule.")
    expect(gm.page.get_by_role("banner")).to_contain_text("Session 14")
