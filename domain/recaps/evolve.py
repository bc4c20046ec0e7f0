"""Folding what was written for the recaps. The state says only where the words are, and they stay in the log."""

from dataclasses import replace

from domain.campaign import Campaign, Play
from domain.recaps.events import RecapEvent, SceneSummarised


def evolve(campaign: Campaign[Play], event: RecapEvent, action: int) -> Campaign[Play]:
    edits = campaign.table.recap
    if isinstance(event, SceneSummarised):
        edits = replace(edits, summaries=edits.summaries | {event.scene: action})
        if event.basis and event.basis.drew_on:
            wording = campaign.wording.drafting(action, event.basis.drew_on, event.basis.seen)
            campaign = replace(campaign, wording=wording)
    else:
        edits = replace(edits, narrations=edits.narrations | {event.action: action})
    return replace(campaign, table=replace(campaign.table, recap=edits))
