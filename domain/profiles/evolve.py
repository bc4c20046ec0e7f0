"""Folding what was said of a character. The backstory stays in the log."""

from dataclasses import replace

from domain.campaign import Campaign, Play
from domain.profiles.events import CharacterDescribed
from domain.table.state import Profile
from domain.wording import Source, words_if


def evolve(campaign: Campaign[Play], event: CharacterDescribed, action: int) -> Campaign[Play]:
    table = campaign.table
    profile = table.profiles.get(event.character, Profile())
    profile = profile._replace(version=profile.version + 1)
    if event.pronouns is not None:
        profile = profile._replace(pronouns=words_if(event.pronouns or None, action, "pronouns"))
    if event.description is not None:
        profile = profile._replace(description=words_if(event.description or None, action, "description"))
    if event.backstory is not None:
        profile = profile._replace(backstory=Source(action, "backstory", markdown=True) if event.backstory else None)
    return replace(campaign, table=replace(table, profiles=table.profiles | {event.character: profile}))
