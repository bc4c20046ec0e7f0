"""Why a move is forbidden now. The view only lists what is allowed; the reason comes from trying the rule itself."""

from collections.abc import Callable, Iterable
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.callers import Caller
from domain.campaign import Campaign
from domain.refusal import Refusal
from domain.rules import Rules
from domain.table import commands as c
from domain.table.guards import find
from domain.turn import Turn
from domain.vocabulary import Command

_BOUNDARIES = (c.FrameScene(title="…"), c.EndScene(), c.StartSession(), c.EndSession(), c.BeginStory(), c.EndStory())


class Permission(TypedDict):
    allowed: bool
    reason: NotRequired[str]  # The refusal that it would get.


def permission_for(attempt: Callable[..., object], *arguments: object) -> Permission:
    try:
        attempt(*arguments)
    except Refusal as refusal:
        return {"allowed": False, "reason": refusal.message}
    return {"allowed": True}


def moves_for(rules: Rules, campaign: Campaign[Any], caller: Caller, character: str | None) -> dict[str, Permission]:
    """A character's moves, or with none the boundaries. One that can be made in several ways needs only one."""
    permissions: dict[str, Permission] = {}
    for command in _BOUNDARIES if character is None else _probes(rules, campaign, character):
        permission = permission_for(_try, rules, campaign, caller, command)
        if permission["allowed"] or command.type not in permissions:
            permissions[command.type] = permission
    return permissions


def _probes(rules: Rules, campaign: Campaign[Any], character: str) -> Iterable[Command]:
    find(campaign.story.characters, character, "character")
    return *rules.game.probes(campaign, character), c.SetAside(character=character), c.BringBack(character=character)


def _ones(count: int, sides: int) -> tuple[int, ...]:
    return (1,) * count


def _try(rules: Rules, campaign: Campaign[Any], caller: Caller, command: Command) -> None:
    """As the write path would, as action 0, whose ids are nobody's."""
    rules.authorise(campaign, caller, command)
    events = rules.decide(campaign, command, Turn(0, caller.seat, _ones, new_key=str))
    for event in events:
        campaign = rules.evolve(campaign, event, 0)
    rules.admit(campaign, events)
