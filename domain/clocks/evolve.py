"""Folding clocks."""

from dataclasses import replace
from typing import assert_never

from domain.campaign import Campaign, Play
from domain.clocks import events as e
from domain.table.evolve import without
from domain.table.state import Clock
from domain.wording import Words


def evolve(campaign: Campaign[Play], event: e.ClockEvent, action: int) -> Campaign[Play]:
    clocks, key = campaign.story.clocks, event.clock
    match event:
        case e.ClockStarted():
            clocks = clocks | {key: Clock(Words(event.name, action, "name"), event.segments, event.filled)}
        case e.ClockTicked():
            clocks = clocks | {key: clocks[key]._replace(filled=clocks[key].filled + event.by)}
        case e.ClockEnded():
            clocks = without(clocks, key)
        case _:
            assert_never(event)
    return campaign.with_story(replace(campaign.story, clocks=clocks))
