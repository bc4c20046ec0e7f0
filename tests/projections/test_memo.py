"""Each view is built from the last, and only where something changed."""

import copy
from functools import partial

import pytest

from projections.games import GAMES
from projections.view.memo import Memo
from projections.view.patch import diff
from projections.view.table import build_view, view_of
from server.campaigns.games import presentation_of
from tests.domain.generators.ferry import Ferry
from tests.support.clients import merge_patch
from tests.support.tours import played


@pytest.mark.parametrize("game", GAMES)
def test_in_random_play_a_view_built_from_any_earlier_one_equals_a_fresh_one(game):
    t = played(game)
    fresh = [view_of(t.game, step.after) for step in t.steps]
    for stride in (1, 7, -3):  # Backwards is how an undo goes.
        last = None
        for step, expected in zip(t.steps[::stride], fresh[::stride], strict=True):
            was, last = last.view if last else {}, build_view(t.game, step.after, last)
            assert last.view == merge_patch(copy.deepcopy(was), diff(was, last.view)) == expected


def test_only_what_changed_is_built_again_and_the_order_is_the_sources():
    built, memo = [], Memo()

    def odd_ones(numbers):
        return memo.each("odd", lambda key: built.append(key) or numbers[key] % 2 or None, numbers)

    first = odd_ones({"a": 2, "b": 1, "c": 3})
    assert odd_ones({"a": 2, "b": 1, "c": 5}) is first
    assert list(odd_ones({"a": 1, "b": 1})) == ["a", "b"]
    assert built == ["a", "b", "c", "c", "a"]


def test_one_characters_move_leaves_every_other_part_of_the_view_the_same_object():
    t = Ferry()
    game, roll = presentation_of(t.game.rules), t.call(t.teo)  # As the server has it.
    before = build_view(game, t.campaign, None)
    t.do(t.gm, "activate_generator", character=t.mara)
    old, new = before.view, build_view(game, t.campaign, before).view

    assert new["characters"][t.mara] != old["characters"][t.mara]
    assert new["characters"][t.teo] is old["characters"][t.teo]
    assert new["rolls"][roll] is old["rolls"][roll]
    assert new["moves"] is old["moves"]


def test_a_change_of_order_alone_is_built_again():
    memo, sheets = Memo(), ({"a": 1, "b": 2}, {"b": 2, "a": 1})

    assert [memo.once("order", partial(list, sheet), sheet) for sheet in sheets] == [["a", "b"], ["b", "a"]]
    assert [memo.each("orders", lambda _, sheet=sheet: list(sheet), {"c1": sheet}) for sheet in sheets] == [
        {"c1": ["a", "b"]},
        {"c1": ["b", "a"]},
    ]
