from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from domain.games.drives.commands import CancelSuccesses, RollConflict
from domain.games.drives.pool import odds
from domain.games.drives.state import Pool
from domain.turn import Turn, loaded_dice
from tests.domain.drives.quay import Quay

KNOWN = {"win": "43/216", "both": "109/216", "tie": "1/27", "loss": "7/27"}


def throws(dice):
    """Every way that the dice can fall. Those that differ only in order are counted together, and played once."""
    return Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice))


def played_out(q):
    """Every throw of the opposed conflict goes through the rules. Each side cancels only when that wins."""
    ours, theirs = throws(q.conflict["dice"]), throws(q.conflict["opposition"]["dice"])
    roll, outcomes = RollConflict(conflict=q.key), Counter()

    def after(campaign, command, faces=()):
        for event in q.rules.decide(campaign, command, Turn(0, None, loaded_dice(faces), str)):
            campaign = q.rules.evolve(campaign, event, 0)
        return campaign

    for faces, opposing_faces in product(ours, theirs):
        campaign = after(q.campaign, roll, faces + opposing_faces)
        while not (conflict := campaign.play.conflicts[q.key]).outcome:
            mine, yours = conflict.roll.left if conflict.roll.chooser == "player" else reversed(conflict.roll.left)
            campaign = after(campaign, CancelSuccesses(conflict=q.key, count=yours if mine > yours else 0))
        outcomes[conflict.outcome] += ours[faces] * theirs[opposing_faces]
    return {outcome: str(Fraction(outcomes[outcome], outcomes.total())) for outcome in KNOWN}


def shown(q, form="exact"):
    return {outcome: likelihood[form] for outcome, likelihood in q.conflict["odds"].items()}


def test_the_known_odds_come_out_of_the_rules_by_enumeration_and_the_view_shows_them(q):
    q.open(q.trained(q.mara, 3), abilities=3)
    q.oppose((3, 4))

    assert played_out(q) == shown(q) == KNOWN
    assert shown(q, "percent") == {"win": 20, "both": 50, "tie": 4, "loss": 26}


@pytest.mark.parametrize("gm_may_cancel", [False, True])
@pytest.mark.parametrize(
    ("abilities", "drives", "pool"), [(0, 1, (2, 5)), (1, 0, (3, 2)), (2, 1, (2, 6)), (2, 0, (1, 3))]
)
def test_the_odds_agree_with_playing_every_throw(gm_may_cancel, abilities, drives, pool):
    q = Quay(gm_may_cancel=gm_may_cancel)
    q.open(q.mara, abilities, drives)
    q.oppose(pool)

    assert shown(q) == played_out(q)


@pytest.mark.parametrize("abilities", [0, 1, 2])
def test_the_odds_allow_for_a_rivals_choice_and_for_a_drive_accomplished_since(q, abilities):
    q.open(q.teo, drives=2)
    q.oppose(rival=q.mara.side(abilities))
    q.accomplish(q.teo)

    assert shown(q) == played_out(q)


def test_the_odds_stay_exact_beyond_what_a_json_number_holds(q):
    q.open(q.mara, abilities=2, drives=0)
    q.oppose((20, 6))

    assert shown(q)["tie"] == f"{5**22}/{6**22}"
    assert sum(map(Fraction, shown(q).values())) == 1


def test_the_odds_of_the_largest_pools_are_symmetrical_and_add_up():
    chance = odds(Pool(100, 4), Pool(100, 4), opposition_may_cancel=True)

    assert chance["win"] == chance["loss"]
    assert sum(chance.values()) == 1
