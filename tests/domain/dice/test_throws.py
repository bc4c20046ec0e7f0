"""The table's own dice, in each game, and in one that knows nothing of them."""

import pytest

from projections.games import GAMES
from tests.domain.generators.ferry import Ferry
from tests.support.desk import Desk
from tests.third_game.presentation import NERVE


@pytest.mark.parametrize("game", [*GAMES, NERVE])
def test_any_game_throws_with_no_scene_but_not_in_a_pause(game):
    t = Desk(game)
    ann = t.invite("Ann")
    action = t.do(ann, "throw_dice", formula="4d6kh3[skill]+1", reason="to climb.", dice=[2, 6, 2, 5])

    assert action.result() == {"faces": [2, 6, 2, 5], "total": 14}
    assert t.last_text == "Ann rolls 4d6kh3[skill] + 1 to climb: (2, 6, dropped 2, 5) + 1 = 14."
    assert t.entries()[-1]["thrown"]["terms"][0]["dropped"] == [2]
    t.do(ann, "pause")
    assert (
        t.refusal(ann, "throw_dice", formula="d6")
        == t.refusal(t.gm, "throw_dice", formula="d6", secret=True)
        == "paused"
    )


@pytest.mark.parametrize(
    ("formula", "dice", "told"),
    [
        ("d%", [100], "1d100 for “Luck”: 100."),
        ("3dF-1", [1, 2, 1], "3dF − 1 for “Luck”: (−1, 0, −1) − 1 = −3."),
        ("2d10!>=9", [10, 3, 8], "2d10!>=9 for “Luck”: (10!, 3, 8) = 1 success."),
    ],
)
def test_the_sentence_has_every_face(formula, dice, told):
    t = Desk()
    t.do(t.gm, "throw_dice", formula=formula, reason="Luck", dice=dice)
    assert t.last_text == f"Gwen rolls {told}"


def test_only_a_gm_strikes_a_throw_and_a_redo_brings_back_its_faces():
    t = Ferry()
    early = t.do(t.gm, "narrate", text="Dawn.").number
    thrown = t.do(t.ann, "throw_dice", formula="2dF! + d4", character=t.mara, dice=[3, 1, 2, 4])
    assert t.refusal(t.ann, "undo") == "forbidden"

    t.do(t.gm, "undo", action=early)
    t.do(t.gm, "undo", action=thrown.number)
    t.do(t.gm, "redo")
    assert thrown.number not in t.campaign.history.struck
    assert thrown.result() == {"faces": [1, -1, 0, 4], "total": 4}


def test_a_player_throws_only_in_the_open_and_for_their_own():
    t = Ferry()
    assert t.refusal(t.ann, "throw_dice", formula="d6", character=t.teo) == "forbidden"
    assert t.refusal(t.ann, "throw_dice", formula="d6", secret=True) == "forbidden"
    assert t.refusal(t.invite("Sam", "spectator"), "throw_dice", formula="d6") == "forbidden"


def test_a_secret_throw_is_outside_the_story_and_names_no_hidden_npc_to_the_table():
    t = Desk()
    spy, seen = t.make(t.gm, "write_page", title="The spy", kind="npc"), t.entries()
    thrown = t.do(t.gm, "throw_dice", formula="d20", character=spy, secret=True, dice=[7])

    assert (t.last_text, t.entries(), t.campaign.known_as(spy)) == ("The spy rolls 1d20 in secret: 7.", seen, None)
    assert t.refusal(t.gm, "undo", action=thrown.number) == "not_in_story"


def test_real_dice_need_the_option_and_must_fit_the_formula():
    t = Desk()
    assert t.refusal(t.gm, "throw_dice", formula="d6", faces=[3]) == "typed_dice_off"
    t.do(t.gm, "set_option", option="typed_dice", value=True)
    assert t.do(t.gm, "throw_dice", formula="2dF + d6!", faces=[-1, 0, 6, 2]).result()["total"] == 7
    for faces in ([], [-1, 0, 6], [-1, 0, 5, 2], [2, 0, 3], [0, 0, 0]):
        assert t.refusal(t.gm, "throw_dice", formula="2dF + d6!", faces=faces) == "bad_faces"
