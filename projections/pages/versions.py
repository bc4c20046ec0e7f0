"""A page's versions, with who changed what."""

from collections.abc import Iterator
from typing import Any

from domain.history.past import Past
from domain.pages.events import PageEdited
from domain.pages.state import Copy, read_title
from domain.pages.versions import versions_of
from domain.vocabulary import Audience
from projections.pages.shapes import VersionLine


def version_lines(past: Past, copy: Copy, audience: Audience) -> Iterator[VersionLine]:
    """Oldest first. Parts are compared as they now read, so the list tells nothing of retracted words."""
    read, seats = past.campaign.wording, past.campaign.table.seats
    was: dict[str, Any] = {}
    sources: dict[str, Any] = {}
    for action, then in versions_of(past, copy, audience):
        parts = was | {
            "title": read_title(then.title, read),
            "kind": then.kind,
            "aliases": tuple(map(read, then.aliases)) or None,
            "image": read(then.image),
            "alt": read(then.alt),
        }
        for name, source in (("text", then.text), ("secret", then.secret)):
            if source != sources.get(name):
                sources[name], parts[name] = source, source and read(action.words_at(source))
        line: VersionLine = {
            "version": then.version,
            "action": action.number,
            "at": action.at,
            "command": action.command["type"],
            "changed": [name for name, part in parts.items() if part != was.get(name)],
        }
        if action.seat:
            line["seat"], line["by"] = action.seat, seats[action.seat].shown_name(read)
        if isinstance(first := action.events[0], PageEdited) and first.restores in copy.actions:
            line["restores"] = copy.actions.index(first.restores) + 1
        was = parts
        yield line
