"""D5 and D6: every cell of the outcome table, the worked examples, and who chooses."""

import pytest

from tests.domain.drives.quay import Quay, refused


@pytest.mark.parametrize(("ours", "theirs", "outcome"), [(0, 0, "tie"), (2, 0, "win"), (0, 2, "loss")])
@pytest.mark.parametrize("gm_may_cancel", [False, True])
def test_if_either_side_has_no_success_there_is_nothing_to_choose(ours, theirs, outcome, gm_may_cancel):
    q = Quay(gm_may_cancel=gm_may_cancel)
    q.score(ours, theirs)

    assert q.conflict["outcome"] == outcome
    with refused("already_resolved"):
        q.cancel(0)


@pytest.mark.parametrize(
    ("ours", "theirs", "by_count"),
    [
        (2, 1, ["both", "win"]),
        (3, 2, ["both", "both", "win"]),
        (1, 1, ["both", "tie"]),
        (3, 3, ["both", "both", "both", "tie"]),
        (1, 3, ["both", "loss"]),
        (2, 3, ["both", "both", "loss"]),
    ],
)
def test_each_choice_has_the_outcome_that_the_view_promised(ours, theirs, by_count):
    for count, outcome in enumerate(by_count):
        q = Quay()
        q.score(ours, theirs)
        assert [(choice["count"], choice["outcome"]) for choice in q.conflict["choices"]] == list(enumerate(by_count))
        with refused("too_few_successes"):
            q.cancel(len(by_count))

        q.cancel(count, by=q.ann)

        assert q.conflict["outcome"] == outcome


def test_two_at_five_against_two_at_six_wins_with_no_choice(q):
    q.open(q.mara, abilities=2)
    q.oppose((2, 6))
    q.roll([5, 4], [5, 5])

    assert (q.conflict["successes"], q.conflict["opposing_successes"], q.conflict["outcome"]) == (1, 0, "win")


def test_one_success_against_four_still_gets_its_goal(q):
    q.open(q.teo, drives=2)
    q.oppose((4, 4))
    q.roll([4], [4, 5, 6, 6])
    q.cancel(0)

    assert q.conflict["outcome"] == "both"


@pytest.mark.parametrize(("count", "outcome"), [(1, "both"), (2, "win")])
def test_a_lead_wins_only_by_cancelling_all(q, count, outcome):
    q.open(q.trained(q.mara, 3), abilities=3)
    q.oppose((3, 5))
    q.roll([5, 5, 6], [6, 5, 1])
    q.cancel(count)

    assert q.conflict["outcome"] == outcome


def test_losing_with_no_ability_still_earns_a_rewording(q):
    q.open(q.mara, abilities=0)
    q.oppose((1, 5))
    q.roll([], [6])
    assert (q.conflict["faces"], q.conflict["outcome"]) == ([], "loss")

    q.next_scene()
    assert q.sheet(q.mara)["may_adjust"]


def test_nothing_is_cancelled_before_the_dice_fall(q):
    q.open(q.mara)
    q.oppose()

    with refused("not_rolled"):
        q.cancel(0)


@pytest.mark.parametrize(("reply", "outcome"), [(0, "both"), (1, "loss")])
def test_with_gm_may_cancel_the_gm_chooses_second_from_what_is_left(reply, outcome):
    q = Quay(gm_may_cancel=True)
    q.score(2, 3)
    q.cancel(1, by=q.ann)
    assert (q.conflict["state"], q.conflict["chooser"]) == ("choosing", "opposition")

    with refused("forbidden"):
        q.cancel(0, by=q.ann)
    with refused("too_few_successes"):
        q.cancel(2)
    q.cancel(reply)
    assert q.conflict["outcome"] == outcome


def test_the_opposition_has_no_choice_once_a_side_has_nothing_left():
    q = Quay(gm_may_cancel=True)
    q.score(2, 2)
    q.cancel(2)

    assert q.conflict["outcome"] == "tie"


def test_a_rivals_player_chooses_second_whatever_the_option(q):
    q.score(1, 2, rival=q.trained(q.teo, 3).side(abilities=3))

    with refused("forbidden"):
        q.cancel(0, by=q.bo)
    q.cancel(0, by=q.ann)
    with refused("forbidden"):
        q.cancel(0, by=q.ann)
    q.cancel(1, by=q.bo)
    assert q.conflict["outcome"] == "loss"


@pytest.mark.parametrize(("at_the_roll", "state"), [(True, "choosing"), (False, "resolved")])
def test_dice_on_the_table_are_played_out_under_the_option_as_it_was_when_they_fell(at_the_roll, state):
    q = Quay(gm_may_cancel=at_the_roll)
    q.score(1, 1)
    q.do(q.gm, "set_option", option="gm_may_cancel", value=not at_the_roll)
    q.cancel(0)

    assert q.conflict["state"] == state
