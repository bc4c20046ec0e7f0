"""Who a character is, for their sheet and for the book."""

from collections.abc import Iterator

from domain.direction import isolated
from domain.pages.versions import words_at
from domain.table.state import Character, Profile
from projections.prose import joined
from projections.recap.beat import Beat
from projections.recap.chronicle import Chronicle
from projections.recap.document import Passage
from projections.recap.phrases import aside, ended


def profile_lines(c: Chronicle, who: str) -> Iterator[Passage]:
    profile, read = c.now.table.profiles.get(who, Profile()), c.narrator().read
    backstory = profile.backstory and words_at(c.record, profile.backstory)
    for label, words in {
        "Pronouns": profile.pronouns,
        "Description": profile.description,
        "Backstory": backstory,
    }.items():
        if words and (text := read(words)):
            yield Beat(text, lead=label, markdown=words is backstory, action=words.action).in_full()


def introduction(c: Chronicle, who: Character) -> str:
    n, profile = c.narrator(), c.now.table.profiles.get(who.id, Profile())
    description, pronouns = n.read(profile.description), aside(n.read(profile.pronouns)).strip()
    return joined(pronouns, description and isolated(ended(description)), ended(f"Played by {n.seat(who.seat)}"))
