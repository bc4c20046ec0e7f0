"""Folding facts about the past. Whoever folds a revision must also fold the story again without what it struck."""

from dataclasses import replace
from typing import assert_never

from domain.campaign import Campaign, Play
from domain.history.events import HistoryEvent, HistoryRevised, WordingCorrected, WordsRetracted


def evolve(campaign: Campaign[Play], event: HistoryEvent, action: int) -> Campaign[Play]:
    match event:
        case HistoryRevised():
            return replace(campaign, history=campaign.history.revised(event, action))
        case WordingCorrected():
            return replace(campaign, wording=campaign.wording.amend(event.action, {event.field: event.text}, action))
        case WordsRetracted():
            return replace(campaign, wording=campaign.wording.amend(event.action, dict.fromkeys(event.fields), action))
        case _:
            assert_never(event)
