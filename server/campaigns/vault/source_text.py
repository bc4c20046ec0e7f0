"""Changing Markdown as it was typed. The parser's tree has no positions, so these patterns find what to change."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote, unquote

from projections.markup.syntax import WIKILINK

# Each pattern matches code first, so that whatever is inside it is passed over.
_CODE = (
    r"(?P<code>^[ \t>]*+(?P<fence>`{3,}+(?=[^`\n]*$)|~{3,}+)(?s:.*?)(?:^[ \t>]*+(?P=fence)[`~]*[ \t]*$|\Z)"
    r"|(?<!`)(?P<ticks>`++)[^\n]*?(?<!`)(?P=ticks)(?!`))"
)
_COMMENT = re.compile(
    rf"{_CODE}|%%(?P<obsidian>(?s:.*?))(?:%%|\Z)|(?<!\\)<!--(?P<html>(?s:.*?))(?:-->|\Z)", re.MULTILINE
)
_TAG = re.compile(
    rf"{_CODE}|(?<!\\)</?(?:b|center|div|em|font|i|mark|p|small|span|strong|su[bp]|u)(?: [^<>\n]{{0,500}})?>"
    r"|<aside>\s*(?P<aside>(?s:.{0,5000}?))\s*</aside>"
    r"|<img [^<>\n]{0,500}?src=\"(?P<src>[^\"<>\n]{1,1000})\"[^<>\n]{0,500}>",
    re.MULTILINE,
)
_LINK = re.compile(
    rf"{_CODE}|{WIKILINK.pattern}|(?P<image>!?)\[(?P<words>(?:[^\[\]\n]|\[[^\[\]\n]*+\]){{0,1000}}+)\]"
    r"\((?:<(?P<bracketed>[^<>\n]{1,2000})>|(?P<address>(?:[^\s()]|\([^\s()]*+\)){1,2000}+))(?: \"[^\"\n]*+\")?\)",
    re.MULTILINE,
)
_ACTIVE = re.compile(rf"{_CODE}|\\.|(?P<sign>(?<=%)%|<(?!br ?/?>|https?://)(?=[a-z/!?]))", re.MULTILINE | re.IGNORECASE)


class Link(NamedTuple):
    """A link or an embed, in either syntax."""

    target: str  # Without percent-encoding.
    label: str
    embed: bool
    wiki: bool
    in_table: bool  # Where a bare | would end the cell.

    def __str__(self) -> str:
        bang, pipe = "!" * self.embed, "\\|" if self.in_table else "|"
        if self.wiki:
            return f"{bang}[[{self.target}{pipe + self.label if self.label else ''}]]"
        address = re.sub(r"[\s%()<>|\\]", lambda found: quote(found[0]), self.target)
        return f"{bang}[{self.label.replace('|', pipe)}]({address})"


def with_links(text: str, change: Callable[[Link], Link | str]) -> str:
    """A link that `change` returns as it was keeps its very characters."""

    def changed(found: re.Match[str]) -> str:
        if found["code"]:
            return found[0]
        line = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        in_table = "\\|" in found[0] or line.lstrip("> \t").startswith("|")
        label = (found["label"] or found["words"] or "").replace("\\|", "|")
        target = found["target"] or unquote(found["bracketed"] or found["address"])
        link = Link(target, label, bool(found["embed"] or found["image"]), bool(found["target"]), in_table)
        return found[0] if (new := change(link)) == link else str(new)

    return _LINK.sub(changed, text)


def without_comments(text: str) -> tuple[str, list[str]]:
    """The text that Obsidian shows, and the comments that it hides. One that is never closed runs to the end."""
    comments = []

    def taken(found: re.Match[str]) -> str:
        comments.append((found["obsidian"] or found["html"] or "").strip())
        return found["code"] or ""

    return _COMMENT.sub(taken, text), list(filter(None, comments))


def inert(text: str) -> str:
    """Obsidian would hide comments and draw HTML, which here are only text."""
    return _ACTIVE.sub(lambda found: f"\\{found[0]}" if found["sign"] else found[0], text)


def without_html(text: str) -> str:
    """Tags that only style their words are dropped. Notion's asides become quotes, and `<img>` an embed."""

    def replaced(found: re.Match[str]) -> str:
        if found["aside"]:
            return "> " + found["aside"].replace("\n", "\n> ")
        return f"![](<{found['src']}>)" if found["src"] else found["code"] or ""

    return _TAG.sub(replaced, text)
