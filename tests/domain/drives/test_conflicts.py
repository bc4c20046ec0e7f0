"""D2 to D4, and the table's rules as they touch a conflict."""

import pytest
from pydantic import ValidationError

from tests.domain.drives.quay import Quay, refused


def test_a_conflict_goes_from_open_to_opposed_to_choosing_to_resolved(q):
    states = []
    for step in (lambda: q.open(q.mara), q.oppose, lambda: q.roll([5], [6]), lambda: q.cancel(0)):
        step()
        states.append(q.conflict["state"])

    assert states == ["open", "opposed", "choosing", "resolved"]


def test_a_conflict_needs_an_open_scene(q):
    q.do(q.gm, "end_scene")

    with refused("no_scene"):
        q.open(q.mara)


@pytest.mark.parametrize("where", ["opening", "ruling", "rival"])
@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("unknown_ability", lambda q: {"abilities": q.mara.abilities}),
        ("unknown_ability", lambda q: {"abilities": q.teo.drives[:1]}),
        ("unknown_drive", lambda q: {"drives": q.mara.drives}),
        ("named_twice", lambda q: {"abilities": q.teo.abilities * 2}),
        ("named_twice", lambda q: {"drives": q.teo.drives[:1] * 2}),
        ("drive_accomplished", lambda q: {"drives": q.teo.drives[1:]}),
    ],
)
def test_what_pertains_is_from_the_sheet_each_once_and_not_accomplished(q, where, code, named):
    q.accomplish(q.teo, drive=1)
    if where != "opening":
        q.open(q.teo if where == "ruling" else q.mara)
    attempts = {
        "opening": lambda: q.do(q.bo, "open_conflict", goal="slip away", **q.teo.side() | named(q)),
        "ruling": lambda: q.oppose(**named(q)),
        "rival": lambda: q.oppose(rival=q.teo.side() | named(q)),
    }

    with refused(code):
        attempts[where]()


def test_a_character_is_in_one_unfinished_conflict_at_most(q):
    for step in (lambda: q.open(q.mara), q.oppose, lambda: q.roll([5], [6])):
        step()
        with refused("unfinished"):
            q.open(q.mara)


def test_allies_open_conflicts_of_their_own_at_the_same_time(q):
    keys = [q.open(q.mara), q.open(q.teo)]

    assert list(q.view["conflicts"]) == keys


@pytest.mark.parametrize("boundary", ["end_scene", "end_session", "end_story", "frame_scene"])
def test_no_scene_ends_while_a_side_has_yet_to_choose(q, boundary):
    q.score(1, 1)

    assert q.refusal(q.gm, boundary, **({"title": "Later"} if boundary == "frame_scene" else {})) == "unfinished"


def test_a_conflict_can_be_called_off_until_the_dice_fall(q):
    q.open(q.mara)
    q.oppose()
    q.do(q.ann, "call_off_conflict", conflict=q.key)
    assert q.view["conflicts"] == {}

    q.score(1, 1)
    assert q.refusal(q.ann, "call_off_conflict", conflict=q.key) == "already_rolled"


def test_a_finished_conflict_stays_in_view_until_its_opener_opens_another_or_the_scene_ends(q):
    q.fight(q.mara, "win", rival=q.teo.side())
    first = q.key
    q.do(q.ann, "narrate_conflict", conflict=first, text="She is aboard.")
    q.fight(q.teo, "loss", rival=q.mara.side())
    second = q.key
    assert list(q.view["conflicts"]) == [first, second]

    q.fight(q.mara, "tie")
    assert list(q.view["conflicts"]) == [second, q.key]

    q.next_scene()
    assert q.view["conflicts"] == {}


@pytest.mark.parametrize(
    "force",
    [
        {},
        {"dice": 3},
        {"target": 4},
        {"dice": 0, "target": 4},
        {"dice": 21, "target": 4},
        {"dice": 3, "target": 1},
        {"dice": 3, "target": 7},
        {"dice": 3, "target": 4, "rival": {"character": "c1", "abilities": [], "drives": []}},
        {"dice": 3, "rival": {"character": "c1", "abilities": [], "drives": []}},
    ],
)
def test_the_opposition_is_1_to_20_dice_at_2_to_6_or_else_a_rival(q, force):
    with pytest.raises(ValidationError):
        q.send(q.gm, "oppose", {"conflict": q.open(q.mara), "goal": "hold", **force})


def test_the_gm_has_the_last_word_on_what_pertains_and_may_oppose_again_until_the_dice_fall(q):
    q.open(q.mara, abilities=1, drives=1)
    q.oppose((20, 2), abilities=q.mara.abilities, drives=[])
    assert (q.conflict["dice"], q.conflict["target"]) == (2, 6)

    q.oppose((1, 6), drives=q.mara.drives)
    assert (q.conflict["dice"], q.conflict["target"]) == (2, 5)

    q.roll([1, 1], [1])
    with refused("already_rolled"):
        q.oppose()


def test_dice_fall_only_after_the_gm_opposes_and_only_once(q):
    q.open(q.mara)
    assert q.refusal(q.ann, "roll_conflict", conflict=q.key) == "not_opposed"

    q.oppose()
    q.roll([6], [6])
    assert q.refusal(q.ann, "roll_conflict", conflict=q.key) == "already_rolled"


@pytest.mark.parametrize(("drives", "target"), [(0, 6), (1, 5), (2, 4)])
@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_succeeds_when_it_meets_or_beats_six_less_one_for_each_drive(q, drives, target, face):
    q.open(q.teo, drives=drives)
    q.oppose()
    q.roll([face], [1])

    assert q.conflict["outcome"] == ("win" if face >= target else "tie")


def test_a_drive_accomplished_between_opposing_and_rolling_no_longer_counts_on_either_side(q):
    q.open(q.mara)
    q.oppose(rival=q.teo.side(drives=2))
    q.accomplish(q.mara)
    q.accomplish(q.teo)
    rolled = q.roll([5], [4]).events[0]

    assert (rolled.drives, rolled.target) == ((), 6)
    assert (rolled.rival.drives, rolled.opposing_target) == ((q.teo.drives[1],), 5)
    assert q.conflict["outcome"] == "tie"


def test_a_drive_accomplished_after_the_dice_fall_changes_nothing_about_them(q):
    q.open(q.mara)
    q.oppose()
    q.roll([5], [5])
    before = q.conflict
    q.accomplish(q.mara)

    assert q.conflict == before


def test_a_rival_is_in_the_conflict_too(q):
    ida = q.create(q.ann, "Ida")
    q.open(q.mara)
    q.oppose(rival=q.teo.side())

    with refused("unfinished"):
        q.open(q.teo)
    assert q.refusal(q.gm, "set_aside", character=q.teo.id) == "unfinished"
    assert q.refusal(q.bo, "leave_scene", character=q.teo.id) == "unfinished"
    q.open(ida)
    for engaged in (q.mara, q.teo):
        with refused("unfinished"):
            q.oppose(rival=engaged.side())


def test_opposing_again_may_keep_the_rival_or_let_them_go(q):
    q.open(q.mara)
    q.oppose(rival=q.teo.side(drives=0))
    q.oppose(rival=q.teo.side(drives=2))
    assert q.conflict["opposition"]["target"] == 4

    q.oppose((2, 3))
    assert "rival" not in q.conflict["opposition"]
    assert q.open(q.teo) in q.view["conflicts"]


def test_a_rival_is_another_character_who_is_in_play(q):
    npc = q.npc("The warden")
    q.do(q.gm, "set_aside", character=q.teo.id)
    q.open(q.mara)

    for code, rival in {"own_rival": q.mara.id, "character_aside": q.teo.id, "unknown_character": npc}.items():
        with refused(code):
            q.oppose(rival={"character": rival, "abilities": [], "drives": []})


def test_only_the_gm_opposes_and_only_the_openers_player_rolls_or_calls_off(q):
    assert q.refusal(q.bo, "open_conflict", goal="meddle", **q.mara.side()) == "forbidden"
    q.open(q.mara)
    assert q.refusal(q.ann, "oppose", conflict=q.key, goal="lose", rival=q.teo.side()) == "forbidden"
    q.oppose(rival=q.teo.side())

    assert q.refusal(q.bo, "roll_conflict", conflict=q.key) == "forbidden"
    assert q.refusal(q.bo, "call_off_conflict", conflict=q.key) == "forbidden"
    assert q.do(q.ann, "roll_conflict", conflict=q.key, dice=[1, 1]).seat == q.ann


def test_typed_dice_need_the_option_and_are_marked():
    plain, typing = Quay(), Quay(typed_dice=True)
    for q in (plain, typing):
        q.open(q.mara, abilities=0)
        q.oppose()
    typed = {"conflict": plain.key, "faces": [], "opposing_faces": [6]}

    assert plain.refusal(plain.ann, "roll_conflict", **typed) == "typed_dice_off"
    typing.do(typing.ann, "roll_conflict", **typed)
    assert (typing.conflict["typed"], typing.conflict["opposing_faces"]) == (True, [6])
    assert "typed in" in typing.last_text


@pytest.mark.parametrize(
    ("ours", "theirs"), [([], [1]), ([1], []), ([1, 1], []), ([1], [1, 1]), ([0], [1]), ([1], [7])]
)
def test_typed_faces_are_exactly_as_many_as_each_pool_and_in_range(ours, theirs):
    q = Quay(typed_dice=True)
    q.open(q.mara)
    q.oppose()

    assert q.refusal(q.ann, "roll_conflict", conflict=q.key, faces=ours, opposing_faces=theirs) == "bad_faces"


@pytest.mark.parametrize("half", ["faces", "opposing_faces"])
def test_typed_faces_come_for_both_sides_or_neither(q, half):
    with pytest.raises(ValidationError, match="together"):
        q.do(q.ann, "roll_conflict", conflict="x1", **{half: [6]})


def test_a_finished_conflict_is_narrated_once_by_a_player_on_either_side(q):
    ida = q.create(q.invite("Cy"), "Ida")
    q.open(q.mara)
    q.oppose(rival=q.teo.side())
    told = {"conflict": q.key, "text": "Splash."}
    assert q.refusal(q.ann, "narrate_conflict", **told) == "not_resolved"
    q.roll([1], [6])

    assert q.refusal(ida.seat, "narrate_conflict", **told) == "forbidden"
    assert q.refusal(ida.seat, "narrate_conflict", character=q.teo.id, **told) == "forbidden"
    assert q.refusal(ida.seat, "narrate_conflict", character=ida.id, **told) == "not_in_conflict"
    q.do(q.bo, "narrate_conflict", character=q.teo.id, **told)
    assert q.refusal(q.ann, "narrate_conflict", **told) == "already_narrated"
