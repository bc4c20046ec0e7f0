"""A table of Drives in memory."""

from contextlib import contextmanager
from typing import NamedTuple

import pytest

from domain.refusal import Refusal
from tests.support.desk import Desk


class Hero(NamedTuple):
    id: str
    seat: str
    abilities: list[str]
    drives: list[str]

    def side(self, abilities=1, drives=1):
        """As a command names them, with the first few abilities and drives."""
        return {"character": self.id, "abilities": self.abilities[:abilities], "drives": self.drives[:drives]}


class Quay(Desk):
    """In an open scene, Ann's Mara has two abilities and a drive, and Bo's Teo has one ability and two drives."""

    def __init__(self, **options):
        super().__init__("drives", **options)
        self.ann, self.bo = self.invite("Ann"), self.invite("Bo")
        self.do(self.gm, "frame_scene", title="The quay")
        self.mara = self.create(self.ann, "Mara", ["Find my brother"], ["Pilot", "A boathook"])
        self.teo = self.create(self.bo, "Teo", ["Pay my debts", "Stay dry"], ["Liar"])

    def create(self, by, name, drives=("Get home",), abilities=("Quick",), **fields):
        key = self.make(by, "create_character", name=name, drives=drives, abilities=abilities, **fields)
        sheet = self.view["characters"][key]
        return Hero(key, sheet["seat"], list(sheet["abilities"]), list(sheet["drives"]))

    def trained(self, hero, abilities):
        """The same character with more abilities, gained in the only way that there is."""
        while len(self.sheet(hero)["abilities"]) < abilities:
            self.accomplish(hero)
            self.renew(hero, ability="Practice")
        return hero._replace(abilities=list(self.sheet(hero)["abilities"]))

    def open(self, hero, abilities=1, drives=1):
        self.key = self.make(hero.seat, "open_conflict", goal="board the ferry", **hero.side(abilities, drives))
        return self.key

    def oppose(self, pool=(1, 5), **fields):
        """Oppose the latest conflict, with a number of dice and a target unless there is a rival."""
        force = {} if "rival" in fields else {"dice": pool[0], "target": pool[1]}
        # The desk keeps the keyword `dice` for faces, so this command is built here.
        data = {"conflict": self.key, "goal": "keep the gangway", **force, **fields}
        return self.send(self.gm, "oppose", data)

    def send(self, by, type, data):
        command = self.rules.recall({"type": type, **data})
        return self.record(self.decide(by, command, dice=None))

    def roll(self, faces, opposing_faces):
        return self.do(self.gm, "roll_conflict", conflict=self.key, dice=[*faces, *opposing_faces])

    def cancel(self, count, by=None):
        return self.do(by or self.gm, "cancel_successes", conflict=self.key, count=count)

    def fight(self, hero, outcome, **opposition):
        """A whole conflict with one die a side. It gives the numbers of its actions."""
        self.open(hero)
        actions = [self.steps[-1].action, self.oppose(**opposition)]
        actions.append(self.roll([6 if outcome in ("win", "both") else 1], [6 if outcome in ("loss", "both") else 1]))
        if outcome == "both":
            actions.append(self.cancel(0))
        return [action.number for action in actions]

    def score(self, ours, theirs, **opposition):
        """Mara rolls three dice against three, for this many successes on each side."""
        self.open(self.trained(self.mara, 3), abilities=3)
        self.oppose((3, 5), **opposition)
        return self.roll([6] * ours + [1] * (3 - ours), [6] * theirs + [1] * (3 - theirs))

    def next_scene(self):
        return self.do(self.gm, "frame_scene", title="The ferry")

    def adjust(self, hero, drive=0, text="Forgive my brother"):
        return self.do(hero.seat, "adjust_drive", character=hero.id, drive=hero.drives[drive], text=text)

    def accomplish(self, hero, drive=0, **fields):
        return self.do(self.gm, "accomplish_drive", character=hero.id, drive=hero.drives[drive], **fields)

    def renew(self, hero, drive=0, **fields):
        return self.do(hero.seat, "renew_drive", character=hero.id, drive=hero.drives[drive], text="Go south", **fields)

    def retire(self, hero):
        return self.do(hero.seat, "retire_character", character=hero.id)

    def sheet(self, hero):
        return self.view["characters"][hero.id]

    @property
    def conflict(self):
        """The latest one opened, as the view has it."""
        return self.view["conflicts"][self.key]


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
