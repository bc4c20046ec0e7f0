"""A trial holds up nothing but the later commands of its own socket."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from server import limits
from tests.server.safety.checks import unread_connection
from tests.support.scenes import seated_table
from tests.support.servers import HOST_KEY, Server


@pytest.fixture
def t(path, held):
    """A table with an award to undo, on a server whose trials wait for the test."""
    with Server(path, held.command("trials")) as server:
        t = seated_table(server)
        t.award = t.gm.do("activate_generator", character=t.mara)["action"]
        t.said = t.ann.do("narrate", text="Rain.")["action"]
        yield t
        held.release()
    assert "Traceback" not in server.output()


def send(seat, id, type, kind="do", **fields):
    seat.send({"type": kind, "id": id, "command": {"type": type, **fields}})


def answer(seat):
    return seat.until("done", "refused", "previewed", "pong")


@pytest.mark.parametrize("kind", ["do", "preview"])
def test_a_pause_and_a_ping_overtake_a_trial_and_the_sockets_other_commands_keep_their_order(t, held, kind):
    send(t.gm, "undo", "undo", kind, action=t.award)
    send(t.gm, "first", "chat", text="First")
    send(t.gm, "second", "chat", text="Second")
    t.gm.send({"type": "ping"})
    send(t.gm, "pause", "pause")

    assert [answer(t.gm).get("id", "pong") for _ in range(2)] == ["pong", "pause"]
    assert t.bo.sync().view["paused"]
    held.release()
    answers = [answer(t.gm) for _ in range(3)]
    assert [each["id"] for each in answers] == ["undo", "first", "second"]
    assert "refused" not in [each["type"] for each in answers]


def test_one_players_undos_from_every_socket_hold_up_neither_a_pause_nor_reading(t, held):
    sockets = [t.ann.again() for _ in range(31)]
    for number, socket in enumerate(sockets):
        send(socket, f"undo-{number}", "undo", action=t.said)
    held.wait()

    t.ann.do("pause")
    assert t.ann.get("view")["view"]["paused"]
    held.release()

    assert sorted(answer(socket).get("code", "done") for socket in sockets) == ["already_undone"] * 30 + ["done"]


def test_what_comes_during_a_trial_is_tried_too(t, held):
    send(t.gm, "undo", "undo", action=t.award)
    held.wait()
    roll = t.ann.make("call_roll", character=t.mara, goal="cross", spend=True)
    rolled = t.ann.do("roll_dice", roll=roll, faces=[1, 1])["action"]
    for number in range(60):  # More than is tried with the table locked.
        t.bo.do("chat", text=f"Line {number}")
    held.release()

    refused = answer(t.gm)
    assert (refused["code"], refused["dependents"]) == ("has_dependents", [rolled])


def test_a_trial_starts_again_when_another_revision_lands_and_a_repeat_is_answered_once(t, held):
    again = t.gm.again()
    for seat in (t.gm, again):
        send(seat, "undo", "undo", action=t.award)
    send(t.ann, "undo", "undo", action=t.said)
    held.wait(2)
    held.release()

    assert answer(t.gm) == answer(again)
    assert answer(t.ann)["type"] == "done"
    assert [t.bo.sync().entries[number]["undone"] for number in (t.award, t.said)] == [True, True]
    assert t.bo.view["characters"][t.mara]["supply"] == t.bo.view["characters"][t.teo]["supply"]
    assert t.bo.view == t.bo.get("view", at=t.bo.seq)["view"] == t.bo.again().view


@pytest.mark.parametrize("stopping", ["revoke_seat", "rekey_seat"])
def test_a_key_that_is_stopped_during_its_trial_strikes_nothing(t, held, stopping):
    """Over HTTP, since the answer must be awaited, and a removed seat's socket is closed before it comes."""
    undo = {"id": "undo", "command": {"type": "undo", "action": t.said}}
    with ThreadPoolExecutor(1) as pool:
        asked = pool.submit(t.ann.request, "POST", "commands", json=undo)
        held.wait()
        t.gm.do(stopping, seat=t.ann.id)
        held.release()

        assert asked.result().json()["code"] == "forbidden"
    assert t.gm.audit(type="history_revised") == []


def test_health_and_commands_are_answered_while_long_work_has_every_thread(path, held):
    with Server(path, held.command("listings")) as server, ExitStack() as stack:
        gm = server.campaign()
        request = f"GET /api/campaigns HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {HOST_KEY}\r\n\r\n"
        for _ in range(limits.LONG_THREADS + 2):
            stack.enter_context(unread_connection(server, request))
        held.wait(limits.LONG_THREADS)

        assert server.request("GET", "/healthz").status_code == 200
        gm.again().do("chat", text="Still here.")
        held.release()
