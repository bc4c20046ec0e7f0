"""Documents as Markdown."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from projections.prose import one_line
from projections.recap.dialect import Dialect, escaper, is_paragraph, quotation
from projections.recap.document import Document, Layout, Passage, Section

escaped = escaper("&lt;")  # Not every dialect lets a backslash stop a tag.
_COMMONMARK = Dialect(escaped, "  \n", ("[", "](<{}>)"), has_tables=True)


class Writer(NamedTuple):
    """How a document's parts are written."""

    dialect: Dialect
    source: Callable[[int | None], str] = lambda action: ""

    def heading(self, level: int, text: str, action: int | None = None) -> str:
        return f"{'#' * level} {self.dialect.line(text)}{self.source(action)}"

    def title(self, document: Document) -> list[str]:
        subtitle = self.dialect.line(document.head["subtitle"])
        return [self.heading(1, document.head["title"]), *([f"*{subtitle}*"] if subtitle else [])]

    def section_heading(self, section: Section) -> list[str]:
        linked = None if section["passages"] else section.get("action")
        return [self.heading(section["level"], section["heading"], linked)] if "heading" in section else []

    def passage(self, passage: Passage, layout: Layout) -> str:
        dialect, tone, source = self.dialect, passage.get("tone"), self.source(passage.get("action"))
        lead = f"**{dialect.line(passage['lead'])}:** " if "lead" in passage else ""
        note = f" *({dialect.line(passage['note'])})*" if "note" in passage else ""
        if tree := passage.get("tree"):
            # Only a paragraph can share its line with the speaker or the source.
            lead = lead if is_paragraph(tree[0]) else lead and f"{lead.rstrip()}\n\n"
            source = source if is_paragraph(tree[-1]) else f"\n\n{source.lstrip()}"
            text = dialect.blocks(tree)
        elif tone == "situation":
            text = dialect.paragraphs(passage["text"], "*")
        else:
            text = dialect.paragraphs(passage["text"] if layout == "prose" else one_line(passage["text"]))
        told = f"{lead}{text}{note}{source}".rstrip()
        if "quote" in passage:
            told += f"\n\n{quotation(dialect.paragraphs(passage['quote']))}"
        if "coda" in passage:
            told += f"\n\n{dialect.paragraphs(passage['coda'])}"
        if layout != "prose":
            return "- " + told.replace("\n\n>", "\n>").replace("\n", "\n  ")
        return quotation(told) if tone == "secret" else told


def markdown(document: Document, link: Callable[[int], str]) -> Iterator[str]:
    """Sources are links by reference, with their addresses at the end, so that the raw text reads well too.

    A brief has none, since it is made to be pasted.
    """
    is_brief = document.head.get("length") == "brief"
    sources = defaultdict[int, bytearray](bytearray)  # By all but an action's last byte. A set would take 80 for each.

    def source(action: int | None) -> str:
        if action is None or is_brief:
            return ""
        sources[action // 256].append(action % 256)
        return f" [↗][{action}]"

    writer = Writer(_COMMONMARK, source)
    yield "\n\n".join(writer.title(document)) + "\n"
    for section in document.sections:
        yield from (f"\n{heading}\n" for heading in writer.section_heading(section))
        layout = section["layout"]
        for index, passage in enumerate(section["passages"]):
            gap = "" if index and layout != "prose" else "\n"
            yield f"{gap}{writer.passage(passage, layout)}\n"
    if sources:
        yield "\n"
    for first, lasts in sorted(sources.items()):
        actions = (first * 256 + last for last in sorted(set(lasts)))
        yield "".join(f"[{action}]: <{link(action)}>\n" for action in actions)
