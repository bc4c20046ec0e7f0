"""A document as text in each format, a piece at a time, so that a book is never whole in memory."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

import orjson
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from projections.recap import discord
from projections.recap.document import Document
from projections.recap.markdown import markdown
from server.keys import link

FormatName = Literal["md", "html", "json", "discord"]
Source = Callable[[int], str]  # From an action to its address.

_TEMPLATES = Path(__file__).parent / "templates"
_PAGES = Environment(
    loader=FileSystemLoader(_TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    keep_trailing_newline=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_STYLE = (_TEMPLATES / "page.css").read_text(encoding="utf-8")

# The page carries this too, so that it holds when the page is a file.
POLICY = (
    f"default-src 'none'; style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'; "
    "base-uri 'none'; form-action 'none'"
)


class Format(NamedTuple):
    media_type: str
    extension: str
    write: Callable[[Document, Source], Iterable[str]]


def sources_at(base: str, campaign: str) -> Source:
    """With no key: a recap is passed round, and each reader's browser knows their own."""
    start = link(base, campaign=campaign)
    return lambda action: f"{start}&action={action}"


def _html(document: Document, source: Source) -> Iterator[str]:
    page = _PAGES.get_template("page.html")
    return page.generate(head=document.head, sections=document.sections, source=source, style=_STYLE, policy=POLICY)


def _json(document: Document, _: Source) -> Iterator[str]:
    return _object_ending_in(document.head, "sections", document.sections)


def _discord(document: Document, _: Source) -> Iterator[str]:
    return _object_ending_in({}, "parts", discord.parts(document))


def _object_ending_in(fields: object, key: str, items: Iterable[object]) -> Iterator[str]:
    yield orjson.dumps(fields).decode().removesuffix("}") + f'{"," if fields else ""}"{key}":['
    for index, item in enumerate(items):
        yield ("," if index else "") + orjson.dumps(item).decode()
    yield "]}\n"


FORMATS: dict[FormatName, Format] = {
    "md": Format("text/markdown", "md", markdown),
    "html": Format("text/html", "html", _html),
    "json": Format("application/json", "json", _json),
    "discord": Format("application/json", "json", _discord),
}
