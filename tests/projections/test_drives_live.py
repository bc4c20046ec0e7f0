"""Drives on a real server, through the published protocol alone."""

import pytest


def enter(seat, name, drives, abilities):
    key = seat.make("create_character", name=name, drives=drives, abilities=abilities, entrance="Out of the fog.")
    sheet = seat.view["characters"][key]
    return {"character": key, "abilities": list(sheet["abilities"]), "drives": list(sheet["drives"])}


def test_a_group_plays_a_whole_session(server):
    gm = server.campaign("drives", typed_dice=True)
    ann, bo = gm.invite("Ann"), gm.invite("Bo")
    gm.do("frame_scene", title="The quay")
    mara = enter(ann, "Mara", ["Find my brother"], ["Pilot", "A boathook"])
    teo = enter(bo, "Teo", ["Pay my debts", "Stay dry"], ["Liar"])

    duel = bo.make("open_conflict", goal="sell the ferry", **teo)
    gm.do("oppose", conflict=duel, goal="keep the ferry", rival=mara)
    assert bo.sync().view["conflicts"][duel]["odds"]["win"] == {"exact": "2/9", "percent": 22}
    bo.do("roll_conflict", conflict=duel, faces=[4], opposing_faces=[5, 6])
    bo.do("cancel_successes", conflict=duel, count=0)
    assert gm.refusal("end_scene") == "unfinished"

    ann.close()
    ann = ann.again()
    assert ann.view["waiting"][duel]["seat"] == ann.id
    ann.do("cancel_successes", conflict=duel, count=1)
    assert ann.view["conflicts"][duel]["outcome"] == "loss"
    ann.do("narrate_conflict", conflict=duel, character=mara["character"], text="The deed goes over the side.")

    gm.do("frame_scene", title="Midstream")
    bo.do("adjust_drive", character=teo["character"], drive=teo["drives"][0], text="Outrun my debts")
    storm = ann.make("open_conflict", goal="reach the far bank", **mara)
    gm.do("oppose", conflict=storm, goal="take the cargo", dice=20, target=2, abilities=[])
    ann.do("roll_conflict", conflict=storm)
    rolled = ann.view["conflicts"][storm]
    assert (rolled["faces"], len(rolled["opposing_faces"])) == ([], 20)
    assert set(rolled["opposing_faces"]) <= {1, 2, 3, 4, 5, 6}

    for side in (mara, teo):
        gm.do("accomplish_drive", character=side["character"], drive=side["drives"][0])
    ann.do("renew_drive", character=mara["character"], drive=mara["drives"][0], text="Go south", ability="Swimmer")
    bo.do("retire_character", character=teo["character"])
    gm.do("end_session")

    assert gm.view == ann.sync().view == bo.sync().view == gm.get("view")["view"]
    assert [each["status"] for each in gm.view["characters"].values()] == ["active", "retired"]
    assert [hit["text"] for hit in bo.get("search", q="deed")["hits"]] == ["The deed goes over the side."]
    abilities = bo.get(f"characters/{mara['character']}/ledger", part="abilities")["changes"]
    assert [line["after"] for line in abilities] == ["Pilot", "A boathook", "Swimmer"]


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ({"type": "oppose", "goal": "hold", "dice": 3}, "either dice and a target, or a rival"),
        ({"type": "roll_conflict", "faces": [6]}, "faces and opposing_faces together"),
    ],
)
def test_half_a_command_is_malformed_and_the_answer_says_what_is_missing(server, command, advice):
    answer = server.campaign("drives").attempt(conflict="x1", **command)

    assert answer["code"] == "malformed"
    assert advice in answer["message"]
