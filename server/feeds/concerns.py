"""The index behind a filtered audit: what each action concerns, and its sentence."""

from collections.abc import Iterator
from typing import Any

import orjson

from domain.action import Step
from domain.files import files_of
from domain.wording import Wording
from projections.history.audit import concerns_of
from projections.history.timeline import sentence_of
from projections.secrecy import audiences_of, sees
from server.campaigns.moment import Moment
from server.feeds.index import Index, concerns
from server.store import schema
from server.store.files import file_concern
from server.store.positions import Put


class Concerns(Index):
    name = "concerns"

    def rows(self, now: Moment, step: Step[Any], read: Wording) -> Iterator[Put]:
        number, events = step.action.number, step.action.events
        audiences = [each for each in audiences_of(step.action) if any(sees(each, event) for event in events)]
        rows = [(number, each, orjson.dumps(tuple(sentence_of(now.game, step, read, each)))) for each in audiences]
        yield Put(schema.SENTENCES, rows, replacing=(number,))
        yield concerns(step, concerns_of(step.action))
        named = files_of(step.action)
        yield concerns(step, (file_concern(hash, seat) for hash in named for seat in (None, step.action.seat)))
        if not step.action.quiet:
            yield concerns(step, map(told_concern, audiences))


def told_concern(audience: str) -> str:
    """Of the actions that have an entry on an audience's timeline."""
    return f"told:{audience}"


CONCERNS = Concerns()
