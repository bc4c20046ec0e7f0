"""The English that recaps need beyond the timeline's. People's words are quoted or run on, and never changed."""

import re
from collections.abc import Sequence

from projections.prose import ended, listed, quoted

_LONGEST_EXCERPT = 200
_SENTENCE_END = re.compile(r"[.!?…][\"'”’)]*(?= )|[。！？]")


def cited(text: str) -> str:
    """Quoted inside a sentence, where a full stop of its own would trip the reader."""
    text = text.strip()
    return quoted(text if text.endswith("..") else text.removesuffix(".") or text)


def aside(text: str | None) -> str:
    return f" ({one_line(text).removesuffix('.')})" if text else ""


def capital(phrase: str) -> str:
    """Only for a phrase that starts with the recap's own words."""
    return phrase[:1].upper() + phrase[1:]


def times(count: int) -> str:
    return {1: "once", 2: "twice", 3: "three times", 4: "four times"}.get(count, f"{count:,} times")


def clauses(parts: Sequence[str]) -> str:
    """Like `listed`, with a comma before the last, since a clause may have an “and” of its own."""
    return listed(parts) if len(parts) < 2 else f"{', '.join(parts[:-1])}, and {parts[-1]}"


def sentence(*parts: str | None) -> str:
    """Those parts that there are, between commas."""
    return ended(", ".join(filter(None, parts)))


def one_line(text: str) -> str:
    return " ".join(text.split())


def excerpt(text: str) -> str:
    """As many whole sentences as are quickly read."""
    text = one_line(text)
    if len(text) <= _LONGEST_EXCERPT:
        return text
    ends = [match.end() for match in _SENTENCE_END.finditer(text, 0, _LONGEST_EXCERPT + 1)]
    if ends and ends[-1] > _LONGEST_EXCERPT // 5:
        kept = text[: ends[-1]]
    else:
        kept = text[:_LONGEST_EXCERPT].rsplit(" ", 1)[0] + "…"
    return kept + "”" * (kept.count("“") > kept.count("”"))
