"""The index's rows for pages: every name that one has had, and every link that its texts have held."""

from collections.abc import Iterator

from domain.action import Action
from domain.pages import events as e
from domain.pages.parts import page_id, parts_in
from domain.profiles.events import ProfileEvent
from domain.wording import Source, Wording, Words
from projections.markup.parse import parse
from projections.pages.names import beginnings, read_names, stem
from server.feeds.search import CALLOUTS, versions_in
from server.store import schema
from server.store.page_index import Lookup
from server.store.positions import IndexWrite, adding


def page_rows(action: Action, read: Wording) -> Iterator[IndexWrite]:
    for event in versions_in(action):
        if not isinstance(event, e.Creation | e.Edit | e.PageImported | ProfileEvent):  # A showing only quotes these.
            continue
        parts, page = parts_in(event, action.number), page_id(event)
        names = read_names(filter(None, (parts.get("title"), *parts.get("aliases", ()))), read)
        paths = [read(Words(event.path, action.number, "path"))] if isinstance(event, e.PageImported) else []
        keys = [Lookup.STEM.key(stem(name)) for name in (*names, *paths)]
        keys += (key for name in names for key in keys_to_suggest(name))
        yield from adding(schema.PAGE_NAMES, [(key, page) for key in keys])
        for source in (source for source in (parts.get("text"), parts.get("secret")) if source and source.markdown):
            links = {(link.target, link.secret): 0 for link in parse(read(action.words_at(source))).links}
            found = ((target, text_key(source, read, secret)) for target, secret in links if target)
            rows = [(Lookup.STEM.key(stem(to)), page, text, place, to) for place, (to, text) in enumerate(found)]
            yield from adding(schema.PAGE_LINKS, rows)


def keys_to_suggest(name: str) -> list[bytes]:
    start, *later = beginnings(name)
    return [Lookup.START.key(start), *map(Lookup.LATER_WORD.key, later)]


def text_key(source: Source, read: Wording, callouts: bool = False) -> str:
    """It tells one text, or its secret callouts, from every other, and from itself once corrected or retracted."""
    return f"{source.action}:{source.field}{CALLOUTS * callouts}:{read.amendment(source).by}"
