"""The audit. A filter is looked up in the index of concerns, so only the actions that pass it are read."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from domain.action import Action, Step
from domain.table.guards import require_session
from projections.history.audit import AuditEvent, Filter, audit
from projections.history.timeline import sentence_of
from projections.prose.marks import Sentence
from server.feeds.concerns import CONCERNS
from server.queries.paging import groups_of
from server.queries.reader import Reader
from server.store import indexes
from server.store.log import FEW

Told = Iterator[tuple[Action, Sentence]]


def audit_events(reader: Reader, after: int, only: Filter, session: int | None = None) -> Iterator[AuditEvent]:
    now, first, last = reader.now, after, reader.now.seq
    if session is not None:
        chapter = require_session(now.campaign, session)
        first, last = max(after, chapter.opened_by - 1), chapter.closed_by or last
    if only.concerns:
        # A page may have ended inside an action, and the index knows an action by its first event.
        numbers = CONCERNS.concerning(reader.present, only.concerns, now.log.start_of(first + 1) - 1, last)
        told = _folded(reader, now.seen_each(numbers)) if reader.in_the_past else _indexed(reader, numbers)
    else:
        told = _folded(reader, now.seen(first, last))
    return (event for event in audit(told, now.campaign, reader.audience, only) if event["seq"] > after)


def _folded(reader: Reader, steps: Iterable[Step[Any]]) -> Told:
    game, read, audience = reader.game, reader.now.campaign.wording, reader.audience
    return ((step.action, sentence_of(game, step, read, audience)) for step in steps)


def _indexed(reader: Reader, numbers: Iterable[int]) -> Told:
    log = reader.now.log
    for some in groups_of(FEW, numbers):
        if sentences := CONCERNS.read(reader.now, partial(indexes.sentences, log, some, reader.audience)):
            yield from ((action, Sentence(*sentences[action.number])) for action in log.each(list(sentences)))
