"""A move that is forbidden now says why."""

import pytest

from domain.callers import HOST
from projections.games import GAMES
from projections.view.reasons import moves_for
from projections.view.table import view_of
from tests.domain.generators.ferry import Ferry
from tests.support.desk import caller_at
from tests.support.tours import played


def reasons(t, seat, character=None):
    verdicts = moves_for(t.rules, t.campaign, caller_at(seat), character)
    return {command: verdict.get("reason") for command, verdict in verdicts.items()}


def test_the_reason_is_the_rules_own_refusal_for_this_seat():
    t = Ferry()
    t.call(t.mara)
    t.set_supply(t.teo, 0)

    maras = reasons(t, t.ann, t.mara)
    assert maras["call_roll"] == "Mara has an unfinished roll. Finish it, or call it off, first."
    assert maras["buy_trait"] == "Traits are bought and dropped between stories. Wait until this one ends."
    assert (maras["claim_generator"], maras["heal"]) == (None, "Only a GM can do that.")
    assert reasons(t, t.gm, t.mara)["heal"] == "Mara has no injury to heal."
    assert reasons(t, t.bo, t.teo)["offer_help"] == "Teo has no die to spend."
    assert reasons(t, t.gm)["end_scene"] == maras["call_roll"]


@pytest.mark.parametrize("game", GAMES)
def test_whatever_the_view_does_not_offer_has_a_reason_and_the_rest_has_none(game):
    t = played(game)
    for campaign in (step.after for step in t.steps[::9] if step.after.table.paused_by is None):
        view = view_of(t.game, campaign)
        offered = {None: view["boundaries"], **view["moves"], **view.get("moves_aside", {})}
        for character, moves in offered.items():
            verdicts = moves_for(t.rules, campaign, HOST, character)
            allowed = {command for command, verdict in verdicts.items() if "reason" not in verdict}
            assert allowed - {"offer_help", "bring_back"} == set(moves)
