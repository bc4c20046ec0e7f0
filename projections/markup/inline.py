"""The marks that the library does not know: `==highlights==`, bare addresses and `<br>`."""

import re
from collections.abc import Iterator
from itertools import groupby
from urllib.parse import quote

from projections.markup.syntax import BARE_ADDRESS
from projections.markup.tree import Markup, Tree, WebLink

_LINE_BREAK = re.compile(r"<\0br ?/?>", re.IGNORECASE)  # The only way to break a line in a table's cell.
_EQUALS = re.compile(r"(?<!=)(==)(?!=)")


def finished(nodes: Tree, in_link: bool = False) -> Tree:
    """One element's children, with neighbouring texts joined."""
    nodes = _joined(nodes)
    if not in_link and any(type(node) is str and "://" in node for node in nodes):
        nodes = [part for node in nodes for part in _with_addresses(node)]
    if any(type(node) is str and "==" in node for node in nodes):
        nodes = _highlighted(nodes)
    return _cleaned(nodes)


def web_link(address: str, label: Tree) -> WebLink:
    return {"type": "link", "url": quote(address, safe="%;/?:@&=+$,-_.!~*'()#"), "children": label or [address]}


def _joined(nodes: Tree) -> Tree:
    runs = groupby(nodes, lambda node: type(node) is str)
    return [node for is_text, run in runs for node in (["".join(run)] if is_text else run)]  # type: ignore[arg-type]


def _cleaned(nodes: Tree) -> Tree:
    texts = (_LINE_BREAK.sub("\n", node).replace("\0", "") if type(node) is str else node for node in nodes)
    return list(filter(None, texts))


def _with_addresses(node: Markup) -> Iterator[Markup]:
    if not isinstance(node, str):
        yield node
        return
    done = 0
    for found in BARE_ADDRESS.finditer(node):
        yield node[done : found.start()]
        yield web_link(found[0].replace("\0", ""), [])
        done = found.end()
    yield node[done:]


def _highlighted(nodes: Tree) -> Tree:
    """A pair is on one line, with no space just inside it."""
    pieces = [piece for node in nodes for piece in (_EQUALS.split(node) if isinstance(node, str) else [node]) if piece]
    made: Tree = []
    opened: int | None = None
    for piece, following in zip(pieces, (*pieces[1:], " "), strict=True):
        if piece == "==" and opened is not None and not (isinstance(made[-1], str) and made[-1][-1].isspace()):
            made[opened:] = [{"type": "highlight", "children": _cleaned(_joined(made[opened + 1 :]))}]
            opened = None
            continue
        if piece == "==" and opened is None and not (isinstance(following, str) and following[0].isspace()):
            opened = len(made)
        elif isinstance(piece, str) and "\n" in piece:
            opened = None
        made.append(piece)
    return _joined(made)
