"""The one reader of Markdown. Whatever wants a text's links, pictures, code or plain words asks here.

Its tree is safe for anyone who may read the text at all. It has no comment or secret callout, and no target of a link
for which other words stand in. Those are kept beside it.
"""

import re
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import accumulate

from projections.markup.building import Builder
from projections.markup.comments import COMMENT, Code, around, hidden_in, without
from projections.markup.links import Link, Span, words_for
from projections.markup.syntax import WIKILINK, Scan, TooComplex, secret_callouts
from projections.markup.tree import Markup, Tree
from projections.markup.walk import nodes_in, plain_text

# Of the library's events: a run of text, or the start or end of an element.
MOST_PARTS = 100_000
MOST_PARTS_IN_A_LINE = 8_000  # Narration and chat, whose trees are sent to every socket.

_LOCAL_ADDRESS = re.compile(r"\]\(\s*+(?!<?(?:https?://|mailto:))(?P<address>(?:[^()]|\([^()]*+\))++)\)")
_ANY_LINK = re.compile(f"{WIKILINK.pattern}|{_LOCAL_ADDRESS.pattern}")
_MAY_BE_MARKED = re.compile(r"\[|%%|<!--")
_BLANK_LINE = re.compile(r"\n[ \t\r]*+(?=\n)|\Z")


@dataclass(frozen=True, eq=False)
class Parsed:
    """It is shared, so change no part of it."""

    text: str
    tree: Tree
    links: list[Link] = field(default_factory=list)  # A page link in a tree has its index here.
    secrets: Tree = field(default_factory=list)  # The secret callouts and the comments,
    secret_spans: list[Span] = field(default_factory=list)  # and where they were typed.
    code: list[Span] = field(default_factory=list)  # Only what is closed, and so certainly code.
    understood: bool = True  # If not, its links are guesses, which are fit only to be left out.

    @cached_property
    def plain(self) -> str:
        return plain_text(self.tree)

    @property
    def whole_tree(self) -> Tree:
        """For GMs."""
        return self.tree + self.secrets

    def without_secrets(self) -> "Parsed":
        """Taking a callout out can change how the rest reads, so this goes on until none is left."""
        parsed = self
        for _ in range(3):
            if not parsed.secret_spans:
                return parsed
            parsed = parse(without(parsed.secret_spans, parsed.text))
        rest = COMMENT.split(parsed.text, maxsplit=1)[0] if parsed.secret_spans else parsed.text
        return parse(rest[: next(secret_callouts(rest), None)])

    @property
    def pictures(self) -> list[str]:
        return [picture for link in self.links if (picture := link.picture)]

    def targets(self, secret: bool = False) -> list[str]:
        """The pages that it links to, each once. With `secret`, from its secret callouts too."""
        return list({target: 0 for link in self.links if (secret or not link.secret) and (target := link.target)})


@lru_cache(maxsize=16)
def parse(text: str) -> Parsed:
    """Text that is too intricate, or whose marks leave nothing to see, shows as it was typed."""
    return _commented(text, MOST_PARTS)


@lru_cache(maxsize=128)
def parse_line(text: str) -> Parsed:
    return _commented(text, MOST_PARTS_IN_A_LINE)


def parse_links(text: str) -> Parsed:
    """A summary, a thread or a clue, which reads as it was typed but for its links to pages and its secrets."""
    if not _MAY_BE_MARKED.search(text):
        return Parsed(text, as_typed(text))
    if not (parsed := parse_line(text)).understood:
        return parsed
    cuts: list[tuple[Span, Markup]] = [(span, "") for span in parsed.secret_spans]
    cuts += ((link.span, link.node(index)) for index, link in enumerate(parsed.links) if link.is_local)
    inline, done = list[Markup](), 0
    for (start, end), node in sorted(cuts, key=lambda cut: (cut[0].start, -cut[0].end)):
        if start >= done:
            inline += text[done:start], node
            done = end
    return replace(parsed, tree=[{"type": "paragraph", "children": list(filter(None, (*inline, text[done:])))}])


def unlinked(text: str) -> str:
    """Such words, with each link as its own words."""
    return (parse_links(text).plain.strip() or "…") if _MAY_BE_MARKED.search(text) else text


def as_typed(text: str) -> Tree:
    """The tree of text that is not Markdown."""
    return [{"type": "paragraph", "children": [text]}] if text.strip() else []


def code_in(text: str) -> Code:
    """Before any comment is taken out. It has one cap for every text, so that all readers find the same comments."""

    def find() -> list[Span]:
        with suppress(TooComplex):
            return Builder(Scan(text, MOST_PARTS)).code if "`" in text or "~~~" in text else []
        return []

    return Code(find)


def _commented(text: str, most: int) -> Parsed:
    """The text is read without its comments, and they are read together, as one more secret callout."""
    if not (comments := COMMENT.search(text) and list(hidden_in(text, code_in(text)))):
        return _capped(text, most)
    marked, inner = map(list, zip(*comments, strict=True))
    shown, hidden = _joined(text, around(marked, text), "", most), _joined(text, inner, "\n\n", most)
    for node in nodes_in(hidden.whole_tree):
        if not isinstance(node, str) and node["type"] == "page":
            node["link"] += len(shown.links)
    links = [link._replace(secret=True) for link in hidden.links if hidden.understood]
    callout: Tree = [{"type": "callout", "kind": "secret", "title": ["Comment"], "children": hidden.whole_tree}]
    spans: list[Span] = []
    for span in sorted(shown.secret_spans + marked):
        spans += [span] * (not spans or span.start >= spans[-1].end)  # A callout takes its own comments with it.
    secrets = shown.secrets + callout * bool(hidden.whole_tree)
    return replace(shown, links=shown.links + links, secrets=secrets, secret_spans=spans)


def _joined(text: str, pieces: list[Span], gap: str, most: int) -> Parsed:
    """Some pieces of a text, read as one. Its spans are places in the whole."""
    parsed = _capped(gap.join(text[start:end] for start, end in pieces), most)
    starts = list(accumulate((end - start + len(gap) for start, end in pieces[:-1]), initial=0))

    def place(at: int) -> int:
        return pieces[(index := bisect_right(starts, at) - 1)].start + at - starts[index]

    def placed(span: Span) -> Span:
        end = place(span.end - 1) + 1
        return Span(min(place(span.start), end), end)

    links = [link._replace(span=placed(link.span), label_span=placed(link.label_span)) for link in parsed.links]
    spans, code = (list(map(placed, each)) for each in (parsed.secret_spans, parsed.code))
    return replace(parsed, text=text, links=links, secret_spans=spans, code=code)


def _capped(text: str, most: int) -> Parsed:
    try:
        return _parsed(text, most)
    except TooComplex:
        return _unparsed(text)


def _parsed(text: str, most: int) -> Parsed:
    built = Builder(Scan(text, most))
    shows = (node.strip() if isinstance(node, str) else "children" not in node for node in nodes_in(built.tree))
    tree = built.tree if built.secrets or any(link.address for link in built.links) or any(shows) else as_typed(text)
    return Parsed(text, tree, built.links, built.secrets, built.secret_spans, built.code)


def _unparsed(text: str) -> Parsed:
    """Nothing is known of its structure, so all that might be a link's target or a secret callout is left out."""
    spans, links, shown, done = _secret_spans(text), [], list[str](), 0
    for first, last in (*spans, (len(text), len(text))):
        for link in map(_unparsed_link, _ANY_LINK.finditer(text, done, first)):
            links.append(link)
            shown += text[done : link.span.start], link.words
            done = link.span.end
        shown.append(text[done:first])
        done = last
    secrets = as_typed("\n".join(text[start:end] for start, end in spans))
    return Parsed(text, as_typed("".join(shown)), links, secrets, spans, understood=False)


def _unparsed_link(found: re.Match[str]) -> Link:
    words = "]" if found["address"] else found["label"] or words_for(found["target"])
    end = Span(found.end(), found.end())
    return Link(found["address"] or found["target"], wiki=True, words=words, span=Span(*found.span()), label_span=end)


def _secret_spans(text: str) -> list[Span]:
    """From the signs before each marker to the next blank line, at which any quotation ends."""
    spans: list[Span] = []
    for start in secret_callouts(text):
        if not spans or start >= spans[-1].end:
            end = _BLANK_LINE.search(text, start)
            done = spans[-1].end if spans else 0
            spans.append(Span(done + len(text[done:start].rstrip("> \t")), end.start() if end else len(text)))
    return spans
