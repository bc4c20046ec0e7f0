"""What a summary is written from: the numbered source, the notes, and the names that are new."""

import json

from tests.server.drafts.ferry import SAID, propose
from tests.support.voices import attach, spoken_session, vtt


def test_a_long_source_comes_in_parts_that_have_every_line_once(t):
    attach(t.gm, vtt([(n // 3, "Bo", f"Line{n}x is said, at some length, about the 渡し.") for n in range(2_000)]))
    parts = [t.gm.get("source")]
    while "next" in parts[-1]:
        parts.append(t.gm.get("source", after=parts[-1]["next"]))
    copied = t.gm.get("source/chat")

    lines = [line for part in parts for scene in part["scenes"] for line in scene["lines"]]
    assert [line["line"] for line in lines] == list(range(1, 2_001))
    assert min(len(parts), len(copied["parts"])) > 2
    assert max(len(part.encode()) for part in copied["parts"]) < 42_000
    assert all(f"[{line['line']}] {line['text']}" in "\n".join(copied["parts"]) for line in lines[::50])
    assert [part.endswith("“Ready”.") for part in copied["parts"][-2:]] == [True, False]
    assert (copied["transcript"], t.ann.get("source/chat")["transcript"]) == (True, False)


def test_a_gms_source_has_the_transcript_and_no_other_secret(t):
    t.gm.do("start_session")
    scene = t.gm.do("frame_scene", title="The weir", situation="It roars.")["action"]
    attach(t.gm, b"Gwen: The sluice is jammed.")
    t.gm.do("enter_scene", character=t.gm.npc("Osk", text="A warden.\n\n> [!secret]\n> XCALLOUT", secret="XSECRET"))
    t.gm.do("write_page", title="XHIDDEN", text="XHIDDEN")
    t.gm.do("narrate", text="Osk serves [[XHIDDEN|a lord]].", format="markdown")
    t.gm.do("open_thread", text="XTHREAD", secret=True)
    t.gm.do("throw_dice", formula="d6", reason="XTHROW", secret=True)
    t.ann.do("whisper", text="XWHISPER")
    propose(t.gm, "XDRAFT", scene=scene)

    for path in ("source", "source/chat"):
        copied, theirs = json.dumps(t.gm.get(path)), json.dumps(t.ann.get(path))
        assert ("a lord" in copied, "sluice" in copied, "X" in copied) == (True, True, False)
        assert ("a lord" in theirs, "sluice" in theirs, "X" in theirs) == (True, False, False)


def test_notes_pass_over_table_talk_and_say_how_each_scene_ended(t):
    ferry, toll = (scene["notes"] for scene in t.gm.get("wrap-up")["scenes"])

    numbers = [line["line"] for notes in (ferry, toll) for line in notes["weightiest"] + notes["ending"]]
    assert {1, 3, 7} <= set(numbers)
    assert not {2, 8} & set(numbers)
    assert toll["ending"][-1] == {"line": 9, "text": f"GM: {SAID[8][2]}"}
    assert (ferry["changes"], ferry["basis"]["drew_on"]) == ([], [t.transcript])


def test_notes_say_where_a_long_scene_seems_to_change(server):
    gm, _, _ = spoken_session(server, [("The night", 0)])
    topics = ("Hobb rows the ferry over the river, and loses oar", "Pell locks the cellar of the prison, and hides key")
    attach(gm, vtt([(n, "Gwen", f"Now {topics[n >= 400]} n{n % 90}.") for n in range(800)]))

    (change,) = gm.get("wrap-up")["scenes"][0]["notes"]["changes"]

    assert 380 < change["line"] < 440


def names(gm, **params):
    return {each["name"]: each for each in gm.get("names", **params)["names"]}


def test_a_new_name_becomes_a_hidden_page_that_knows_its_scenes(t):
    found = names(t.gm)
    assert found.keys() >= {"Widow Pell", "Hobb", "Tarn", "Zoë", "Captain O'Brien"}
    assert not found.keys() & {"Mara", "Gwen", "Guards", "Sorry", "Okay", "Pell"}
    assert (found["Widow Pell"]["line"], found["Widow Pell"]["text"]) == (7, SAID[6][2])

    page = t.gm.make("write_page", kind="npc", title="Widow Pell")

    assert "Widow Pell" not in names(t.gm)
    assert [(each["session"], each["line"]) for each in t.gm.get(f"pages/{page}/history")["heard"]] == [(1, 7)]
    t.gm.do("show_page", page=page)
    assert "heard" not in t.ann.get(f"pages/{page}/history")


def test_a_name_is_new_only_once_and_in_any_script_with_capitals(t):
    t.gm.do("frame_scene", title="Next week")
    asked = "Gwen: On Friday you ask Hobb about Mr. Pask and McAllister, who left last Sunday."
    attach(t.gm, f"{asked}\nGwen: И тут приходит Иван с топором.".encode())

    assert names(t.gm).keys() == {"Mr. Pask", "McAllister", "Иван"}
    assert "Hobb" in names(t.gm, session=1)


def test_a_shown_pages_heading_and_the_line_under_it_make_no_name(t):
    t.gm.do("frame_scene", title="Next week")
    osk = t.gm.npc("Osk", text="A warden\n\n## Habits\nRoll a die when he lies.\n\n- He owes Ida Thorne\n- Drinks")
    t.gm.do("show_page", page=t.gm.make("write_page", kind="handout", title="Orders", text="# Duties\nKeep watch."))
    assert names(t.gm).keys() == {"Ida Thorne"}

    t.gm.do("end_session")
    t.gm.do("edit_page", page=osk, version=1, text="## Looks\nGaunt, like his friend Tam Yarrow.")
    t.gm.do("frame_scene", title="Later")
    t.gm.do("enter_scene", character=osk)
    assert names(t.gm).keys() == {"Tam Yarrow"}
