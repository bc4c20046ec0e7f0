"""`%%Comments%%` and `<!-- comments -->`. One can begin and end anywhere but in code, so they are found first."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache

from projections.markup.links import Span

COMMENT = re.compile(r"%%|(?<!\\)<!--")


class Code:
    """The places that are in code. They are looked for only if one is asked about."""

    def __init__(self, find: Callable[[], list[Span]]) -> None:
        self._spans = cache(find)

    def __contains__(self, place: int) -> bool:
        count = bisect_right(self._spans(), place, key=lambda span: span.start)
        return count > 0 and place < self._spans()[count - 1].end


def end_of_comment(opening: re.Match[str]) -> Span:
    """Where its closing mark stands. One that is never closed runs to the end."""
    text, closer = opening.string, "%%" if opening[0] == "%%" else "-->"
    at = text.find(closer, opening.end())
    return Span(at, at + len(closer)) if at >= 0 else Span(len(text), len(text))


def hidden_in(
    text: str,
    code: Code,
    openings: re.Pattern[str] = COMMENT,
    end_of: Callable[[re.Match[str]], Span | None] = end_of_comment,
) -> Iterator[tuple[Span, Span]]:
    """Each comment, or whatever else `openings` finds: with its marks, and without them."""
    at = 0
    while found := openings.search(text, at):
        at = found.end()
        if found.start() not in code and (closer := end_of(found)):
            yield Span(found.start(), closer.end), Span(at, closer.start)
            if closer.start in code:  # A fence inside a comment: nothing later is certainly code.
                code = Code(list)
            at = closer.end


def around(spans: list[Span], text: str) -> list[Span]:
    """The rest of a text."""
    return list(map(Span, [0, *(end for _, end in spans)], [*(start for start, _ in spans), len(text)]))


def without(spans: list[Span], text: str) -> str:
    return "".join(text[start:end] for start, end in around(spans, text))
