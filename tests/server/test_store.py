"""The log, its versions and its caches."""

import asyncio
import threading

import orjson
import pytest

from domain.callers import SeatHolder
from domain.refusal import Refusal
from domain.table.commands import Chat, CreateCampaign
from domain.table.events import Chatted
from server.campaigns.deciding import NewKeys, Submission, decide
from server.campaigns.founding import founding
from server.campaigns.moment import Moment
from server.store.database import Conflict, Unavailable
from server.store.group_commit import GroupCommit
from server.store.sqlite import SQLite
from tests.support.long_campaign import build


def founded(store):
    with founding(store, CreateCampaign(name="The Ferry", game="generators")) as writer:
        return writer


def chat(writer, text):
    step = decide(writer.now, Submission(SeatHolder("s2"), "id", Chat(text=text), NewKeys()))
    return writer.log.seal(step.action, writer.head)[0]


def test_sqlite_syncs_on_every_commit(tmp_path):
    database = SQLite(tmp_path / "a b?#é.db")

    with database.transaction() as cursor:
        pragmas = [
            cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync", "journal_mode")
        ]

    assert pragmas == [2, 1, "wal"]
    assert (tmp_path / "a b?#é.db").stat().st_size


@pytest.mark.parametrize("commit", [True, False])
def test_closing_sqlite_waits_for_a_thread_that_is_using_it_and_then_refuses_it(tmp_path, commit):
    database = SQLite(tmp_path / "store.db")
    closing = threading.Thread(target=database.close)

    with database._recorder.datastore.get_connection(commit=commit) as connection:
        closing.start()
        closing.join(0.2)
        with connection.cursor() as cursor:
            assert cursor.execute("SELECT 7").fetchone()[0] == 7
    closing.join()

    with pytest.raises(Unavailable):
        database.read("SELECT 7")
    with pytest.raises(Unavailable), database.transaction():
        pass


def test_queued_appends_share_a_commit_and_one_conflict_does_not_fail_the_others(store, monkeypatch):
    scribes = [founded(store) for _ in range(20)]
    scribes[7].log.append(chat(scribes[7], "Another process was first"))
    jobs, commits, append = [chat(writer, "Hello") for writer in scribes], [], store.database.append
    disk = threading.Event()

    def slow_append(rows, before_waiting):
        before_waiting()
        disk.wait()
        commits.append(len(rows))
        append(rows)

    monkeypatch.setattr(store.database, "append", slow_append)

    async def write():
        committer = GroupCommit(store.database)
        begun = asyncio.Event()
        first = committer.append(jobs[0], begun.set)
        await begun.wait()
        queued = [committer.append(rows, object) for rows in jobs[1:]]
        disk.set()
        results = await asyncio.gather(first, *queued, return_exceptions=True)
        committer.close()
        return results

    results = asyncio.run(write())

    assert commits[:2] == [1, 19]
    assert [number for number, result in enumerate(results) if result] == [7]
    assert isinstance(results[7], Conflict)
    assert [writer.log.head().seq for writer in scribes] == [3] * 20


@pytest.mark.parametrize("count", [2, 200, 201, 9_000])
def test_an_append_of_any_size_is_all_or_nothing(store, count):
    log = founded(store).log
    rows = log.rows(2, [("chatted", b"{}")] * count)

    with pytest.raises(Conflict):
        log.append([*rows[:-1], rows[0]])
    log.append(rows)

    assert len(list(log.records(2, 2 + count))) == count


def test_nothing_can_be_appended_to_a_deleted_campaign(store):
    writer = founded(store)
    store.delete(writer.log)

    with pytest.raises(Conflict):
        writer.log.append(chat(writer, "From a server that has not heard"))


def test_old_events_and_commands_are_upcast_and_stay_as_first_stored(store, monkeypatch):
    writer = founded(store)
    writer.log.append(chat(writer, "hello"))
    shouted = (lambda data: data | {"text": data["text"].upper()},)
    monkeypatch.setattr(Chatted, "upcasters", shouted)
    monkeypatch.setattr(Chat, "upcasters", shouted)

    action = writer.log.action(3)

    assert action.events[0].text == action.command["text"] == "HELLO"
    assert orjson.loads(next(writer.log.records(2, 3)))["data"] == {"text": "hello"}


def test_an_event_from_a_newer_version_is_refused(store, monkeypatch):
    writer = founded(store)
    with monkeypatch.context() as newer:
        newer.setattr(Chatted, "upcasters", (dict,))
        writer.log.append(chat(writer, "hello"))

    with pytest.raises(Refusal, match="newer Storyfold"):
        Moment.latest(writer.log, 3)


def test_a_gap_in_the_log_is_reported_and_never_folded_over(store):
    made = build(store, 100)
    store.database.write("DELETE FROM stored_events WHERE originator_version = 50")

    with pytest.raises(Refusal, match="missing"):
        Moment.latest(made.log, made.now.seq)
