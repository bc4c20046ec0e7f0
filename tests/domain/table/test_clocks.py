"""Named tracks that fill."""

import pytest

from projections.games import GAMES
from tests.support.desk import Desk
from tests.third_game.presentation import NERVE


def with_clock(game="generators"):
    t = Desk(game)
    t.ann = t.invite("Ann")
    t.clock = t.make(t.ann, "start_clock", name="The flood", segments=4)
    t.tick = lambda by, **fields: t.do(t.ann, "tick_clock", clock=t.clock, by=by, **fields).number
    return t


@pytest.mark.parametrize("game", [*GAMES, NERVE])
def test_a_clock_stops_at_either_end_and_only_a_gm_ends_it(game):
    t = with_clock(game)
    assert t.refusal(t.ann, "tick_clock", clock=t.clock, by=-1) == "clock_empty"
    t.tick(2), t.tick(-1), t.tick(9, reason="more rain")

    assert t.view["clocks"] == {t.clock: {"name": "The flood", "segments": 4, "filled": 4}}
    assert t.last_text == "The clock “The flood” fills, at 4 of 4: more rain."
    assert t.refusal(t.ann, "tick_clock", clock=t.clock) == "clock_full"
    assert t.refusal(t.ann, "end_clock", clock=t.clock) == "forbidden"
    t.do(t.gm, "end_clock", clock=t.clock)
    assert (t.view["clocks"], t.refusal(t.ann, "tick_clock", clock=t.clock)) == ({}, "unknown_clock")


def test_an_early_tick_is_undone_alone_unless_the_table_has_seen_the_clock_fill():
    t = with_clock()
    first, second = t.tick(1), t.tick(2)
    t.do(t.gm, "undo", action=first)
    assert t.view["clocks"][t.clock]["filled"] == 2

    t.tick(2)
    assert t.refusal(t.gm, "undo", action=second) == "has_dependents"


def test_a_clock_cannot_start_full():
    t = Desk()
    assert t.refusal(t.gm, "start_clock", name="Dusk", segments=4, filled=4) == "clock_full"
