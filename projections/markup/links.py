"""The links and pictures in a text, with where each was typed."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, cast
from urllib.parse import quote

from projections.markup.syntax import IMAGE_ADDRESS, has_scheme
from projections.markup.tree import Markup, PageLink, Tree

_SECTION = re.compile(r"(?<!\s)#(?=.)")  # In "Room #3" and "C#", the sign is part of the title.
_ATTACHMENT = re.compile(r"\.(a?png|avif|bmp|canvas|csv|flac|gif|jpe?g|m4a|mp[34]|ogg|pdf|svg|wav|web[mp])$", re.I)


class Span(NamedTuple):
    start: int
    end: int


class Link(NamedTuple):
    """A link or an embed, in either syntax."""

    address: str  # Without percent-encoding.
    label: str = ""  # As it was typed.
    embed: bool = False
    wiki: bool = False
    in_table: bool = False  # Where a bare | would end the cell.
    words: str = ""  # What is shown.
    secret: bool = False  # It is in a secret callout, or a comment.
    span: Span = Span(0, 0)
    label_span: Span = Span(0, 0)

    @property
    def is_local(self) -> bool:
        """Whether it names a page, or a file among someone's notes."""
        return self.wiki or not has_scheme(self.address)

    @property
    def target(self) -> str | None:
        """The title, alias or path of the page that it names."""
        name = split_target(self.address)[0]
        return name if self.is_local and name and not _ATTACHMENT.search(name) else None

    @property
    def own_section(self) -> str | None:
        """The heading or block that it names in its own text, as `[[#Cellar]]` does."""
        name, section = split_target(self.address)
        return section if self.is_local and section and not (name or self.embed) else None

    @property
    def picture(self) -> str | None:
        return own[1] if self.embed and not self.wiki and (own := IMAGE_ADDRESS.fullmatch(self.address)) else None

    @property
    def is_veiled(self) -> bool:
        """Whether other words stand in for its address, which is then not for every reader."""
        return self.is_local and self.words.casefold() != words_for(self.address, whole=True).casefold()

    @property
    def aim(self) -> dict[str, str]:
        """Its fields in a tree, for a reader who may know where it leads."""
        section = split_target(self.address)[1]
        return {"target": self.target or ""} | ({"section": section} if section else {})

    def node(self, index: int, label: Tree | None = None) -> Markup:
        """In a tree, given its place among its text's links. A link to no page is only its words."""
        node: PageLink = {"type": "page", "link": index, "children": label or [self.words]}
        if self.target is None:
            return node if self.own_section else self.words
        return node if self.is_veiled else cast(PageLink, {**node, **self.aim})

    def __str__(self) -> str:
        bang, pipe = "!" * self.embed, "\\|" if self.in_table else "|"
        if self.wiki:
            return f"{bang}[[{self.address}{pipe + self.label if self.label else ''}]]"
        address = re.sub(r"[\s%()<>|\\]", lambda found: quote(found[0]), self.address)
        return f"{bang}[{self.label.replace('|', pipe)}]({address})"


def split_target(address: str) -> tuple[str, str]:
    """What a link names, and the heading or block within it: `Inn.md#Cellar` gives `Inn` and `Cellar`."""
    name, *section = _SECTION.split(address.strip(), maxsplit=1)
    return re.sub(r"(?i)\.md$", "", name), "".join(section)


def words_for(address: str, whole: bool = False) -> str:
    """What a link with no label shows: its page and heading, but not its folders, which are for GMs."""
    name, section = split_target(address)
    name = name if whole else re.split(r"(?<!\s)/(?=\S)", name)[-1]
    return " › ".join(part for part in (name, *section.split("#")) if part and part[0] != "^") or address


def with_links(text: str, links: Sequence[Link], change: Callable[[Link], Link | str]) -> str:
    """The text with each of its links changed. One that `change` returns as it was keeps its very characters."""
    waiting = sorted(links, key=lambda link: (-link.span.start, link.span.end))

    def pieces(start: int, end: int) -> Iterator[str]:
        while waiting and waiting[-1].span.start < end:
            link = waiting.pop()
            (first, last), (opened, closed) = link.span, link.label_span
            inner = "".join(pieces(opened, closed))  # A label may hold a picture.
            link = link if link.wiki else link._replace(label=inner.replace("\\|", "|"))
            yield text[start:first]
            yield text[first:opened] + inner + text[closed:last] if (new := change(link)) == link else str(new)
            start = last
        yield text[start:end]

    return "".join(pieces(0, len(text)))
