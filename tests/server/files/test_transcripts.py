"""Transcripts over HTTP and on the command line, and how one goes wherever its campaign goes."""

import json
import re
from hashlib import sha256

import pytest
from typer.testing import CliRunner

from projections.transcripts.parsing import MOST_BYTES
from server.cli import app
from server.store import backups
from server.store.files import Files
from server.store.store import Store
from tests.server.files.pictures import picture_of, upload
from tests.support.clients import Seat
from tests.support.scenes import from_notes
from tests.support.voices import SAID, attach, spoken_session, vtt

HASH = sha256(vtt()).hexdigest()


def texts(gm, **params):
    return [line["text"] for line in gm.get("transcript", **params)["lines"]]


def noted(seat):
    return [from_notes(scene)["text"] for scene in seat.get("wrap-up")["scenes"]]


def counts(gm):
    return [scene["lines"] for scene in gm.get("wrap-up")["transcript"]["scenes"]]


def test_a_gm_pages_through_a_transcript_and_searches_it(server):
    gm, _, bo = spoken_session(server)
    assert texts(gm) == []
    _, toll_house = (scene["scene"] for scene in attach(gm, session=1)["scenes"])

    assert texts(gm, session=1, limit=2) + texts(gm, after=2) == [text for _, _, text in SAID]
    assert gm.get("transcript", after=5)["lines"] == [
        {"index": 6, "speaker": "Bo", "text": SAID[5][2], "seconds": 640, "seat": bo.id, "scene": toll_house}
    ]
    assert texts(gm, after=6) == []
    assert texts(gm, q="DROWNING lanterns") == [SAID[0][2]]
    assert texts(gm, q="gwen ferry", scene=toll_house) == [SAID[4][2]]


def test_lines_fall_into_scenes_by_their_times_and_the_offset(server):
    gm, _, _ = spoken_session(server)
    assert gm.refusal("set_transcript_offset", session=1, offset=0) == "unknown_transcript"
    attach(gm, vtt(late=900))
    assert counts(gm) == [0, 6]

    gm.do("set_transcript_offset", session=1, offset=-910)
    assert counts(gm) == [3, 2]
    assert "scene" not in gm.get("transcript")["lines"][0]
    assert "Hobb" in noted(gm)[0]  # What came before the first scene counts as part of it.

    gm.do("undo", action=gm.get("wrap-up")["scenes"][1]["scene"])
    assert counts(gm) == [5]
    assert attach(gm)["offset"] == 0


def test_lines_with_no_times_are_spread_over_the_session(server):
    gm, _, _ = spoken_session(server, scenes=[("The ferry", 0), ("The toll house", 900)])

    outline = attach(gm, b"The same few words.\n" * 8)

    assert (outline["timed"], counts(gm)) == (False, [6, 2])


def placed(gm, word):
    """The scene of the one line that has a word, which the wrap-up, search and `ask` must agree on."""
    titles = {scene["scene"]: scene["title"] for scene in gm.get("wrap-up")["transcript"]["scenes"]}
    (line,), (hit,) = gm.get("transcript", q=word)["lines"], gm.get("search", q=word)["lines"]
    passage = next(each for each in gm.get("ask", q=word)["passages"] if each["kind"] == "transcript")
    assert titles.get(line.get("scene")) == hit.get("scene") == passage.get("scene")
    return hit.get("scene")


@pytest.mark.parametrize("timed", [False, True])
@pytest.mark.parametrize("framed", [0, 7_200])
def test_scenes_that_were_framed_afterwards_begin_by_a_guess(server, monkeypatch, timed, framed):
    gm, _, _ = spoken_session(
        server, scenes=[("Hobb’s lantern", framed), ("Pell confesses", framed + 9)], seconds=7_300
    )
    data = vtt() if timed else "\n".join(text for _, _, text in SAID).encode()

    assert (attach(gm, data)["guessed"], counts(gm)) == (True, [4, 2])
    assert (placed(gm, "parcel"), placed(gm, "plague")) == ("Hobb’s lantern", "Pell confesses")

    monkeypatch.setattr(Files, "read", None)  # The guess is kept, so a search has no need of the file.
    assert gm.get("search", q="plague")["lines"][0]["scene"] == "Pell confesses"


@pytest.mark.parametrize("data", [vtt(), "\n".join(text for _, _, text in SAID).encode()], ids=["timed", "untimed"])
def test_a_mark_says_where_a_scene_begins_until_another_file_is_attached(server, data):
    gm, ann, _ = spoken_session(server)
    ferry, toll_house = (scene["scene"] for scene in gm.get("wrap-up")["scenes"])
    assert gm.refusal("mark_scene_start", scene=ferry, line=1) == "unknown_transcript"
    attach(gm, data)
    unmarked = counts(gm)
    assert gm.refusal("mark_scene_start", scene=1, line=1) == "unknown_scene"
    assert ann.refusal("mark_scene_start", scene=ferry, line=1) == "forbidden"

    gm.do("mark_scene_start", scene=ferry, line=2)
    then = gm.do("mark_scene_start", scene=toll_house, line=3)["seq"]
    assert (counts(gm), placed(gm, "drowned"), placed(gm, "promise")) == ([1, 4], None, "The toll house")
    for scene, left in ((toll_house, [5]), (ferry, [4])):
        gm.do("undo", action=scene)
        assert counts(gm) == left
        gm.do("redo")
        assert counts(gm) == [1, 4]
    assert "begins at line" not in ann.request("GET", "timeline").text

    gm.do("mark_scene_start", scene=ferry, line=4)
    assert [scene.get("marked") for scene in gm.get("wrap-up")["transcript"]["scenes"]] == [4, None]
    assert len(texts(gm, at=then, scene=toll_house)) == 4
    gm.do("mark_scene_start", scene=ferry)
    assert counts(gm) == unmarked
    gm.do("mark_scene_start", scene=toll_house, line=99)
    assert counts(gm) == [6, 0]
    attach(gm, data)
    assert counts(gm) == unmarked


def test_speakers_are_matched_once_and_the_notes_follow(server):
    gm, ann, bo = spoken_session(server)
    seats = {each["speaker"]: each.get("seat", "?") for each in attach(gm)["speakers"]}
    assert seats == {"Gwen Okafor": gm.id, "annie_p": "?", "Alexa": "?", "Bo": bo.id}
    assert gm.refusal("match_speakers", speakers=[{"speaker": "Bo", "seat": "nobody"}]) == "unknown_seat"

    gm.do("match_speakers", speakers=[{"speaker": "annie_p", "seat": ann.id}, {"speaker": "Alexa"}])

    assert noted(gm) == [f"GM: {SAID[0][2]} Mara: {SAID[2][2]}", f"GM: {SAID[4][2]}"]
    gm.do("frame_scene", title="Next week")
    later = attach(gm, vtt(SAID[1:4]), session=2)
    assert [(each["speaker"], each["seat"]) for each in later["speakers"]] == [("annie_p", ann.id), ("Alexa", None)]


def test_players_see_only_what_the_gm_puts_into_the_recap(server):
    gm, ann, _ = spoken_session(server)
    action = attach(gm)["action"]
    gm.do("match_speakers", speakers=[{"speaker": "annie_p", "seat": ann.id}])
    gm.do("set_transcript_offset", session=1, offset=1)
    scene = gm.get("wrap-up")["scenes"][1]
    gm.do("summarise_scene", scene=scene["scene"], **from_notes(scene))

    exits = [
        "source",
        "wrap-up",
        "timeline",
        "log",
        "view",
        "archive",
        "book",
        "search?q=transcript",
        f"actions/{action}/words",
    ]
    seen = "".join(ann.request("GET", path).text for path in exits) + json.dumps(ann.sync().heard)
    assert [word for word in ("XMICROPHONE", "Hobb", "annie_p", "ranscript", HASH) if word in seen] == []
    assert "Widow Pell confesses" in ann.request("GET", "recap").text
    assert "Hobb" not in gm.request("GET", "book?edition=gm").text
    assert [ann.request("GET", path).status_code for path in ("transcript", f"images/{HASH}")] == [403, 404]


def test_retracting_a_transcript_removes_it_and_withholds_what_drew_on_it(server):
    gm, ann, _ = spoken_session(server)
    action = attach(gm)["action"]
    scene = gm.get("wrap-up")["scenes"][1]
    then = gm.do("summarise_scene", scene=scene["scene"], **from_notes(scene))["seq"]
    assert (len(texts(gm, at=then)), texts(gm, at=action - 1)) == (6, [])

    gm.do("retract", action=action)

    assert (texts(gm), texts(gm, at=then), noted(gm)) == ([], [], ["", ""])
    assert "transcript" not in gm.get("wrap-up")
    for path in ("recap", f"recap?at={then}", "timeline", "wrap-up", f"wrap-up?at={then}"):
        assert "Widow Pell" not in ann.request("GET", path).text, path


def test_removing_a_transcript_retracts_those_that_it_replaced_and_no_others(server):
    gm, _, _ = spoken_session(server)
    files = [gm.request("POST", "transcript", content=f"Ann: Take {n}.".encode()).json()["action"] for n in range(3)]
    gm.do("start_session")
    attach(gm)

    gm.do("retract", action=files[1])
    assert [texts(gm, session=1, at=at) for at in files] == [["Take 0."], [], ["Take 2."]]
    gm.do("retract", action=files[2])

    assert [texts(gm, session=1, at=at) for at in files] == [[], [], []]
    assert gm.get("search", q="Take", at=files[0]).get("lines", []) == []
    assert len(texts(gm, session=2)) == 6


@pytest.mark.parametrize("first", [0, 2, 14])
def test_the_command_line_takes_the_number_that_screens_show_and_routes_count_from_one(server, tmp_path, first):
    gm, _, _ = spoken_session(server)
    gm.do("start_session")
    gm.do("set_beginning", first_session=first)
    (path := tmp_path / "night.vtt").write_bytes(vtt())

    def run(command, session, *rest):
        done = CliRunner().invoke(
            app, [command, gm.campaign, *map(str, rest), f"--session={session}", "--db", server.db]
        )
        return str(done.exception or done.stdout)

    assert run("recap", first).startswith(f"# Session {first}")
    assert f"Session {first}" in run("recap", first, "--previously")
    assert run("transcript", first, path).startswith(f"Session {first} has 6 lines")
    assert (len(texts(gm, session=1)), texts(gm, session=2)) == (6, [])
    assert "The ferry" in run("log", first)
    assert "The ferry" not in run("log", first + 1)
    found = CliRunner().invoke(app, ["search", gm.campaign, "ferry", "--gm", "--db", server.db]).stdout
    assert set(re.findall(r"(?m)^\d+ +(\d+) ", found)) == {str(first)}
    for rest in ((), ("--offset", 5)):
        assert run("transcript", first + 1, *rest).startswith(f"Session {first + 1} has no transcript")
    for command, session in (("recap", first - 1), ("transcript", first + 2)):
        assert (
            run(command, session) == f"There is no session {session}: this campaign has had 2, counting from {first}."
        )


@pytest.mark.parametrize(
    ("data", "params", "status", "cause"),
    [
        (picture_of("a ferry"), {}, 400, "not text"),
        (b'{"segments": []}', {}, 400, "JSON"),
        (b"", {}, 400, "no words"),
        (b"x" * (MOST_BYTES + 1), {}, 413, "10 MB"),
        (vtt(), {"session": 2}, 404, "no session 2"),
    ],
    ids=["picture", "json", "empty", "large", "session"],
)
def test_a_bad_file_is_refused_with_the_cause_and_the_last_one_stays(server, data, params, status, cause):
    gm, _, _ = spoken_session(server)
    attach(gm)

    answer = gm.request("POST", "transcript", params=params, content=data)

    assert answer.status_code == status
    assert cause in answer.json()["message"]
    assert len(texts(gm)) == 6


def test_a_command_that_names_a_picture_gives_no_lines_and_breaks_nothing(server):
    gm, _, _ = spoken_session(server)

    gm.do("attach_transcript", session=1, transcript=upload(gm, "a ferry"))

    assert (texts(gm), noted(gm)) == ([], ["", ""])


def test_it_is_exported_imported_forked_backed_up_and_deleted_with_its_campaign(server, tmp_path):
    gm, _, _ = spoken_session(server)
    action, here = attach(gm)["action"], f"/api/campaigns/{gm.campaign}"
    gm.do("set_transcript_offset", session=1, offset=-10)
    lines = gm.get("transcript")

    def fork(**options):
        made = server.request("POST", f"{here}/forks", json=options).json()
        return Seat(server, made["id"], made["key"])

    archive = server.request("GET", f"{here}/export").content
    copy = server.request("POST", "/api/imports", params={"as_copy": True}, content=archive).json()
    assert Seat(server, copy["id"], copy["seats"][0]["key"]).get("transcript") == fork().get("transcript") == lines
    with Store(server.db) as store:
        backups.copy(store.database, tmp_path / "backup.db")
        files = store.log(gm.campaign).files
        gm.do("retract", action=action)
        assert HASH not in fork(without_retracted=True).request("GET", "archive").text
        assert server.request("DELETE", here, params={"confirm": gm.campaign}).is_success
        assert files.read(HASH) is None
    with Store(str(tmp_path / "backup.db")) as backup:
        assert backup.log(gm.campaign).files.read(HASH) == vtt()


def test_the_command_line_attaches_aligns_and_matches_while_a_server_runs(server, tmp_path):
    gm, _, _ = spoken_session(server)
    (path := tmp_path / "night.vtt").write_bytes(vtt(late=900))

    def run(*arguments):
        done = CliRunner().invoke(app, ["transcript", gm.campaign, *map(str, arguments), "--db", server.db])
        return str(done.exception or done.stdout)

    assert run().startswith("Session 1 has no transcript")
    assert "Ann" in run(path, "--speaker", "annie_p=Anne")
    assert texts(gm) == []
    assert "  The ferry: 0\n" in run(path, "--session", 1)
    assert run("--offset", -910, "--speaker", "annie_p=Ann").splitlines() == [
        "Session 1 has 6 lines, which fall into its scenes by their times.",
        "  Before the first scene: 1",
        "  The ferry: 3",
        "  The toll house: 2",
        "Gwen Okafor is Gwen.",
        "annie_p is Ann.",
        "Alexa is not matched to a seat: use --speaker.",
        "Bo is Bo.",
    ]
    assert counts(gm) == [3, 2]
