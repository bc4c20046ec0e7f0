"""The index has today's wording. A search of the past tells again the few actions that were worded otherwise then."""

from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import groupby
from operator import itemgetter

from domain.action import Action
from projections.search.tokens import Term
from server.feeds.search import rows_for, tokens_in
from server.queries.reader import Reader
from server.store import search_index
from server.store.search_index import SearchRow


def as_worded_then(reader: Reader, terms: list[Term], found: Iterable[SearchRow], last: int) -> Iterator[SearchRow]:
    """Given the rows that have the terms today, newest first, those that had them at the reader's moment."""
    corrected = corrected_since(reader, last)
    stale = set(reader.index.repeating(corrected, 0, last))
    actions = reader.actions(sorted(corrected))
    had_a_term = [action.number for action in actions if any(_has(term, _words_of(reader, action)) for term in terms)]
    lost = ((number, None) for number in reversed(list(reader.index.repeating(had_a_term, 0, last))))
    candidates = merge(((row.action, row) for row in found), lost, key=itemgetter(0), reverse=True)
    for number, same in groupby(candidates, itemgetter(0)):
        row = _retold(reader, number) if number in stale else next(same)[1]
        if row and (number not in stale or all(_has(term, tokens_in(row.text)) for term in terms)):
            yield row


def told_then(reader: Reader, numbers: list[int]) -> dict[int, SearchRow]:
    """A few actions' rows, as they were worded at the reader's moment."""
    rows = reader.index.read(search_index.told, numbers, reader.audience)
    if reader.in_the_past:
        corrected = corrected_since(reader, max(numbers))
        stale = rows.keys() & reader.index.repeating(corrected, min(numbers) - 1, max(numbers))
        rows |= {number: row for number in stale if (row := _retold(reader, number))}
    return rows


def corrected_since(reader: Reader, last: int) -> list[int]:
    return [
        number
        for number, fields in reader.present.campaign.wording.amended.items()
        if number <= last and any(each.correction and each.by > reader.now.seq for each in fields.values())
    ]


def _words_of(reader: Reader, action: Action) -> list[str]:
    said = (words for event in action.events for _, words in event.words(action.number))
    return tokens_in(" ".join(map(reader.seen.read, said)))


def _has(term: Term, tokens: list[str]) -> bool:
    return any(map(term.matches, tokens))


def _retold(reader: Reader, number: int) -> SearchRow | None:
    (step,) = reader.now.seen_each([number])
    rows = [row for row in rows_for(reader.now, step, reader.now.campaign) if not step.action.quiet]
    return next((row for row in rows[::-1] if not row.audiences or reader.audience in row.audiences), None)
