"""Marked-up text as HTML. Every tag comes from here, and every word is escaped."""

from collections.abc import Callable

from markupsafe import Markup as Html
from markupsafe import escape

from domain.direction import isolated
from projections.markup.tree import Markup, Tree
from projections.markup.walk import children_of
from projections.recap.phrases import bare, is_ours

# From an image's id, and whether a thumbnail will do, to a `data:` address, if the reader may see it.
Pictures = Callable[[str, bool], str | None]

# A heading is a bold line, so that the recap's own headings stay its outline.
_TAGS = {
    "paragraph": '<p dir="auto">{}</p>',
    "heading": '<p dir="auto"><b>{}</b></p>',
    "quote": "<blockquote>{}</blockquote>",
    "callout": '<blockquote class="callout">{}</blockquote>',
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


def drawn(tree: Tree, pictures: Pictures) -> Html:
    return Html().join(_node(node, pictures) for node in tree)


def directed(text: str) -> Html:
    """Someone's words take their own direction, and our sentences hold theirs in `<bdi>`."""
    if is_ours(text):
        return escape(text).replace("\u2068", Html("<bdi>")).replace("\u2069", Html("</bdi>"))
    return escape(text) if text.isascii() or isolated(text) == text else Html("<bdi>{}</bdi>").format(bare(text))


def _node(node: Markup, pictures: Pictures) -> Html:
    if isinstance(node, str):
        return escape(bare(node))
    within = drawn(children_of(node), pictures)
    match node:
        case {"type": "code", "text": str(text)}:
            return Html("<code>{}</code>").format(text)
        case {"type": "code_block", "text": str(text)}:
            return Html("<pre>{}</pre>").format(text)
        case {"type": "link", "url": str(url)}:
            return Html('<a href="{}" rel="noreferrer">{}</a>').format(url, within)
        case {"type": "image", "id": str(id), "alt": str(alt)}:
            address = pictures(id, False)
            return Html('<img src="{}" alt="{}">').format(address, alt) if address else escape(alt)
        case {"type": "list", "start": int(start)}:
            return Html('<ol start="{}">{}</ol>').format(start, within)
        case {"type": "list"}:
            return Html("<ul>{}</ul>").format(within)
        case {"type": "item", "checked": bool(checked)}:
            return Html('<li class="{}">{}</li>').format("done" if checked else "to-do", within)
        case {"type": "item"}:
            return Html("<li>{}</li>").format(within)
    return Html(_TAGS[node["type"]]).format(within)
