"""What a table is told of an action. Working it out changes nothing, so it can be done before the action is stored."""

import logging
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from domain.action import Step
from domain.campaign import Campaign
from domain.history.events import HistoryRevised
from domain.vocabulary import Audience
from projections.history.timeline import entry_of, reach_of, untold_entry_of
from projections.secrecy import audiences_of, sees
from projections.shapes import Entry
from projections.view.patch import diff
from projections.view.table import View, Viewed, look
from server.campaigns.moment import Moment
from server.live.connection import frame
from server.live.messages import Update

TAIL = 30  # Entries in a welcome.
MOST_CHARACTERS = 200_000  # In one message's entries, which must not fill a healthy socket's buffer.

logger = logging.getLogger("storyfold")


class Told(NamedTuple):
    entry: Entry
    frame: bytes  # The whole update.


class Broadcast(NamedTuple):
    now: Moment
    viewed: Viewed
    told: dict[Audience, Told | None]  # Any other audience is told what the table is.
    changes_the_past: bool


def broadcast_of(now: Moment, last: Viewed) -> Broadcast:
    """The latest action, serialised once for all the audiences that see the same events of it.

    An action that changes earlier entries is serialised for each audience, and has those of the entries too.
    """
    action, viewed = now.last.action, look(now.game, now.campaign, last)
    patch, reach = diff(last.view, viewed.view), reach_of(action)
    if reach:
        audiences = {"gm", *(audience for step in now.recent for audience in audiences_of(step.action))}
        told = {audience: _told(now, patch, reach, audience) for audience in audiences}
        return Broadcast(now, viewed, told, changes_the_past=True)
    told, by_events_seen = {}, dict[tuple[bool, ...], Told | None]()
    for audience in audiences_of(action):
        seen = tuple([sees(audience, event) for event in action.events])
        if seen not in by_events_seen:
            by_events_seen[seen] = _told(now, patch, reach, audience)
        told[audience] = by_events_seen[seen]
    return Broadcast(now, viewed, told, changes_the_past=False)


def tail_of(now: Moment, audience: Audience) -> list[Entry]:
    entries = (_entry(now, step, now.campaign, audience) for step in reversed(now.recent))
    return list(islice(filter(None, entries), TAIL))[::-1]


def shortened(entries: Iterable[Entry]) -> list[Entry]:
    """As many of the latest as one message should hold."""
    kept = list(entries)
    while _length(kept[1:]) > MOST_CHARACTERS:
        del kept[0]
    return kept


def _told(now: Moment, patch: View, reach: int | None, audience: Audience) -> Told | None:
    entry = _entry(now, now.last, now.campaign, audience)
    if entry is None:
        return None
    update: Update = {"type": "update", "seq": now.seq, "patch": patch, "entries": [entry]}
    if reach:
        earlier = (step for step in now.recent[:-1] if step.action.number >= reach)
        update["entries"][:0] = filter(None, (_changed(now, step, audience) for step in earlier))
        if reach < now.recent[0].action.number or _length(update["entries"]) > MOST_CHARACTERS:
            update["entries"], update["reset"] = shortened(tail_of(now, audience)), True
    return Told(entry, frame(update))


def _changed(now: Moment, earlier: Step[Any], audience: Audience) -> Entry | None:
    """An earlier action's entry, if the latest action changed it."""
    before, action, after = now.last
    event, number = action.events[0], earlier.action.number
    same_page = (number in before.pages.withdrawn) == (number in after.pages.withdrawn)
    if isinstance(event, HistoryRevised) and same_page and number not in event.struck + event.restored:
        return None
    entry = _entry(now, earlier, after, audience)
    return entry if entry != _entry(now, earlier, before, audience) else None


def _entry(now: Moment, step: Step[Any], campaign: Campaign[Any], audience: Audience) -> Entry | None:
    """The action is stored whatever happens here, so a sentence that fails must not stop its table."""
    try:
        return entry_of(now.game, step, campaign, audience)
    except Exception:
        logger.exception("Action %d of campaign %s cannot be told.", step.action.number, now.log.id)
        return untold_entry_of(step.action, campaign, audience)


def _length(entries: list[Entry]) -> int:
    return sum(len(entry["text"]) for entry in entries)
