"""Folding facts about the past. Whoever folds a revision must also fold the story again without what it struck."""

from dataclasses import replace
from typing import assert_never

from domain.campaign import Campaign, Play
from domain.history.events import HistoryEvent, HistoryRevised, WordingCorrected, WordsRetracted
from domain.wording import Source


def evolve(campaign: Campaign[Play], event: HistoryEvent, action: int) -> Campaign[Play]:
    match event:
        case HistoryRevised():
            return replace(campaign, history=campaign.history.revised(event, action))
        case WordingCorrected():
            corrected = campaign.wording.corrected(Source(event.action, event.field), event.text, action)
            return replace(campaign, wording=corrected)
        case WordsRetracted():
            return replace(campaign, wording=campaign.wording.retracted(event.action, event.fields, action))
        case _:
            assert_never(event)
