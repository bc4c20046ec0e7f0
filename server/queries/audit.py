"""The audit. A filter is looked up in the index of tags, so only the actions that pass it are read."""

from collections.abc import Iterable, Iterator
from typing import Any

from domain.action import Action, Step
from domain.table.guards import require_session
from domain.vocabulary import Event
from projections.history.audit import AuditEvent, Filter, audit
from projections.history.timeline import sentence_of
from projections.prose.marks import Sentence
from projections.visibility import Visibility
from server.queries.paging import groups_of
from server.queries.reader import Reader
from server.store import search_index
from server.store.log import FEW

Told = Iterator[tuple[Action, Sentence]]


class _WithoutData(Visibility):
    def data(self, action: Action, event: Event) -> dict[str, Any]:
        return {}


def audit_events(
    reader: Reader, after: int, only: Filter, session: int | None = None, with_data: bool = True
) -> Iterator[AuditEvent]:
    now, first, last = reader.now, after, reader.now.seq
    if session is not None:
        chapter = require_session(now.campaign, session)
        first, last = max(after, chapter.opened_by - 1), chapter.closed_by or last
    if only.tags:
        # A page may have ended inside an action, and the index knows an action by its first event.
        numbers = reader.index.tagged(only.tags, now.log.start_of(first + 1) - 1, last)
        told = _folded(reader, now.seen_each(numbers)) if reader.in_the_past else _indexed(reader, numbers)
    else:
        told = _folded(reader, now.seen(first, last))
    seen = reader.seen if with_data else _WithoutData(now.campaign, reader.audience, reader.pages.known)
    return (event for event in audit(told, seen, only) if event["seq"] > after)


def _folded(reader: Reader, steps: Iterable[Step[Any]]) -> Told:
    return ((step.action, sentence_of(reader.game, step, reader.seen)) for step in steps)


def _indexed(reader: Reader, numbers: Iterable[int]) -> Told:
    for some in groups_of(FEW, numbers):
        rows = reader.index.read(search_index.told, some, reader.audience)
        yield from ((action, rows[action.number].sentence) for action in reader.now.actions(list(rows)))
