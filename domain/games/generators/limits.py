"""How much a table of Generators may hold."""

from domain.games.generators import events as e
from domain.limits import Limit, on_unfinished

LIMITS = (
    on_unfinished(e.RollCalled, 30, "rolls"),
    Limit(
        e.HelpOffered,
        1_000,
        lambda campaign, _: sum(len(roll.offers) for roll in campaign.play.rolls.values()),
        "too_many_offers",
        "A table can have {most} offers of help at once. Finish a roll and narrate it first.",
    ),
    Limit(
        e.GeneratorClaimed,
        200,
        lambda campaign, _: len(campaign.play.claims),
        "too_many_claims",
        "A table can have {most} claims waiting. The GM must answer one first.",
    ),
    Limit(
        e.TraitBought,
        100,
        lambda campaign, event: len(campaign.play.sheets[event.character].traits),
        "too_many_traits",
        "A sheet can have {most} traits. Drop one first.",
    ),
    # The call counts the injury that it could bring. Refusing dice that have fallen would give a second chance.
    Limit(
        e.RollCalled,
        100,
        lambda campaign, event: len(campaign.play.sheets[event.character].injuries) + 1,
        "too_many_injuries",
        "A sheet can have {most} injuries. The GM must heal one before the next roll.",
    ),
)
