"""The index's rows of text: each action's sentence, and the words that it wrote on a page, with their tokens."""

from collections.abc import Iterator
from typing import Any

from domain.action import Action, Step
from domain.campaign import Campaign
from domain.pages.events import VersionEvent
from domain.pages.parts import parts_in
from domain.pages.state import read_title
from domain.profiles.events import CharacterDescribed
from domain.table.events.writing import RecapEdited
from domain.wording import RETRACTED, Source, Wording, Words
from projections.history.timeline import sentence_of
from projections.markup.parse import parse
from projections.markup.walk import plain_text
from projections.search.tokens import tokens_of
from projections.visibility import AsAddressed, audiences_of
from server.campaigns.moment import Moment
from server.store import search_index
from server.store.positions import IndexWrite
from server.store.search_index import PageRow, SearchRow

CALLOUTS = "!"  # After a field's name: the secret callouts in it, which have a row of their own.


def search_rows(now: Moment, step: Step[Any], campaign: Campaign[Any], again: bool) -> Iterator[IndexWrite]:
    sentences = ((row, [] if step.action.quiet else tokens_in(row.text)) for row in rows_for(now, step, campaign))
    pages = ((row, text, tokens_in(text)) for row, text in _page_words(step.action, campaign.wording))
    return search_index.writes(now.log, step.action.number, sentences, pages, again)


def rows_for(now: Moment, step: Step[Any], campaign: Campaign[Any]) -> Iterator[SearchRow]:
    """One for the table, and one for all the audiences that are sent the same events besides."""
    scene, read = step.after.story.scene or step.before.story.scene, campaign.wording
    alike: dict[tuple[int, ...], list[str]] = {}
    for audience in audiences_of(step.action):
        alike.setdefault(tuple(map(id, AsAddressed(campaign, audience).events(step.action))), []).append(audience)
    for audiences in alike.values():
        text, parts = sentence_of(now.game, step, AsAddressed(campaign, audiences[0]))
        told = len(text)
        for more in _left_untold(step.action, read):
            parts = [*parts, {"kind": "words", "start": len(text) + 1, "end": len(text) + 1 + len(more)}]
            text = f"{text}\n{more}"
        if text:
            readers = () if "table" in audiences else tuple(audiences)
            yield SearchRow(step.action.number, readers, scene and read(scene.title), text, parts, told)


def row_of(page: str, part: Words | Source, callouts: bool = False) -> PageRow:
    """A title that was cut from a note's text is a part of its own, since it can outlast that text."""
    field = "title" if isinstance(part, Words) and part.field == "text" else part.field
    return PageRow(part.action, field + CALLOUTS * callouts, page)


def tokens_in(text: str) -> list[str]:
    return tokens_of(text.replace(RETRACTED, " "))


def _left_untold(action: Action, read: Wording) -> Iterator[str]:
    """Public words that are read elsewhere than on the timeline, so that no sentence has them."""
    match event := action.events[0]:
        case CharacterDescribed() if event.backstory:
            yield parse(read(Words(event.backstory, action.number, "backstory"))).plain
        case RecapEdited():
            yield from (read(words) for _, words in event.words(action.number))


def _page_words(action: Action, read: Wording) -> Iterator[tuple[PageRow, str]]:
    """Each name and text has its own row, so an edit adds only what it changed, and no undo changes any."""
    for event in (event for event in action.events if isinstance(event, VersionEvent)):
        parts = parts_in(event, action.number)
        for part in (parts.get("title"), *parts.get("aliases", ()), parts.get("text"), parts.get("secret")):
            if not part or part.action != action.number:  # Words that it only quotes have their rows already.
                continue
            text = read_title(part, read) if isinstance(part, Words) else read(action.words_at(part))
            parsed = parse(text) if isinstance(part, Source) and part.markdown else None
            yield row_of(event.page, part), parsed.plain if parsed else text
            if parsed and parsed.secrets:
                yield row_of(event.page, part, callouts=True), plain_text(parsed.secrets)
