"""What Drives shows: conflicts, hints, and what is waiting on whom."""

import pytest
from pydantic import TypeAdapter

from projections.view.table import build_view
from tests.domain.drives.quay import Quay, refused


def waiting(q):
    """Each command that is waited for, with its character and its seat. No seat means the GM."""
    return [(item["command"], item["character"], item.get("seat")) for item in q.view["waiting"].values()]


@pytest.mark.parametrize("against_a_rival", [True, False])
def test_a_conflict_waits_on_each_person_in_turn(against_a_rival):
    q = Quay(gm_may_cancel=True)
    q.open(q.mara)
    assert waiting(q) == [("oppose", q.mara.id, None)]
    q.oppose(**{"rival": q.teo.side()} if against_a_rival else {})
    assert waiting(q) == [("roll_conflict", q.mara.id, q.ann)]
    q.roll([6], [6])
    assert waiting(q) == [("cancel_successes", q.mara.id, q.ann)]
    q.cancel(0)
    assert waiting(q) == [("cancel_successes", *((q.teo.id, q.bo) if against_a_rival else (q.mara.id, None)))]
    q.cancel(0)
    assert waiting(q) == [("narrate_conflict", q.mara.id, q.ann)]
    q.do(q.ann, "narrate_conflict", conflict=q.key, text="Splash.")
    assert waiting(q) == []


def test_a_rewording_waits_on_its_player_unless_they_are_away_or_gone():
    q = Quay()
    q.fight(q.mara, "loss")
    q.next_scene()
    assert waiting(q) == [("adjust_drive", q.mara.id, q.ann)]

    q.do(q.gm, "set_aside", character=q.mara.id)
    assert waiting(q) == []

    q.do(q.gm, "revoke_seat", seat=q.ann)
    q.do(q.gm, "bring_back", character=q.mara.id)
    assert waiting(q) == [("adjust_drive", q.mara.id, None)]


def test_an_accomplished_drive_waits_on_its_player_once_the_conflict_is_over():
    q = Quay()
    q.open(q.teo)
    q.accomplish(q.teo, drive=1)
    assert waiting(q) == [("oppose", q.teo.id, None)]

    q.do(q.bo, "call_off_conflict", conflict=q.key)

    assert list(q.view["waiting"].values()) == [
        {
            "text": "Teo has accomplished a drive. Write a new one, with a new ability if you wish, or retire.",
            "command": "renew_drive",
            "character": q.teo.id,
            "subject": q.teo.drives[1],
            "seat": q.bo,
        }
    ]


def test_an_opposed_conflict_shows_both_pools_the_odds_and_what_they_assume():
    q = Quay()
    q.open(q.mara, abilities=2)
    q.oppose(rival=q.teo.side(drives=2))

    assert q.conflict == {
        **q.mara.side(abilities=2),
        "driven_by": ["Find my brother"],
        "goal": "board the ferry",
        "state": "opposed",
        "dice": 2,
        "target": 5,
        "opposition": {
            "goal": "keep the gangway",
            "dice": 1,
            "target": 4,
            "may_cancel": True,
            "rival": {**q.teo.side(1, 2), "driven_by": ["Pay my debts", "Stay dry"]},
        },
        "odds": {
            "win": {"exact": "1/3", "percent": 33},
            "both": {"exact": "2/9", "percent": 22},
            "tie": {"exact": "2/9", "percent": 22},
            "loss": {"exact": "2/9", "percent": 22},
        },
        "hint": "The odds assume that each side cancels successes only when that wins outright.",
        "moves": ["roll_conflict", "oppose", "call_off_conflict"],
        "may_rival": [q.teo.id],
    }


def test_each_cancelling_choice_says_what_it_would_mean():
    q = Quay()
    q.score(2, 1)

    assert q.conflict["choices"] == [
        {"count": 0, "outcome": "both", "hint": "Both sides get their goals."},
        {"count": 1, "outcome": "win", "hint": "Only Mara succeeds."},
    ]


@pytest.mark.parametrize(
    ("ours", "theirs", "or_else", "risk", "last"),
    [
        (1, 2, "loss", "win alone", "Only Teo succeeds."),
        (1, 1, "tie", "tie", "Neither side gets its goal."),
        (2, 1, "win", "let Mara win alone", "Only Mara succeeds."),
    ],
)
def test_a_choice_that_the_opposition_may_answer_says_what_the_answer_could_be(ours, theirs, or_else, risk, last):
    q = Quay()
    q.score(ours, theirs, rival=q.trained(q.teo, 3).side(abilities=3))
    hint = f"Both sides get their goals, unless Teo then cancels to {risk}."
    final = {"count": 1, "outcome": or_else, "hint": last}

    assert q.conflict["choices"] == [{"count": 0, "outcome": "both", "or_else": or_else, "hint": hint}, final]
    q.cancel(0)
    assert q.conflict["choices"] == [{"count": 0, "outcome": "both", "hint": "Both sides get their goals."}, final]


def test_every_command_of_the_game_has_a_hint_of_one_line():
    q = Quay()
    hints = q.view["hints"]

    assert {rule.__name__ for rule in q.rules.game.rules} <= hints.keys() <= q.rules.commands.keys()
    assert max(map(len, hints.values())) <= 110


def test_the_view_has_its_published_shape_at_every_stage():
    q = Quay()
    shape = TypeAdapter(q.game.view_shape)
    steps = [
        lambda: q.open(q.mara),
        lambda: q.oppose(rival=q.teo.side()),
        lambda: q.roll([6], [6]),
        lambda: q.cancel(1),
    ]

    for step in steps:
        step()
        assert shape.validate_python(q.view, strict=True) == q.view


def test_a_rewording_can_be_declined_once():
    q = Quay()
    q.fight(q.mara, "loss")
    q.next_scene()
    decline = q.view["waiting"][q.mara.id]["decline"]
    assert decline == {"type": "keep_drives", "character": q.mara.id}
    assert q.refusal(q.bo, "keep_drives", character=q.mara.id) == "forbidden"

    q.send(q.ann, "keep_drives", decline)

    assert (waiting(q), q.last_text) == ([], "Mara’s drives stay as they are.")
    assert q.refusal(q.ann, "keep_drives", character=q.mara.id) == "may_not_adjust"
    q.do(q.ann, "undo")
    q.adjust(q.mara)


def test_a_set_aside_characters_drive_is_offered_for_accomplishing():
    q = Quay()
    q.do(q.gm, "set_aside", character=q.mara.id)
    assert q.view["moves_aside"] == {q.mara.id: ["accomplish_drive"]}
    q.accomplish(q.mara)
    assert q.view["moves_aside"] == {q.mara.id: []}


def test_a_finished_conflict_keeps_the_drives_that_counted_when_they_are_renewed():
    q = Quay()
    q.fight(q.mara, "win", rival=q.teo.side())
    for hero in (q.mara, q.teo):
        q.accomplish(hero)
        q.renew(hero)

    assert q.conflict["driven_by"] == ["Find my brother"]
    assert q.conflict["opposition"]["rival"]["driven_by"] == ["Pay my debts"]
    q.do(q.gm, "retract", action=int(q.mara.id[1:]), field="drives.0.text")
    assert q.conflict["driven_by"] == ["[retracted]"]


def test_cancelled_successes_are_marked_on_the_dice():
    q = Quay()
    q.score(3, 2)
    assert q.conflict["cancelled"] == [False] * 3
    q.cancel(2)
    assert (q.conflict["cancelled"], q.conflict["opposing_cancelled"]) == ([False, True, True], [True, True, False])


def test_an_npc_named_as_the_opposition_is_named_throughout_and_gives_away_only_the_title():
    q = Quay()
    purser = q.make(q.gm, "write_page", kind="npc", title="The purser", text="A smuggler.")
    last = build_view(q.game, q.campaign, None)
    assert "purser" not in str((last.view, q.entries()))

    q.fight(q.mara, "loss", npc=purser)

    opposed, rolled = (entry["text"] for entry in q.entries()[-2:])
    assert opposed.startswith("The purser stands against Mara, trying to keep the gangway.")
    assert "Mara loses, and The purser prevails" in rolled
    assert q.conflict["opposition"]["npc"] == {"id": purser, "name": "The purser"}
    assert q.conflict["hint"] == "Only The purser succeeds."

    last = build_view(q.game, q.campaign, last)
    q.do(q.gm, "edit_page", page=purser, version=1, title="The smuggler")
    assert build_view(q.game, q.campaign, last).view == q.view
    assert "smuggler" not in str((q.view, q.entries()))


def test_only_an_npc_can_be_named_for_the_dice():
    q = Quay()
    q.open(q.mara)
    with refused("unknown_npc"):
        q.oppose(npc=q.make(q.gm, "write_page", kind="place", title="The quay"))
    with pytest.raises(ValueError, match="a rival or an NPC"):
        q.oppose(rival=q.teo.side(), npc="p1")
