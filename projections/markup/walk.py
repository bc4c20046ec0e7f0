"""Reading a tree: its plain text and its links."""

from collections.abc import Callable, Iterator

from projections.markup.tree import Markup, Tree

_INLINE = {"emphasis", "strong", "strike", "highlight", "code", "link", "page", "image"}


def children_of(node: Markup) -> Tree:
    match node:
        case {"title": list(title), "children": list(children)}:
            return [{"type": "paragraph", "children": title}, *children]
        case {"children": list(children)}:
            return children
    return []


def nodes_in(tree: Tree) -> Iterator[Markup]:
    """Every node, in reading order."""
    waiting = tree[::-1]
    while waiting:
        yield (node := waiting.pop())
        waiting += children_of(node)[::-1]


def plain_text(tree: Tree) -> str:
    """The words without their marks: a line for each block, and an image's alternative text in its place."""
    inline = all(isinstance(node, str) or node["type"] in _INLINE for node in tree)
    return ("" if inline else "\n").join(filter(None, map(_text_of, tree)))


def links_in(tree: Tree) -> list[str]:
    """The targets of the links to pages, each once."""
    return list({node["target"]: 0 for node in nodes_in(tree) if not isinstance(node, str) and node["type"] == "page"})


def resolve_links(tree: Tree, find: Callable[[str], str | None]) -> Tree:
    """Give each link the id that `find` has for its target, if any. This changes the tree, and returns it."""
    for node in nodes_in(tree):
        if not isinstance(node, str) and node["type"] == "page" and (page := find(node["target"])):
            node["page"] = page
    return tree


def _text_of(node: Markup) -> str:
    match node:
        case str(text) | {"text": str(text)} | {"alt": str(text)}:
            return text
        case {"type": "row"}:
            return " · ".join(filter(None, map(_text_of, children_of(node))))
    return plain_text(children_of(node))
