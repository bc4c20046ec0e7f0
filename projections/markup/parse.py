"""From Markdown to the tree. Any text gives a tree, and only the nodes made here can be in one."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, Literal
from urllib.parse import unquote

from markdown_it.token import Token

from projections.markup.syntax import IMAGE_ADDRESS, MAX_DEPTH, MAX_NODES, WEB_ADDRESS, TooComplex, tokens_in
from projections.markup.tree import Callout, Cell, Item, ItemList, Markup, Picture, Tree
from projections.markup.walk import nodes_in, plain_text

_GROUPS: dict[str, Literal["paragraph", "quote", "table", "row", "emphasis", "strong", "strike", "highlight"]] = {
    "paragraph": "paragraph",
    "title": "paragraph",
    "blockquote": "quote",
    "table": "table",
    "tr": "row",
    "em": "emphasis",
    "strong": "strong",
    "s": "strike",
    "mark": "highlight",
}
_ALIGNMENTS: dict[Any, Literal["left", "center", "right"]] = {
    "text-align:left": "left",
    "text-align:center": "center",
    "text-align:right": "right",
}
_SECTION = re.compile(r"(?<!\s)#(?=.)")  # In "Room #3" and "C#", the sign is part of the title.
_ATTACHMENT = re.compile(r"\.(a?png|avif|bmp|canvas|csv|flac|gif|jpe?g|m4a|mp[34]|ogg|pdf|svg|wav|web[mp])$", re.I)
_SIZE = re.compile(r"(?:^|\|) *([1-9][0-9]{0,3})(?:x[0-9]+)?$")


def parse(text: str) -> Tree:
    """Text that is too deep or too intricate, or whose marks leave nothing to see, shows as it was typed."""
    try:
        tree = _children(_flat(tokens_in(text)), 0)
    except TooComplex:
        return as_typed(text)
    nodes = list(nodes_in(tree))
    visible = any(node.strip() if isinstance(node, str) else "children" not in node for node in nodes)
    return tree if visible and len(nodes) <= MAX_NODES else as_typed(text)


def as_typed(text: str) -> Tree:
    """The tree of text that is not Markdown."""
    return [{"type": "paragraph", "children": [text]}] if text.strip() else []


def split_target(typed: str) -> tuple[str, str]:
    """What a link names, and the heading or block within it: `Inn.md#Cellar` gives `Inn` and `Cellar`."""
    name, *section = _SECTION.split(typed.strip(), maxsplit=1)
    return re.sub(r"(?i)\.md$", "", name), "".join(section)


def _flat(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield from (token.children or []) if token.type == "inline" else [token]


def _children(tokens: Iterator[Token], depth: int) -> Tree:
    """The nodes up to the token that closes their parent."""
    if depth > MAX_DEPTH:
        raise TooComplex
    nodes: Tree = []
    for token in tokens:
        if token.nesting < 0:
            break
        nodes += _branch(token, _children(tokens, depth + 1)) if token.nesting else _leaf(token, depth)
    return [node for is_text, run in groupby(filter(None, nodes), _is_text) for node in _joined(is_text, [*run])]


def _is_text(node: Markup) -> bool:
    return isinstance(node, str)


def _joined(is_text: bool, run: Tree) -> Tree:
    return ["".join(map(str, run))] if is_text else run


def _branch(token: Token, children: Tree) -> Tree:
    match token.type.removesuffix("_open"):
        case "paragraph" if not children:
            return []
        case "blockquote" if token.meta:
            return [_callout(token.meta["kind"], token.meta["fold"], children)]
        case "heading":
            return [{"type": "heading", "level": int(token.tag[1]), "children": children}]
        case "bullet_list" | "ordered_list" as kind:
            items: ItemList = {"type": "list", "children": children}
            if kind == "ordered_list":
                items["start"] = int(token.attrs.get("start", 1))
            return [items]
        case "list_item":
            item: Item = {"type": "item", "children": children}
            if "checked" in token.meta:
                item["checked"] = token.meta["checked"]
            return [item]
        case "th" | "td":
            cell: Cell = {"type": "cell", "children": children}
            if align := _ALIGNMENTS.get(token.attrs.get("style")):
                cell["align"] = align
            return [cell]
        case "link":
            return _link(str(token.attrs["href"]), children)
        case kind if kind in _GROUPS:
            return [{"type": _GROUPS[kind], "children": children}]
    return children


def _leaf(token: Token, depth: int) -> Tree:
    match token.type:
        case "softbreak" | "hardbreak":
            return ["\n"]
        case "code_inline":
            return [{"type": "code", "text": token.content}]
        case "fence":
            return [{"type": "code_block", "text": token.content.removesuffix("\n")}]
        case "hr":
            return [{"type": "rule"}]
        case "image":
            return _image(str(token.attrs["src"]), plain_text(_children(iter(token.children or []), depth + 1)))
        case "wikilink":
            label = (token.meta["label"] or "").strip()
            label = _SIZE.sub("", label) if token.meta["embed"] else label
            return _page_link(token.meta["target"], [label] if label else [])
    return [token.content]


def _callout(kind: str, fold: str, children: Tree) -> Callout:
    first: Any = children[0]
    callout: Callout = {"type": "callout", "kind": kind.lower(), "title": first["children"], "children": children[1:]}
    if fold:
        callout["folded"] = fold == "-"
    return callout


def _link(address: str, label: Tree) -> Tree:
    if WEB_ADDRESS.match(address):
        return [{"type": "link", "url": address, "children": label or [address]}]
    return label if IMAGE_ADDRESS.match(address) else _page_link(unquote(address).replace("\0", ""), label)


def _page_link(typed: str, label: Tree) -> Tree:
    """A link to a file that is no page, or to a heading on the same page, is only its words."""
    target, section = split_target(typed)
    label = label or [" › ".join(part for part in (target, *section.split("#")) if part and part[0] != "^") or typed]
    return (
        [{"type": "page", "target": target, "children": label}] if target and not _ATTACHMENT.search(target) else label
    )


def _image(address: str, label: str) -> Tree:
    """An image on another site becomes a link, so that no reader's browser fetches it unasked."""
    alt = _SIZE.sub("", label).strip()
    if not (own := IMAGE_ADDRESS.fullmatch(address)):
        return _link(address, [alt] if alt else [])
    picture: Picture = {"type": "image", "id": own[1], "alt": alt}
    if size := _SIZE.search(label):
        picture["width"] = int(size[1])
    return [picture]
