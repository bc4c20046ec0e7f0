"""The view offers exactly what the rules accept, at every step of seeded play."""

from contextlib import suppress
from random import Random

from domain.refusal import Refusal
from tests.domain.drives.quay import Quay
from tests.support.autoplay import choose


def accepts(q, type, by=None, **fields):
    try:
        q.decide(by or q.gm, q.rules.recall({"type": type, **fields}), lambda count, sides: (1,) * count)
    except Refusal:
        return False
    return True


def accepted_of_character(q, key, sheet):
    ways = {
        "open_conflict": [{"goal": "try", "abilities": [], "drives": []}],
        "adjust_drive": [{"drive": drive, "text": "New"} for drive in sheet["drives"]],
        "accomplish_drive": [{"drive": drive} for drive in sheet["drives"]],
        "renew_drive": [{"drive": drive, "text": "New"} for drive in sheet["drives"]],
        "retire_character": [{}],
        "set_aside": [{}],
    }
    return {type for type in ways if any(accepts(q, type, character=key, **way) for way in ways[type])}


def accepted_of_conflict(q, key, characters):
    def rivals(who):
        return accepts(q, "oppose", conflict=key, goal="no", rival={"character": who, "abilities": [], "drives": []})

    tellers = {who for who in characters if accepts(q, "narrate_conflict", conflict=key, text="So.", character=who)}
    counts = {count for count in range(8) if accepts(q, "cancel_successes", conflict=key, count=count)}
    moves = {
        "oppose": accepts(q, "oppose", conflict=key, goal="no", dice=1, target=6),
        "call_off_conflict": accepts(q, "call_off_conflict", conflict=key),
        "roll_conflict": accepts(q, "roll_conflict", conflict=key),
        "cancel_successes": counts,
        "narrate_conflict": tellers,
    }
    return {type for type in moves if moves[type]}, set(filter(rivals, characters)), tellers, counts


def check_what_is_waiting(q, view):
    for item in view["waiting"].values():
        offered = view["conflicts"].get(item.get("subject"), {}).get("moves") or view["moves"][item["character"]]
        assert item["command"] in offered
        if item["command"] == "cancel_successes":
            may = {
                seat for seat in (q.ann, q.bo) if accepts(q, item["command"], seat, conflict=item["subject"], count=0)
            }
            assert may == {item.get("seat")} & {q.ann, q.bo}


def has_null(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value is None or any(map(has_null, parts))


def check_what_is_offered(q, view):
    for key, offered in view["moves"].items():
        assert set(offered) == accepted_of_character(q, key, view["characters"][key])
    for key, conflict in view["conflicts"].items():
        counts = [choice["count"] for choice in conflict.get("choices", ())]
        offered = (conflict["moves"], conflict.get("may_rival", ()), conflict.get("may_narrate", ()), counts)
        assert tuple(map(set, offered)) == accepted_of_conflict(q, key, view["characters"])


def test_the_view_offers_exactly_what_the_rules_accept():
    random, played = Random(1), set()
    for q in (Quay(), Quay(typed_dice=True), Quay(gm_may_cancel=True)):
        view = None
        for _ in range(250):
            was, view = view, q.view
            assert not has_null(view)
            if view != was and not view["paused"]:  # A pause stops the whole story, and the view says that once.
                check_what_is_offered(q, view)
                check_what_is_waiting(q, view)

            seat, data = choose(view, random)
            command = q.rules.recall(data)
            with suppress(Refusal):
                if step := q.decide(seat, command, lambda count, sides: tuple(random.choices(range(1, 7), k=count))):
                    q.record(step)
                    played.add(command.type)

    assert {rule.__name__ for rule in q.rules.game.rules} <= played
