"""The view offers exactly what the rules accept, at every step of seeded play."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

from domain.refusal import Refusal
from tests.domain.generators.ferry import Ferry
from tests.support.autoplay import choose

BOUNDARIES = ("frame_scene", "end_scene", "start_session", "end_session", "begin_story", "end_story")
EMPTYING = {"type": "correct_supply", "change": -1, "reason": "a miscount"}


class Prober(Ferry):
    def __init__(self, seed, **options):
        super().__init__(**options)
        self.random = Random(seed)
        self.answers = Counter()

    def decided(self, by, fields):
        command = self.rules.commands[fields["type"]].model_validate_json(json.dumps(fields))
        return self.decide(by, command, lambda count, sides: tuple(self.random.choices((1, 2, 4), k=count)))

    def play(self):
        by, fields = choose(self.view, self.random)
        if self.random.random() < 0.02:  # Seeded play seldom ends a story or a session, or empties a supply.
            by, fields = self.gm, {"type": self.random.choice(("end_story", "end_session"))}
        elif self.random.random() < 0.1:
            who = self.random.choice(list(self.view["characters"]))
            command = self.random.choice(({"type": "subvert_generator"}, EMPTYING, EMPTYING))
            by, fields = self.gm, command | {"character": who}
        if fields["type"] != "pause":
            with suppress(Refusal):
                self.record(self.decided(by, fields))

    def accepts(self, by, type, **fields):
        try:
            self.decided(by, {"type": type, **fields})
        except Refusal:
            self.answers[type, False] += 1
            return False
        self.answers[type, True] += 1
        return True


def moves_for(sheet):
    return {
        **{command: {} for command in ("retire_character", "set_aside")},
        **{f"{verb}_generator": {} for verb in ("activate", "subvert", "claim")},
        "call_roll": {"goal": "cross"},
        "heal": {"injury": next(iter(sheet["injuries"]), "none")},
        "replace_generator": {"generator": "I go first"},
        "buy_trait": {"trait": {"name": "Calm"}},
        "drop_trait": {"trait": next(iter(sheet["traits"]), "none")},
    }


def check_moves(t, view):
    for who, sheet in view["characters"].items():
        accepted = {name for name, fields in moves_for(sheet).items() if t.accepts(t.gm, name, character=who, **fields)}
        assert set(view["moves"].get(who, ())) == accepted


def check_boundaries(t, view):
    titles = {"frame_scene": {"title": "Next"}}
    assert set(view["boundaries"]) == {name for name in BOUNDARIES if t.accepts(t.gm, name, **titles.get(name, {}))}


def check_help(t, view):
    for key, roll in view["rolls"].items():
        helpers = [who for who in view["characters"] if t.accepts(t.gm, "offer_help", roll=key, character=who)]
        assert roll.get("may_help", []) == helpers


def check_waiting(t, view):
    """Each roll, claim and sheet waits for the first of its next steps that would be accepted, and on its player."""
    play, expected = t.campaign.play, {}
    steps = [
        *((key, name, {"roll": key}) for key in play.rolls for name in ("roll_dice", "change_roll", "narrate_roll")),
        *((key, "answer_claim", {"claim": key, "grant": False}) for key in play.claims),
        *((key, "replace_generator", {"character": key, "generator": "I go first"}) for key in play.sheets),
    ]
    for key, name, fields in steps:
        if key not in expected and t.accepts(t.gm, name, **fields):
            seat = view["characters"][view["waiting"][key]["character"]]["seat"]
            gm_only = not t.accepts(seat, name, **fields)
            expected[key] = (name, t.gm if gm_only else seat)
    assert {key: (item["command"], item.get("seat", t.gm)) for key, item in view["waiting"].items()} == expected


def test_moves_boundaries_may_help_and_waiting_offer_exactly_what_the_rules_accept():
    answers = Counter()
    for seed, options in enumerate([{}, {"max_helpers": 1}, {}]):
        t = Prober(seed, **options)
        for _ in range(400):
            t.play()
            view = t.view
            for check in (check_moves, check_boundaries, check_help, check_waiting):
                check(t, view)
        answers += t.answers
    never_seen = {(name, answer) for name, _ in answers for answer in (True, False)} - answers.keys()
    assert not never_seen
