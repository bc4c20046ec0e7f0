"""A short campaign with every command and event of the table, its history and Generators.

Each line of tour.jsonl is one action: its seat, its command as stored, the dice that it rolls, and its events as
`[type, version, data]`. Stores hold these shapes, so a line changes only with a new version and an upcaster.
"""

import json
from pathlib import Path

from tests.support.desk import Desk

PINS = [json.loads(line) for line in Path(__file__).with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()]


def toured():
    desk = Desk(typed_dice=True)
    for pin in PINS[len(desk.steps) :]:
        fields = dict(pin["command"])
        if fields["type"] in desk.rules.commands:
            desk.do(pin["by"], fields.pop("type"), dice=pin.get("dice", ()), **fields)
        else:
            desk.stored(
                pin["by"], fields, *(desk.rules.events[name].from_json(data) for name, _, data in pin["events"])
            )
    return desk
