"""A document as text in each format, a passage at a time, so that it is never whole in memory."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

import orjson

from projections.recap import discord
from projections.recap.document import Document, Section
from projections.recap.markdown import markdown
from server.keys import link
from server.queries.recaps.html import Page, Pictures

FormatName = Literal["md", "html", "json", "discord"]
Source = Callable[[int], str]  # From an action to its address.


class Links(NamedTuple):
    """What a document names, and a format needs the address of."""

    source: Source
    pictures: Pictures = lambda image, small: None


class Format(NamedTuple):
    media_type: str
    extension: str
    write: Callable[[Document, Links], Iterable[str]]


def sources_at(base: str, campaign: str) -> Source:
    """With no key: a recap is passed round, and each reader's browser knows their own."""
    start = link(base, campaign=campaign)
    return lambda action: f"{start}&action={action}"


def _json(document: Document, _: Links) -> Iterator[str]:
    yield from _object_ending_in(document.head, "sections", map(_section, document.sections))
    yield "\n"


def _section(section: Section) -> Iterator[str]:
    fields = {key: value for key, value in section.items() if key != "passages"}
    return _object_ending_in(fields, "passages", map(_whole, section["passages"]))


def _discord(document: Document, _: Links) -> Iterator[str]:
    yield from _object_ending_in({}, "parts", map(_whole, discord.parts(document)))
    yield "\n"


def _whole(value: object) -> list[str]:
    return [orjson.dumps(value).decode()]


def _object_ending_in(fields: object, key: str, items: Iterable[Iterable[str]]) -> Iterator[str]:
    yield orjson.dumps(fields).decode().removesuffix("}") + f'{"," if fields else ""}"{key}":['
    for index, pieces in enumerate(items):
        yield "," if index else ""
        yield from pieces
    yield "]}"


FORMATS: dict[FormatName, Format] = {
    "md": Format("text/markdown", "md", lambda document, links: markdown(document, links.source)),
    "html": Format("text/html", "html", lambda document, links: Page(*links).of(document)),
    "json": Format("application/json", "json", _json),
    "discord": Format("application/json", "json", _discord),
}
