"""Search, over the index that the search feed keeps."""

from bisect import bisect_right
from functools import partial
from typing import NotRequired

from typing_extensions import TypedDict

from projections.search.tokens import snippet, terms_of
from projections.secrecy import Audience
from server.campaigns.moment import Moment
from server.feeds.search import SEARCH
from server.store import search_index
from server.store.search_index import SearchRow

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
    struck = now.campaign.history.struck
    withdrawn = () if audience == "gm" else now.campaign.pages.withdrawn
    before = now.seq + 1 if before is None else min(before, now.seq + 1)
    hits: dict[int, Hit] = {}
    while len(hits) < limit:
        found = SEARCH.read(now, partial(search_index.find, now.log, terms, audience, before, 2 * limit))
        for row in found:
            if row.action not in struck and row.action not in withdrawn and row.action not in hits:
                hits[row.action] = _hit(now, row, terms)
        if len(found) < 2 * limit:
            break
        before = found[-1].action
    return list(hits.values())[:limit]


def _hit(now: Moment, row: SearchRow, terms: list[str]) -> Hit:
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
