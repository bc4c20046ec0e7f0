"""A question gives the table's own words, with where they were said."""

import gzip
import json
import re

import pytest

from tests.server.asking.reading import asked, forked, next_session, scene, told, transcribe
from tests.support.clients import Seat
from tests.support.freeze import FIXTURES
from tests.support.scenes import seated_table
from tests.support.servers import Server


def marked(passage):
    return [passage["text"][start:end] for start, end in passage["marks"]]


def test_the_best_passage_is_first_with_its_place_and_the_words_that_matched(t):
    scene(t.gm, "The market", "A widow sells eels.")
    next_session(t.gm, "The mill")
    said = t.ann.do("narrate", character=t.mara, text="I promise the widow a new roof.")["action"]

    best, other = asked(t.bo, "What was promised to the widow?")

    assert (best["session"], best["scene"], best["action"]) == (2, "The mill", said)
    assert marked(best) == ["promise", "widow"]
    assert (other["session"], other["scene"]) == (1, "The market")


def test_there_are_five_short_passages_unless_more_are_asked_for(t):
    for number in range(8):
        scene(t.gm, f"Day {number}", f"A heron lands on post {number}. " * 90)

    assert [len(asked(t.ann, "heron", **limit)) for limit in ({}, {"limit": 2}, {"limit": 8})] == [5, 2, 8]
    assert max(len(passage["text"]) for passage in asked(t.ann, "heron")) <= 1_200


@pytest.mark.parametrize(
    "question", ["", "   ", "who is the", "?!", '"* OR (', "\x00", "😀", "[retracted]", "x" * 2_000], ids=range(9)
)
def test_a_question_with_nothing_to_find_has_no_answer(t, question):
    t.gm.do("retract", action=t.gm.do("narrate", text="A heron lands.")["action"])

    assert asked(t.ann, question) == []


def test_a_campaign_with_no_words_has_no_answer(server):
    assert asked(server.campaign(), "Where is the heron?") == []


def test_it_works_in_other_scripts(t):
    answers = {
        "Кому обещали лодку?": "Мы обещали вдове новую лодку.",
        "誰が灯台の鍵を持っていますか": "灯台の鍵は漁師が持っている。",
        "鑰匙在哪裡": "漁夫把鑰匙藏在井裡。",
        "איפה המפתח?": "מפתח ישן מונח בבאר.",
        "أين المفتاح؟": "وجدنا مفتاح البرج.",
        "Πού είναι ο φάρος;": "Το φως του φάρου έσβησε.",
        "กุญแจอยู่ที่ไหน": "ชาวประมงซ่อนกุญแจไว้",
        "열쇠는 어디에 있나요": "어부가 열쇠를 숨겼다.",
        "चाबी कहाँ है": "मछुआरे ने चाबी छिपाई।",
        "Ou est le cafe?": "Le café brûle.",
    }
    for line in answers.values():
        scene(t.gm, "On", line)

    for question, line in answers.items():
        best = asked(t.ann, question)[0]
        assert (line in best["text"], bool(best["marks"])) == (True, True), question


def test_a_name_finds_its_aliases_but_not_those_that_the_reader_was_never_shown(t):
    t.gm.npc("Widow Hobb", aliases=["Grey Heron"])
    t.gm.do("write_page", kind="npc", title="Odo", aliases=["Nightjar"])
    scene(t.gm, "The mill", "The Grey Heron sells eels.")
    scene(t.gm, "The weir", "Nightjar cuts a rope.")

    assert "sells eels" in told(t.ann, "what about widow hobb?")
    assert ("cuts a rope" in told(t.gm, "Odo"), told(t.ann, "Odo")) == (True, "")


def test_a_players_name_finds_their_character(t):
    scene(t.gm, "The mill", "Teo pockets a spoon.")
    scene(t.gm, "The weir", "Mara pockets a ring.")

    assert asked(t.gm, "What did Bo pocket?")[0]["scene"] == "The mill"
    assert asked(t.gm, "What did Ann pocket?")[0]["scene"] == "The weir"


def test_every_kind_of_words_is_found_and_secrets_only_by_a_gm(t):
    page = t.gm.npc("Odo", text="He keeps an otter.", secret="His otter is a spy.")
    t.gm.do("summarise_scene", scene=scene(t.gm, "The mill", "An otter dives."), text="We lost the otter.")
    t.gm.do("open_thread", text="Whose is the otter?")
    t.gm.do("add_clue", page=page, text="The otter wears a collar.")
    transcribe(t.gm, "Ann: Hello.\nBo: Can I pet the otter?")

    open_to_all = ["clue", "page", "play", "summary", "thread"]
    assert sorted(each["kind"] for each in asked(t.ann, "otter", limit=20)) == open_to_all
    secret = {each["kind"]: each for each in asked(t.gm, "otter", limit=20) if each.get("secret")}
    assert (secret["page"]["page"], secret["transcript"]["line"], len(secret)) == (page, 2, 2)


def test_a_summary_is_placed_in_the_scene_that_it_is_about(t):
    mill = scene(t.gm, "The mill")
    next_session(t.gm)
    action = t.gm.do("summarise_scene", scene=mill, text="We left with minutes to spare.")["action"]

    found = asked(t.ann, "minutes to spare")[0], t.ann.get("search", q="minutes to spare")["hits"][0]
    for each in (*found, t.ann.sync().entries[action], t.ann.get("timeline")["entries"][-1]):
        assert (each["action"], each["session"], each["scene"]) == (action, 1, "The mill")


def test_a_gms_search_finds_a_transcripts_lines_until_it_is_replaced_or_retracted(t):
    def lines(seat, q):
        return [(line["session"], line["line"]) for line in seat.get("search", q=q).get("lines", ())]

    transcribe(t.gm, "Ann: Hello.\nBo: Who is Quillon?")
    assert (lines(t.gm, "Quillon"), lines(t.ann, "Quillon")) == ([(1, 2)], [])

    second = transcribe(t.gm, "Bo: Who is Vesper?")
    assert (lines(t.gm, "Quillon"), told(t.gm, "Quillon"), lines(t.gm, "Vesper")) == ([], "", [(1, 1)])
    assert "Vesper" in told(t.gm, "Vesper")

    t.gm.do("retract", action=second)
    assert (lines(t.gm, "Vesper"), told(t.gm, "Vesper"), told(t.gm, "Vesper", at=second)) == ([], "", "")


def test_a_transcripts_line_may_have_had_line_breaks(t):
    transcribe(t.gm, "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ann>Who is\nQuillon?&#10;Tell us.\n")

    assert "Quillon" in told(t.gm, "Quillon")


def test_answers_follow_undo_redo_correction_and_retraction(t):
    said = t.gm.do("narrate", text="A heron lands.")["action"]
    assert "heron" in told(t.ann, "heron")

    t.gm.do("undo", action=said)
    assert (told(t.ann, "heron"), "heron" in told(t.ann, "heron", at=said)) == ("", True)
    t.gm.do("redo")
    assert "heron" in told(t.ann, "heron")

    t.gm.do("correct_wording", action=said, text="An egret lands.")
    assert (told(t.ann, "heron"), "egret" in told(t.ann, "egret")) == ("", True)
    assert "A heron lands" in told(t.ann, "lands", at=said)

    t.gm.do("retract", action=said)
    assert [told(t.gm, "heron egret lands", **at) for at in ({}, {"at": said})] == ["", ""]


def test_a_question_in_the_past_is_matched_with_the_words_as_they_were_then(t):
    page = t.gm.npc("Odo")
    said = t.gm.do("narrate", text="Odo feeds a walrus.")["action"]
    first = t.gm.do("correct_wording", action=said, text="Odo feeds a narwhal.")["action"]
    t.gm.do("correct_wording", action=said, text="Odo feeds a beluga.")

    def found(at):
        return [word for word in ("walrus", "narwhal", "beluga") if asked(t.ann, word, **at)]

    moments = ({"at": said}, {}, {"at": first}, {"at": said - 1})
    assert list(map(found, moments)) == [["walrus"], ["beluga"], ["narwhal"], []]
    assert marked(asked(t.ann, "walrus", at=said)[0]) == ["walrus"]
    assert "walrus" in t.ann.get(f"pages/{page}/mentions", at=said)["mentions"][-1]["text"]

    t.gm.do("retract", action=said)
    assert list(map(found, moments)) == [[]] * 4


def test_in_the_past_an_entry_is_found_by_the_name_that_its_character_had_then(t):
    made = t.gm.audit(type="character_created")[0]["action"]
    scene(t.gm, "The mill")
    said = t.ann.do("narrate", character=t.mara, text="I pocket a ring.")["action"]
    t.gm.do("correct_wording", action=made, field="name", text="Ysolde")

    assert ("pocket" in told(t.bo, "Mara", at=said), told(t.bo, "Ysolde", at=said)) == (True, "")


def test_a_gm_gets_a_revealed_thread_or_clock_once(t):
    thread = t.gm.make("open_thread", text="Whose is the otter?", secret=True)
    clock = t.gm.make("start_clock", name="The stoat tires", segments=4, secret=True)

    def secrecy():
        return [["secret" in each for each in asked(t.gm, word)] for word in ("otter", "stoat")]

    assert secrecy() == [[True], [True]]
    revealings = [t.gm.do("reveal", subject=subject)["action"] for subject in (thread, clock)]
    assert secrecy() == [[False], [False]]
    t.gm.do("rewind", to=revealings[0] - 1)
    assert secrecy() == [[True], [True]]
    assert len(asked(t.gm, "otter", at=revealings[1])) == 1


def test_only_the_latest_summary_and_page_text_answer(t):
    mill, page = scene(t.gm, "The mill"), t.gm.npc("Odo", text="He keeps an otter.")
    first = t.gm.do("summarise_scene", scene=mill, text="We lost the otter.")["action"]
    assert len(asked(t.ann, "otter")) == 2

    t.gm.do("summarise_scene", scene=mill, text="We lost the stoat.", version=first)
    t.gm.do("edit_page", page=page, version=1, text="He keeps a stoat.")

    assert [len(asked(t.ann, q, **at)) for q, at in (("otter", {}), ("stoat", {}), ("otter", {"at": first}))] == [
        0,
        2,
        2,
    ]


def furnished(server):
    t = seated_table(server)
    t.odo = t.gm.npc("Odo Marsh", text="He keeps an otter at the mill.", aliases=["Miller"])
    for number in range(12):
        scene(t.gm, f"Day {number % 3}", f"Odo feeds {'the otter and ' * (number % 4)}heron {number}.", "Émile naps.")
    t.gm.do("open_thread", text="Will [[Odo Marsh]] sell the otter to Nightjar?")
    t.gm.do("add_clue", page=t.odo, text="He owes the mill to [[Nightjar|a friend]].")
    return t


QUESTIONS = ("otter", "Who is Odo?", "miller heron", "Nightjar", "What did Ann feed at the mill?", "emile", "Marsh")


def test_a_players_results_do_not_change_when_hidden_things_are_added(server):
    t = furnished(server)

    def results():
        found = [t.ann.get(path, q=q, limit=20) for path in ("ask", "search", "titles") for q in QUESTIONS]
        pages = [
            f"pages/{page}{part}" for page in (t.odo, t.mara) for part in ("", "/mentions", "/history", "/versions")
        ]
        return found + [t.ann.get(path) for path in (*pages, "pages", "threads", "contents")]

    before, words = results(), "Odo Marsh, the Miller, feeds Mara the otter at the mill. [[Odo Marsh]] [[Mara]]"
    for title in ("Nightjar", "Odo Marsh", "Odo Reed", "Mara", "Otter"):
        hidden = t.gm.make("write_page", kind="npc", title=title, aliases=["Heron"], text=words, secret=words)
        t.gm.do("add_clue", page=hidden, text=words, to=[t.bo.id])
    for page in (t.odo, t.mara):
        t.gm.do("edit_page", page=page, version=1, secret=words)
        t.gm.do("add_clue", page=page, text=words, to=[t.bo.id])
        t.gm.do("add_clue", page=page, text=words, to=[t.gm.id])
    t.gm.do("open_thread", text=words, secret=True)
    t.gm.do("tick_clock", clock=t.gm.make("start_clock", name="Otter", segments=4, secret=True), reason=words)
    t.gm.do("note_pressure", npc=t.odo, character=t.mara, how=words)
    t.bo.do("whisper", text=words)
    transcribe(t.gm, f"Ann: {words}\n" * 40)

    assert results() == before


def test_both_databases_give_the_same_order(cluster, tmp_path):
    def answers(db):
        with Server(db) as server:
            t = furnished(server)
            transcribe(t.gm, "".join(f"Ann: Is otter {number} at the mill?\n" for number in range(200)))
            return [asked(seat, question, limit=20) for seat in (t.gm, t.ann) for question in QUESTIONS]

    on_sqlite = answers(str(tmp_path / "storyfold.db"))

    assert answers(cluster.create("same_order")) == on_sqlite
    assert all(on_sqlite)


def test_a_fork_and_an_imported_archive_answer_alike_and_a_clean_fork_has_no_retracted_words(server):
    t = furnished(server)
    transcribe(t.gm, "Ann: Is the otter at the mill?")
    gone = t.gm.do("open_thread", text="The otter is Quillon.", secret=True)
    t.gm.do("reveal", subject=gone["result"]["id"])
    t.gm.do("retract", action=gone["action"])

    def answers(gm):
        return [asked(gm, question) for question in QUESTIONS], gm.get("prep")["threads"]

    expected, clean = answers(t.gm), forked(t.gm, without_retracted=True)["GM"]
    assert answers(forked(t.gm)["GM"]) == answers(clean) == expected
    assert "Quillon" not in clean.request("GET", "archive").text

    archive = t.gm.request("GET", "archive").content
    copy = server.request("POST", "/api/imports?as_copy=true&new_links=true", content=archive).json()
    assert answers(Seat(server, copy["id"], copy["seats"][0]["key"])) == expected


def test_a_backup_answers_as_its_campaign_did(server, tmp_path):
    t = furnished(server)
    transcribe(t.gm, "Ann: Is the otter at the mill?")
    t.gm.do("start_clock", name="The otter tires", segments=4, filled=3, secret=True)

    with Server(str(tmp_path / "other.db")) as other:
        name = other.request("POST", "/api/backups", content=server.request("GET", "/api/backups/now").content).json()[
            "name"
        ]
        other.request("POST", f"/api/backups/{name}/restores", json={"campaign": t.gm.campaign}).raise_for_status()

        for path in ("ask", "search", "prep", "threads"):
            assert t.gm.again(other).get(path, q="otter") == t.gm.get(path, q="otter")


@pytest.mark.slow
def test_release_2s_store_is_restored_as_a_backup_and_then_answers_and_prepares(tmp_path):
    release = FIXTURES / "release-2"
    with Server(str(tmp_path / "new.db")) as server:
        name = server.request("POST", "/api/backups", content=(release / "store.db").read_bytes()).json()["name"]
        for path in release.glob("*.answers.json.gz"):
            frozen = json.loads(gzip.decompress(path.read_bytes()))
            server.request("POST", f"/api/backups/{name}/restores", json={"campaign": frozen["id"]}).raise_for_status()
            gm, player = (Seat(server, frozen["id"], key) for key in frozen["answers"])

            assert len(asked(player, "Who hides the lantern?")) == 5
            active = {key for key, each in gm.view["characters"].items() if each["status"] == "active"}
            assert {each["id"] for each in gm.get("prep")["characters"]} == active
            assert all(
                player.get(f"pages/{key}")["title"] == each["name"] for key, each in gm.view["characters"].items()
            )
    assert "Traceback" not in server.output()


def test_the_command_line_gives_secrets_only_when_asked_to(t, server, run):
    scene(t.gm, "The mill", "An otter dives.")
    transcribe(t.gm, "Bo: Is the otter Quillon?")

    def printed(command, *arguments):
        return run(command, t.gm.campaign, *arguments, "--db", server.db).stdout

    assert "session 1 · The mill" in printed("ask", "Which otter?")
    assert ["Quillon" in printed(command, "otter", *gm) for command in ("ask", "search") for gm in ([], ["--gm"])] == [
        False,
        True,
    ] * 2
    assert printed("ask", "walrus") == "Nothing was found.\n"

    t.gm.do("set_beginning", first_session=40)
    assert "session 40 · The mill" in printed("ask", "Which otter?")
    assert len(re.findall(r"^\d+ +40 ", printed("search", "otter", "--gm"), re.MULTILINE)) == 2
