"""What was said of a character, in words. A backstory is too long for the timeline, and is read on the sheet."""

from typing import Any

from domain.profiles.events import CharacterDescribed
from projections.prose import detailed, ended, joined, listed
from projections.teller import Teller


def tell(t: Teller[Any], event: CharacterDescribed) -> str:
    name = t.name(event.character)
    emptied = [part for part in event.own_words if getattr(event, part) == ""]
    return joined(
        event.pronouns and ended(f"{name}’s pronouns are {t.said(event.pronouns, 'pronouns')}"),
        event.description and detailed(f"{t.author} describes {name}", t.said(event.description, "description")),
        event.backstory and f"{t.author} writes {name}’s backstory.",
        f"{t.author} clears {name}’s {listed(emptied)}." if emptied else None,
    )
