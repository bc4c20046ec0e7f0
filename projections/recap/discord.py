"""Documents as messages that can be pasted into Discord, one after another."""

import re
from collections.abc import Iterator

from projections.recap.document import Document, Layout, Passage
from projections.recap.markdown import Dialect, escaped

LIMIT = 2_000

# Discord takes no notice of a backslash before a mention. A zero-width space breaks it, and spares an e-mail address.
_MENTION = re.compile(r"(?<!\w)@(?=\S)|@(?=everyone|here)")
_DISCORD = Dialect(lambda line: _MENTION.sub("@\u200b", escaped(line, "\\<")), lambda action: "", "\n")


def length(text: str) -> int:
    """In UTF-16 units, in which an emoji is two. No way of counting characters gives more."""
    return len(text.encode("utf-16-le")) // 2


def parts(document: Document) -> Iterator[str]:
    """A part ends between passages, and never on a heading."""
    part = ""
    for gap, block in _blocks(document):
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
    field = max(("text", "quote", "coda", "note"), key=lambda field: len(str(passage.get(field, ""))))
    order = ("lead", "text", "note", "quote", "coda")
    head, tail = _halves(str(passage.get(field)))
    fields: dict[str, object] = dict(passage)
    first = {key: value for key, value in fields.items() if key not in order[order.index(field) :]} | {field: head}
    second = {key: value for key, value in fields.items() if key not in order[: order.index(field)]} | {field: tail}
    if passage.get("tone") == "secret":
        second["lead"] = passage["lead"]
    return [piece for half in (first, {"text": ""} | second) for piece in _pieces(half, layout)]  # type: ignore[arg-type]


def _halves(text: str) -> tuple[str, str]:
    """Cut at a line's end, a sentence's or a word's, if there is one near the middle."""
    middle = len(text) // 2
    cuts = (text.rfind(mark, middle // 2, middle) + 1 for mark in ("\n", ". ", " "))
    cut = next(filter(None, cuts), middle)
    return text[:cut], text[cut:]
