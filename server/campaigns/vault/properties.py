"""A note's front matter, and what it says of the page: its aliases, its picture and its kind."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import yaml

from domain.pages.state import Kind

# Whatever stands between the first two rules, YAML or not: its own app hides it.
_FRONT_MATTER = re.compile(r"\s*+(?:---|\+\+\+)[ \t]*+\n(?P<yaml>(?s:.*?))^(?:---|\.\.\.|\+\+\+)[ \t]*$", re.MULTILINE)
_ENTRY = re.compile(r"^(?=[^\s-])", re.MULTILINE)
_LONGEST_ENTRY = 20_000

ALIASES = ("aliases", "alias")
PICTURES = ("image", "portrait", "art", "cover", "banner")
_KIND_WORDS: dict[Kind, str] = {
    "npc": "npcs?|characters?|people|persons?|cast|villains?",
    "place": "places?|locations?|settlements?|regions?|city|cities|towns?",
    "faction": "factions?|organi[sz]ations?|guilds?|groups?",
    "thing": "things?|(magic )?items?|art[ei]facts?|objects?",
    "handout": "handouts?",
    "scene": "scenes?",
    "note": "notes?",
}


class Property(NamedTuple):
    name: str
    typed: str  # Its lines, name and all.

    def values(self) -> list[str]:
        """Each entry is read alone, because templates often leave one that is not YAML."""
        try:
            # The base loader makes only strings, so an alias such as No or 007 stays as it was typed.
            entry = yaml.load(self.typed[:_LONGEST_ENTRY], yaml.BaseLoader)
        except (yaml.YAMLError, RecursionError):
            entry = {self.name: self.typed.partition(":")[2]}
        value = next(iter(entry.values())) if isinstance(entry, dict) and entry else []
        if isinstance(value, str):
            value = [value] if self.name in PICTURES else value.split(",")
        return [text for item in value if (text := _text_of(item))]


def split_front_matter(text: str) -> tuple[list[Property], str]:
    if not (found := _FRONT_MATTER.match(text)):
        return [], text
    entries = filter(str.strip, _ENTRY.split(found["yaml"]))
    return [Property(entry.partition(":")[0].strip().lower(), entry.rstrip()) for entry in entries], text[found.end() :]


def kind_named(words: Iterable[str]) -> Kind | None:
    """By the first word that names one, such as the tag `#world/NPC` or the folder `02 - Places`."""
    for word in words:
        bare = re.sub(r"^[\W\d_]+|\W+$", "", word.rpartition("/")[2])
        for kind, pattern in _KIND_WORDS.items():
            if re.fullmatch(pattern, bare, re.IGNORECASE):
                return kind
    return None


def _text_of(value: object) -> str:
    """To YAML, an unquoted [[link]] is a list in a list."""
    match value:
        case [[str(text)]] | [str(text)] | str(text):
            return text.strip()
    return ""
