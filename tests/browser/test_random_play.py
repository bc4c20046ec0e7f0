import pytest
from playwright.sync_api import expect

from domain.callers import SeatHolder
from domain.table.commands import Chat, CreateCampaign
from projections.games import GAMES
from server.campaigns.founding import founding
from server.store.store import Store
from tests.browser.visitors import PHONE
from tests.support.long_campaign import Player

MOVES = 250


@pytest.mark.parametrize("game", GAMES)
def test_a_page_that_followed_random_play_and_undo_shows_the_sheets_of_a_fresh_one(server, visitor, game):
    with Store(server.db) as store:
        with founding(store, CreateCampaign(name="Anything", game=game)) as writer:
            bot = Player(writer)
            for name in ("Ann", "Bo"):
                bot.do(bot.gm, {"type": "invite", "name": name, "role": "player"})
        gm, ann, _ = (seat["link"] for seat in writer.links(server.url))
        pages = [visitor().sit(gm), visitor(PHONE).sit(ann).look_round()]
        for number in range(1, MOVES):
            bot.move() if number % 15 else bot.look_back()
        writer.do(SeatHolder(bot.gm), Chat(text="That is all."))
        writer.flush()
    for page in pages:
        page.reads("That is all.")
        sheets = page.page.locator(".sheet")
        followed = sorted(sheets.all_text_contents())
        page.page.reload()
        page.look_round()
        assert len(followed) >= len(bot.view["characters"])  # A design may add a shared one.
        expect(sheets).to_have_count(len(followed))
        assert sorted(sheets.all_text_contents()) == followed != []
