"""How much a campaign may hold. docs/limits.md lists the limits, and the games' own.

A limit is not a rule. Only a new command is held to it, by `Rules.admit`, so it can never topple old play in an undo,
or stop a campaign from loading or being imported.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from domain.campaign import Campaign
from domain.table import events as e
from domain.table.state import Story
from domain.vocabulary import Event


class Limit(NamedTuple):
    event: type[Event]  # The event that adds one more.
    most: int
    held: Callable[[Campaign[Any], Any], int]  # From the campaign as the action would leave it, and that event.
    code: str
    message: str  # `{most}` stands for the limit.


SEATS = Limit(
    e.SeatInvited,
    200,
    lambda campaign, _: sum(not seat.revoked for seat in campaign.table.seats.values()),
    "too_many_seats",
    "A table has {most} seats at most. The GM must revoke one first.",
)
CHARACTERS = Limit(
    e.CharacterCreated,
    1_000,
    lambda campaign, _: sum(each.status in ("active", "aside") for each in campaign.story.characters.values()),
    "too_many_characters",
    "A campaign can have {most} characters at once. Retire one first.",
)
SHEETS = Limit(
    e.CharacterCreated,
    5_000,
    lambda campaign, _: len(campaign.story.characters),
    "too_many_characters",
    "A campaign can have {most} characters in all, with those who have died or retired.",
)
THREADS = Limit(
    e.ThreadOpened,
    1_000,
    lambda campaign, _: len(campaign.story.threads),
    "too_many_threads",
    "A campaign can have {most} open threads. Close one first.",
)
NPCS_PRESENT = Limit(
    e.SceneEntered,
    500,
    lambda campaign, event: 0 if event.character in campaign.story.characters else _npcs_present(campaign.story),
    "too_many_present",
    "A scene can have {most} NPCs in it. Take one out first.",
)

LIMITS = (SEATS, CHARACTERS, SHEETS, THREADS, NPCS_PRESENT)


def _npcs_present(story: Story) -> int:
    return sum(key not in story.characters for key in story.scene.present) if story.scene else 0
