"""People's words in Markdown, or in a chat's version of it. They are escaped only where they would be taken for markup.

Marked-up text is written out again from its tree. A heading becomes a bold line, so that the recap's own headings stay
its outline, and a link to a page or a picture becomes its words.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from domain.direction import isolated
from projections.markup.tree import Markup, Tree
from projections.markup.walk import children_of, plain_text
from projections.prose import one_line
from projections.recap.phrases import directed

_MARKS = {"emphasis": "*", "strong": "**", "strike": "~~", "highlight": "**"}
_BRACKET = re.compile(r"\0[^\0]*\0|[\[\]]")
# Each choice starts with its sign, and only then looks behind. That lets a search skip all that is no sign.
_MARKUP = r"""\0[^\0]*\0                               # See `_ours`.
      | ` | \| | %(?<=%%)
      | \\(?![^\W_])                                  # A backslash escapes only punctuation.
      | \*(?<!\ \*) | \*(?!\ )
      | _(?<![^\W_]_) | _(?![^\W_])
      | ~(?<=\S~) | ~(?=[~\0])
      | \[(?=\^|\s*[\dxX]*\s*(\]|$))                  # What would make a link, a picture, a footnote or a tick box.
      | \((?<=\]\() | \[(?<=\]\[) | :(?<=\]:) | \](?=\0\[) | !(?=\0\[)
      | &(?=\#?\w+;)
      | <(?=[A-Za-z/!?]|\S{0,400}>)
      | \#(?<!\S\#)(?=\#*$)"""
_STARTS_A_BLOCK = re.compile(r"\d+(?=[.)]([\s\0]|$))|(?=[-+=>#])")


def escaper(less_than: str, more: str = "") -> Callable[[str], str]:
    """For one line. `more` is a dialect's own choices: a sign that is escaped, or a longer run that is left alone."""
    markup = re.compile(more + _MARKUP, re.VERBOSE)

    def harmless(found: re.Match[str]) -> str:
        return found[0] if found[0][1:] else less_than if found[0] == "<" else f"\\{found[0]}"

    def escaped(line: str) -> str:
        line = markup.sub(harmless, line.strip())
        return f"{start[0]}\\{line[start.end() :]}" if (start := _STARTS_A_BLOCK.match(line)) else line

    return escaped


def is_paragraph(node: Markup) -> bool:
    return not isinstance(node, str) and node["type"] in ("paragraph", "heading")


def quotation(text: str) -> str:
    return "> " + text.replace("\n", "\n> ")


class Dialect(NamedTuple):
    escape: Callable[[str], str]
    line_break: str
    link: tuple[str, str]  # What stands before a link's words, and after them with `{}` for its address.
    has_tables: bool
    code: Callable[[str], str] = str  # For a block of code, in which nothing can be escaped.

    def line(self, text: str) -> str:
        return self.escape(directed(one_line(text)))

    def paragraphs(self, text: str, emphasis: str = "") -> str:
        lines = [line and f"{emphasis}{line}{emphasis}" for line in map(self.escape, directed(text).splitlines())]
        if len(lines) == 1:
            return lines[0]
        paragraphs = re.split("\n\n+", "\n".join(lines).strip())
        return "\n\n".join(each.replace("\n", self.line_break) for each in paragraphs)

    def blocks(self, tree: Tree) -> str:
        return "\n\n".join(filter(None, map(self._block, tree)))

    def _block(self, node: Markup) -> str:
        assert not isinstance(node, str)
        children = children_of(node)
        match node:
            case {"type": "heading"}:
                return self._lines([{"type": "strong", "children": [plain_text(children)]}])
            case {"type": "quote" | "callout"}:
                return quotation(self.blocks(children))
            case {"type": "list"}:
                start = node.get("start")
                marks = (f"{start + at}. " if isinstance(start, int) else "- " for at in range(len(children)))
                return "\n".join(map(self._item, marks, children))
            case {"type": "table"}:
                return self._table([[self._lines(children_of(cell)) for cell in children_of(row)] for row in children])
            case {"type": "code_block", "text": str(text)}:
                return "```\n{}\n```".format(self.code(text).rstrip("\n").replace("```", "`\u200b`\u200b`"))
            case {"type": "rule"}:
                return "⁂"
        return self._lines(children)

    def _item(self, mark: str, item: Markup) -> str:
        checked = None if isinstance(item, str) else item.get("checked")
        box = "" if checked is None else "☑ " if checked else "☐ "
        return mark + box + self.blocks(children_of(item)).replace("\n", "\n" + " " * len(mark))

    def _table(self, rows: list[list[str]]) -> str:
        if not self.has_tables:
            return "\n".join(" · ".join(filter(None, row)) for row in rows)
        return "\n".join(f"| {' | '.join(row)} |" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]))

    def _lines(self, inline: Tree) -> str:
        lines = (self.escape(isolated(line)) for line in self._inline(inline).splitlines())
        return self.line_break.join(filter(None, lines)).replace("\0", "")

    def _inline(self, inline: Tree) -> str:
        return "".join(map(self._span, inline))

    def _span(self, node: Markup) -> str:
        match node:
            case str(text):
                return text
            case {"type": "code", "text": str(text)}:
                return text if re.search("[`|]", text) or text.splitlines() != [text] else _ours(f"`{text}`")
            case {"type": "image", "alt": str(alt)}:
                return f"[{alt or 'A picture'}]"
            case {"type": "link", "url": str(url)}:
                return self._link(children_of(node), url)
        words, mark = self._inline(children_of(node)), _MARKS.get(node["type"])
        return f"{_ours(mark)}{words}{_ours(mark)}" if mark and words.strip() else words

    def _link(self, label: Tree, url: str) -> str:
        if plain_text(label) in (url, ""):
            return _ours(f"<{url}>")
        words = _BRACKET.sub(lambda found: found[0] if found[0][1:] else _ours(f"\\{found[0]}"), self._inline(label))
        return _ours(self.link[0]) + words + _ours(self.link[1].format(url))


def _ours(markup: str) -> str:
    """Between NULs, which nobody can type, it is left alone when its line is escaped."""
    return markup and f"\0{markup}\0"
