"""A limit binds new moves, and nothing else."""

import re
from dataclasses import replace

import pytest

from domain import limits
from domain.areas import AREAS
from domain.rules import Rules
from projections.games import GAMES
from tests.domain.drives.quay import Quay, refused
from tests.domain.generators.ferry import Ferry
from tests.support.servers import ROOT


@pytest.fixture
def lower(monkeypatch):
    """Give a table the rules of a release in which one limit is lower."""

    def lower(t, code, most):
        def lowered(some):
            return tuple(each._replace(most=most) if each.code == code else each for each in some)

        for name, area in list(AREAS.items()):
            kept = tuple(each for each in lowered(area.limits) if each.held != limits.SHEETS.held)
            monkeypatch.setitem(AREAS, name, replace(area, limits=kept))
        t.rules = Rules(replace(t.rules.game, limits=lowered(t.rules.game.limits)))

    return lower


def test_the_manual_states_every_limit():
    manual = (ROOT / "docs" / "host" / "limits.md").read_text(encoding="utf-8")
    for game in GAMES.values():
        for limit in game.rules.limits:
            assert re.search(rf"\| {limit.most:,} \| `{limit.code}`", manual), limit.code


def test_the_dead_and_the_retired_make_room_and_those_set_aside_do_not(lower):
    t = Ferry()
    lower(t, "too_many_characters", 3)
    t.do(t.gm, "set_aside", character=t.ives)
    with refused("too_many_characters"):
        t.create(t.gm)

    t.kill(t.mara)
    t.do(t.bo, "retire_character", character=t.teo)
    t.create(t.gm), t.create(t.gm)
    with refused("too_many_characters") as caught:
        t.create(t.gm)
    assert caught.value.message == "A campaign can have 3 characters at once. Retire one first."


def test_a_limit_topples_nothing_in_an_undo_and_refuses_no_redo(lower):
    t = Ferry()
    early = t.do(t.gm, "narrate", text="Dawn.").number
    retired = t.do(t.bo, "retire_character", character=t.teo).number
    t.create(t.gm), t.call(t.mara), t.call(t.ives)
    lower(t, "too_many_rolls", 1)
    lower(t, "too_many_characters", 3)

    t.do(t.gm, "undo", action=retired)
    t.do(t.gm, "rewind", to=early)
    t.do(t.gm, "redo")
    assert (len(t.view["moves"]), len(t.view["rolls"])) == (4, 2)
    t.do(t.gm, "narrate", text="Play goes on.")


def trading(t):
    t.set_supply(t.mara, 9)
    t.do(t.gm, "end_story")


def buy(t):
    t.do(t.ann, "buy_trait", character=t.mara, trait={"name": "Calm"})


def enter(t):
    t.do(t.gm, "enter_scene", character=t.npc("A guard"))


def help_another(t):
    t.call(t.create(t.gm), helpers=[t.teo])


def gain(q):
    q.accomplish(q.teo)
    q.renew(q.teo, ability="Swimmer")


@pytest.mark.parametrize(
    ("table", "code", "most", "add"),
    [
        (Ferry, "too_many_threads", 2, lambda t: t.do(t.gm, "open_thread", text="Who?")),
        (Ferry, "too_many_present", 2, enter),
        (Ferry, "too_many_rolls", 2, lambda t: t.call(t.create(t.gm))),
        (Ferry, "too_many_offers", 2, help_another),
        (Ferry, "too_many_claims", 2, lambda t: t.do(t.gm, "claim_generator", character=t.create(t.gm))),
        (Ferry, "too_many_traits", 5, buy),
        (Ferry, "too_many_injuries", 2, lambda t: t.hurt(t.mara)),
        (Quay, "too_many_conflicts", 2, lambda q: q.open(q.create(q.ann, "Ida"))),
        (Quay, "too_many_abilities", 3, gain),
    ],
)
def test_each_limit_is_reached_and_not_passed(lower, table, code, most, add):
    t = table()
    lower(t, code, most)
    if add is buy:
        trading(t)
    add(t), add(t)
    with refused(code):
        add(t)
