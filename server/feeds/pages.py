"""The index behind pages: their names and links, and the actions that may mention them."""

from collections.abc import Iterator
from typing import Any

from domain.action import Step
from domain.pages import events as e
from domain.pages.parts import parts_in
from domain.table.events import SceneChange
from domain.wording import Source, Wording, Words
from projections.markup.parse import parse
from projections.markup.walk import links_in
from projections.pages.mentions import links_said, pages_in_play
from projections.pages.names import beginnings, read_names, stem
from server.campaigns.moment import Moment
from server.feeds.index import Index, concerns
from server.store import page_index
from server.store.page_index import Link, Lookup
from server.store.positions import Put

SCENE_CHANGE = "scene"  # The concern of an action that frames a scene, or ends one.


class Pages(Index):
    name = "pages"

    def rows(self, now: Moment, step: Step[Any], read: Wording) -> Iterator[Put]:
        action = step.action
        for event in action.events:
            if isinstance(event, e.Creation | e.Edit | e.PageImported):  # A showing only quotes these.
                yield from _written(step, event, read)
            elif isinstance(event, SceneChange):
                yield concerns(step, [SCENE_CHANGE])
        yield concerns(step, map(play_concern, pages_in_play(action)))
        yield concerns(step, (link_concern(stem(target)) for target in links_said(action, read)))


def _written(step: Step[Any], event: e.VersionEvent, read: Wording) -> Iterator[Put]:
    parts = parts_in(event, step.action.number)
    names = read_names(filter(None, (parts.get("title"), *parts.get("aliases", ()))), read)
    paths = [read(Words(event.path, step.action.number, "path"))] if isinstance(event, e.PageImported) else []
    keys = [Lookup.STEM.key(stem(name)) for name in (*names, *paths)]
    yield page_index.put_names(event.page, keys + [key for name in names for key in keys_to_suggest(name)])
    for source in (parts.get("text"), parts.get("secret")):
        if source and source.markdown:
            targets = links_in(parse(read(step.action.words_at(source))))
            links = (Link(event.page, text_key(source, read), target) for target in targets)
            yield page_index.put_links((stem(link.target), link) for link in links)


def keys_to_suggest(name: str) -> list[bytes]:
    start, *later = beginnings(name)
    return [Lookup.START.key(start), *map(Lookup.LATER_WORD.key, later)]


def text_key(source: Source, read: Wording) -> str:
    """It tells one text from every other, and from itself once corrected or retracted."""
    return f"{source.action}:{source.field}:{read.amended_by(Words('', source.action, source.field)) or ''}"


def play_concern(page: str) -> str:
    return f"play:{page}"


def link_concern(stem: str) -> str:
    return f"link:{Lookup.STEM.key(stem).hex()}"


PAGES = Pages()
