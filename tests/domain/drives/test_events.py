"""Events are a file format. A pin changes only together with a new version and an upcaster."""

import json

import pytest

from tests.domain.drives.quay import Quay

CONFLICT = {"conflict": "x8", "character": "c6"}
WITH_RIVAL = CONFLICT | {"rival": "c7"}
RIVAL = {"character": "c7", "abilities": ["a7-1"], "drives": ["d7-1"]}
PINS = [
    (
        "character_created",
        {
            "character": "c7",
            "name": "Teo",
            "seat": "s4",
            "drives": [{"id": "d7-1", "text": "Pay my debts"}, {"id": "d7-2", "text": "Stay dry"}],
            "abilities": [{"id": "a7-1", "name": "Liar"}],
        },
    ),
    ("conflict_opened", CONFLICT | {"goal": "board the ferry", "abilities": ["a6-1", "a6-2"], "drives": ["d6-1"]}),
    ("conflict_opposed", CONFLICT | {"goal": "keep the gangway", "dice": 3, "target": 4}),
    ("conflict_opposed", CONFLICT | {"goal": "keep the gangway", "rival": RIVAL, "abilities": ["a6-2"], "drives": []}),
    (
        "conflict_rolled",
        CONFLICT
        | {"abilities": ["a6-2"], "drives": [], "faces": [6], "target": 6, "successes": 1, "typed": False}
        | {"rival": RIVAL, "opposing_faces": [5], "opposing_target": 5, "opposing_successes": 1}
        | {"opposition_may_cancel": True},
    ),
    ("successes_cancelled", WITH_RIVAL | {"by": "player", "count": 0}),
    ("successes_cancelled", WITH_RIVAL | {"by": "opposition", "count": 0}),
    ("conflict_resolved", WITH_RIVAL | {"outcome": "both"}),
    ("conflict_narrated", WITH_RIVAL | {"text": "Splash."}),
    ("scene_framed", {"title": "The ferry"}),
    ("drive_adjusted", {"character": "c6", "drive": "d6-1", "text": "Forgive my brother"}),
    ("drive_accomplished", {"character": "c6", "drive": "d6-1", "how": "They talk."}),
    ("drive_renewed", {"character": "c6", "drive": "d6-1", "text": "Go south"}),
    ("ability_gained", {"character": "c6", "ability": "a19", "name": "Swimmer"}),
    (
        "conflict_opened",
        {"conflict": "x21", "character": "c7", "goal": "board the ferry", "abilities": [], "drives": []},
    ),
    ("conflict_called_off", {"conflict": "x21", "character": "c7"}),
    ("drive_accomplished", {"character": "c7", "drive": "d7-1"}),
    ("character_retired", {"character": "c7"}),
    (
        "character_created",
        {
            "character": "c25",
            "name": "Ida",
            "seat": "s4",
            "drives": [{"id": "d25-1", "text": "Get home"}],
            "abilities": [{"id": "a25-1", "name": "Quick"}],
            "entrance": "Running.",
        },
    ),
    ("conflict_opposed", {"conflict": "x27", "character": "c25", "goal": "no", "dice": 1, "target": 5, "npc": "w26"}),
    ("drives_kept", {"character": "c25"}),
    (
        "character_created",
        {"character": "c33", "name": "Odo", "seat": "s2", "veteran": True}
        | {"drives": [{"id": "d33-1", "text": "Rest", "accomplished": True}]}
        | {"abilities": [{"id": "a33-1", "name": "Oars"}]},
    ),
]


@pytest.fixture
def recorded(q):
    q.open(q.mara, abilities=2)
    q.oppose((3, 4))
    q.oppose(rival=q.teo.side(), abilities=q.mara.abilities[1:], drives=[])
    q.roll([6], [5])
    q.cancel(0)
    q.cancel(0)
    q.do(q.ann, "narrate_conflict", conflict=q.key, text="Splash.")
    q.next_scene()
    q.adjust(q.mara)
    q.accomplish(q.mara, how="They talk.")
    q.renew(q.mara, ability="Swimmer")
    q.do(q.bo, "call_off_conflict", conflict=q.open(q.teo, abilities=0, drives=0))
    q.accomplish(q.teo)
    q.retire(q.teo)
    ida = q.create(q.bo, "Ida", entrance="Running.")
    events = [event for action in q.since(7) for event in action.events]
    _, opposed, _ = q.fight(ida, "win", goal="no", npc=q.make(q.gm, "write_page", kind="npc", title="The purser"))
    q.next_scene()
    kept = q.do(q.bo, "keep_drives", character=ida.id)
    drives = [{"text": "Rest", "accomplished": True}]
    veteran = q.do(q.gm, "enter_veteran", name="Odo", drives=drives, abilities=["Oars"])
    return [*events, *q.action(opposed).events, *kept.events, *veteran.events]


def test_play_writes_the_pinned_json(recorded):
    assert [(event.type, event.to_json()) for event in recorded] == PINS


def test_the_pinned_json_reads_back_as_the_same_events(q, recorded):
    assert [q.rules.events[type].model_validate_json(json.dumps(data)) for type, data in PINS] == recorded


def test_every_event_and_every_field_is_pinned_at_version_1():
    for event in Quay().rules.game.events:
        assert {field for type, data in PINS if type == event.type for field in data} == set(event.model_fields)
        assert event.version() == 1
