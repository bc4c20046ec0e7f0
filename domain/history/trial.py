"""The test of a revision: decide each later action again, and see which no longer give what they recorded."""

from collections import deque
from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from domain.action import Action
from domain.campaign import Campaign
from domain.history.past import Past
from domain.refusal import Blocked, Refusal
from domain.vocabulary import Event

if TYPE_CHECKING:
    from domain.rules import Rules

_read_by_rules = attrgetter(*(field.name for field in fields(Campaign) if field.name not in ("wording", "history")))


class Fall(NamedTuple):
    """Why an action cannot stand: the rules would now refuse it, or would give other events."""

    refusal: Refusal | None = None
    instead: tuple[Event, ...] = ()
    blocks: int | None = None  # For a roll that would be left unfinished: the later action that it would block.

    @property
    def reason(self) -> str:
        if self.blocks:
            return "It would be left unfinished, and block the play that came after it."
        if self.refusal is None:
            return "It would turn out otherwise."
        if self.refusal.code.startswith("unknown_"):
            return f"The {self.refusal.code.removeprefix('unknown_')} that it names would not be there."
        if self.refusal.code == "bad_formula":  # Its message quotes the command, which no retraction reaches.
            return "Its formula would use a name that is not on the sheet."
        if self.refusal.code == "other_pool":
            return self.refusal.message
        return f"It would be refused: {self.refusal.message}"


class Trial:
    """It follows two lines of play, the old and the revised, and stops where they meet: nothing later can differ."""

    def __init__(self, past: Past, strike: Set[int], restore: Set[int]) -> None:
        start, self._old = _last_point_with_nothing_unfinished(past, min(strike | restore))
        self.campaign = self._old  # The revised line.
        self.seq = start - 1  # How far it has got.
        self.met_at: int | None = None
        self.falls: dict[int, Fall] = {}
        self.snapshots: dict[int, Campaign[Any]] = {}  # Of the revised line, by seq.
        self._rules, self._struck, self._restore = past.rules, past.campaign.history.struck, restore
        self._first_reasons: dict[int, Fall] = {}  # On a second try, an action would only say that its roll is gone.
        self._trail: list[tuple[Campaign[Any], Action]] = []  # Since nothing was unfinished: a fall's furthest reach.

    def run(self, past: Past, strike: Set[int]) -> None:
        """Go on to the end of a past. It may have grown since the last run, and a rewind's `strike` with it."""
        last_named = max(strike | self._restore)
        if self.met_at is None or self.met_at < last_named:
            self.met_at = None
            for action in past.since(self.seq + 1):
                self._try(past, action, strike)
                self._old = self._rules.apply(self._old, action, action.number in self._struck)
                if action.number >= last_named and same_play(self._old, self.campaign):
                    self.met_at = action.seq
                    break
        if self.met_at is not None:
            self._old = self.campaign = past.campaign
        self.seq, self.falls = past.seq, dict(sorted(self.falls.items()))

    def _try(self, past: Past, latest: Action, strike: Set[int]) -> None:
        queue = deque([latest])
        while queue:
            action = queue.popleft()
            number, restored, fall = action.number, action.number in self._restore, None
            is_out = number in strike or number in self.falls or (number in self._struck and not restored)
            if not is_out and action.in_story:
                # No rule turns on wording, but refusals quote names, and must not quote retracted ones.
                fall = decide_again(self._rules, self.campaign.worded(past.campaign.wording), action)
                if fall and isinstance(fall.refusal, Blocked) and not restored:
                    queue.appendleft(action)
                    self._go_back(fall.refusal.begun_by, queue)
                    self.falls[fall.refusal.begun_by] = Fall(blocks=number)
                    continue
                if not self._rules.unfinished(self.campaign):
                    self._trail.clear()
            self._trail.append((self.campaign, action))
            if fall:
                self.falls[number] = self._first_reasons.setdefault(number, fall)
            self.campaign = self._rules.apply(self.campaign, action, struck=is_out or fall is not None)
            if past.wants_snapshot(action, self.campaign):
                self.snapshots[action.seq] = self.campaign

    def _go_back(self, begun_by: int, queue: deque[Action]) -> None:
        """Undoing part of a roll undoes all of it, so that later play stands. All since its call is tried again."""
        while queue[0].number > begun_by:
            self.campaign, earlier = self._trail.pop()
            queue.appendleft(earlier)
            if earlier.number in self.falls and self.falls[earlier.number].blocks is None:
                del self.falls[earlier.number]


def same_play(one: Campaign[Any], other: Campaign[Any]) -> bool:
    """Whether two campaigns are alike in all that a rule or a fold can read."""
    ours, theirs = _read_by_rules(one), _read_by_rules(other)
    return ours == theirs and _same_order(ours, theirs)


def _same_order(one: Any, other: Any) -> bool:
    """Of equal values. Dictionaries can be equal in different orders, and a rule may take the first of something."""
    if one is other:
        return True
    if isinstance(one, Mapping):
        return list(one) == list(other) and all(map(_same_order, one.values(), other.values()))
    if is_dataclass(one):
        return all(_same_order(getattr(one, field.name), getattr(other, field.name)) for field in fields(one))
    return not isinstance(one, tuple) or all(map(_same_order, one, other))


def _last_point_with_nothing_unfinished(past: Past, number: int) -> tuple[int, Campaign[Any]]:
    """At or before an action."""
    campaign = past.before(number)
    while unfinished := past.rules.unfinished(campaign):
        number = min(each.begun_by for each in unfinished)
        campaign = past.before(number)
    return number, campaign


def decide_again(rules: "Rules", campaign: Campaign[Any], action: Action) -> Fall | None:
    """With the faces that it rolled and the text that it quoted, and no check of permissions."""
    try:
        events = rules.decide(campaign, rules.recall(action.command), action.turn())
    except Refusal as refusal:
        return Fall(refusal=refusal.with_traceback(None))
    return None if list(map(_verdict, events)) == list(map(_verdict, action.events)) else Fall(instead=events)


def _verdict(event: Event) -> object:
    """A name that an event only repeats decides nothing, so the event outlasts a change of that name."""
    return type(event), vars(event) | dict.fromkeys((*event.borrowed, "origins")) if event.borrowed else vars(event)
