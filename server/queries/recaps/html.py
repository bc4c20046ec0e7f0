"""A document as one page of HTML. Every tag comes from here, and every string passes `escape` or `_directed`."""

from base64 import b64encode
from collections.abc import Callable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from markupsafe import escape

from domain.direction import isolated
from projections.markup.tree import Markup, Tree
from projections.markup.walk import children_of
from projections.recap.document import Chart, Document, Passage, Section
from projections.recap.phrases import bare, is_ours

# From an image's id, and whether a thumbnail will do, to a `data:` address, if the reader may see it.
Pictures = Callable[[str, bool], str | None]

_STYLE = Path(__file__).with_name("page.css").read_text(encoding="utf-8")

# The page carries this too, so that it holds when the page is a file.
POLICY = (
    f"default-src 'none'; style-src 'sha256-{b64encode(sha256(_STYLE.encode()).digest()).decode()}'; "
    "img-src data:; base-uri 'none'; form-action 'none'"
)

_LAYOUTS = {"facts": ("<dl>\n", "</dl>\n"), "list": ("<ul>\n", "</ul>\n"), "prose": ("", "")}
# A heading is a bold line, so that the recap's own headings stay its outline.
_TAGS = {
    "paragraph": '<p dir="auto">{}</p>',
    "heading": '<p dir="auto"><b>{}</b></p>',
    "quote": "<blockquote>{}</blockquote>",
    "callout": '<blockquote class="callout">{}</blockquote>',
    "list": "<ul>{}</ul>",
    "item": "<li>{}</li>",
    "table": "<table>{}</table>",
    "row": "<tr>{}</tr>",
    "cell": '<td dir="auto">{}</td>',
    "emphasis": "<em>{}</em>",
    "strong": "<strong>{}</strong>",
    "strike": "<s>{}</s>",
    "highlight": "<mark>{}</mark>",
    "page": "{}",
    "rule": "<hr>",
}


class Page(NamedTuple):
    source: Callable[[int], str]
    pictures: Pictures

    def of(self, document: Document) -> Iterator[str]:
        head = document.head
        yield f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{escape(POLICY)}">
<meta name="referrer" content="no-referrer">
<title>{escape(head["title"])}</title>
<style>{_STYLE}</style>
</head>
<body class="of-{escape(head["scope"])} for-{escape(head["edition"])}">
<header>
<h1>{_directed(head["title"])}</h1>
<p>{_directed(head["subtitle"])}</p>
</header>
<main>
"""
        for section in document.sections:
            yield from self._section(section)
        yield "</main>\n</body>\n</html>\n"

    def _section(self, section: Section) -> Iterator[str]:
        id = f' id="{escape(section["id"])}"' if "id" in section else ""
        yield f'<section class="{escape(section["kind"])}"{id}>\n'
        if "heading" in section:
            link = self._link(section["action"]) if "action" in section and not section["passages"] else ""
            yield f"<h{section['level']}>{_directed(section['heading'])}{link}</h{section['level']}>\n"
        opening, closing = _LAYOUTS[section["layout"]]
        yield opening
        for passage in section["passages"]:
            yield self._laid_out(passage, section)
        yield f"{closing}{_figure(section['chart']) if 'chart' in section else ''}</section>\n"

    def _laid_out(self, passage: Passage, section: Section) -> str:
        if section["layout"] == "facts":
            return f"<dt>{_directed(passage['lead'])}</dt><dd>{_words(passage)}{self._after(passage)}</dd>\n"
        told = self._told(passage)
        if (image := passage.get("image")) and (address := self.pictures(image["id"], section["kind"] == "cast")):
            told = f'<img class="portrait" src="{escape(address)}" alt="{escape(image["alt"])}">{told}'
        tone = escape(passage["tone"]) if "tone" in passage else ""
        if section["layout"] == "list":
            return f'<li class="{tone}">{told}</li>\n' if tone else f"<li>{told}</li>\n"
        return f'<div class="passage{" " if tone else ""}{tone}">{told}</div>\n'

    def _told(self, passage: Passage) -> str:
        text, after = passage["text"], self._after(passage)
        lead = f"<b>{_directed(passage['lead'])}:</b> " if "lead" in passage else ""
        if "tree" in passage:
            told = f'<div class="marked-up">{lead}{self._drawn(passage["tree"])}{after}</div>\n'
        elif lead or "target" in passage:
            told = f"<p>{lead}{_words(passage)}{after}</p>\n"
        else:
            told = _block("p", text, after) if text else ""
        if "quote" in passage:
            told += _block("blockquote", passage["quote"])
        return told + _block("p", passage["coda"]) if "coda" in passage else told

    def _after(self, passage: Passage) -> str:
        note = f" <small>({_directed(passage['note'])})</small>" if "note" in passage else ""
        return note + self._link(passage["action"]) if "action" in passage else note

    def _link(self, action: int) -> str:
        address = escape(self.source(action))
        return f'&nbsp;<a class="source" href="{address}" aria-label="Source: action {action}">↗</a>'

    def _drawn(self, tree: Tree) -> str:
        return "".join(map(self._node, tree))

    def _node(self, node: Markup) -> str:
        if isinstance(node, str):
            return escape(bare(node))
        within = self._drawn(children_of(node))
        match node:
            case {"type": "code", "text": str(text)}:
                return f"<code>{escape(text)}</code>"
            case {"type": "code_block", "text": str(text)}:
                return f"<pre>{escape(text)}</pre>"
            case {"type": "link", "url": str(url)}:
                return f'<a href="{escape(url)}" rel="noreferrer">{within}</a>'
            case {"type": "image", "id": str(id), "alt": str(alt)}:
                address = self.pictures(id, False)
                return f'<img src="{escape(address)}" alt="{escape(alt)}">' if address else escape(alt)
            case {"type": "list", "start": int(start)}:
                return f'<ol start="{start}">{within}</ol>'
            case {"type": "item", "checked": bool(checked)}:
                return f'<li class="{"done" if checked else "to-do"}">{within}</li>'
        return _TAGS[node["type"]].format(within)


def _directed(text: str) -> str:
    """Someone's words take their own direction, and our sentences hold theirs in `<bdi>`."""
    if is_ours(text):
        return str(escape(text)).replace("\u2068", "<bdi>").replace("\u2069", "</bdi>")
    return escape(text) if isolated(text) == text else f"<bdi>{escape(bare(text))}</bdi>"


def _words(passage: Passage) -> str:
    words = _directed(passage["text"])
    return f'<a href="#{escape(passage["target"])}">{words}</a>' if "target" in passage else words


def _block(tag: str, text: str, after: str = "") -> str:
    if is_ours(text):
        return f"<{tag}>{_directed(text)}{after}</{tag}>\n"
    return f'<{tag} dir="auto">{escape(text)}{after}</{tag}>\n'


def _figure(chart: Chart) -> str:
    title, width, height = escape(chart["title"]), chart["width"], chart["height"]
    rules = (
        f'<line x1="30" x2="{width - 6}" y1="{rule["y"]}" y2="{rule["y"]}"/>'
        f'<text x="26" y="{rule["y"]}" dy="3" text-anchor="end">{escape(rule["label"])}</text>\n'
        for rule in chart["rules"]
    )
    marks = (
        f'<line x1="{mark["x"]}" x2="{mark["x"]}" y1="4" y2="{height - 4}"/>'
        f'<text x="{mark["x"]}" dx="3" y="{height - 4}">{escape(mark["label"])}</text>\n'
        for mark in chart["marks"]
    )
    return f"""<figure>
<svg viewBox="0 0 {width} {height}" role="img" aria-label="{title}">
{"".join(rules)}{"".join(marks)}<polyline points="{escape(chart["line"])}"/>
</svg>
<figcaption>{title}. S marks a session.</figcaption>
</figure>
"""
