"""Marked-up text, written out again from its tree as CommonMark or for Discord.

Nothing that was typed is copied through unescaped. A heading becomes a bold line, so that the recap's own headings
stay its outline, and a link to a page or a picture becomes its words.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from domain.direction import isolated
from projections.markup.tree import Markup, Tree
from projections.markup.walk import children_of, plain_text

_MARKS = {"emphasis": "*", "strong": "**", "strike": "~~", "highlight": "**"}
_SPECIAL = re.compile(r"[\\`*_~\[\]<|]|&(?=#?\w+;)|!$")
_STARTS_A_BLOCK = re.compile(r"^(\d+(?=[.)])|(?=[-+=>#]))")
# Discord takes no notice of a backslash before a mention. A zero-width space breaks it, and spares an address.
_MENTION = re.compile(r"(?<![\w/])@(?=\S)|@(?=everyone|here)")


def unpinged(text: str) -> str:
    return _MENTION.sub("@\u200b", text)


def is_paragraph(node: Markup) -> bool:
    return not isinstance(node, str) and node["type"] in ("paragraph", "heading")


def quotation(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.split("\n"))


class TreeRenderer(NamedTuple):
    less_than: str
    line_break: str
    link: Callable[[str, str], str]  # From its words, which are empty if they are the address, and its address.
    has_tables: bool
    finish: Callable[[str], str]

    def draw(self, tree: Tree) -> str:
        return self.finish(self._blocks(tree))

    def _blocks(self, tree: Tree, gap: str = "\n\n") -> str:
        return gap.join(filter(None, map(self._block, tree)))

    def _block(self, node: Markup) -> str:
        assert not isinstance(node, str)
        children = children_of(node)
        match node:
            case {"type": "heading"}:
                return self._lines([{"type": "strong", "children": [plain_text(children)]}])
            case {"type": "quote" | "callout"}:
                return quotation(self._blocks(children))
            case {"type": "list"}:
                start = node.get("start")
                marks = (f"{start + at}. " if isinstance(start, int) else "- " for at in range(len(children)))
                return "\n".join(map(self._item, marks, children))
            case {"type": "table"}:
                return self._table([[self._lines(children_of(cell)) for cell in children_of(row)] for row in children])
            case {"type": "code_block", "text": str(text)}:
                return "```\n{}\n```".format(text.rstrip("\n").replace("```", "`\u200b`\u200b`"))
            case {"type": "rule"}:
                return "⁂"
        return self._lines(children)

    def _item(self, mark: str, item: Markup) -> str:
        checked = None if isinstance(item, str) else item.get("checked")
        box = "" if checked is None else "☑ " if checked else "☐ "
        return mark + box + self._blocks(children_of(item)).replace("\n", "\n" + " " * len(mark))

    def _table(self, rows: list[list[str]]) -> str:
        if not self.has_tables:
            return "\n".join(" · ".join(filter(None, row)) for row in rows)
        return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]))

    def _lines(self, inline: Tree) -> str:
        lines = (isolated(line).strip() for line in self._inline(inline).splitlines())
        return self.line_break.join(_STARTS_A_BLOCK.sub(r"\1\\", line) for line in lines if line)

    def _inline(self, inline: Tree) -> str:
        return "".join(map(self._span, inline))

    def _span(self, node: Markup) -> str:
        match node:
            case str(text):
                return _SPECIAL.sub(lambda found: self.less_than if found[0] == "<" else f"\\{found[0]}", text)
            case {"type": "code", "text": str(text)}:
                return self._span(text) if re.search(r"[`|\n\r]", text) else f"`{text}`"
            case {"type": "image", "alt": str(alt)}:
                return self._span(f"[{alt or 'A picture'}]")
            case {"type": "link", "url": str(url)}:
                return self.link("" if plain_text(children_of(node)) == url else self._inline(children_of(node)), url)
        words, mark = self._inline(children_of(node)), _MARKS.get(node["type"], "")
        return f"{mark}{words}{mark}" if words.strip() else words


COMMONMARK = TreeRenderer("&lt;", "  \n", lambda words, url: f"[{words}](<{url}>)" if words else f"<{url}>", True, str)
# An address is always shown, so that a link cannot pass for another.
DISCORD = TreeRenderer("\\<", "\n", lambda words, url: f"{words} (<{url}>)" if words else f"<{url}>", False, unpinged)
