"""The index's rows for `ask`: the terms of the texts that search has, in pieces."""

from collections.abc import Iterator
from functools import cache

from domain.action import Action
from domain.clocks.events import ClockEvent
from domain.pages.events import Clue, Showing
from domain.profiles.events import CharacterDescribed
from domain.recaps.events import NarrationAdded, SceneSummarised
from domain.table import events as e
from domain.vocabulary import Event, StoryEvent
from projections.search.indexed import Sort
from projections.search.ranking import packed, pieces_of
from projections.transcripts.stretches import Talk
from server.store import schema
from server.store.positions import IndexWrite
from server.store.search_index import PageRow, SearchRow

_EDITS = SceneSummarised | NarrationAdded | e.RecapEdited | e.BeginningSet | CharacterDescribed


def ranked_rows(
    action: Action, rows: list[SearchRow], pages: list[tuple[PageRow, str]], talk: list[Talk], again: bool
) -> Iterator[IndexWrite]:
    first, texts = action.events[0], list[tuple[Sort, str, str, str, bytes]]()  # As `Indexed` has them, and terms.
    if sort := _sort_of(type(first)):
        page = first.page if isinstance(first, (Clue, CharacterDescribed)) else ""
        for row in rows[:1] if first.audience() is None else rows:
            terms = packed(pieces_of(ranked_text(first, row)))
            texts.append((sort, ",".join(row.audiences) or "table", "", page, terms))
    for (_, field, page), words in pages:
        if not is_a_name(field):
            texts.append(("page", "", field, page, packed(pieces_of(words))))
    if talk:
        texts.append(("transcript", "", "", "", packed(" ".join(line for _, line in each) for each in talk)))
    if texts or again:
        values = [(action.number, place, *text) for place, text in enumerate(texts)]
        yield IndexWrite(schema.TERMS, values, (action.number,) if again else ())


def ranked_text(first: Event, row: SearchRow) -> str:
    """Where a sentence only says who wrote some words, it is those words. A backstory is ranked as its page's text."""
    if isinstance(first, (_EDITS, Clue)):
        parts = row.sentence.parts if isinstance(first, CharacterDescribed) else row.parts
        return "\n".join(row.text[part["start"] : part["end"]] for part in parts if part["kind"] == "words")
    return row.text


def is_a_name(field: str) -> bool:
    return field.removeprefix("merge.").partition(".")[0] in ("title", "name", "aliases")


@cache
def _sort_of(first: type[Event]) -> Sort | None:
    if issubclass(first, e.SceneChange | e.SessionStarted):
        return "scene"
    if issubclass(first, _EDITS):
        return "edit"
    if issubclass(first, e.ThreadEvent | Clue | e.Whispered | ClockEvent):  # Each may be a secret, or become one again.
        return "entry"
    is_play = issubclass(first, StoryEvent | e.Chatted) and not issubclass(first, Showing | e.TurnPassed)
    return "play" if is_play else None
