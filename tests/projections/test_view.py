import json

from pydantic import TypeAdapter

from projections.view.patch import diff
from projections.view.table import build_view, view_of
from tests.domain.generators.ferry import Ferry
from tests.domain.generators.tour import toured
from tests.support.clients import merge_patch
from tests.support.desk import Desk


def test_a_new_campaigns_view_has_empty_collections_and_lacks_what_is_not_open():
    t = Desk()
    assert t.view == {
        "campaign": {"name": "The Ferry", "game": "generators"},
        "seats": {t.gm: {"name": "Gwen", "role": "gm"}},
        "options": {"typed_dice": False, "play_by_post": False},
        "paused": False,
        "invitation_open": False,
        "story": {"number": 1, "open": True},
        "sessions": 0,
        "boundaries": ["frame_scene", "start_session", "end_story"],
        **{key: {} for key in ("present", "threads", "characters", "waiting", "moves", "rolls", "claims")},
        **{key: {} for key in ("lines", "portraits", "turns", "clocks", "profiles", "returns")},
    }


def test_every_view_has_its_published_shape_and_no_null():
    t = toured()
    shape = TypeAdapter(t.game.view_shape)
    for step in t.steps:
        view = view_of(t.game, step.after)
        assert shape.validate_python(view, strict=True) == view
        assert "null" not in json.dumps(view)


def test_a_view_built_from_the_last_and_one_patched_from_the_last_both_equal_a_fresh_one():
    t = toured()
    last, patched = None, {}
    for step in t.steps:
        viewed = build_view(t.game, step.after, last)
        patched = merge_patch(patched, diff(last.view if last else {}, viewed.view))
        assert viewed.view == patched == view_of(t.game, step.after)
        last = viewed


def test_a_called_roll_shows_its_pool_its_odds_and_who_could_help():
    t = Ferry()
    roll = t.call(t.mara, trait=True, spend=True)
    t.do(t.bo, "offer_help", roll=roll, character=t.teo, how="holds the line")
    assert t.view["rolls"][roll] == {
        "character": t.mara,
        "goal": "cross",
        "state": "open",
        "trait": t.trait(t.mara),
        "spend": True,
        "offers": {t.teo: {"how": "holds the line"}},
        "pool": ["free", "trait", "own", "help"],
        "odds": {"numerator": 15, "denominator": 16},
        "may_help": [t.ives],
        "refused_traits": [],
        "risks_life": True,
    }
    t.set_supply(t.mara, 2)
    assert not t.shown(roll, "risks_life")


def test_a_fallen_roll_shows_its_faces_and_its_verdict():
    t = Ferry()
    roll = t.imperil(t.mara)
    fields = ("state", "faces", "hits", "success", "narrator", "hurt", "life_at_stake")
    assert t.shown(roll, *fields) == ("rolled", [2, 4], [False, False], False, "gm", True, True)


def test_the_odds_of_a_huge_pool_stay_within_javascripts_integers():
    t = Ferry()
    roll = t.call(t.mara, helpers=[t.create(t.gm) for _ in range(60)])
    assert t.shown(roll, "odds") == {"numerator": 2**53 - 1, "denominator": 2**53}


def test_waiting_says_what_and_names_a_seat_unless_it_falls_to_the_gm():
    t = Ferry()
    called, fatal = t.call(t.mara), t.imperil(t.teo)
    assert t.view["waiting"] == {
        called: {
            "text": "Roll the dice for Mara.",
            "command": "roll_dice",
            "character": t.mara,
            "subject": called,
            "seat": t.ann,
        },
        fatal: {"text": "Narrate Teo’s fate.", "command": "narrate_roll", "character": t.teo, "subject": fatal},
    }


def test_a_pause_changes_nothing_in_the_view_but_its_flag():
    t = Ferry()
    t.call(t.mara)
    before = t.view
    t.do(t.sam, "pause")
    assert diff(before, t.view) == {"paused": True}


def test_a_die_offered_to_two_rolls_shows_as_gone_from_one_once_the_other_has_fallen():
    t = Ferry()
    first, second = t.call(t.mara, helpers=[t.ives]), t.call(t.teo, helpers=[t.ives])
    t.do(t.ann, "roll_dice", roll=first, dice=[1, 1])

    assert t.shown(first, "offers") == {t.ives: {}}
    assert t.shown(second, "offers") == {t.ives: {"unpaid": "Ives has no die to give now, so this offer adds nothing."}}
    t.do(t.bo, "roll_dice", roll=second, dice=[1])
    assert t.shown(second, "offers") == {}


def test_a_roll_whose_own_die_has_gone_says_so():
    t = Ferry()
    roll = t.call(t.mara, spend=True)
    t.roll(t.teo, [1, 1], helpers=[t.mara])
    assert t.shown(roll, "unpaid") == "Mara no longer has a die to spend."
