"""A campaign as the table saw it at one seq, and the way back from there.

There are two ways to read the past. `seen` gives every action as the table saw it when it happened: the timeline, the
audit and past views. `standing` gives the story as it is now, folded without what has been struck since: recaps and
ledgers. A moment is immutable, so any thread may read one while play goes on.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple, cast

from domain.action import Action, Step
from domain.campaign import Campaign
from domain.history.events import HistoryRevised
from domain.history.state import Numbers
from domain.history.trial import Trial, same_play
from domain.rules import Rules
from domain.vocabulary import Event
from projections.presentation import Presentation
from server.campaigns.games import presentation_of
from server.campaigns.recent import RECENT, Recent
from server.campaigns.replay import replay, replayed, state_at
from server.store.log import Log

_NOTHING_RECENT = Recent()
_PROGRESS_EVERY = 2_000  # Actions.

Progress = Callable[[int, int], None]  # Events done, and in all.


def _number(step: Step[Any]) -> int:
    return step.action.number


class Moment(NamedTuple):
    log: Log
    campaign: Campaign[Any]
    seq: int
    memory: Recent = _NOTHING_RECENT
    progress: Progress | None = None  # Told of long reads.

    @classmethod
    def start(cls, log: Log) -> "Moment":
        return cls(log, log.rules.start, 0)

    @classmethod
    def at(cls, log: Log, seq: int) -> "Moment":
        """After the last action that ends by `seq`, which must not be beyond the log's head."""
        state = state_at(log, seq)
        return cls(log, state.campaign, state.seq)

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
    def game(self) -> Presentation[Any]:
        return presentation_of(self.log.rules)

    @property
    def title(self) -> str:
        """The campaign's name on this server. A copy has one of its own, until it is renamed."""
        return self.campaign.table.name if self.campaign.table.is_renamed else self.log.name

    @property
    def recent(self) -> tuple[Step[Any], ...]:
        return self.memory.steps

    @property
    def last(self) -> Step[Any]:
        """Only a moment that was reached by `then` has one."""
        return self.memory.newer[-1]

    def then(self, action: Action, after: Campaign[Any] | None = None) -> "Moment":
        """The next moment. Unless given the campaign `after` a revision, this folds the story again."""
        if after is None:
            after = self.log.rules.apply(self.campaign, action)
            if type(event := action.events[0]) is HistoryRevised:
                after = after.retold_as(self._refold(event.reach, action.number, after.history.struck))
        return Moment(self.log, after, action.seq, self.memory.plus(Step(self.campaign, action, after)))

    def living(self, actions: Iterable[Action], head: int, progress: Progress | None = None) -> Iterator["Moment"]:
        """Live through actions as the table did, up to the log's head, and leave the snapshots that it would have."""
        moment, snapshots = self, self.log.snapshots
        for action in actions:
            yield (moment := moment.then(action))
            if snapshots.is_passed(action):
                if snapshots.is_due(action, moment.campaign) or head - moment.seq < 2 * snapshots.interval:
                    snapshots.keep(moment.seq, moment.campaign)
                if progress:
                    progress(moment.seq, head)

    def earlier(self, seq: int) -> "Moment":
        if seq >= self.seq:
            return self
        if self.memory.reaches(seq + 1):
            recent = self.recent
            count = bisect_right(recent, seq + 1, key=_number) - 1
            return Moment(self.log, recent[count].before, _number(recent[count]) - 1, Recent(recent[:count]))
        return Moment.at(self.log, seq)

    def moments(self, after: int) -> Iterator["Moment"]:
        """One for each action that ends after a seq, up to this one."""
        if self.memory.reaches(after + 1):
            recent = self.recent
            for count in range(bisect_right(recent, after, key=lambda step: step.action.seq), len(recent)):
                yield Moment(
                    self.log, recent[count].after, recent[count].action.seq, Recent(recent[:count], (recent[count],))
                )
            return
        moment = self.earlier(after)
        for action in self._actions(moment.seq):
            moment = moment.then(action)
            yield moment

    def seen(self, after: int = 0, upto: int | None = None) -> Iterator[Step[Any]]:
        """The actions that end after one seq and begin by another, each as the table saw it."""
        for moment in self.moments(after) if upto is None or after < upto else ():
            yield moment.last
            if upto is not None and moment.seq >= upto:
                return

    def standing(self, first: int = 1, last: int | None = None) -> Iterator[Step[Any]]:
        """The actions from one number to another that stand now, in the story or outside it."""
        steps = takewhile(lambda step: last is None or _number(step) <= last, self._line(first))
        return (step for step in steps if _number(step) not in self.campaign.history.struck)

    def seen_each(self, numbers: Iterable[int]) -> Iterator[Step[Any]]:
        """These actions, in rising order, each as the table saw it."""
        return self._each(numbers, lambda number: self.seen(number - 1))

    def standing_each(self, numbers: Iterable[int]) -> Iterator[Step[Any]]:
        """These actions, in rising order, in the story as it stands. A struck one changes nothing."""
        return self._each(numbers, self._line)

    def revised(self, after: int) -> Iterator[Step[Any]]:
        """Where the last action is a revision: the story as it now stands, for as far as that differs from before."""
        old, revision, _ = self.last
        event = cast(HistoryRevised, revision.events[0])
        first, last_named = max(event.reach, after + 1), max(event.struck + event.restored)
        old_line = self._replace(campaign=old, seq=revision.number - 1, memory=Recent(self.recent[:-1]))._line(first)
        for was, step in zip(old_line, self._line(first), strict=False):
            yield step
            if _number(step) >= last_named and same_play(was.after, step.after):
                return

    def prepare_snapshots(self, revision: HistoryRevised, trial: Trial) -> None:
        """Store snapshots of the story as a revision would leave it, so that no reader or server must fold it all."""
        if not self.memory.reaches(revision.reach):
            history = self.campaign.history
            struck = sorted(history.revised(revision, self.seq + 1).struck)
            while trial.snapshots:
                self.log.snapshots.keep(*trial.snapshots.popitem(), struck)
            if trial.met_at:
                self.log.snapshots.alias(struck, sorted(history.struck), trial.met_at, self.seq)

    # What follows is the `Past` that the rules of undo read.

    def action(self, number: int) -> Action | None:
        return next(self.actions([number]), None)

    def actions(self, numbers: Sequence[int]) -> Iterator[Action]:
        """A few actions, in rising order. A number that is no action's is passed over."""
        wanted = sorted(number for number in numbers if 1 <= number <= self.seq)
        yield from self.log.each([number for number in wanted if not self.memory.reaches(number)])
        for number in filter(self.memory.reaches, wanted):
            yield from (step.action for step in self.memory.since(number)[:1] if _number(step) == number)

    def since(self, number: int) -> Iterator[Action]:
        return self._actions(number - 1)

    def backwards(self) -> Iterator[Action]:
        yield from (step.action for step in reversed(self.recent))
        yield from self.log.backwards((self.memory.first or self.seq + 1) - 1)

    def having(self, event: type[Event], since: int) -> Iterator[Action]:
        return self.log.having(event, since - 1, self.seq)

    def before(self, number: int) -> Campaign[Any]:
        return self._refold(number, number, self.campaign.history.struck)

    def wants_snapshot(self, action: Action, after: Campaign[Any]) -> bool:
        return self.log.snapshots.is_due(action, after)

    def _line(self, first: int) -> Iterator[Step[Any]]:
        """Every action from a number on, in the story as it stands."""
        return replay(self.log, self.before(first), self.since(first), self.campaign.history.struck, keep=False)

    def _each(self, numbers: Iterable[int], start: Callable[[int], Iterator[Step[Any]]]) -> Iterator[Step[Any]]:
        """Fold on to the next where it is near, and otherwise start again from a snapshot."""
        steps, last = None, 0
        for number in numbers:
            if steps is None or number - last >= self.log.snapshots.interval:
                steps = start(number)
            yield next(step for step in steps if _number(step) == number)
            last = number

    def _refold(self, reach: int, number: int, struck: Numbers) -> Campaign[Any]:
        """The fold of the actions before `number`, without the struck, which differ from today's only from `reach`."""
        near = self.memory.state_before(reach)
        start = near or self.log.snapshots.newest(number - 1, sorted(struck))
        actions = takewhile(lambda action: action.number < number, self._actions(start.seq))
        return replayed(self.log, start, actions, struck, keep=near is None).campaign

    def _actions(self, after: int) -> Iterator[Action]:
        stored = (self.memory.first or self.seq + 1) - 1
        for count, action in enumerate(self.log.actions(after, stored), 1):
            if self.progress and count % _PROGRESS_EVERY == 0:
                self.progress(action.seq - after, self.seq - after)
            yield action
        yield from (step.action for step in self.memory.since(after + 1))
