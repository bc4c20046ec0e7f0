"""How fast a table plays, as its GM has set it."""

from datetime import timedelta
from typing import Any

from domain.campaign import Campaign
from domain.table.guards import PLAY_BY_POST, REMIND_AFTER


def reminder_after(campaign: Campaign[Any]) -> timedelta | None:
    """How long a move may wait before its seat is reminded. Only a table that plays by post has reminders."""
    options = campaign.table.options
    hours = options.get(REMIND_AFTER.name)
    return timedelta(hours=hours) if hours and options.get(PLAY_BY_POST.name) else None
