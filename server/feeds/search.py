"""The index behind search: each action's sentence, and the words that it wrote on a page, as tokens."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from domain.action import Action, Step
from domain.pages.events import VersionEvent
from domain.pages.parts import parts_in
from domain.pages.state import read_title
from domain.profiles.events import CharacterDescribed
from domain.table.events.writing import RecapEdited
from domain.vocabulary import Audience
from domain.wording import RETRACTED, Source, Wording, Words
from projections.history.timeline import sentence_of
from projections.markup.parse import parse
from projections.markup.walk import plain_text
from projections.search.tokens import Term, tokens_of
from projections.secrecy import audiences_of
from server.campaigns.moment import Moment
from server.feeds.index import Index
from server.store import search_index
from server.store.positions import Put
from server.store.search_index import PageRow, SearchRow


class Search(Index):
    name = "search"

    def rows(self, now: Moment, step: Step[Any], read: Wording) -> Iterator[Put]:
        sentences = ((row, _tokens(row.text)) for row in _sentences(now, step, read))
        pages = ((row, text, _tokens(text)) for row, text in _page_words(step.action, read))
        return search_index.puts(now.log, step.action.number, sentences, pages, again=step is not now.last)

    def having(
        self, now: Moment, terms: Sequence[Term], audience: Audience, after: int, upto: int, desc: bool = False
    ) -> Iterator[SearchRow]:
        """A row for each action in a range, struck or not, whose sentence for this audience has all the terms."""
        more, upto = bool(terms), min(upto, now.seq)
        while more:
            rows, more = self.read(now, partial(search_index.sentences, now.log, terms, audience, after, upto, desc))
            for action, its in groupby(rows, lambda row: row.action):
                yield next(its)
                after, upto = (after, action - 1) if desc else (action, upto)


def _sentences(now: Moment, step: Step[Any], read: Wording) -> Iterator[SearchRow]:
    scene = step.after.story.scene or step.before.story.scene
    for audience in () if step.action.quiet else audiences_of(step.action):
        text, parts = sentence_of(now.game, step, read, audience)
        for more in _left_untold(step.action, read):
            parts = [*parts, {"kind": "words", "start": len(text) + 1, "end": len(text) + 1 + len(more)}]
            text = f"{text}\n{more}"
        if text:
            yield SearchRow(step.action.number, audience, scene and read(scene.title), text, parts)


def _left_untold(action: Action, read: Wording) -> Iterator[str]:
    """Public words that are read elsewhere than on the timeline, so that no sentence has them."""
    match event := action.events[0]:
        case CharacterDescribed() if event.backstory:
            yield plain_text(parse(read(Words(event.backstory, action.number, "backstory"))))
        case RecapEdited():
            yield from (read(words) for _, words in event.words(action.number))


def row_of(page: str, part: Words | Source) -> PageRow:
    """A title that was cut from a note's text is a part of its own, since it can outlast that text."""
    return PageRow(part.action, "title" if isinstance(part, Words) and part.field == "text" else part.field, page)


def _page_words(action: Action, read: Wording) -> Iterator[tuple[PageRow, str]]:
    """Each name and text has its own row, so an edit adds only what it changed, and no undo changes any."""
    for event in (event for event in action.events if isinstance(event, VersionEvent)):
        parts = parts_in(event, action.number)
        for part in (parts.get("title"), *parts.get("aliases", ()), parts.get("text"), parts.get("secret")):
            if part and part.action == action.number:  # Words that it only quotes have their rows already.
                yield row_of(event.page, part), _plain(action, part, read)


def _plain(action: Action, part: Words | Source, read: Wording) -> str:
    if isinstance(part, Words):
        return read_title(part, read)
    text = read(action.words_at(part))
    return plain_text(parse(text)) if part.markdown else text


def _tokens(text: str) -> list[str]:
    return tokens_of(text.replace(RETRACTED, " "))


SEARCH = Search()
