"""Documents as Markdown. People's words are escaped only where they would otherwise be taken for markup."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from projections.markup.tree import Tree
from projections.prose import one_line
from projections.recap.document import Document, Layout, Passage, Section
from projections.recap.phrases import directed
from projections.recap.tree_renderer import COMMONMARK, is_paragraph, quotation

MARKUP = r"""[`|]
      | \\(?![^\W_])                                  # A backslash escapes only punctuation.
      | (?<!\ )\* | \*(?!\ )
      | (?<![^\W_])_ | _(?![^\W_])
      | (?<=\S)~ | ~(?=~)
      | \[(?=\^|\s*[\dxX]*\s*(\]|$)) | (?<=\])[(\[:] # What would make a link, a footnote or a tick box.
      | &(?=\#?\w+;)
      | <(?=[A-Za-z/!?]|\S{0,400}>)
      | ^[-+=>#] | (?<!\S)\#(?=\#*$)"""
_MARKUP = re.compile(MARKUP, re.VERBOSE)
_ITEM_NUMBER = re.compile(r"^(\d+)(?=[.)](\s|$))")


def escaped(line: str) -> str:
    """Not every dialect lets a backslash stop a tag, so `<` is an entity."""
    return unnumbered(_MARKUP.sub(lambda found: "&lt;" if found[0] == "<" else f"\\{found[0]}", line.strip()))


def unnumbered(line: str) -> str:
    """So that a number at its start does not begin a list."""
    return _ITEM_NUMBER.sub(r"\1\\", line)


class Dialect(NamedTuple):
    """How a document's parts are written, in Markdown or in a chat's version of it."""

    escape: Callable[[str], str]
    source: Callable[[int | None], str]
    line_break: str
    draw: Callable[[Tree], str]

    def heading(self, level: int, text: str, action: int | None = None) -> str:
        return f"{'#' * level} {self._line(text)}{self.source(action)}"

    def title(self, document: Document) -> list[str]:
        subtitle = self._line(document.head["subtitle"])
        return [self.heading(1, document.head["title"]), *([f"*{subtitle}*"] if subtitle else [])]

    def section_heading(self, section: Section) -> list[str]:
        linked = None if section["passages"] else section.get("action")
        return [self.heading(section["level"], section["heading"], linked)] if "heading" in section else []

    def passage(self, passage: Passage, layout: Layout) -> str:
        lead = f"**{self._line(passage['lead'])}:** " if "lead" in passage else ""
        note = f" *({self._line(passage['note'])})*" if "note" in passage else ""
        text = self._paragraphs(passage["text"] if layout == "prose" else one_line(passage["text"]))
        if passage.get("tone") == "situation":
            text = self._paragraphs(passage["text"], "*")
        source = self.source(passage.get("action"))
        if tree := passage.get("tree"):
            # Only a paragraph can share its line with the speaker or the source.
            lead = lead if is_paragraph(tree[0]) else lead and f"{lead.rstrip()}\n\n"
            source = source if is_paragraph(tree[-1]) else f"\n\n{source.lstrip()}"
            text = self.draw(tree)
        blocks = [f"{lead}{text}{note}{source}".rstrip()]
        if "quote" in passage:
            blocks.append(quotation(self._paragraphs(passage["quote"])))
        if "coda" in passage:
            blocks.append(self._paragraphs(passage["coda"]))
        told = "\n\n".join(blocks)
        if layout != "prose":
            return "- " + told.replace("\n\n>", "\n>").replace("\n", "\n  ")
        return quotation(told) if passage.get("tone") == "secret" else told

    def _line(self, text: str) -> str:
        return self.escape(directed(one_line(text)))

    def _paragraphs(self, text: str, emphasis: str = "") -> str:
        lines = "\n".join(
            line and f"{emphasis}{line}{emphasis}" for line in map(self.escape, directed(text).splitlines())
        )
        return "\n\n".join(each.replace("\n", self.line_break) for each in re.split("\n\n+", lines.strip()))


def markdown(document: Document, link: Callable[[int], str]) -> Iterator[str]:
    """Sources are links by reference, with their addresses at the end, so that the raw text reads well too.

    A brief has none, since it is made to be pasted.
    """
    sources: set[int] = set()

    def source(action: int | None) -> str:
        if action is None or document.head.get("length") == "brief":
            return ""
        sources.add(action)
        return f" [↗][{action}]"

    dialect = Dialect(escaped, source, "  \n", COMMONMARK.draw)
    yield "\n\n".join(dialect.title(document)) + "\n"
    for section in document.sections:
        yield from (f"\n{heading}\n" for heading in dialect.section_heading(section))
        for index, passage in enumerate(section["passages"]):
            gap = "" if index and section["layout"] != "prose" else "\n"
            yield f"{gap}{dialect.passage(passage, section['layout'])}\n"
    if sources:
        yield "\n"
    yield from (f"[{action}]: <{link(action)}>\n" for action in sorted(sources))
