"""Documents as Markdown. People's words are escaped only where they would otherwise be taken for markup."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from projections.recap.document import Document, Layout, Passage, Section
from projections.recap.phrases import one_line

_MARKUP = re.compile(
    r"""[`|]
      | \\(?![^\W_])                                  # A backslash escapes only punctuation.
      | (?<!\ )\* | \*(?!\ )
      | (?<![^\W_])_ | _(?![^\W_])
      | (?<=\S)~ | ~(?=~)
      | \[(?=\^|\s*[\dxX]*\s*(\]|$)) | (?<=\])[(\[:] # What would make a link, a footnote or a tick box.
      | &(?=\#?\w+;)
      | <(?=[A-Za-z/!?]|\S{0,400}>)
      | ^[-+=>#] | (?<!\S)\#(?=\#*$)""",
    re.VERBOSE,
)
_ITEM_NUMBER = re.compile(r"^(\d+)(?=[.)](\s|$))")


def escaped(line: str, less_than: str = "&lt;") -> str:
    """Not every dialect lets a backslash stop a tag, so `<` is an entity."""
    line = _MARKUP.sub(lambda found: less_than if found[0] == "<" else f"\\{found[0]}", line.strip())
    return _ITEM_NUMBER.sub(r"\1\\", line)


class Dialect(NamedTuple):
    """How a document's parts are written, in Markdown or in a chat's version of it."""

    escape: Callable[[str], str]
    source: Callable[[int | None], str]
    line_break: str

    def heading(self, level: int, text: str, action: int | None = None) -> str:
        return f"{'#' * level} {self.escape(one_line(text))}{self.source(action)}"

    def title(self, document: Document) -> list[str]:
        subtitle = self.escape(document.head["subtitle"])
        return [self.heading(1, document.head["title"]), *([f"*{subtitle}*"] if subtitle else [])]

    def section_heading(self, section: Section) -> list[str]:
        linked = None if section["passages"] else section.get("action")
        return [self.heading(section["level"], section["heading"], linked)] if "heading" in section else []

    def passage(self, passage: Passage, layout: Layout) -> str:
        lead = f"**{self.escape(one_line(passage['lead']))}:** " if "lead" in passage else ""
        note = f" *({self.escape(one_line(passage['note']))})*" if "note" in passage else ""
        text = self._paragraphs(passage["text"] if layout == "prose" else one_line(passage["text"]))
        if passage.get("tone") == "situation":
            text = self._paragraphs(passage["text"], "*")
        blocks = [f"{lead}{text}{note}{self.source(passage.get('action'))}"]
        if "quote" in passage:
            blocks.append(_quotation(self._paragraphs(passage["quote"])))
        if "coda" in passage:
            blocks.append(self._paragraphs(passage["coda"]))
        told = "\n\n".join(blocks)
        if layout != "prose":
            return "- " + told.replace("\n\n>", "\n>").replace("\n", "\n  ")
        return _quotation(told) if passage.get("tone") == "secret" else told

    def _paragraphs(self, text: str, emphasis: str = "") -> str:
        lines = "\n".join(line and f"{emphasis}{line}{emphasis}" for line in map(self.escape, text.splitlines()))
        return "\n\n".join(each.replace("\n", self.line_break) for each in re.split("\n\n+", lines.strip()))


def markdown(document: Document, link: Callable[[int], str]) -> Iterator[str]:
    """Sources are links by reference, with their addresses at the end, so that the raw text reads well too."""
    sources: set[int] = set()

    def source(action: int | None) -> str:
        if action is None:
            return ""
        sources.add(action)
        return f" [↗][{action}]"

    dialect = Dialect(escaped, source, "  \n")
    yield "\n\n".join(dialect.title(document)) + "\n"
    for section in document.sections:
        layout = section["layout"]
        body = ("\n\n" if layout == "prose" else "\n").join(dialect.passage(p, layout) for p in section["passages"])
        yield from (f"\n{block}\n" for block in (*dialect.section_heading(section), body) if block)
    if sources:
        yield "\n"
    yield from (f"[{action}]: <{link(action)}>\n" for action in sorted(sources))


def _quotation(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.split("\n"))
