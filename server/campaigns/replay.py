"""The one replay of stored actions: from a state, without those that are struck, leaving snapshots on the way."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, cast

from domain.action import Action, Step
from domain.campaign import Campaign
from domain.history.events import HistoryRevised
from domain.history.state import Numbers
from server.store.log import Log
from server.store.snapshots import Snapshot


def replay(
    log: Log, campaign: Campaign[Any], actions: Iterable[Action], struck: Numbers, keep: bool
) -> Iterator[Step[Any]]:
    """With `keep`, it stores the snapshots that it passes."""
    for action in actions:
        before, campaign = campaign, log.rules.apply(campaign, action, action.number in struck)
        if keep and log.snapshots.is_due(action, campaign):
            log.snapshots.keep(action.seq, campaign, sorted(struck))
        yield Step(before, action, campaign)


def replayed(log: Log, start: Snapshot, actions: Iterable[Action], struck: Numbers, keep: bool) -> Snapshot:
    """Where a replay ends."""
    for _, action, after in deque(replay(log, start.campaign, actions, struck, keep), maxlen=1):
        return Snapshot(action.seq, after)
    return start


def state_at(log: Log, seq: int) -> Snapshot:
    """As the table saw it, after the last action that ends by a seq."""
    snapshot = log.snapshots.newest(seq)
    history = snapshot.campaign.history
    for action in log.having(HistoryRevised, snapshot.seq, seq):
        history = history.revised(cast(HistoryRevised, action.events[0]), action.number)
    snapshot = log.snapshots.newest(seq, sorted(history.struck), known=snapshot)
    return replayed(log, snapshot, log.actions(snapshot.seq, seq), history.struck, keep=True)
