"""A campaign as the table saw it at one seq, and the way back from there.

There are two ways to read the past. `seen` gives every action as the table saw it when it happened: the timeline, the
audit and past views. `standing` gives the story as it is now, folded without what has been struck since: recaps and
ledgers. A moment is immutable, so any thread may read one while play goes on.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple, cast

from domain.action import Action, Step
from domain.campaign import Campaign
from domain.history.events import HistoryRevised
from domain.history.state import Numbers
from domain.rules import Rules
from domain.vocabulary import Event
from server.store.log import PAGE, Log
from server.store.snapshots import INTERVAL, Snapshot, is_due, line_of

RECENT = 200  # Actions kept in memory, so that joining and ordinary undos never read the store.
_NEWER = 16

Progress = Callable[[int, int], None]  # Events done, and in all.


def _number(step: Step[Any]) -> int:
    return step.action.number


class Moment(NamedTuple):
    log: Log
    campaign: Campaign[Any]
    seq: int
    # The recent actions, in two parts, so that adding one copies only the short part.
    older: tuple[Step[Any], ...] = ()
    newer: tuple[Step[Any], ...] = ()
    progress: Progress | None = None  # Told of long reads.

    @classmethod
    def start(cls, log: Log) -> "Moment":
        return cls(log, log.rules.start, 0)

    @classmethod
    def at(cls, log: Log, seq: int) -> "Moment":
        """After the last action that ends by `seq`, which must not be beyond the log's head."""
        snapshot = log.snapshots.newest(seq)
        history = snapshot.campaign.history
        for action in log.having(HistoryRevised, snapshot.seq, seq):
            history = history.revised(cast(HistoryRevised, action.events[0]), action.number)
        struck = sorted(history.struck)
        if snapshot.line != line_of(struck, snapshot.seq):
            snapshot = log.snapshots.newest(seq, struck)
        return cls(log, *_fold(log, snapshot, log.actions(snapshot.seq, seq), history.struck))

    @classmethod
    def latest(cls, log: Log, head: int) -> "Moment":
        """At the log's head, with recent actions in memory."""
        moment = cls.at(log, max(0, head - RECENT))
        for action in log.actions(moment.seq, head):
            moment = moment.then(action)
        return moment

    @property
    def rules(self) -> Rules:
        return self.log.rules

    @property
    def recent(self) -> tuple[Step[Any], ...]:
        return self.older + self.newer

    @property
    def last(self) -> Step[Any]:
        """Only a moment that was reached by `then` has one."""
        return self.newer[-1]

    def then(self, action: Action, refolded: Campaign[Any] | None = None) -> "Moment":
        """The next moment. After a revision this folds the story again, unless given that fold. It may be long."""
        after, event = self.log.rules.apply(self.campaign, action), action.events[0]
        if type(event) is HistoryRevised:
            refolded = refolded or self._refold(event.reach, action.number, after.history.struck)
            after = replace(refolded, wording=after.wording, history=after.history)
        older, newer = (self.older, self.newer) if len(self.newer) < _NEWER else (self.recent[-RECENT:], ())
        return Moment(self.log, after, action.seq, older, (*newer, Step(self.campaign, action, after)))

    def earlier(self, seq: int) -> "Moment":
        if seq >= self.seq:
            return self
        if self._remembers(seq):
            step = self.recent[bisect_right(self.recent, seq + 1, key=_number) - 1]
            return Moment(self.log, step.before, step.action.number - 1)
        return Moment.at(self.log, seq)

    def seen(self, after: int = 0, upto: int | None = None) -> Iterator[Step[Any]]:
        """The actions that end after one seq and begin by another, each as the table saw it."""
        if self._remembers(after):
            recent = self.recent[bisect_right(self.recent, after, key=lambda step: step.action.seq) :]
            yield from takewhile(lambda step: upto is None or _number(step) <= upto, recent)
            return
        moment = self.earlier(after)
        for action in self._actions(moment.seq):
            if upto is not None and action.number > upto:
                return
            moment = moment.then(action)
            yield moment.last

    def seen_each(self, numbers: Iterable[int]) -> Iterator[Step[Any]]:
        """These actions, in rising order, each as the table saw it."""
        steps: Iterator[Step[Any]] = iter(())
        last = -INTERVAL
        for number in numbers:
            if number - last >= INTERVAL:
                steps = self.seen(number - 1)
            yield next(step for step in steps if _number(step) == number)
            last = number

    def standing(self, first: int = 1, last: int | None = None) -> Iterator[Step[Any]]:
        """The actions from one number to another that stand now, in the story or outside it."""
        campaign, struck = self.before(first), self.campaign.history.struck
        for action in self.since(first):
            if last is not None and action.number > last:
                return
            if action.number not in struck:
                before, campaign = campaign, self.rules.retell(campaign, action)
                yield Step(before, action, campaign)

    # What follows is the `Past` that the rules of undo read.

    def action(self, number: int) -> Action | None:
        if not 1 <= number <= self.seq:
            return None
        if not self._remembers(number - 1):
            return self.log.action(number)
        return next((step.action for step in self.recent if _number(step) == number), None)

    def since(self, number: int) -> Iterator[Action]:
        return self._actions(number - 1)

    def backwards(self) -> Iterator[Action]:
        yield from (step.action for step in reversed(self.recent))
        yield from self.log.backwards(_number(self.recent[0]) - 1 if self.recent else self.seq)

    def having(self, event: type[Event], since: int) -> Iterator[Action]:
        return self.log.having(event, since - 1, self.seq)

    def before(self, number: int) -> Campaign[Any]:
        return self._refold(number, number, self.campaign.history.struck)

    def _refold(self, reach: int, number: int, struck: Numbers) -> Campaign[Any]:
        """The fold of the actions before `number`, without the struck, which differ from today's only from `reach`."""
        start = self._checkpoint(reach) or self.log.snapshots.newest(number - 1, sorted(struck))
        actions = takewhile(lambda action: action.number < number, self._actions(start.seq))
        return _fold(self.log, start, actions, struck)[0]

    def _checkpoint(self, number: int) -> Snapshot | None:
        """The latest state in memory, before an action, that no later revision has reached behind."""
        for before, action, _ in reversed(self.recent):
            if type(event := action.events[0]) is HistoryRevised:
                number = min(number, event.reach)
            if action.number <= number:
                return Snapshot(action.number - 1, "", before)
        return None

    def _remembers(self, after: int) -> bool:
        return bool(self.recent) and _number(self.recent[0]) <= after + 1

    def _actions(self, after: int) -> Iterator[Action]:
        stored = _number(self.recent[0]) - 1 if self.recent else self.seq
        for count, action in enumerate(self.log.actions(after, stored), 1):
            if self.progress and count % (4 * PAGE) == 0:
                self.progress(action.seq - after, self.seq - after)
            yield action
        yield from (step.action for step in self.recent[bisect_left(self.recent, after + 1, key=_number) :])


def _fold(log: Log, start: Snapshot, actions: Iterable[Action], struck: Numbers) -> tuple[Campaign[Any], int]:
    """Fold on from a snapshot, and leave new ones on the way, so that no long fold is needed twice."""
    seq, line, campaign = start  # A state from memory has no line, and is never far back.
    apply = log.rules.apply if line else log.rules.retell
    for action in actions:
        if action.number not in struck:
            campaign = apply(campaign, action)
        seq = action.seq
        if line and is_due(action, campaign):
            log.snapshots.keep(seq, campaign, sorted(struck))
    return campaign, seq
