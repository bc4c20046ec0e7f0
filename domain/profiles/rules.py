"""A character's player, or a GM, says who they are. The dead can be described too."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.pages.guards import require_version
from domain.profiles.commands import DescribeCharacter
from domain.profiles.events import CharacterDescribed
from domain.refusal import Refusal
from domain.table.guards import find
from domain.table.state import Profile
from domain.turn import Turn
from domain.vocabulary import Event


def describe_character(campaign: Campaign[Any], command: DescribeCharacter, turn: Turn) -> Iterator[Event]:
    find(campaign.story.characters, command.character, "character")
    require_version(campaign.table.profiles.get(command.character, Profile()).version, command.version, "description")
    if command.pronouns is None and command.description is None and command.backstory is None:
        raise Refusal("nothing_to_change", "Give pronouns, a description or a backstory.")
    parts = command.model_dump(exclude={"type", "version"})
    yield CharacterDescribed(**parts, format="markdown" if command.backstory else None)


RULES = (describe_character,)
