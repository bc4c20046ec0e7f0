"""Who a character is, with the links in their backstory followed for its reader."""

from typing import NotRequired

from typing_extensions import TypedDict

from domain.pages.versions import words_at
from domain.table.guards import find
from domain.table.state import Profile
from projections.markup.parse import parse
from projections.markup.tree import Tree
from projections.view.table import worded
from server.queries.pages.directory import Directory
from server.queries.pages.page import follow_links


class WholeProfile(TypedDict):
    version: int
    pronouns: NotRequired[str]
    description: NotRequired[str]
    backstory: NotRequired[str]  # As it was typed.
    tree: Tree
    links: list[str]


def profile_of(pages: Directory, character: str) -> WholeProfile:
    now = pages.reader.now
    find(now.campaign.story.characters, character, "character")
    profile = now.campaign.table.profiles.get(character, Profile())
    backstory = profile.backstory and words_at(now, profile.backstory)
    words = worded(pages.read, pronouns=profile.pronouns, description=profile.description, backstory=backstory)
    tree = parse(words.get("backstory", ""))
    links = list(dict.fromkeys(follow_links(pages, tree)))
    return {"version": profile.version, "tree": tree, "links": links, **words}  # type: ignore[typeddict-item]
