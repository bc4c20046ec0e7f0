"""How much a table of Drives may hold."""

from domain.games.drives import events as e
from domain.limits import Limit, on_unfinished

LIMITS = (
    on_unfinished(e.ConflictOpened, 30, "conflicts"),
    Limit(
        e.AbilityGained,
        200,
        lambda campaign, event: len(campaign.play.sheets[event.character].abilities),
        "too_many_abilities",
        "A sheet can have {most} abilities. Write the new drive without one.",
    ),
)
