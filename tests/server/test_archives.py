"""Export, import, verify, fork and delete."""

import hashlib
import io
import json
import re
import threading
from pathlib import Path

import pytest

from domain.refusal import Refusal
from server.campaigns.archive.importing import import_archive
from server.campaigns.archive.reading import lines_of, verify
from server.campaigns.archive.writing import full_archive
from server.store.store import Store
from tests.support.clients import Seat
from tests.support.long_campaign import build
from tests.support.scenes import seated_table
from tests.support.servers import Server, cli


@pytest.fixture(scope="module")
def lines(tmp_path_factory):
    with Store(str(tmp_path_factory.mktemp("source") / "source.db")) as store:
        log = build(store, 120).log
        return [line.decode() for line in full_archive(log, log.head())]


def imported(store, text, **options):
    data = text if isinstance(text, bytes) else "".join(text).encode()
    log = store.log(import_archive(store, lines_of(io.BytesIO(data)), **options)["id"])
    return [line.decode() for line in full_archive(log, log.head())]


def refusal(store, text):
    with pytest.raises(Refusal) as refused:
        imported(store, text)
    assert store.listings() == []
    assert store.database.read("SELECT * FROM stored_events") == []
    return refused.value


def rechained(lines):
    """The documented recipe, with the standard library alone."""
    header, *events = map(json.loads, lines)
    previous = "0" * 64
    for event in events:
        event.pop("hash")
        body = json.dumps(event, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        digest = event.get("digest") or hashlib.sha256(body.encode()).hexdigest()
        event["hash"] = previous = hashlib.sha256((previous + digest).encode()).hexdigest()
    return [json.dumps(line) + "\n" for line in (header | {"hash": previous, "events": len(events)}, *events)]


def test_anyone_can_compute_the_chain(lines):
    assert list(map(json.loads, rechained(lines))) == list(map(json.loads, lines))


SAVED_AGAIN = {
    "with a byte-order mark": lambda lines: ["\ufeff", *lines],
    "with Windows line ends": lambda lines: [line.replace("\n", "\r\n") for line in lines],
    "with blank lines": lambda lines: ["\n", *(f"{line} \n" for line in lines)],
    "with no last line end": lambda lines: [*lines[:-1], lines[-1].rstrip()],
    "with other spacing and key order": lambda lines: [
        f"  {json.dumps(dict(reversed(json.loads(line).items())))}\t\n" for line in lines
    ],
}


@pytest.mark.parametrize("how", SAVED_AGAIN)
def test_a_file_that_was_saved_again_imports_the_same(store, lines, how):
    assert imported(store, SAVED_AGAIN[how](lines)) == lines


SPOILED = {
    "a changed line": (lambda lines: [*lines[:40], lines[40].replace('"at":"2', '"at":"1'), *lines[41:]], 41),
    "a missing line": (lambda lines: lines[:40] + lines[41:], 41),
    "a repeated line": (lambda lines: lines[:41] + lines[40:], 42),
    "a cut-off line": (lambda lines: [*lines[:40], lines[40][:50]], 41),
    "a missing end": (lambda lines: lines[:40], 41),
    "a changed header": (lambda lines: [json.dumps(json.loads(lines[0]) | {"hash": "0" * 64}) + "\n", *lines[1:]], 1),
    "another id": (lambda lines: [json.dumps(json.loads(lines[0]) | {"campaign": "other"}) + "\n", *lines[1:]], 1),
    "no header": (lambda lines: lines[1:], 1),
    "nothing": (lambda lines: [], 1),
    "UTF-16": (lambda lines: "".join(lines).encode("utf-16"), 1),
    "a byte that is not UTF-8": (lambda lines: "".join(lines[:40]).encode() + b'{"seq": "\xe9"}\n', 41),
}


@pytest.mark.parametrize("what", SPOILED)
def test_a_spoiled_file_is_refused_by_its_line_and_changes_nothing(store, lines, what):
    spoil, line = SPOILED[what]

    assert f"line {line}:" in refusal(store, spoil(lines)).message
    assert imported(store, lines) == lines


def test_a_cut_off_file_is_refused_by_its_line_even_where_its_campaign_exists(store, lines):
    imported(store, lines)

    with pytest.raises(Refusal, match="line 21: the file is cut off"):
        imported(store, lines[:20])


def test_a_sound_chain_of_nonsense_is_refused(store, lines):
    forged = [line.replace('"character":"c', '"character":"x') if "roll_called" in line else line for line in lines]

    assert "does not follow" in refusal(store, rechained(forged)).message


@pytest.mark.parametrize("line", [0, 5])
def test_an_archive_or_event_of_a_newer_version_is_refused(store, lines, line):
    newer = [*lines[:line], re.sub(r'"version":\d', '"version":9', lines[line]), *lines[line + 1 :]]

    assert refusal(store, rechained(newer)).code == "newer_format"


def test_importing_twice_overwrites_nothing_even_after_a_deletion(store, lines):
    imported(store, lines)
    with pytest.raises(Refusal, match="--as-copy"):
        imported(store, lines)
    store.delete(store.log(json.loads(lines[0])["campaign"]))
    with pytest.raises(Refusal, match="once had"):
        imported(store, lines)

    copy = imported(store, lines, as_copy=True)

    assert copy[1 : len(lines)] == lines[1:]
    assert copy[0] != lines[0]


def test_an_export_during_play_is_a_whole_history_that_another_server_can_go_on_with(server, tmp_path):
    t = seated_table(server)

    def keep_playing():
        for _ in range(150):
            t.gm.do("subvert_generator", character=t.mara, costly=True)  # Two events an action.

    playing = threading.Thread(target=keep_playing)
    playing.start()
    exported = cli("export", t.gm.campaign, "-o", tmp_path / "ferry.jsonl", "--db", server.db)
    over_http = t.gm.request("GET", "archive")
    playing.join()

    assert exported.returncode == cli("verify", tmp_path / "ferry.jsonl").returncode == 0
    with Server(str(tmp_path / "other.db")) as other:
        answer = other.request("POST", "/api/imports", content=over_http.content)
        assert (answer.status_code, answer.json()["id"]) == (201, t.gm.campaign)
        assert "old link" in answer.json()["warning"]
        ann = t.ann.again(other)
        assert ann.view == t.ann.get("view", at=ann.seq)["view"]
        assert ann.audit() == t.ann.audit()[: ann.seq]
        assert ann.do("chat", text="A new home")


def test_a_players_archive_can_be_verified_but_not_imported(server, store):
    t = seated_table(server)
    t.gm.npc("The ferryman", secret="xyzzy")
    noted = json.loads(t.ann.request("GET", "archive").text.partition("\n")[0])["hash"]
    t.ann.do("retract", action=t.ann.do("chat", text="plugh")["action"])
    archive, full = (seat.request("GET", "archive").text for seat in (t.ann, t.gm))

    verdict = t.ann.request("POST", "verify", content=archive, params={"continues_from": noted.upper()}).json()

    assert [word in archive for word in ("xyzzy", "plugh", "key_hash")] == [False] * 3
    assert [word in full for word in ("xyzzy", "plugh", "key_hash")] == [True] * 3
    assert (verdict["hash"], verdict["withheld"]) == (verify(io.StringIO(full))["hash"], 6)
    assert verdict["continues_from"] == verdict["events"] - 2
    assert "player's archive" in refusal(store, [archive]).message


def test_a_history_that_was_rewritten_does_not_continue_from_a_noted_hash(lines):
    rewritten = rechained([*lines[:40], lines[40].replace('"at":"2', '"at":"1'), *lines[41:]])

    assert verify(rewritten, json.loads(lines[39])["hash"])["continues_from"] == 39
    with pytest.raises(Refusal, match="does not continue"):
        verify(rewritten, json.loads(lines[40])["hash"])


def forked(server, gm, **options):
    fork = server.request("POST", f"/api/campaigns/{gm.campaign}/forks", json=options).json()
    return Seat(server, fork["id"], fork["key"])


def test_a_fork_has_the_past_up_to_an_action_and_fresh_keys(server):
    t = seated_table(server)
    at = t.gm.do("activate_generator", character=t.mara)["action"]
    then = t.gm.view
    t.gm.do("activate_generator", character=t.mara)

    fork = forked(server, t.gm, at=at, name="What if")

    assert fork.view == then | {"campaign": {"name": "What if", "game": "generators"}}
    assert Seat(server, fork.campaign, t.ann.key).greeting["code"] == "forbidden"
    assert Seat(server, t.gm.campaign, fork.key).greeting["code"] == "forbidden"
    fork.do("undo")
    assert t.gm.sync().view["characters"][t.mara]["supply"] == 3


@pytest.mark.parametrize("erase", [False, True])
def test_words_retracted_after_a_forks_end_stay_retracted_and_can_be_erased(server, erase):
    t = seated_table(server)
    award = t.gm.do("activate_generator", character=t.teo)["action"]
    call = t.ann.do("call_roll", character=t.mara, goal="reach xyzzy")
    t.ann.do("correct_wording", action=call["action"], field="goal", text="reach xyzzy street")
    t.gm.do("show_page", page=t.gm.make("write_page", title="A note", text="More of xyzzy"))
    reveal = t.gm.seq
    last = t.ann.do("roll_dice", roll=call["result"]["id"])["action"]
    for action in (call["action"], reveal):
        t.gm.do("retract", action=action)

    fork = forked(server, t.gm, at=last, without_retracted=erase)

    assert "xyzzy" not in str([fork.heard, fork.audit(), fork.get("pages")])
    assert ("xyzzy" in fork.request("GET", "archive").text) is not erase
    assert fork.do("undo", action=award)["result"] == {"actions": [award]}


def test_deleting_needs_confirmation_closes_sockets_and_erases_the_rows(own_server, store):
    t, other = seated_table(own_server), own_server.campaign()
    t.gm.do("narrate", text="The word is xyzzyplugh.")
    assert t.gm.get("search", q="xyzzyplugh")["hits"]
    path = f"/api/campaigns/{t.gm.campaign}"

    assert own_server.request("DELETE", path).json()["code"] == "unconfirmed"
    assert own_server.request("DELETE", path, params={"confirm": t.gm.campaign}).json() == {"backups": []}

    assert t.ann.until("refused")["wrong_key"]
    assert t.gm.request("GET", "view").status_code == 401
    assert [listing["id"] for listing in store.listings()] == [other.campaign]
    assert store.database.read("SELECT * FROM search_rows") == []
    assert len(store.database.read("SELECT * FROM stored_events")) == other.seq
    if not own_server.db.startswith("postgresql"):
        assert all(b"xyzzyplugh" not in file.read_bytes() for file in Path(own_server.db).parent.iterdir())
