"""The index's rows of text: each action's sentence, what it wrote on a page, and the transcript that it attached."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from domain.action import Action, Step
from domain.campaign import Campaign
from domain.pages.events import VersionEvent
from domain.pages.parts import page_id, parts_in
from domain.pages.state import Copy, read_title
from domain.profiles.events import CharacterDescribed, Naming
from domain.recaps.events import told_of
from domain.table.events.writing import RecapEdited
from domain.transcripts.events import TranscriptAttached
from domain.vocabulary import Event
from domain.wording import RETRACTED, Source, Wording, Words
from projections.history.timeline import scene_told_of, sentence_of
from projections.markup.parse import parse
from projections.markup.walk import plain_text
from projections.search.tokens import tokens_of
from projections.transcripts.parsing import lines_in
from projections.transcripts.stretches import Talk, stretches_of
from projections.visibility import AsAddressed, Visibility, audiences_of
from server.campaigns.moment import Moment
from server.feeds.ranking import ranked_rows
from server.store import search_index
from server.store.positions import IndexWrite
from server.store.search_index import PageRow, SearchRow

CALLOUTS = "!"  # After a field's name: the secret callouts in it, which have a row of their own.


def search_rows(now: Moment, action: Action, rows: list[SearchRow], read: Wording, again: bool) -> Iterator[IndexWrite]:
    words, talk = list(_page_words(action, read)), _talk(now, action)
    yield from search_index.writes(now.log, action, rows, words, talk, tokens_in, again)
    yield from ranked_rows(action, rows, words, talk, again)


def rows_for(now: Moment, step: Step[Any], campaign: Campaign[Any]) -> Iterator[SearchRow]:
    """One for the table, and one for all the audiences that are sent the same events besides."""
    action, scene, read = step.action, scene_told_of(now, step), campaign.wording
    alike: dict[tuple[int, ...], list[str]] = {}
    for audience in (every := audiences_of(action)):
        sent = AsAddressed(campaign, audience).events(action) if every[1:] else ()
        alike.setdefault(tuple(map(id, sent)), []).append(audience)
    for audiences in alike.values():
        text, parts = sentence_of(now.game, step, AsAddressed(campaign, audiences[0]))
        told = len(text)
        for more in _left_untold(action, read):
            parts = [*parts, {"kind": "words", "start": len(text) + 1, "end": len(text) + 1 + len(more)}]
            text = f"{text}\n{more}"
        if text:
            readers = () if "table" in audiences else tuple(audiences)
            yield SearchRow(action.number, readers, read(scene), text, parts, told, told_of(action.events[0], 0))


def row_of(page: str, part: Words | Source, callouts: bool = False) -> PageRow:
    """A title that was cut from a note's text is a part of its own, since it can outlast that text."""
    field = "title" if isinstance(part, Words) and part.field == "text" else part.field
    return PageRow(part.action, field + CALLOUTS * callouts, page)


def holds(seen: Visibility, copy: Copy, row: PageRow) -> bool:
    """Whether a row is part of a page as one reader has it."""
    parts = filter(None, (copy.title, copy.text, copy.secret, *copy.aliases, *copy.former))
    callouts = seen.sees_secrets and row.field.endswith(CALLOUTS)
    return any(row_of(row.page, part, callouts) == row for part in parts)


def tokens_in(text: str) -> list[str]:
    return tokens_of(text.replace(RETRACTED, " "))


def versions_in(action: Action) -> list[Any]:
    """Its events that write on a page."""
    return [event for event in action.events if _is_a_version(type(event))]


@cache
def _is_a_version(event: type[Event]) -> bool:
    return issubclass(event, VersionEvent | Naming)


def _talk(now: Moment, action: Action) -> list[Talk]:
    event, read = action.events[0], now.campaign.wording
    if not isinstance(event, TranscriptAttached) or read.is_retracted(Source(action.number, "transcript")):
        return []
    return list(stretches_of(lines_in(now.log.files.read(event.transcript) or b"")))


def _left_untold(action: Action, read: Wording) -> Iterator[str]:
    """Public words that are read elsewhere than on the timeline, so that no sentence has them."""
    match event := action.events[0]:
        case CharacterDescribed() if event.backstory:
            yield parse(read(Words(event.backstory, action.number, "backstory"))).plain
        case RecapEdited():
            yield from (read(words) for _, words in event.words(action.number))


def _page_words(action: Action, read: Wording) -> Iterator[tuple[PageRow, str]]:
    """Each name and text has its own row, so an edit adds only what it changed, and no undo changes any."""
    for event in versions_in(action):
        parts = parts_in(event, action.number)
        for part in (parts.get("title"), *parts.get("aliases", ()), parts.get("text"), parts.get("secret")):
            if not part or part.action != action.number:  # Words that it only quotes have their rows already.
                continue
            text = read_title(part, read) if isinstance(part, Words) else read(action.words_at(part))
            parsed = parse(text) if isinstance(part, Source) and part.markdown else None
            yield row_of(page_id(event), part), parsed.plain if parsed else text
            if parsed and parsed.secrets:
                yield row_of(page_id(event), part, callouts=True), plain_text(parsed.secrets)
