"""Striking one action of Drives keeps as much of the later play as it can, and the preview says why the rest falls."""

import pytest

from domain.callers import SeatHolder
from domain.history.commands import Undo
from domain.history.revisions import plan
from projections.history.preview import preview, told_in
from projections.visibility import Visibility
from tests.domain.drives.quay import Quay, refused

UNFINISHED = "It would be left unfinished, and block the play that came after it."
NO_CONFLICT = "The conflict that it names would not be there."


def falls(q, action):
    """From each dependent to its reason."""
    planned = plan(q, Undo(action=action), SeatHolder(q.gm))
    steps = [step for step in q.steps if step.action.number in told_in(planned)]
    shown = preview(q.game, planned, steps, Visibility(q.campaign, "gm"), q.seq)
    return {each["action"]: each["why"] for each in shown["actions"] if each["fate"] == "dependent"}


def test_a_player_cannot_strike_a_roll_but_the_gm_can_and_a_redo_brings_back_the_same_faces(q):
    q.open(q.mara, abilities=2)
    q.oppose((3, 6))
    roll = q.do(q.ann, "roll_conflict", conflict=q.key, dice=[1, 2, 3, 4, 6]).number
    lost = q.view
    assert q.refusal(q.ann, "undo") == "forbidden"

    q.do(q.gm, "undo", action=roll)
    assert q.conflict["state"] == "opposed"

    q.do(q.gm, "redo")
    assert q.view == lost


def test_a_player_may_think_again_about_a_choice(q):
    q.score(2, 1)
    q.cancel(0, by=q.ann)
    q.do(q.ann, "undo")
    q.cancel(1, by=q.ann)

    assert q.conflict["outcome"] == "win"


def test_striking_an_opening_takes_its_conflict_and_the_rewording_that_it_earned(q):
    opened, *rest = q.fight(q.mara, "both")
    q.fight(q.teo, "win")
    q.next_scene()
    reworded = q.adjust(q.mara).number
    q.adjust(q.teo)
    before = q.view

    with refused("has_dependents") as caught:
        q.do(q.gm, "undo", action=opened)
    assert caught.value.details["dependents"] == [*rest, reworded]

    q.do(q.gm, "undo", action=opened, dependents=[*rest, reworded])
    assert q.sheet(q.mara)["drives"][q.mara.drives[0]]["text"] == "Find my brother"
    assert q.sheet(q.teo) == before["characters"][q.teo.id]
    q.do(q.gm, "redo")
    assert q.view == before


@pytest.mark.parametrize("later", ["scene", "opener", "rival", "renewal"])
def test_a_conflict_that_would_be_left_unfinished_falls_whole_so_that_later_play_stands(q, later):
    opened, opposed, rolled = q.fight(q.mara, "win", rival=q.teo.side())
    plays = {
        "scene": q.next_scene,
        "opener": lambda: q.fight(q.mara, "tie"),
        "rival": lambda: q.fight(q.teo, "tie"),
        "renewal": lambda: q.trained(q.teo, 2),
    }
    plays[later]()

    assert falls(q, rolled) == {opened: UNFINISHED, opposed: NO_CONFLICT}


def test_an_opposing_that_was_replaced_can_go_alone(q):
    q.open(q.mara)
    first = q.oppose(rival=q.teo.side()).number
    q.oppose((1, 4))
    q.roll([6], [1])

    assert falls(q, first) == {}


def test_calling_off_stands_without_the_opposing(q):
    q.open(q.mara)
    opposed = q.oppose(rival=q.teo.side()).number
    q.do(q.ann, "call_off_conflict", conflict=q.key)

    assert falls(q, opposed) == {}


def test_rewording_a_drive_changes_no_later_roll(q):
    q.fight(q.mara, "win")
    q.next_scene()
    reworded = q.adjust(q.mara).number
    q.fight(q.mara, "loss")

    assert falls(q, reworded) == {}


def test_a_roll_is_never_recomputed_at_another_target(q):
    q.open(q.mara)
    q.oppose()
    accomplished = q.accomplish(q.mara).number
    rolled = q.roll([5], [1]).number

    assert falls(q, accomplished) == {rolled: "The character would roll 1 die at 5+, not 1 die at 6+."}


@pytest.mark.parametrize(
    ("first", "why"),
    [
        (lambda q: {"pool": (1, 3)}, "The opposition would roll 1 die at 3+, not 1 die at 5+."),
        (lambda q: {"pool": (4, 5)}, "It would need more dice than were rolled."),
        (lambda q: {"abilities": []}, "The character would roll no dice, not 1 die at 5+."),
        (lambda q: {"abilities": q.mara.abilities[1:]}, "Other abilities or drives would pertain."),
        (lambda q: {"rival": q.teo.side()}, "The opposition would be someone else."),
    ],
)
def test_the_preview_says_how_a_roll_would_differ_under_the_earlier_opposing(q, first, why):
    q.open(q.mara)
    q.oppose(**first(q))
    second = q.oppose((1, 5), abilities=q.mara.abilities[:1]).number
    rolled = q.roll([6], [1]).number

    assert falls(q, second) == {rolled: why}


def test_the_oppositions_choice_never_becomes_the_players():
    q = Quay(gm_may_cancel=True)
    q.score(2, 2)
    first, second = q.cancel(1).number, q.cancel(1).number

    assert falls(q, first) == {second: "It would be the player’s choice, not the opposition’s."}


def test_a_later_change_of_option_topples_nothing(q):
    earlier = q.do(q.gm, "narrate", text="Fog.").number
    q.fight(q.mara, "both")
    q.do(q.gm, "set_option", option="gm_may_cancel", value=True)
    q.score(1, 1)

    assert falls(q, earlier) == {}


def test_striking_an_accomplishment_takes_the_ability_gained_and_only_the_conflicts_that_used_it(q):
    accomplished = q.accomplish(q.teo).number
    renewal = q.renew(q.teo, ability="Swimmer")
    q.fight(q.teo, "win")
    swimming = q.fight(q.teo._replace(abilities=[renewal.result()["id"]]), "win")

    assert list(falls(q, accomplished)) == [renewal.number, *swimming]


def test_striking_a_scenes_end_takes_back_the_chance_that_it_gave(q):
    q.fight(q.mara, "win")
    q.next_scene()
    q.do(q.gm, "undo")

    assert (q.sheet(q.mara)["may_adjust"], q.conflict["outcome"]) == (False, "win")
