"""What a retraction must know about pages: which other versions hold the same words, and who has seen them."""

import re
from collections.abc import Iterator

from domain.history.past import Past, find_action
from domain.pages import events as e
from domain.pages.parts import parts_in
from domain.pages.state import Page
from domain.pages.versions import words_at
from domain.vocabulary import Audience, Event
from domain.wording import Words

_SENTENCE_END = re.compile(r"\n|(?<=[.!?])\s|(?<=[。！？])")
_TEXTS = ("text", "secret")


def page_written_by(past: Past, event: Event) -> Page | None:
    return past.campaign.pages.ever(event.page) if isinstance(event, e.VersionEvent) else None


def in_other_versions(past: Past, page: Page, words: Words, audience: Audience) -> Iterator[tuple[Event, Words]]:
    """The same part of each other version that holds any sentence of these words, among those the audience can read.

    If the page has since dropped some of the sentences, those are taken to be the ones that were meant. So someone who
    first mends a page, and then retracts the version before, keeps the page.
    """
    read, written = past.campaign.wording, list(_written(past, page, audience))
    part = next((part for part, _, each in written if each.source == words.source), None)
    meant, whole = _sentences(words.text, read(words)), words.text.strip()
    if part in _TEXTS and (current := getattr(page.latest, part)):
        meant = meant - _sentences(read(words_at(past, current))) or meant
    for other_part, other, each in written:
        holds = meant & _sentences(each.text, read(each)) or (part in _TEXTS and whole in each.text)
        if other_part == part and each.source != words.source and holds:
            yield other, each


def ever_shown(past: Past, page: Page) -> set[tuple[int, str]]:
    """The sources of a page's words that have reached the table, even if that was undone since."""
    sources = {name.source for name in page.names}
    for kind in (e.PageShown, e.NoteRevealed):
        for action in past.having(kind, page.latest.actions[0]):
            if isinstance(event := action.events[0], e.Showing) and event.page == page.id:
                sources |= {words.source for _, words in event.words(action.number)}
    return sources


def _written(past: Past, page: Page, audience: Audience) -> Iterator[tuple[str, Event, Words]]:
    """All the words that were ever written on a page, with their part. Titles and aliases count as one part."""
    for number in page.latest.actions:
        for event in find_action(past, number).events:
            if isinstance(event, e.VersionEvent) and event.is_for(audience):
                given = parts_in(event, number)
                parts = {part.field: name for name in (*_TEXTS, "image", "alt") if (part := given.get(name))}
                yield from ((parts.get(field, "name"), event, words) for field, words in event.words(number))


def _sentences(*texts: str) -> set[str]:
    pieces = (piece.strip() for text in texts for piece in _SENTENCE_END.split(text))
    return {piece for piece in pieces if any(character.isalnum() for character in piece)}
