"""The GM's prep, and who was there."""

import pytest

from projections.games import GAMES
from tests.server.asking.reading import next_session, scene, transcribe
from tests.server.safety.scripts import Troupe
from tests.support.servers import eventually


def counts(gm, field, **params):
    return {each["name"]: each[field] for each in gm.get("prep", **params)["characters"]}


def parts(gm):
    return {part["heading"]: part["lines"] for part in gm.get("prep")["parts"]}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_prep_from_its_first_moment_to_its_last(server, game):
    assert server.campaign(game).get("prep")["characters"] == []
    gm = Troupe(server, game).play().gm

    assert all(gm.request("GET", "prep", params={"at": at}).is_success for at in range(1, gm.sync().seq, 7))
    assert bool(parts(gm)) == (game != "freeform")


@pytest.mark.parametrize("deed", ["speaks", "rolls", "is changed"])
def test_quiet_for_counts_sessions_through_undo_and_redo(t, deed):
    next_session(t.gm)
    if deed == "speaks":
        done = t.ann.do("narrate", character=t.mara, text="Ho!")
    elif deed == "rolls":
        done = t.ann.do("throw_dice", character=t.mara, formula="d6")
    else:
        done = t.gm.do("correct_supply", character=t.mara, change=1, reason="a miscount")
    t.gm.do("narrate", text="Teo is spoken of.")
    t.bo.do("chat", text="Back in five.")
    t.gm.do("note_pressure", npc=t.gm.npc("Odo"), character=t.teo)
    next_session(t.gm)
    assert list(counts(t.gm, "quiet_for").items()) == [("Teo", 3), ("Mara", 1)]
    assert counts(t.gm, "quiet_for", at=done["action"]) == {"Teo": 2, "Mara": 0}

    t.gm.do("undo", action=done["action"])
    assert counts(t.gm, "quiet_for") == {"Teo": 3, "Mara": 3}
    t.gm.do("redo")
    assert counts(t.gm, "quiet_for") == {"Teo": 3, "Mara": 1}


@pytest.mark.parametrize("test", ["activate_generator", "subvert_generator"])
def test_untested_for_counts_sessions_through_undo(t, test):
    next_session(t.gm)
    tested = t.gm.do(test, character=t.mara, deed="She goes back for him")["action"]
    t.bo.do("narrate", character=t.teo, text="Ho!")
    next_session(t.gm)
    assert counts(t.gm, "untested_for") == {"Teo": 3, "Mara": 1}
    assert "goes back for him" in parts(t.gm)["Generators"][-1]["quote"]

    t.gm.do("undo", action=tested)
    assert counts(t.gm, "untested_for") == {"Teo": 3, "Mara": 3}


def test_generators_lists_low_supplies_strangers_and_pressures(t):
    odo = t.gm.make("write_page", kind="npc", title="Odo")
    t.gm.do("correct_supply", character=t.mara, change=2, reason="a miscount")
    noted = t.gm.do("note_pressure", npc=odo, character=t.teo, how="Calls in a debt")["action"]
    assert [line["lead"] for line in parts(t.gm)["Low on dice"]] == ["Teo"]
    assert counts(t.gm, "pressures") == {"Mara": [], "Teo": [{"npc": odo, "title": "Odo", "how": "Calls in a debt"}]}
    assert "Odo" not in str([t.bo.sync().heard, t.bo.get(f"characters/{t.teo}/ledger")])
    t.gm.do("retract", action=noted)
    assert "Calls in a debt" not in str(t.gm.get("prep"))
    t.gm.do("note_pressure", npc=odo, character=t.teo, presses=False)
    assert counts(t.gm, "pressures")["Teo"] == []

    t.ann.do("enter_scene", character=t.mara)
    assert len(parts(t.gm)["Not yet in a scene together"]) == 1
    entered = t.bo.do("enter_scene", character=t.teo)["action"]
    assert "Not yet in a scene together" not in parts(t.gm)
    t.bo.do("undo", action=entered)
    assert "Not yet in a scene together" in parts(t.gm)


def test_drives_lists_those_left_longest_first(server):
    gm = server.campaign("drives", typed_dice=True)
    scene(gm, "The quay")
    ada, _ = (
        gm.make(
            "create_character", name=name, drives=[drive], abilities=["Rows"], entrance="Wet", seat=gm.invite(name).id
        )
        for name, drive in (("Ada", "Find the bell"), ("Bram", "Sell the boat"))
    )
    assert [line["lead"] for line in parts(gm)["Drives left longest"]] == ["Ada", "Bram"]

    conflict = gm.make(
        "open_conflict", character=ada, goal="Dive", abilities=[], drives=list(gm.view["characters"][ada]["drives"])
    )
    gm.do("oppose", conflict=conflict, goal="Drown her", dice=1, target=4)
    gm.do("roll_conflict", conflict=conflict, faces=[], opposing_faces=[1])
    assert [line["lead"] for line in parts(gm)["Drives left longest"]] == ["Bram", "Ada"]


def test_prep_says_where_things_stopped_and_what_has_waited(t):
    odo, hobb = t.gm.npc("Odo"), t.gm.npc("Hobb")
    old = t.gm.make("open_thread", text="Who rang?")
    next_session(t.gm, "The weir")
    new = t.gm.make("open_thread", text="Who swam?", secret=True)
    near = t.gm.make("start_clock", name="Flood", segments=4, filled=3)
    t.gm.do("start_clock", name="Winter", segments=8)
    ahead = t.gm.make("write_page", kind="scene", title="The toll")
    t.gm.do("keep_at_hand", page=ahead)
    t.gm.do("narrate", text="Hobb slams the door.")
    t.gm.do("end_session")

    prep = t.gm.get("prep")
    assert (prep["stopped"]["session"], prep["stopped"]["scene"]["title"]) == (2, "The weir")
    assert "slams the door" in prep["stopped"]["lines"][-1]["text"]
    assert [(each["id"], each["session"]) for each in prep["threads"]] == [(old, 1), (new, 2)]
    ids = [[each["id"] for each in prep[part]] for part in ("clocks", "unmet", "at_hand", "scenes")]
    assert ids == [[near], [odo], [ahead], [ahead]]

    for page in (ahead, odo, hobb):
        t.gm.do("discard_page", page=page)
    assert t.gm.get("prep")["unmet"] == t.gm.get("prep")["at_hand"] == []


def test_those_met_longest_ago_come_first_however_new_their_pages_are(t):
    npcs = [t.gm.npc(f"Stranger {number}") for number in range(60)]
    for npc in npcs[:50]:
        t.gm.do("narrate", text="Good evening.", character=npc)
    next_session(t.gm, "The weir")

    assert [each["id"] for each in t.gm.get("prep")["unmet"]] == npcs[50:] + npcs[:2]


def test_nobody_is_called_absent_until_a_gm_has_said_who_was_there(server):
    gm = server.campaign()
    ann = gm.invite("Ann")
    bo, cy = (gm.do("invite", name=name, role="player")["result"] for name in ("Bo", "Cy"))
    scene(gm, "The ford", "The river is up.")
    transcribe(gm, "Bo: I wade in.")
    gm.do("end_session")

    def read(path, key=gm.key):
        return server.request("GET", f"/api/campaigns/{gm.campaign}/{path}", key).raise_for_status().text

    eventually(lambda: set(gm.get("wrap-up")["attendance"]["seats"]) == {gm.id, ann.id, bo["id"]})
    assert "attendance" not in ann.get("wrap-up")
    assert "At the table" not in read("recap")
    assert "There has been none since" in read("recap/since", ann.key)

    gm.do("edit_recap", session=1, attendance=[gm.id, ann.id, bo["id"]])
    assert gm.get("wrap-up")["attendance"]["confirmed"]
    assert "Ann and Bo" in read("recap")
    assert "last full session was session 1" in read("recap/since", bo["key"])
    assert "Here is session 1" in read("recap/since", cy["key"])
