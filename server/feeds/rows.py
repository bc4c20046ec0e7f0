"""All of the index's rows for a few actions. What several rows need is worked out once.

Each stage is done for all the actions before the next begins, so that its code stays in the processor's cache. That
saves a third of the time.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat, starmap
from typing import Any

import orjson

from domain.action import Step
from domain.history.events import HistoryRevised
from projections.pages.mentions import said_in
from projections.prep.traces import traces_of
from projections.reading import Reading
from projections.sheets.ledger import LedgerLine, ledgers, parts_of
from projections.visibility import AsAddressed
from server.campaigns.moment import Moment
from server.feeds.pages import page_rows
from server.feeds.search import rows_for, search_rows
from server.feeds.tags import sheet_tag, tags_for, words_tag
from server.feeds.traces import names_in
from server.store import schema
from server.store.batches import batches
from server.store.positions import IndexWrite, adding
from server.store.search_index import SearchRow


class Subject:
    """An action as it stands at a moment and, unless only its ledgers and traces have changed, as the table saw it."""

    def __init__(self, now: Moment, seen: Step[Any] | None, standing: Step[Any]) -> None:
        self.now, self.seen, self.standing, self.action = now, seen, standing, standing.action
        self.read = Reading.of(now.campaign.wording)
        self.campaign = now.campaign.worded(self.read)
        self.said = said_in(self.action, self.read)
        self.sentences: list[SearchRow] = []
        self.tags: set[str] = set()
        self.ledgers: dict[str, list[LedgerLine]] = {}
        self.traces: set[str] = set()


def prepared(actions: Iterable[tuple[Moment, Step[Any] | None, Step[Any]]]) -> Iterator[list[Subject]]:
    """About a hundred at a time, or fewer if they are long."""
    return map(_prepared, batches(actions, lambda each: 400 + len(orjson.dumps(each[2].action.command))))


def _prepared(actions: list[tuple[Moment, Step[Any] | None, Step[Any]]]) -> list[Subject]:
    subjects = list(starmap(Subject, actions))
    told = [(each, each.seen) for each in subjects if each.seen]
    for each, seen in told:
        each.sentences = list(rows_for(each.now, seen, each.campaign))
    for each, _ in told:
        each.tags = tags_for(each.action, each.said)
    # A revision changes sheets and scenes, but nobody has done anything.
    played = [each for each in subjects if not isinstance(each.action.events[0], HistoryRevised)]
    for each in played:
        rows = each.sentences if each.seen is each.standing else []
        cause = rows[0].sentence if rows and not rows[0].audiences else None
        each.ledgers = ledgers(each.now.game, each.standing, AsAddressed(each.campaign, "table"), cause)
    for each in played:
        now, action, names = each.now, each.action, names_in(each.now.log.stream)
        if action.number not in now.campaign.history.struck and action.events[0].audience() is None:
            each.traces = set(traces_of(now.game, each.standing, each.ledgers, each.said, names, now.campaign.wording))
    return subjects


def rows_of(subjects: Sequence[Subject], again: bool) -> Iterator[IndexWrite]:
    """With `again`, they replace those that are stored. But tags are only added: they hold for any line of play."""
    tags: list[tuple[str, int]] = []
    for each in subjects:
        if each.seen:
            yield from search_rows(each.now, each.action, each.sentences, each.read, again)
            yield from page_rows(each.action, each.read)
    for each in subjects:
        number = each.action.number
        replacing = (number,) if again else ()
        if each.ledgers or again:
            rows = [(number, who, orjson.dumps(lines)) for who, lines in each.ledgers.items()]
            yield IndexWrite(schema.LEDGER, rows, replacing)
            for who, lines in each.ledgers.items():
                each.tags |= {sheet_tag(who, part) for line in lines for part in parts_of(line)}
        if each.traces or again:
            yield IndexWrite(schema.TRACES, [(number, trace) for trace in each.traces], replacing)
        tags += zip((*each.tags, *each.traces, *map(words_tag, each.read.sources - {number})), repeat(number))
    yield from adding(schema.TAGS, tags)
