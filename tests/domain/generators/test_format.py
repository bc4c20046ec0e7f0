"""Events and commands are a file format."""

import json

import pytest

from tests.domain.generators.tour import PINS, toured
from tests.support.desk import Desk

RULES = Desk().rules
EVENTS = [event for pin in PINS for event in pin["events"]]


def test_the_rules_record_each_command_and_event_exactly_as_it_is_pinned():
    for (_, action, _), pin in zip(toured().steps, PINS, strict=True):
        assert action.command == pin["command"]
        assert [[event.type, event.version(), event.to_json()] for event in action.events] == pin["events"]


def test_every_pinned_event_reads_back_unchanged():
    for name, _, data in EVENTS:
        assert RULES.events[name].model_validate_json(json.dumps(data)).to_json() == data


@pytest.mark.parametrize("name", RULES.events)
def test_every_event_is_pinned_with_every_field(name):
    pinned = [data for each, _, data in EVENTS if each == name]
    assert pinned
    unused = {"readers"} if name == "secret_retracted" else set()
    assert set().union(*pinned) == set(RULES.events[name].model_fields) - unused


def test_every_command_is_pinned():
    assert {pin["command"]["type"] for pin in PINS} == set(RULES.stored_commands)
