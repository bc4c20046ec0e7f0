"""D1"""

import pytest

from tests.domain.drives.quay import refused


@pytest.mark.parametrize(("drives", "abilities"), [(1, 1), (2, 1), (1, 2)])
def test_a_character_starts_with_a_drive_an_ability_and_at_most_one_more(q, drives, abilities):
    ida = q.create(q.ann, "Ida", ["Get home"] * drives, ["Quick"] * abilities)

    assert list(q.sheet(ida)["drives"].values()) == [{"text": "Get home", "accomplished": False}] * drives
    assert list(q.sheet(ida)["abilities"].values()) == [{"name": "Quick"}] * abilities
    assert q.sheet(ida)["may_adjust"] is False


@pytest.mark.parametrize(("drives", "abilities"), [(0, 0), (0, 1), (1, 0), (0, 2), (2, 0), (2, 2), (3, 1), (1, 3)])
def test_any_other_starting_sheet_is_refused(q, drives, abilities):
    with refused("starting_sheet"):
        q.create(q.ann, "Ida", ["Get home"] * drives, ["Quick"] * abilities)


def test_a_character_needs_an_open_scene_and_enters_it(q):
    assert list(q.view["present"]) == [q.mara.id, q.teo.id]
    q.do(q.gm, "end_scene")

    with refused("no_scene"):
        q.create(q.ann, "Ida")


def test_a_character_may_be_made_in_an_epilogue_but_opens_no_conflict_there(q):
    q.do(q.gm, "end_story")
    q.next_scene()
    ida = q.create(q.ann, "Ida")

    with refused("no_story"):
        q.open(ida)


def test_a_player_may_have_any_number_of_characters(q):
    assert [q.create(q.ann, name).seat for name in ("Ida", "Jo", "Kit")] == [q.ann] * 3


def test_only_a_gm_makes_a_character_for_another_seat_and_never_for_a_spectator(q):
    assert q.create(q.gm, "Ida", seat=q.bo).seat == q.bo
    with refused("forbidden"):
        q.create(q.ann, "Jo", seat=q.bo)
    with refused("spectator_seat"):
        q.create(q.gm, "Jo", seat=q.invite("Cy", "spectator"))


def test_a_player_brings_a_character_from_an_earlier_scene_into_this_one(q):
    q.next_scene()
    assert q.view["present"] == {}

    q.do(q.ann, "enter_scene", character=q.mara.id, entrance="Out of the fog.")

    assert list(q.view["present"]) == [q.mara.id]


def test_both_sides_of_a_conflict_are_in_its_scene(q):
    q.next_scene()
    q.open(q.mara)
    q.oppose(rival=q.teo.side())

    assert list(q.view["present"]) == [q.mara.id, q.teo.id]
