"""Search. The index is brought up to date when a table falls quiet and before each query, never on the write path."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import islice
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.action import Step
from domain.wording import RETRACTED
from projections.history.timeline import text_of
from projections.search.tokens import snippet, terms_of, tokens_of
from projections.secrecy import Audience, audiences_of
from server.campaigns.moment import Moment
from server.store.database import Conflict
from server.store.index import Index, Indexed, Position

BATCH = 500
MOST_TERMS = 32


class Hit(TypedDict):
    action: int
    text: str
    session: NotRequired[int]
    scene: NotRequired[str]
    secret: NotRequired[bool]


def search(now: Moment, audience: Audience, query: str, before: int | None = None, limit: int = 50) -> list[Hit]:
    """The latest actions whose sentences have every word of the query. Struck ones are left out."""
    terms = terms_of(query)[:MOST_TERMS]
    if not terms:
        return []
    catch_up(now)
    index, struck = Index(now.log), now.campaign.history.struck
    withdrawn = () if audience == "gm" else now.campaign.pages.withdrawn
    before = now.seq + 1 if before is None else min(before, now.seq + 1)
    hits: dict[int, Hit] = {}
    while len(hits) < limit:
        found = index.find(terms, audience, before, 2 * limit)
        for row in found:
            if row.action not in struck and row.action not in withdrawn and row.action not in hits:
                hits[row.action] = _hit(now, row, terms)
        if len(found) < 2 * limit:
            break
        before = found[-1].action
    return list(hits.values())[:limit]


def catch_up(now: Moment) -> None:
    """Index new actions. If old words were corrected or retracted, go back and index from there again."""
    index = Index(now.log)
    while (position := index.position()).seq < now.seq:
        if position.worded > now.seq:  # Another process knows newer wording, which must not be overwritten.
            now = Moment.latest(now.log, now.log.head().seq)
            continue
        amended = now.campaign.wording.oldest_amended_since(position.worded)
        steps = now.seen(min(position.seq, amended - 1) if amended else position.seq)
        while batch := list(islice(steps, BATCH)):
            rows = [(row, tokens_of(row.text.replace(RETRACTED, " "))) for step in batch for row in _rows(now, step)]
            was, position = position, Position(batch[-1].action.seq, now.seq)
            try:
                if not index.advance(was, batch[0].action.number - 1, rows, position):
                    break
            except Conflict:
                return  # The campaign was deleted.


def _rows(now: Moment, step: Step[Any]) -> Iterator[Indexed]:
    read, scene = now.campaign.wording, step.after.story.scene or step.before.story.scene
    for audience in () if step.action.quiet else audiences_of(step.action):
        if text := text_of(now.log.game, step, read, audience):
            yield Indexed(step.action.number, audience, scene and read(scene.title), text)


def _hit(now: Moment, row: Indexed, terms: list[str]) -> Hit:
    hit: Hit = {"action": row.action, "text": snippet(row.text, terms)}
    sessions = now.campaign.story.sessions
    number = bisect_right(sessions, row.action, key=lambda session: session.opened_by)
    if number and row.action <= (sessions[number - 1].closed_by or now.seq):
        hit["session"] = number
    if row.scene:
        hit["scene"] = row.scene
    if row.audience != "table":
        hit["secret"] = True
    return hit
