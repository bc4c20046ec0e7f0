"""How much a campaign may hold. docs/host/limits.md lists the limits, and the games' own.

A limit is not a rule. Only a new command is held to it, by `Rules.admit`, so it can never topple old play in an undo,
or stop a campaign from loading or being imported.
"""

from collections.abc import Callable
from types import UnionType
from typing import Any, NamedTuple

from domain.campaign import Campaign
from domain.clocks.events import Start
from domain.pages import events as pages
from domain.table import events as e
from domain.table.events.threads import Opening, ThreadRevealed
from domain.table.state import Story
from domain.vocabulary import Event


class Limit(NamedTuple):
    event: type[Event] | UnionType  # The events that add one more.
    most: int
    held: Callable[[Campaign[Any], Any], int]  # From the campaign as the action would leave it, and that event.
    code: str
    message: str  # `{most}` stands for the limit.


def on_unfinished(event: type[Event], most: int, noun: str) -> Limit:
    """For a game whose state lists its `unfinished` rolls or conflicts."""
    message = f"A table can have {{most}} unfinished {noun}. Finish one, or call one off, first."
    return Limit(event, most, lambda campaign, _: len(campaign.play.unfinished()), f"too_many_{noun}", message)


SEATS = Limit(
    e.SeatInvited,
    200,
    lambda campaign, _: sum(not seat.revoked for seat in campaign.table.seats.values()),
    "too_many_seats",
    "A table has {most} seats at most. The GM must remove one first.",
)
RETURNS = Limit(
    e.ReturnAsked,
    20,
    lambda campaign, _: len(campaign.table.returns),
    "too_many_returns",
    "{most} people are waiting to be let back. The GM must answer one first.",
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
    Opening | ThreadRevealed,
    1_000,
    lambda campaign, event: len(campaign.secret_threads if event.secret else campaign.story.threads),
    "too_many_threads",
    "A campaign can have {most} open threads. Close one first.",
)
CLOCKS = Limit(
    Start,
    100,
    lambda campaign, event: len(campaign.secret_clocks if event.secret else campaign.story.clocks),
    "too_many_clocks",
    "A table can have {most} clocks. The GM must end one first.",
)
NPCS_PRESENT = Limit(
    e.SceneEntered | e.Narrated,
    500,
    lambda campaign, event: _npcs_present(campaign.story) if campaign.pages.name_of(event.character or "") else 0,
    "too_many_present",
    "A scene can have {most} NPCs in it. Take one out first.",
)
LINES = Limit(
    e.LineAdded,
    100,
    lambda campaign, _: len(campaign.table.lines),
    "too_many_lines",
    "A table can have {most} lines and veils. The GM must remove one first.",
)
PAGES = Limit(
    pages.Creation | pages.PageImported,
    50_000,
    lambda campaign, event: 0 if _is_update(campaign, event) else len(campaign.pages.live) + len(campaign.pages.staged),
    "too_many_pages",
    "A campaign can have {most} pages. Discard some first.",
)
VERSIONS = Limit(
    pages.Edit,
    2_000,
    lambda campaign, event: campaign.pages[event.page].latest.version,
    "too_many_versions",
    "A page can have {most} versions. Carry on in a new page.",
)
CLUES = Limit(
    pages.Clue,
    1_000,
    lambda campaign, event: len(campaign.pages[event.page].clues),
    "too_many_clues",
    "A page can have {most} clues. Carry on in a new page.",
)
TAGS = Limit(
    pages.PagesFiled,
    100,
    lambda campaign, event: max(len(campaign.pages[key].tags) for key in event.pages),
    "too_many_tags",
    "A page can have {most} tags. Remove one first.",
)
AT_HAND = Limit(
    pages.PageKeptAtHand,
    100,
    lambda campaign, _: len(campaign.pages.at_hand),
    "too_many_at_hand",
    "The GMs can keep {most} pages at hand. Put one away first.",
)


def _is_update(campaign: Campaign[Any], event: Event) -> bool:
    return isinstance(event, pages.PageImported) and campaign.pages.get(event.page) is not None


def _npcs_present(story: Story) -> int:
    return sum(key not in story.characters for key in story.scene.present) if story.scene else 0
