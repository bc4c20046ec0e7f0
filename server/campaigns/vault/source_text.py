"""What Obsidian and Notion add to Markdown: comments and HTML. The parser says where code is, which is left alone."""

import re

from projections.markup.comments import COMMENT, around, end_of_comment, hidden_in, without
from projections.markup.links import Span
from projections.markup.parse import code_in, parse
from projections.markup.syntax import WIKILINK

_TAG = r"(?<!\\)<(?P<closing>/?)(?P<name>[a-z][a-z0-9-]*+)(?P<attributes>[\s/][^<>]*+)?>"
_TAGS = re.compile(_TAG, re.IGNORECASE)
_OPENINGS = re.compile(f"{COMMENT.pattern}|{_TAG}", re.IGNORECASE)
_HIDING = re.compile(
    r"\bhidden\b|display\s*:\s*none|visibility\s*:\s*collapse|(?<![\w-])color\s*:\s*transparent"
    r"|(?<![\w-])(?:opacity|font-size|(?:max-)?(?:height|width))\s*:\s*0(?!\.0*[1-9])"
    r"|secret|spoiler|private|invisible|\b(?:hide|[gd]m)\b",
    re.IGNORECASE,
)
_ADDRESSES = re.compile(r"(?i)\b(?:src|href|alt)=\"[^\"]*+\"")
_UNSEEN = {"details", "noscript", "script", "style", "template"}
_STYLES = {"b", "center", "div", "em", "font", "i", "mark", "p", "small", "span", "strong", "sub", "sup", "u"}
_PROSE = re.compile(r"[^=\w]*+\w[^=]*+")  # As in <i think so>, where a tag would have its attributes.
_SOURCE = re.compile(r"\bsrc=\"([^\"\n]{1,1000})\"")
_ALT = re.compile(r"\balt=\"([^\"\n\[\]]{1,1000})\"")
_HEADLESS_TABLE = re.compile(
    r"^(?P<lead>[> ]{0,20}?)[ |]*\|[ |]*\n(?=[> ]{0,20}(?P<rule>\|?(?: ?:?-+:? ?\|)+(?: ?:?-+:?)?) *$)", re.MULTILINE
)
_MAP = re.compile(r"\A(?:```|~~~) ?leaflet\b")
_ACTIVE = re.compile(r"\\.|(?P<sign>(?<=%)%|<(?!br ?/?>|https?://|!--)(?=[a-z/!?]))", re.IGNORECASE)


def split_hidden(text: str) -> tuple[str, list[str]]:
    """The text that its own app shows, and what that hides. Whatever is never closed runs to the end."""
    found = list(hidden_in(text, code_in(text), _OPENINGS, _end_of))
    is_picture = re.compile("<img", re.IGNORECASE).match
    hidden = (text[slice(*(whole if is_picture(text, whole.start) else inner))].strip() for whole, inner in found)
    return without([whole for whole, _ in found], text), list(filter(None, hidden))


def split_callouts(text: str) -> tuple[str, list[str]]:
    """The text without its secret callouts, and those."""
    parsed = parse(text)
    if not parsed.secret_spans:
        return text, []
    return parsed.without_secrets().text, [parsed.text[start:end].strip() for start, end in parsed.secret_spans]


def without_html(text: str) -> str:
    """Tags that only style their words are dropped. Notion's asides become quotes, and `<img>` an embed."""
    code, pieces, done = code_in(text), list[str](), 0
    aside = None  # Where among the pieces it began.
    for tag in (tag for tag in _TAGS.finditer(text) if tag.start() not in code):
        name, source = tag["name"].lower(), _SOURCE.search(tag["attributes"] or "")
        pieces.append(text[done : tag.start()])
        done = tag.end()
        if name == "aside" and tag["closing"] and aside is not None:
            pieces[aside:], aside = ["> " + "".join(pieces[aside + 1 :]).strip().replace("\n", "\n> ")], None
        elif name == "img" and source:
            pieces.append(f"![{alt[1] if (alt := _ALT.search(tag[0])) else ''}](<{source[1]}>)")
        elif name not in _STYLES or _PROSE.fullmatch(tag["attributes"] or ""):
            aside = len(pieces) if name == "aside" and not tag["closing"] else aside
            pieces.append(tag[0])
    return "".join(pieces) + text[done:]


def as_plug_ins_show_it(text: str) -> str:
    """An infobox's table has too few cells in its empty head, and a Leaflet block draws the pictures that it names."""
    code = code_in(text)

    def head(found: re.Match[str]) -> str:
        cells = "|  " * len(found["rule"].strip("|").split("|"))
        return found[0] if found.start() in code else f"{found['lead'].rstrip()}\n{found['lead']}{cells}|\n"

    text = _HEADLESS_TABLE.sub(head, text) if "-|" in text or "- |" in text else text
    for start, end in reversed(parse(text).code if "leaflet" in text else ()):
        if _MAP.match(block := text[start:end]):
            lines = (line for line in block.splitlines() if re.match(r"\s*(image:|- *\[\[)", line))
            names = (each["target"] for line in lines for each in WIKILINK.finditer(line))
            text = text[:end] + "".join(f"\n\n![[{name}]]" for name in names if "." in name) + text[end:]
    return text


def inert(text: str) -> str:
    """Obsidian would draw HTML, which here is only text. Comments take the form that can stand between two `%%`."""
    found = list(hidden_in(text, code_in(text)))
    *shown, last = (text[start:end] for start, end in around([whole for whole, _ in found], text))
    hidden = (text[start:end].replace("-->", "--\\>") for _, (start, end) in found)
    pairs = zip(shown, hidden, strict=True)
    text = "".join(before + " " * before.endswith("\\") + f"<!--{inner}-->" for before, inner in pairs) + last
    code = code_in(text)
    return _ACTIVE.sub(lambda found: f"\\{found[0]}" if found["sign"] and found.start() not in code else found[0], text)


def _end_of(opening: re.Match[str]) -> Span | None:
    """Where the closing mark stands, if this opens something hidden."""
    text, name = opening.string, (opening["name"] or "").lower()
    if not name:
        return end_of_comment(opening)
    attributes = opening["attributes"] or ""
    is_hidden = "=" in attributes or attributes.strip().lower() == "hidden"  # Or else it is prose in angle brackets.
    if opening["closing"] or not (name in _UNSEEN or (is_hidden and _HIDING.search(_ADDRESSES.sub("", attributes)))):
        return None
    if name in ("img", "br", "hr"):
        return Span(opening.end(), opening.end())
    depth = 1
    for tag in (tag for tag in _TAGS.finditer(text, opening.end()) if tag["name"].lower() == name):
        if not (depth := depth + (-1 if tag["closing"] else 1)):
            return Span(*tag.span())
    return Span(len(text), len(text))
