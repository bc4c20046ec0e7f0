"""One short scene in each of the other engines. `make browsers` plays whole sessions in them."""

import pytest

from tests.browser.engines.drivers import ENGINES
from tests.browser.parties import at_the_ferry
from tests.browser.visitors import PHONE, expect


@pytest.mark.slow
@pytest.mark.parametrize("visitor", ENGINES, indirect=True)
def test_a_player_joins_rolls_and_is_still_seated_when_storage_is_cleared(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    bo = visitor(PHONE).visit(gm.do("open_invitation")["result"]["link"])
    bo.fill({"Your name": "Bo"})
    bo.press("Take a seat")
    bo.reads("Bo has a seat")
    gm.do("hand_over_character", character=mara, seat=next(reversed(gm.sync().view["seats"])))

    bo.press("Call a roll")
    bo.fill({"Mara tries to": "cross"})
    bo.answer("Ferry pilot")
    bo.press("Roll the dice", within=bo.card("Mara’s roll"))
    expect(bo.card("Mara’s roll").get_by_role("img")).to_have_count(2)

    one_line = bo.box.bounding_box()["height"]
    bo.box.fill("The river is high tonight. " * 5)
    assert bo.box.bounding_box()["height"] > 1.5 * one_line
    bo.press("Send")
    bo.reads("The river is high tonight.")

    bo.page.evaluate("localStorage.clear()")
    bo.visit("about:blank").sit(f"{server.url}/#campaign={gm.campaign}")
    bo.say("Still here.", "Chat")
    assert list(ann.sync().entries.values())[-1]["text"] == "Bo: Still here."
