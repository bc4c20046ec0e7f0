"""The dialect: CommonMark without HTML, with tables, tasks and bare addresses, and with Obsidian's links."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

MAX_DEPTH = 32
MAX_NODES = 30_000

WIKILINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]|\n]{1,1000}?)(?:\\?\|(?P<label>[^\[\]\n]{0,1000}))?\]\]")
WEB_ADDRESS = re.compile(r"https?://[^/]|mailto:.", re.IGNORECASE)
IMAGE_ADDRESS = re.compile(r"image:([0-9a-f]{64})")

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_REST_OF_ADDRESS = re.compile(r"://\w(?:[^\s<>()\[\]\"“”«»、。，！？「」（）]|\([^\s<>()]*\))*(?<![.,:;!?'’…*_~=])")
_HIGHLIGHT = re.compile(r"==(?![\s=])[^\n]{1,1000}?(?<![\s=])==")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_CALLOUT = re.compile(r"\[!(?P<kind>[\w-]{1,40})(?:\|[^\]\n]*)?\](?P<fold>[+-]?) *(?P<title>.*)\n?")


class TooComplex(Exception):
    """The text has more nodes, or deeper ones, than the caps allow."""


def tokens_in(text: str) -> list[Token]:
    return _parser().parse(text, {"steps": 0})


def has_scheme(address: str) -> bool:
    return bool(_SCHEME.match(address))


@cache
def _parser() -> MarkdownIt:
    # The library drops whatever lies below its own limit on nesting, so ours must be met first.
    parser = MarkdownIt("js-default", {"maxNesting": MAX_DEPTH + 2, "tasklists": True})
    # People indent prose, and write "[Mara]: hello". Neither should turn into code, or vanish.
    parser.disable(["code", "reference"])
    parser.validateLink = _is_allowed  # type: ignore[method-assign, assignment]
    parser.core.ruler.before("block", "cap", _cap_blocks)
    parser.core.ruler.after("block", "callouts", _callouts)
    parser.inline.ruler.before("text", "cap", _cap_steps)
    for rule in (_wikilink, _bare_address, _highlight, _line_break):
        parser.inline.ruler.before("link", rule.__name__, rule)
    return parser


def _is_allowed(address: str) -> bool:
    """A link to anything else stays as it was typed."""
    return bool(WEB_ADDRESS.match(address) or IMAGE_ADDRESS.fullmatch(address) or not has_scheme(address))


class _CappedTokens(list[Token]):
    """Stops the parser early: a few kilobytes of sparse tables would otherwise make millions of cells."""

    def append(self, token: Token) -> None:
        if len(self) > 2 * MAX_NODES:
            raise TooComplex
        super().append(token)


def _cap_blocks(state: StateCore) -> None:
    state.tokens = _CappedTokens()


def _cap_steps(state: StateInline, silent: bool) -> bool:
    """Thousands of unclosed brackets make few nodes, but take seconds to rule out."""
    state.env["steps"] += 1
    if state.env["steps"] > 2 * MAX_NODES:
        raise TooComplex
    return False


def _callouts(state: StateCore) -> None:
    """A quote that opens with `[!kind] Title` is a callout, and that line becomes a node of its own."""
    tokens: list[Token] = []
    for token in state.tokens:
        opens_quote = token.type == "inline" and [t.type for t in tokens[-2:]] == ["blockquote_open", "paragraph_open"]
        if opens_quote and (found := _CALLOUT.match(token.content)):
            tokens[-2].meta = found.groupdict()
            title = Token("inline", "", 0, content=found["title"] or found["kind"].capitalize())
            tokens[-1:-1] = [Token("title_open", "", 1), title, Token("title_close", "", -1)]
            token.content = token.content[found.end() :]
        tokens.append(token)
    state.tokens = tokens


def _wikilink(state: StateInline, silent: bool) -> bool:
    found = WIKILINK.match(state.src, state.pos, state.posMax)
    if not found or not found["target"].strip() or state.linkLevel:
        return False
    if not silent:
        state.push("wikilink", "", 0).meta = found.groupdict()
    state.pos = found.end()
    return True


def _bare_address(state: StateInline, silent: bool) -> bool:
    """The parser stops at the colon, by when the scheme is already among the pending text."""
    if silent or state.linkLevel or state.src[state.pos] != ":" or not state.pending.endswith(("http", "https")):
        return False
    if not (found := _REST_OF_ADDRESS.match(state.src, state.pos, state.posMax)):
        return False
    scheme = "https" if state.pending.endswith("s") else "http"
    state.pending = state.pending.removesuffix(scheme)
    state.push("link_open", "a", 1).attrs = {"href": state.md.normalizeLink(scheme + found[0])}
    state.push("text", "", 0).content = scheme + found[0]
    state.push("link_close", "a", -1)
    state.pos = found.end()
    return True


def _highlight(state: StateInline, silent: bool) -> bool:
    found = _HIGHLIGHT.match(state.src, state.pos, state.posMax)
    if not found or silent:
        return False
    end = state.posMax
    state.push("mark_open", "mark", 1)
    state.pos, state.posMax = found.start() + 2, found.end() - 2
    state.md.inline.tokenize(state)
    state.pos, state.posMax = found.end(), end
    state.push("mark_close", "mark", -1)
    return True


def _line_break(state: StateInline, silent: bool) -> bool:
    """`<br>` is the only way to break a line in a table's cell."""
    found = _LINE_BREAK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True
