"""The English that recaps need beyond the timeline's. People's words are quoted or run on, and never changed.

Inside one of our sentences, words with right-to-left letters stand in an isolate, so that each keeps its direction.
"""

from collections.abc import Sequence

from domain.direction import isolated
from projections.markup.parse import parse
from projections.markup.tree import Tree
from projections.markup.walk import plain_text
from projections.prose import ended, listed, one_line, unstopped
from projections.prose.cutting import whole_sentences, whole_words

_LONGEST_EXCERPT = 200
_OPEN, _CLOSE = "\u2068", "\u2069"


def bare(text: str) -> str:
    """With no isolates, nor any other control of direction."""
    return text if text.isascii() else isolated(text).replace(_OPEN, "").replace(_CLOSE, "")


def is_ours(text: str) -> bool:
    """Whether it is one of our sentences with someone's words isolated inside it, and so runs from left to right."""
    return _OPEN in text


def directed(text: str) -> str:
    """Ready for a format that has no markup for direction."""
    return text if is_ours(text) else isolated(text)


def detailed(sentence: str, detail: str | None) -> str:
    return ended(sentence if detail is None else f"{sentence}: {directed(detail)}")


def cited(text: str) -> str:
    return f"“{isolated(unstopped(text))}”"


def aside(text: str | None) -> str:
    return f" ({isolated(unstopped(one_line(text)))})" if text else ""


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


def excerpt(text: str, longest: int = _LONGEST_EXCERPT) -> str:
    """As many whole sentences as are quickly read."""
    text = one_line(text)
    if len(text) <= longest:
        return text
    kept = whole_sentences(text, longest) or f"{whole_words(text, longest)}…"
    return kept + _CLOSE * (kept.count(_OPEN) > kept.count(_CLOSE)) + "”" * (kept.count("“") > kept.count("”"))


def opening(text: str, markdown: bool, longest: int = _LONGEST_EXCERPT) -> str:
    """A page's first sentences. A heading or a picture's description would run into them, so those are left out."""
    if markdown:
        blocks: Tree = [each for each in parse(text).tree if isinstance(each, str) or each["type"] != "heading"]
        text = bare(plain_text(blocks, pictures=False))
    return excerpt(text, longest)
