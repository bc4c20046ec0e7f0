"""Documents as messages that can be pasted into Discord, one after another."""

import re
from collections.abc import Iterable, Iterator

from projections.markup.walk import plain_text
from projections.prose.cutting import beginning
from projections.recap.dialect import Dialect, escaper
from projections.recap.document import Document, Layout, Passage
from projections.recap.markdown import Writer
from projections.recap.phrases import bare

LIMIT = 2_000

# Discord reads no markup inside an address, and would keep a backslash there. Its words end at any letter beyond
# ASCII, so an underscore between two such letters can begin italics.
_escaped = escaper("\\<", r"https?://[^\s<`|*\\\[\]\0]+ | _(?<![A-Za-z0-9]_) | _(?![A-Za-z0-9]) |")
# Discord takes no notice of a backslash before a mention. A zero-width space breaks it, and spares an address.
_MENTION = re.compile(r"@(?<![\w/]@)(?=\S)|@(?=everyone|here)")


def escaped(line: str) -> str:
    return _unpinged(_escaped(line))


def _unpinged(text: str) -> str:
    return _MENTION.sub("@\u200b", text)


# An address is always shown, so that a link cannot pass for another.
_DISCORD = Writer(Dialect(escaped, "\n", ("", " (<{}>)"), has_tables=False, code=_unpinged))


def length(text: str) -> int:
    """In UTF-16 units, in which an emoji is two. No way of counting characters gives more."""
    return len(text.encode("utf-16-le")) // 2


def parts(document: Document) -> Iterator[str]:
    """A part ends between passages, and never on a heading."""
    return _packed(_blocks(document))


def messages_of(passages: Iterable[Passage]) -> list[str]:
    """Prose that stands alone, with no title."""
    pieces = (piece for passage in passages for piece in _pieces(passage, "prose"))
    return list(filter(None, _packed(("\n", piece) for piece in pieces if piece)))


def _packed(blocks: Iterable[tuple[str, str]]) -> Iterator[str]:
    part = ""
    for gap, block in blocks:
        if part and length(part + gap + block) > LIMIT:
            yield part
            part = ""
        part = part + gap + block if part else block
    yield part


def _blocks(document: Document) -> Iterator[tuple[str, str]]:
    """Each with the gap that goes before it."""
    headings = _DISCORD.title(document)
    for section in document.sections:
        headings += _DISCORD.section_heading(section)
        layout = section["layout"]
        for index, passage in enumerate(section["passages"]):
            first, *rest = _pieces(passage, layout)
            if length(whole := "\n".join([*headings, first])) > LIMIT:
                yield from (("\n", block) for block in (*headings, first))
            else:
                yield "\n" if index and layout != "prose" else "\n\n", whole
            yield from (("\n", piece) for piece in rest)
            headings = []
    yield from (("\n\n", heading) for heading in headings)


def _pieces(passage: Passage, layout: Layout) -> list[str]:
    """A passage too long for one message is halved before it is escaped, so that no cut can unmask markup."""
    whole = _DISCORD.passage(passage, layout).replace("\n\n> ", "\n> ").strip()
    if length(whole) <= LIMIT:
        return [whole]
    if "tree" in passage:
        return [piece for part in _by_blocks(passage) for piece in _pieces(part, layout)]
    field = max(("text", "quote", "coda", "note"), key=lambda field: len(str(passage.get(field, ""))))
    order = ("lead", "text", "note", "quote", "coda")
    head, tail = _halves(str(passage.get(field)))
    fields: dict[str, object] = dict(passage)
    first = {key: value for key, value in fields.items() if key not in order[order.index(field) :]} | {field: head}
    second = {key: value for key, value in fields.items() if key not in order[: order.index(field)]} | {field: tail}
    if passage.get("tone") == "secret":
        second["lead"] = passage["lead"]
    return [piece for half in (first, {"text": ""} | second) for piece in _pieces(half, layout)]  # type: ignore[arg-type]


def _by_blocks(passage: Passage) -> Iterator[Passage]:
    """Marked-up text is halved between blocks. One block that is too long alone loses its marks."""
    tree, rest = passage["tree"], passage.copy()
    if len(tree) > 1:
        yield {**passage, "text": "", "tree": tree[: len(tree) // 2]}
        yield {"text": "", "tree": tree[len(tree) // 2 :]}
    else:
        del rest["tree"]
        yield {**rest, "text": bare(plain_text(tree))}


def _halves(text: str) -> tuple[str, str]:
    head = beginning(text, len(text) // 2)
    return head, text[len(head) :]
