"""What is new to a seat and what waits on it, the same on each of its devices."""

from server.campaigns.recent import RECENT
from server.queries.inbox import MOST_UNREAD
from tests.support.clients import Seat
from tests.support.scenes import seated_table


def mark(seat, **marks):
    seat.send({"type": "mark", **marks})
    return seat.until("marked", "refused")


def calls(seat):
    return [(call["why"], call["action"]) for call in seat.get("inbox")["calls"]]


def test_a_read_mark_is_the_seats_own_only_goes_forward_and_is_no_event(server):
    t = seated_table(server)
    phone = t.ann.again()
    first, second = (t.gm.do("narrate", text=text)["action"] for text in ("Rain.", "More rain."))
    t.gm.do("whisper", text="Not for Ann.", to=[t.bo.id])
    t.gm.do("write_page", title="Nor is this")
    last = t.ann.do("chat", text="Nor is her own line new to her.")["seq"]
    archive = t.gm.request("GET", "archive").text

    assert mark(t.ann, read=first) == phone.until("marked") == {"type": "marked", "read": first, "dismissed": 0}
    assert phone.get("inbox") == {"read": first, "dismissed": 0, "unread": 1, "calls": []}
    assert t.bo.get("inbox")["read"] == 0
    assert [mark(t.ann, read=action)["read"] for action in (second, first, 2**70)] == [second, second, last]
    assert mark(t.ann, read=-1)["field"] == "read"
    assert "marked" not in {message["type"] for message in t.gm.sync().heard}
    assert t.gm.request("GET", "archive").text == archive


def test_turns_rules_whispers_and_names_make_one_list(server):
    t = seated_table(server)
    passed = t.gm.do("pass_turn", seats=[t.ann.id])["action"]
    named = t.bo.do("narrate", text="@Mara, the rope!")["action"]
    asked = t.gm.do("call_roll", character=t.mara, goal="cross")["action"]
    said = t.bo.do("whisper", text="Let it go.", to=[t.ann.id])["action"]
    assert calls(t.ann) == [("turn", passed), ("mention", named), ("rule", asked), ("whisper", said)]
    assert calls(t.gm) == []

    t.bo.do("undo", action=named)
    mark(t.ann, read=said)
    assert calls(t.ann) == [("turn", passed), ("rule", asked), ("whisper", said)]

    mark(t.ann, dismissed=said)
    again = t.bo.do("whisper", text="Really.", to=[t.ann.id])["action"]
    assert calls(t.ann)[2:] == [("whisper", again)]

    t.ann.do("chat", text="Back soon.")
    assert calls(t.ann) == [("turn", passed), ("rule", asked)]


def test_a_whisper_is_found_behind_more_actions_than_memory_holds(server):
    gm = server.campaign()
    ann = gm.invite("Ann")
    said = gm.do("whisper", text="The key is yours.", to=[ann.id])["action"]
    for count in range(RECENT + 40):
        gm.do("chat", text=f"Line {count}")

    assert (calls(ann), ann.get("inbox")["unread"]) == ([("whisper", said)], MOST_UNREAD)
    assert gm.invite("Late").get("inbox")["unread"] == 0


def test_a_fork_starts_with_no_marks(server):
    gm = server.campaign()
    mark(gm, read=gm.do("chat", text="Hello.")["action"])

    made = server.request("POST", f"/api/campaigns/{gm.campaign}/forks", json={}).json()

    assert Seat(server, made["id"], made["seats"][0]["key"]).get("inbox")["read"] == 0
