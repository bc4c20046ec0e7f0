"""The test of a revision: decide each later action again, and see which no longer give what they recorded."""

from collections import deque
from collections.abc import Iterator, Set
from dataclasses import replace
from typing import Any, NamedTuple

from domain.action import Action
from domain.campaign import Campaign
from domain.history.past import Past
from domain.refusal import Blocked, Refusal
from domain.rules import Rules
from domain.turn import Turn, loaded_dice
from domain.vocabulary import DiceEvent, Event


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
        if self.refusal.code == "other_pool":
            return self.refusal.message
        return f"It would be refused: {self.refusal.message}"


class Trial(NamedTuple):
    falls: dict[int, Fall]
    campaign: Campaign[Any]  # As it would be, with the fallen actions left out too, but for its history.


def try_revision(past: Past, strike: Set[int], restore: Set[int]) -> Trial:
    rules, struck = past.rules, past.campaign.history.struck
    start, campaign = _calm_before(past, min(strike | restore))
    falls: dict[int, Fall] = {}
    first_reasons: dict[int, Fall] = {}  # On a second try, an action would only say that its roll is gone.
    trail: list[tuple[Campaign[Any], Action]] = []  # Since nothing was unfinished: as far back as a fall can reach.
    again: deque[Action] = deque()

    for action in _with_retries(past.since(start), again):
        number = action.number
        if number in strike or number in falls or (number in struck and number not in restore):
            trail.append((campaign, action))
            continue
        fall = _decide_again(rules, campaign, action) if action.in_story else None
        if fall and isinstance(fall.refusal, Blocked) and number not in restore:
            # The whole unfinished roll is the dependent, so that the later play stands. Go back, and do without it.
            begun_by = fall.refusal.begun_by
            again.appendleft(action)
            while again[0].number > begun_by:
                campaign, earlier = trail.pop()
                again.appendleft(earlier)
                if earlier.number in falls and falls[earlier.number].blocks is None:
                    del falls[earlier.number]
            falls[begun_by] = Fall(blocks=number)
            continue
        if not rules.unfinished(campaign):
            trail.clear()
        trail.append((campaign, action))
        if fall:
            falls[number] = first_reasons.setdefault(number, fall)
        else:
            campaign = rules.retell(campaign, action)
    return Trial(dict(sorted(falls.items())), campaign)


def _calm_before(past: Past, number: int) -> tuple[int, Campaign[Any]]:
    """The latest point, at or before an action, at which nothing was unfinished."""
    campaign = past.before(number)
    while unfinished := past.rules.unfinished(campaign):
        number = min(each.begun_by for each in unfinished)
        campaign = past.before(number)
    # No rule turns on wording, but refusals quote names, and must not quote retracted ones.
    return number, replace(campaign, wording=past.campaign.wording)


def _with_retries(actions: Iterator[Action], again: deque[Action]) -> Iterator[Action]:
    for action in actions:
        yield action
        while again:
            yield again.popleft()


def _decide_again(rules: Rules, campaign: Campaign[Any], action: Action) -> Fall | None:
    """With the faces that it rolled, and no check of permissions."""
    faces = [face for event in action.events if isinstance(event, DiceEvent) for face in event.all_faces()]
    turn = Turn(action.number, action.seat, loaded_dice(faces), new_key=str)
    try:
        events = rules.decide(campaign, rules.recall(action.command), turn)
    except Refusal as refusal:
        return Fall(refusal=refusal.with_traceback(None))
    return None if events == action.events else Fall(instead=events)
