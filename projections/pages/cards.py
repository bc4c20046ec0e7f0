"""The card that stands in the timeline when a page reaches the table."""

from functools import lru_cache
from hashlib import blake2b

from domain.action import Action
from domain.pages import events as e
from domain.pages.parts import parts_in, revised
from domain.pages.state import read_title
from domain.wording import Wording, Words
from projections.markup.parse import as_typed, parse
from projections.markup.walk import plain_text
from projections.prose import one_line
from projections.prose.cutting import whole_words
from projections.shapes import Card, Picture

_EXCERPT = 280


def card_of(action: Action, read: Wording) -> Card | None:
    event = action.events[0]
    if not isinstance(event, e.PageShown | e.PageWritten) or event.audience() is not None:
        return None
    copy = revised(None, parts_in(event, action.number), action.number)
    card: Card = {"title": read_title(copy.title, read), "kind": copy.kind}
    card.update(picture_of(copy.image, copy.alt, read))  # type: ignore[typeddict-item]
    if copy.text and (text := opening_of(read(action.words_at(copy.text)), copy.text.markdown)):
        card["excerpt"] = text
    return card


def picture_of(image: Words | None, alt: Words | None, read: Wording) -> Picture:
    """Nothing, if there is no image or it was retracted."""
    if image is None or read.is_retracted(image):
        return {}
    return {"image": image.text, "alt": read(alt)} if alt else {"image": image.text}


def opening_of(text: str, markdown: bool) -> str:
    """How a text begins, without its marks, or its pictures, whose descriptions are often only the names of files."""
    kept = _kept_for(blake2b(text.encode()).digest(), markdown)
    if not kept:
        kept.append(_opening_of(text, markdown))
    return kept[0]


@lru_cache(maxsize=1_024)
def _kept_for(digest: bytes, markdown: bool) -> list[str]:
    """A cache that keeps no long text. So an undo that tells many cards again parses none of their pages."""
    return []


def _opening_of(text: str, markdown: bool) -> str:
    start, length = [], 0
    for block in parse(text).tree if markdown else as_typed(text):
        start.append(plain_text([block], pictures=False)[: 4 * _EXCERPT])
        if (length := length + len(start[-1])) > 4 * _EXCERPT:
            break
    plain = one_line(" ".join(start))
    return plain if len(plain) <= _EXCERPT else f"{whole_words(plain, _EXCERPT)}…"
