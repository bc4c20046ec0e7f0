"""What the story's place reads, and moves that name what their sender saw."""

from tests.browser.parties import at_the_ferry, on_the_tram


def scenes(seat, **query):
    sessions = seat.get("contents", **query)["sessions"]
    return [[(scene["title"], scene.get("summary")) for scene in session["scenes"]] for session in sessions]


def test_the_contents_follow_undo_correction_retraction_and_time_travel(server):
    gm, ann, _ = at_the_ferry(server)
    ferry = gm.audit(type="scene_framed")[-1]["action"]
    gm.do("end_session")
    summary = gm.do("summarise_scene", scene=ferry, text="We crossed by night.")
    road = gm.do("frame_scene", title="The raod")["action"]
    gm.do("correct_wording", action=road, field="title", text="The road")
    gm.do("undo", action=gm.do("frame_scene", title="A mistake")["action"])

    first = [("The ferry", "We crossed by night.")]
    assert scenes(ann) == [[("The road", None)], first]
    assert scenes(ann, before=2) == scenes(ann, at=summary["seq"]) == [first]
    assert scenes(ann, limit=1) == [[("The road", None)]]
    gm.do("retract", action=summary["action"])
    assert "night" not in str(scenes(ann) + scenes(ann, at=summary["seq"]))


def test_the_audit_has_corrected_words_as_first_written_until_they_are_retracted(server):
    gm, ann, _ = at_the_ferry(server)
    line = ann.do("narrate", text="The rope snpas.")["action"]
    ann.do("correct_wording", action=line, field="text", text="The rope snaps.")
    assert gm.audit(type="narrated")[-1]["first_written"] == ["The rope snpas."]
    ann.do("retract", action=line)
    assert "snpas" not in str(gm.audit())


def test_a_move_is_stale_only_if_someone_else_has_changed_what_its_sender_saw(server):
    gm, ann, ida = on_the_tram(server)
    conflict = ann.make("open_conflict", character=ida, goal="slip past", abilities=[], drives=[])
    before = gm.do("oppose", conflict=conflict, goal="see her ticket", dice=1, target=4)["seq"]
    after = gm.do("oppose", conflict=conflict, goal="see her ticket", dice=5, target=4)["seq"]
    gm.do("narrate", text="The tram sways.")

    def roll(seq):
        command, saw = {"type": "roll_conflict", "conflict": conflict}, {"subject": conflict, "seq": seq}
        return ann.request("POST", "commands", json={"id": f"at-{seq}", "command": command, "saw": saw}).json()

    assert roll(before)["code"] == "stale"
    assert roll(after)["type"] == "done"


def test_answering_one_whisper_leaves_the_other_waiting(server):
    gm, ann, _ = at_the_ferry(server)
    ann.do("whisper", text="May I?", to=[])
    other = gm.invite("Bo").do("whisper", text="And I?", to=[])["action"]
    gm.do("whisper", text="You may.", to=[ann.id])
    assert [call["action"] for call in gm.get("inbox")["calls"]] == [other]
