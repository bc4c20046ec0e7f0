"""How much a table of Drives may hold."""

from domain.games.drives import events as e
from domain.limits import Limit

LIMITS = (
    Limit(
        e.ConflictOpened,
        30,
        lambda campaign, _: len(campaign.play.unfinished()),
        "too_many_conflicts",
        "A table can have {most} unfinished conflicts. Finish one, or call one off, first.",
    ),
    Limit(
        e.AbilityGained,
        200,
        lambda campaign, event: len(campaign.play.sheets[event.character].abilities),
        "too_many_abilities",
        "A sheet can have {most} abilities. Write the new drive without one.",
    ),
)
