"""A draft's life: who sees it, and what becomes of it when its source changes."""

import json

import pytest

from tests.server.drafts.ferry import SAID, propose, refusal, waiting
from tests.support.clients import Seat
from tests.support.scenes import seated_table
from tests.support.voices import attach, vtt


def fork(gm, **options):
    made = gm.server.request("POST", f"/api/campaigns/{gm.campaign}/forks", json=options).json()
    return Seat(gm.server, made["id"], made["key"])


def drafted_from_the_log(t, text="Quillon sank."):
    """A draft of the open scene, which cites its last two lines."""
    (scene,) = t.gm.get("source")["scenes"]
    return propose(t.gm, text, scene=scene["scene"], cites=[line["line"] for line in scene["lines"][-2:]])[0]


def test_a_pasted_answer_waits_for_every_gm_until_it_is_accepted_or_dropped(t):
    answer = f"Scene {t.ferry}\nHobb drowned [1].\n\nScene {t.toll}\nWidow Pell confessed [7, 999]."
    ferry, toll = propose(t.gm, answer, seen=t.gm.get("source/chat")["seq"])

    assert waiting(t.gm.invite("Gil", "gm")) == [ferry | {"basis": waiting(t.gm)[0]["basis"]}, waiting(t.gm)[1]]
    assert (toll["origin"], toll["source"]) == ("paste", [{"line": 7, "text": f"GM: {SAID[6][2]}"}])
    assert "Hobb" not in t.gm.request("GET", "recap?edition=gm").text

    t.gm.do("summarise_scene", scene=t.ferry, text=ferry["text"], basis=ferry["basis"])
    t.gm.do("drop_draft", draft=toll["draft"])

    assert waiting(t.gm) == []
    assert "Hobb drowned. *(drafted by a model)*" in t.ann.request("GET", "recap").text
    assert [t.gm.refusal("drop_draft", draft=each) for each in (toll["draft"], t.ferry, 999)] == ["unknown_draft"] * 3


def test_a_scene_keeps_its_latest_five(t):
    for number in range(7):
        propose(t.gm, f"Try {number}.", scene=t.ferry)
    assert [draft["text"] for draft in waiting(t.gm)] == [f"Try {number}." for number in (6, 5, 4, 3, 2)]


def test_a_bad_draft_is_refused_and_leaves_nothing(t):
    assert (
        refusal(t.gm, "So [999].", scene=t.ferry) == refusal(t.gm, "So.", scene=t.ferry, cites=[99]) == "unknown_line"
    )
    assert refusal(t.gm, "So.", scene=t.transcript) == refusal(t.gm, "So.") == "unknown_scene"
    assert refusal(t.gm, "[1]", scene=t.ferry) == refusal(t.gm, "So. " * 201, scene=t.ferry) == "malformed"
    assert refusal(t.gm, f"Scene {t.ferry}\nSo.\nScene {t.toll}\n{'So. ' * 201}") == "malformed"
    assert refusal(t.ann, "So.", scene=t.ferry) == "forbidden"
    assert waiting(t.gm) == []


def test_nothing_tells_a_player_that_a_draft_exists(server):
    t = seated_table(server)
    said = t.ann.do("narrate", text="Mara sinks.")["action"]
    kept, dropped = (drafted_from_the_log(t)["draft"] for _ in range(2))
    t.gm.do("drop_draft", draft=dropped)
    copies = t.ann.get(f"actions/{said}/copies")
    t.ann.do("retract", action=said)

    paths = ["timeline", "log", "view", "archive", "book", "inbox", "contents", "search?q=draft", "ask?q=Quillon+draft"]
    found = {path: t.ann.request("GET", path).raise_for_status().text for path in paths}
    found |= {"socket": json.dumps(t.ann.sync().heard), "copies": json.dumps(copies)}
    found["refusals"] = json.dumps([t.ann.attempt(type, action=kept) for type in ("retract", "undo")])
    assert [path for path, text in found.items() if "draft" in text.lower() or "Quillon" in text] == []
    assert [each["data"]["action"] for each in t.ann.audit() if "retract" in each["type"]] == [said]
    assert waiting(t.ann) == waiting(t.ann, at=kept) == []
    assert t.ann.refusal("drop_draft", draft=kept) == t.ann.refusal("drop_draft", draft=999)


@pytest.mark.parametrize("what", ["its source", "itself"])
def test_retraction_takes_a_draft_from_the_wrap_up_the_past_and_a_clean_fork(server, what):
    t = seated_table(server)
    said = t.ann.do("narrate", text="Mara sinks.")["action"]
    draft = drafted_from_the_log(t)["draft"]

    t.gm.do("retract", action=draft if what == "itself" else said)

    clean = fork(t.gm, without_retracted=True)
    assert waiting(t.gm) == waiting(t.gm, at=draft) == waiting(clean) == []
    assert "Quillon" not in json.dumps(t.gm.audit()) + clean.request("GET", "archive").text


def test_a_draft_is_not_corrected_since_the_table_would_see_that(t):
    (draft,) = propose(t.gm, "Quillon drowned [1].", scene=t.ferry)
    assert t.gm.refusal("correct_wording", action=draft["draft"], text="He drowned.") == "secret_words"


def test_a_sentence_is_flagged_while_one_of_its_lines_is_undone_and_a_draft_goes_with_its_scene(server):
    t = seated_table(server)
    said = t.ann.do("narrate", text="Mara sinks.")["action"]
    scene = drafted_from_the_log(t, "She sank.")["scene"]

    def flags():
        return [each["flagged"] for draft in waiting(t.gm) for each in draft["sentences"]]

    t.gm.do("undo", action=said)
    assert flags() == [True]
    t.gm.do("redo")
    assert flags() == [False]
    t.gm.do("frame_scene", title="The inn")
    inn = t.gm.get("source")["scenes"][1]["scene"]
    propose(t.gm, "It was shut.", scene=inn)
    t.gm.undo(inn)
    assert [draft["scene"] for draft in waiting(t.gm)] == [scene]


def test_a_draft_goes_when_a_page_that_it_drew_on_is_hidden(server):
    t = seated_table(server)
    page = t.gm.npc("Quillon", text="A smuggler.")
    assert drafted_from_the_log(t)["unsupported"] == []

    t.gm.do("hide_page", page=page)

    assert waiting(t.gm) == []


def test_another_transcript_does_not_vouch_for_a_draft_and_removing_its_own_takes_it(t):
    propose(t.gm, "He drowned [1].", scene=t.ferry)
    attach(t.gm, vtt(SAID[::2]))
    assert [(each["cites"], each["flagged"]) for each in waiting(t.gm)[0]["sentences"]] == [([], True)]

    t.gm.do("retract", action=t.transcript)
    assert waiting(t.gm) == []


@pytest.mark.parametrize("change", ["retracted", "replaced"])
def test_an_answer_to_a_source_that_has_changed_since_it_was_read_is_refused(t, change):
    seen = t.gm.get("source")["seq"]
    t.ann.do("chat", text="Good night.")
    propose(t.gm, "They rowed.", scene=t.ferry, seen=seen)

    t.gm.do("retract", action=t.transcript) if change == "retracted" else attach(t.gm, vtt(SAID[1:]))

    assert refusal(t.gm, "Hobb drowned.", scene=t.ferry, seen=seen) == "stale"
    assert refusal(t.gm, f"Scene {t.ferry}\nHobb drowned.", seen=seen) == "stale"


def test_a_draft_goes_wherever_its_campaign_goes(t, server):
    propose(t.gm, "Hobb drowned [1]. Voss wept [1].", scene=t.ferry)
    archive = t.gm.request("GET", "archive").content
    made = server.request("POST", "/api/imports", params={"as_copy": True}, content=archive).json()

    for gm in (Seat(server, made["id"], made["seats"][0]["key"]), fork(t.gm), fork(t.gm, without_retracted=True)):
        assert [draft["sentences"] for draft in waiting(gm)] == [waiting(t.gm)[0]["sentences"]]


def test_a_sample_has_a_draft_that_waits_with_one_flag(server):
    made = server.request("POST", "/api/samples/the-winter-post").json()

    (draft,) = waiting(Seat(server, made["id"], made["key"]), session=1)

    assert [each["unsupported"] for each in draft["sentences"]] == [[], ["forty"]]


@pytest.mark.parametrize(
    "unit", [" ", ".", "[1", "[1]", "(1, ", "[1-9]", "Aa ", "Aa-", "\n", "Scene 1\n", "ten hundred "]
)
def test_the_longest_texts_are_answered(t, unit):
    text = f"So {unit * (49_000 // len(unit))}x"
    attach(t.gm, f"Gwen: It begins.\nGwen: {text.replace(chr(10), ' ')}".encode())

    for fields in ({"scene": t.ferry, "text": text}, {"text": f"Scene {t.ferry}\n{text * 4}"}):
        assert t.gm.request("POST", "drafts", json=fields).status_code in (201, 400, 404, 422)
    assert all(t.gm.get(path) for path in ("wrap-up", "names", "source", "source/chat"))
