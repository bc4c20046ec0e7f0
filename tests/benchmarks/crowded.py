"""A table that holds all that the limits allow."""

from functools import partial
from itertools import count

from domain.limits import CHARACTERS
from tests.benchmarks.client import Client
from tests.benchmarks.figures import medians, ratio

LINE = "As much as a line has room for. " * 7  # 1,000 sheets of these are close to the limit on the view.


def full_table(workshop):
    """Every command is one character's. Whole rounds are timed, so the dear commands count as much as the cheap."""
    with workshop.empty_server() as server:
        for game, (create, begin, play) in GAMES.items():
            usual, full = _table(server, game, create), _table(server, game, create)
            others = [create(full[0]) for _ in range(CHARACTERS.most - 1)]
            begun = next(number for number in count() if begin(full[0], others[number])["type"] == "refused")
            full[0].do("undo")  # To make room for the roll or conflict that is timed.
            table = f"with {CHARACTERS.most:,} long sheets and {begun - 1} others' dice waiting, against one sheet"
            for name, work in {"A chat": _chat, **play}.items():
                times = medians(200, partial(work, *full), partial(work, *usual))
                yield ratio(f"{name} in {game.title()}, {table}", *times, at_most=3)


def _table(server, game, create):
    made = server.request("POST", "/api/campaigns", json={"name": "Benchmark", "game": game}).json()
    gm = Client(server, made["id"], made["key"])
    gm.do("set_option", option="typed_dice", value=True)
    gm.do("frame_scene", title="The ford")
    return gm, create(gm)


def _chat(gm, _):
    gm.do("chat", text="Dinner at six.")


def _new_generator(gm):
    traits = [{"name": LINE[:200], "when": LINE}] * 3
    return gm.do("create_character", name="Extra", generator=LINE, traits=traits)["result"]["id"]


def _call(gm, who, spend=False):
    return gm.attempt("call_roll", character=who, goal="cross the river", spend=spend)


def _roll(gm, who):
    gm.do("activate_generator", character=who)
    roll = _call(gm, who, spend=True)["result"]["id"]
    gm.do("roll_dice", roll=roll, faces=[1, 2])
    gm.do("narrate_roll", roll=roll, text="The rope holds.")


def _roll_on_the_last_die(gm, who):
    """This changes who may help, on every open roll, twice."""
    roll = _call(gm, who, spend=True)["result"]["id"]
    gm.do("roll_dice", roll=roll, faces=[1, 2])
    gm.do("narrate_roll", roll=roll, text="The rope holds.")
    gm.do("activate_generator", character=who)


def _new_driven(gm):
    return gm.do("create_character", name="Extra", drives=[LINE] * 2, abilities=[LINE[:200]])["result"]["id"]


def _open(gm, who):
    return gm.attempt("open_conflict", character=who, goal="board the ferry", abilities=[], drives=[])


def _conflict(gm, who):
    """This changes who may be a rival, in every open conflict, twice."""
    conflict = _open(gm, who)["result"]["id"]
    gm.do("oppose", conflict=conflict, goal="keep the gangway", dice=1, target=4)
    gm.do("roll_conflict", conflict=conflict, faces=[], opposing_faces=[6])
    gm.do("narrate_conflict", conflict=conflict, text="The ferry leaves.")


GAMES = {
    "generators": (_new_generator, _call, {"A roll": _roll, "A roll on a last die": _roll_on_the_last_die}),
    "drives": (_new_driven, _open, {"A conflict": _conflict}),
}
