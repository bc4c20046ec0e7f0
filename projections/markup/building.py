"""From the library's events to the tree, without recursion. Only the nodes made here can be in one."""

import re
from typing import Any, NamedTuple
from urllib.parse import unquote

from projections.markup.inline import finished, web_link
from projections.markup.links import Link, Span, words_for
from projections.markup.syntax import (
    CALLOUT,
    IMAGE_ADDRESS,
    MAX_DEPTH,
    WEB_ADDRESS,
    WIKILINK,
    Scan,
    TooComplex,
    is_secret_callout,
    restored,
)
from projections.markup.tree import Tree
from projections.markup.walk import is_inline, plain_text

_STYLES = {"Emphasis": "emphasis", "Strong": "strong", "Strikethrough": "strike"}
_SIZE = re.compile(r"(?:^|\|) *([1-9][0-9]{0,3})(?:x[0-9]+)?$")
_BLOCK_ID = re.compile(r"(?:^|\s)\^((?=[0-9-]*[A-Za-z]|[0-9]{6})[A-Za-z0-9-]{3,60})$")
_QUOTE_MARKS = re.compile(rb"\s*>[ \t]*(?:\r?\n[ \t>]*)?")
_CLOSED_FENCE = re.compile(rb"\n[ \t>]*(?:```+|~~~+)\s*$")


class _Open(NamedTuple):
    kind: str
    detail: Any
    start: int
    children: list[Any]
    links: int  # How many there were before it.


class Builder:
    def __init__(self, scan: Scan) -> None:
        self.links: list[Link] = []
        self.secrets: Tree = []
        self.secret_spans: list[Span] = []
        self.code: list[Span] = []
        self._scan = scan
        self._open = [_Open("Root", None, 0, [], 0)]
        self._read_to = 0
        self._alignments: tuple[str, ...] = ()  # Of the table that is open.
        for event, span in scan.events():
            self._take(event, span["start"], span["end"])
            self._read_to = span["end"]
        self.tree = _blocks(self._open[0].children)
        if self.links or self.secret_spans or self.code:
            self._find_places()

    def _take(self, event: Any, start: int, end: int) -> None:
        value: Any
        detail: Any
        kind, value = (event, None) if type(event) is str else next(iter(event.items()))
        children = self._open[-1].children
        if kind == "Text":
            is_escaped = value[:1] in "=<:" and self._scan.data[start - 1 : start] == b"\\"
            children.append(f"\0{value[:1]}\0\0{value[1:]}" if is_escaped else value)  # Now no pattern will match it.
        elif kind == "Start":
            name, detail = (value, None) if type(value) is str else next(iter(value.items()))
            if len(self._open) > MAX_DEPTH or detail == "Indented":
                raise TooComplex
            self._alignments = detail if name == "Table" else self._alignments
            self._open.append(_Open(name, detail, start, [], len(self.links)))
        elif kind == "End":
            closed = self._open.pop()
            self._open[-1].children.extend(self._nodes(closed, end))
        elif kind == "Code":
            children.append({"type": "code", "text": restored(value)})
            if b"\n" not in self._scan.data[start:end]:
                self.code.append(Span(start, end))
        elif kind == "Rule":
            children.append({"type": "rule"})
        elif kind == "TaskListMarker":
            next(each for each in reversed(self._open) if each.kind == "Item").children.insert(0, value)
        else:
            children.append(value or "\n")  # A line break, or HTML, which is only text.

    def _nodes(self, closed: _Open, end: int) -> list[Any]:
        kind, detail, start, children, _ = closed
        match kind:
            case "Strikethrough" if not self._scan.data.startswith(b"~~", start):
                return ["~", *children, "~"]
            case "Emphasis" | "Strong" | "Strikethrough":
                return [{"type": _STYLES[kind], "children": finished(children)}]
            case "Link" | "Image":
                return self._link(closed, end)
            case "Heading":
                return [{"type": "heading", "level": int(detail["level"][1]), "children": finished(children)}]
            case "BlockQuote":
                return self._quote(closed, end)
            case "CodeBlock":
                if _CLOSED_FENCE.search(self._scan.data, max(start, self._read_to - 1), end):
                    self.code.append(Span(start, end))
                return [{"type": "code_block", "text": restored("".join(children)).removesuffix("\n")}]
            case "List":
                return [{"type": "list", "children": children} | ({} if detail is None else {"start": detail})]
            case "Item":
                task = {"checked": children.pop(0)} if children and type(children[0]) is bool else {}
                return [{"type": "item", "children": _blocks(children), **task}]
            case "Table":
                self._alignments = ()
                return [{"type": "table", "children": children}]
            case "TableHead" | "TableRow":
                return [{"type": "row", "children": children}]
            case "TableCell":
                align = self._alignments[len(self._open[-1].children)].lower()
                return [
                    {"type": "cell", "children": finished(children)} | ({} if align == "none" else {"align": align})
                ]
        return _paragraph(children)

    def _quote(self, closed: _Open, end: int) -> list[Any]:
        """One that opens with `[!kind] Title` is a callout."""
        data, blocks = self._scan.data, closed.children
        opening = marks.end() if (marks := _QUOTE_MARKS.match(data, closed.start)) else closed.start
        line = restored(data[opening : min(end, opening + 600)].decode(errors="ignore"))
        found = CALLOUT.match(line)
        node = _callout(found, blocks) if found else {"type": "quote", "children": blocks}
        if not (found and is_secret_callout(line)):
            return [node]
        self.links[closed.links :] = [link._replace(secret=True) for link in self.links[closed.links :]]
        while self.secret_spans and self.secret_spans[-1].start > closed.start:
            self.secret_spans.pop()
        self.secret_spans.append(Span(closed.start, end))
        self.secrets.append(node)  # type: ignore[arg-type]
        return []

    def _link(self, closed: _Open, end: int) -> list[Any]:
        kind, detail, start, children, first = closed
        form, embed, span = detail["link_type"], kind == "Image", Span(start, end)
        if type(form) is dict:  # The library takes more for a wikilink than Obsidian does, and styles its label.
            del self.links[first:]
            found = WIKILINK.fullmatch(typed := self._scan.typed(start, end))
            if not found or not found["target"].strip():
                return [typed]
            in_table = b"\\|" in self._scan.data[start:end].replace(b"\0\\", b"")
            label = (found["label"] or "").replace("\\|", "|")
            words = (_SIZE.sub("", label.strip()) if embed else label).strip()
            link = Link(found["target"], label, embed, True, in_table, span=span, label_span=Span(end, end))
            return self._local(link, [words] if words else [])
        address = ("mailto:" if form == "Email" else "") + restored(detail["dest_url"])
        opened = start + 1 + embed
        label_span = Span(opened, self._read_to if children else opened)
        link = Link(unquote(address).replace("\0", ""), embed=embed, span=span, label_span=label_span)
        inner, label = finished(children, in_link=True), ""
        if embed:
            label = plain_text(inner)
            inner = [alt] if (alt := _SIZE.sub("", label).strip()) else []
        if link.is_local:
            return self._local(link, inner)
        if not (WEB_ADDRESS.match(address) or IMAGE_ADDRESS.fullmatch(address)):  # It stays as it was typed.
            return [self._scan.typed(start, opened), *inner, self._scan.typed(label_span.end, end)]
        if form == "Inline":
            self.links.append(link._replace(in_table=bool(self._alignments)))
        if link.picture:
            size = _SIZE.search(label)
            picture = {"type": "image", "id": link.picture, "alt": plain_text(inner)}
            return [picture | ({"width": int(size[1])} if size else {})]
        # A picture on another site becomes a link, so that no reader's browser fetches it unasked.
        return [web_link(address, inner)] if WEB_ADDRESS.match(address) else inner

    def _local(self, link: Link, label: Tree) -> list[Any]:
        """A link to a file that is no page is only its words."""
        label = label or [words_for(link.address)]
        self.links.append(
            link := link._replace(words=plain_text(label), in_table=link.in_table or bool(self._alignments))
        )
        return [link.node(len(self.links) - 1, label)] if link.target or link.own_section else label

    def _find_places(self) -> None:
        spans = (
            *self.secret_spans,
            *self.code,
            *(span for link in self.links for span in (link.span, link.label_span)),
        )
        places = self._scan.places(offset for span in spans for offset in span)

        def placed(span: Span) -> Span:
            return Span(places[span.start], places[span.end])

        self.secret_spans, self.code = list(map(placed, self.secret_spans)), list(map(placed, self.code))
        self.links = [link._replace(span=placed(link.span), label_span=placed(link.label_span)) for link in self.links]


def _paragraph(children: list[Any]) -> Tree:
    if not (inline := finished(children)):
        return []
    if type(last := inline[-1]) is str and "^" in last and (found := _BLOCK_ID.search(last)):
        inline[-1:] = filter(None, [last[: found.start()]])
        return [{"type": "paragraph", "children": inline, "block": found[1]}]
    return [{"type": "paragraph", "children": inline}]


def _blocks(children: list[Any]) -> Tree:
    """A tight list's items hold their words bare, and get paragraphs here."""
    blocks: Tree = []
    run: list[Any] = []
    for child in (*children, None):
        if child is not None and is_inline(child):
            run.append(child)
            continue
        blocks += _paragraph(run) if run else []
        blocks += [child] if child else []
        run = []
    return blocks


def _callout(found: re.Match[str], blocks: list[Any]) -> dict[str, Any]:
    """The rest of its first line is its title."""
    title: list[Any] = []
    inline = blocks[0].get("children") if blocks and blocks[0]["type"] in ("paragraph", "heading") else None
    if inline and type(inline[0]) is str and (marker := CALLOUT.match(inline[0])):
        rest = [inline[0][marker.end() :], *inline[1:]]
        at = next((at for at, node in enumerate(rest) if type(node) is str and "\n" in node), len(rest))
        last, _, first = rest[at].partition("\n") if at < len(rest) else ("", "", "")
        title, body = list(filter(None, [*rest[:at], last])), list(filter(None, [first, *rest[at + 1 :]]))
        blocks = [{"type": "paragraph", "children": body}] * bool(body) + blocks[1:]
    kind = "note" if found["kind"].lower() == "embed" else found["kind"].lower()  # Only the server embeds a page.
    callout = {"type": "callout", "kind": kind, "title": title or [found["kind"].capitalize()]}
    return callout | ({"folded": found["fold"] == "-"} if found["fold"] else {}) | {"children": blocks}
