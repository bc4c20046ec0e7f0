"""A table of Freeform, with a sheet for a 2d6 game and one character, in an open scene."""

import pytest

from domain.refusal import Refusal
from tests.support.desk import Desk

FIELDS = [
    {"name": "Nerve", "kind": "number"},
    {"name": "Quick wits", "kind": "number", "start": 1},
    {"name": "Harm", "kind": "track", "maximum": 4},
    {"name": "Gear", "kind": "list"},
    {"name": "Calling", "kind": "text"},
]
BANDS = [
    {"least": 7, "name": "At a price", "outcome": "mixed"},
    {"name": "Trouble", "outcome": "failure"},
    {"least": 10, "name": "Success", "outcome": "success"},
]


class Marsh(Desk):
    def __init__(self, **options):
        super().__init__("freeform", **options)
        self.ann, self.bo = self.invite("Ann"), self.invite("Bo")
        rolls = [{"name": "Take a risk", "formula": "2d6 + stat", "bands": BANDS}]
        self.designed = self.do(self.gm, "design_sheet", fields=FIELDS, rolls=rolls)
        self.nerve, self.wits, self.harm, self.gear, self.calling = self.designed.result()["fields"]
        (self.risk,) = self.designed.result()["rolls"]
        values = [{"field": self.nerve, "number": 2}, {"field": self.gear, "add": ["A lantern"]}]
        self.mara = self.make(self.ann, "create_character", name="Mara", values=values)
        self.do(self.gm, "frame_scene", title="The causeway")

    def field(self, key, character=None):
        return self.view["characters"][character or self.mara]["fields"][key]

    def change(self, field, reason="the tide", **change):
        return self.do(
            self.ann, "change_sheet", character=self.mara, changes=[{"field": field, **change}], reason=reason
        )

    def roll(self, *dice, **fields):
        fields = {"roll": self.risk, "stat": self.nerve} | fields
        return self.do(self.ann, "make_roll", character=self.mara, dice=dice, **fields)

    def redesign(self, edits=None, fields=(), rolls=()):
        """Keep everything but for `edits`, by id, in which None leaves one out. `fields` and `rolls` are added."""
        edits, design = edits or {}, self.view["design"]

        def kept(rows, *parts):
            rows = [{part: row[part] for part in parts if part in row} for row in rows]
            return [row | edits.get(row["id"], {}) for row in rows if edits.get(row["id"], {}) is not None]

        fields = [*kept(design["fields"], "id", "kind", "start", "maximum"), *fields]
        return self.do(self.gm, "design_sheet", fields=fields, rolls=[*kept(design["rolls"], "id"), *rolls])

    def new_roll(self, formula, bands=()):
        return self.redesign(rolls=[{"name": "Another", "formula": formula, "bands": bands}]).result()["rolls"][-1]


def refusal_of(move, *arguments, **fields):
    with pytest.raises(Refusal) as refused:
        move(*arguments, **fields)
    return refused.value
