"""D7 and D8"""

import pytest

from tests.domain.drives.quay import refused


def may_adjust(q):
    return [q.sheet(hero)["may_adjust"] for hero in (q.mara, q.teo)]


@pytest.mark.parametrize(("outcome", "earned"), [("win", True), ("both", True), ("loss", True), ("tie", False)])
def test_any_outcome_but_a_tie_earns_a_rewording_when_the_scene_ends(q, outcome, earned):
    q.fight(q.mara, outcome)
    with refused("may_not_adjust"):
        q.adjust(q.mara)

    q.do(q.gm, "end_scene")

    assert may_adjust(q) == [earned, False]


@pytest.mark.parametrize("boundary", ["end_session", "end_story"])
def test_the_scene_may_end_by_any_route(q, boundary):
    q.fight(q.mara, "win")
    q.do(q.gm, boundary)
    q.adjust(q.mara)

    assert q.sheet(q.mara)["drives"] == {q.mara.drives[0]: {"text": "Forgive my brother", "accomplished": False}}


def test_three_conflicts_in_a_scene_earn_one_rewording(q):
    for outcome in ("loss", "win", "tie"):
        q.fight(q.teo, outcome)
    q.next_scene()
    q.adjust(q.teo)

    with refused("may_not_adjust"):
        q.adjust(q.teo, drive=1)


def test_the_chance_outlasts_quiet_scenes_and_does_not_come_back_once_used(q):
    q.fight(q.mara, "win")
    q.next_scene()
    q.next_scene()
    q.adjust(q.mara)
    q.next_scene()

    assert may_adjust(q) == [False, False]


def test_chances_from_two_scenes_do_not_add_up(q):
    for _ in range(2):
        q.fight(q.mara, "win")
        q.next_scene()
    q.adjust(q.mara)

    with refused("may_not_adjust"):
        q.adjust(q.mara)


def test_a_rival_earns_the_chance_too_and_it_lapses_for_each_on_entering_a_conflict(q):
    q.fight(q.mara, "win", rival=q.teo.side())
    q.next_scene()
    assert may_adjust(q) == [True, True]

    q.open(q.mara)
    assert may_adjust(q) == [False, True]
    q.oppose(rival=q.teo.side())
    assert may_adjust(q) == [False, False]

    q.do(q.ann, "call_off_conflict", conflict=q.key)
    q.next_scene()
    assert may_adjust(q) == [False, False]


def test_a_rival_who_was_replaced_before_the_roll_earns_nothing(q):
    q.open(q.mara)
    q.oppose(rival=q.teo.side())
    q.oppose()
    q.roll([6], [1])
    q.next_scene()

    assert may_adjust(q) == [True, False]


def test_an_accomplished_drive_is_renewed_not_reworded_and_renewing_keeps_the_chance(q):
    q.fight(q.mara, "win")
    q.next_scene()
    q.accomplish(q.mara)
    with refused("drive_accomplished"):
        q.adjust(q.mara)

    q.renew(q.mara)

    assert may_adjust(q) == [True, False]


def test_a_drive_is_accomplished_by_the_gm_alone_once_and_at_any_time(q):
    assert q.refusal(q.bo, "accomplish_drive", character=q.teo.id, drive=q.teo.drives[0]) == "forbidden"
    q.do(q.gm, "end_story")
    q.do(q.gm, "set_aside", character=q.teo.id)
    q.accomplish(q.teo)

    assert [drive["accomplished"] for drive in q.sheet(q.teo)["drives"].values()] == [True, False]
    with refused("drive_accomplished"):
        q.accomplish(q.teo)
    with refused("character_aside"):
        q.renew(q.teo)


@pytest.mark.parametrize(("ability", "names"), [(None, ["Liar"]), ("Swimmer", ["Liar", "Swimmer"])])
def test_a_renewed_drive_keeps_its_id_counts_again_and_may_bring_an_ability(q, ability, names):
    q.accomplish(q.teo)
    q.renew(q.teo, ability=ability)
    q.open(q.teo, drives=2)

    assert q.sheet(q.teo)["drives"][q.teo.drives[0]] == {"text": "Go south", "accomplished": False}
    assert [each["name"] for each in q.sheet(q.teo)["abilities"].values()] == names
    assert q.conflict["target"] == 4


def test_there_is_no_other_way_to_gain_an_ability_or_to_retire(q):
    q.accomplish(q.teo)
    with refused("not_accomplished"):
        q.renew(q.teo, drive=1, ability="Swimmer")
    q.renew(q.teo)

    with refused("not_accomplished"):
        q.renew(q.teo, ability="Swimmer")
    with refused("not_accomplished"):
        q.retire(q.teo)


def test_renewing_and_retiring_wait_for_an_unfinished_conflict_on_either_side(q):
    q.open(q.mara)
    q.oppose(rival=q.teo.side())

    for hero in (q.mara, q.teo):
        q.accomplish(hero)
        for step in (q.renew, q.retire):
            with refused("unfinished"):
                step(hero)


def test_only_a_characters_own_player_changes_their_drives(q):
    q.accomplish(q.mara)
    intruder = q.mara._replace(seat=q.bo)

    for step in (q.adjust, q.renew, q.retire):
        with refused("forbidden"):
            step(intruder)


@pytest.mark.parametrize("in_the_same_scene", [True, False])
def test_a_retired_character_does_nothing_and_nothing_is_done_to_them(q, in_the_same_scene):
    q.fight(q.teo, "win")
    if not in_the_same_scene:
        q.next_scene()
    q.accomplish(q.teo)
    q.retire(q.teo)
    q.next_scene()

    assert (q.sheet(q.teo)["status"], q.sheet(q.teo)["may_adjust"], q.view["waiting"]) == ("retired", False, {})
    for step in (q.open, q.adjust, q.accomplish, q.renew, q.retire):
        with refused("character_gone"):
            step(q.teo)
