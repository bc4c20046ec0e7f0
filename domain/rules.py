"""The table's rules and one game's, joined: `authorise`, `decide` and `evolve`."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import partial
from inspect import signature
from typing import Any

from domain.action import Action
from domain.areas import AREAS, Fold, require_complete
from domain.callers import Caller
from domain.campaign import Campaign
from domain.game import Game, Span, Unfinished, by_command, members_of
from domain.history.past import Past
from domain.history.state import History
from domain.old_formats import commands as old_formats
from domain.pages.evolve import bring_into_play, pass_over
from domain.refusal import Refusal
from domain.table import turns
from domain.table.events import TableEvent
from domain.table.evolve import evolve as evolve_table
from domain.table.guards import TABLE_OPTIONS
from domain.table.permissions import authorise
from domain.table.state import Story, Table
from domain.turn import Turn
from domain.vocabulary import Boundary, Command, Event
from domain.wording import Wording


class Rules:
    def __init__(self, game: Game[Any]) -> None:
        require_complete(AREAS.values())
        self.game = game
        self.options = (*TABLE_OPTIONS, *game.options)
        self.start = Campaign(game.start, Story(), Table(), Wording(), History())
        offered = by_command((*(rule for area in AREAS.values() for rule in area.rules), *game.rules))
        self._rules: dict[type[Command], Callable[..., Iterable[Event]]] = {
            command: partial(rule, game) if _needs(rule) == "game" else rule
            for command, rule in {**offered, **by_command(old_formats.RULES)}.items()
        }
        self._looking_back = {command for command, rule in offered.items() if _needs(rule) == "past"}
        # The closed registries: nothing else is ever read from the wire or the store.
        self.commands = _by_name(offered)
        self.stored_commands = self.commands | _by_name(old_formats.COMMANDS)
        shared = (event for area in AREAS.values() for event in members_of(area.events))
        self.events: dict[str, type[Event]] = {event.type: event for event in (*shared, *game.events)}
        self._folds = {event: tuple(self._folds_for(event)) for event in self.events.values()}
        self.limits = (*(limit for area in AREAS.values() for limit in area.limits), *game.limits)
        self._limits = {
            event: [limit for limit in self.limits if issubclass(event, limit.event)] for event in self.events.values()
        }

    def authorise(self, campaign: Campaign[Any], caller: Caller, command: Command) -> None:
        authorise(self.game, campaign, caller, command)

    def looks_back(self, command: Command) -> bool:
        """Whether its rule takes the past, and not a campaign and a turn."""
        return type(command) in self._looking_back

    def decide(self, campaign: Campaign[Any], command: Command, turn: Turn) -> tuple[Event, ...]:
        return tuple(self._rules[type(command)](campaign, command, turn))

    def decide_looking_back(self, past: Past, command: Command, caller: Caller, plan: object) -> tuple[Event, ...]:
        """A rule that may take long has a `plan`, which was worked out beforehand."""
        return tuple(self._rules[type(command)](past, command, caller, *filter(None, [plan])))

    def admit(self, after: Campaign[Any], events: Iterable[Event]) -> None:
        """Refuse a new action that would take the campaign past a limit. Nothing that was recorded comes here again."""
        for event in events:
            for limit in self._limits[type(event)]:
                if limit.held(after, event) > limit.most:
                    raise Refusal(limit.code, limit.message.format(most=f"{limit.most:,}"))

    def evolve(self, campaign: Campaign[Any], event: Event, action: int) -> Campaign[Any]:
        for fold in self._folds[type(event)]:
            campaign = fold(campaign, event, action)
        return campaign

    def apply(self, campaign: Campaign[Any], action: Action, struck: bool = False) -> Campaign[Any]:
        if struck:
            return pass_over(campaign, action)
        if action.seat in campaign.story.turns and action.in_story:
            campaign = turns.end_turn(campaign, action.seat)
        for event in action.events:
            campaign = self.evolve(campaign, event, action.number)
        return campaign

    def fold(self, actions: Iterable[Action], struck: Container[int] = ()) -> Campaign[Any]:
        campaign = self.start
        for action in actions:
            campaign = self.apply(campaign, action, action.number in struck)
        return campaign

    def recall(self, command: dict[str, Any]) -> Command:
        """A command from the log. It was checked strictly when it was first sent."""
        return self.stored_commands[command["type"]].from_json(command)

    def unfinished(self, campaign: Campaign[Any]) -> tuple[Unfinished, ...]:
        return tuple(self.game.unfinished(campaign.play))

    def _folds_for(self, event: type[Event]) -> Iterator[Fold]:
        if issubclass(event, Boundary):
            yield self._cross
        else:
            yield from (area.evolve for area in AREAS.values() if issubclass(event, area.events))
        if event.in_play:
            yield bring_into_play
        if event in self.game.events:
            yield self.game.evolve

    def _cross(self, campaign: Campaign[Any], event: TableEvent, action: int) -> Campaign[Any]:
        """Fold a boundary, and tell the game what it ended."""
        was = campaign.story
        campaign = evolve_table(campaign, event, action)
        ended: dict[Span, bool] = {
            "scene": was.scene is not None and campaign.story.scene is not was.scene,
            "session": was.in_session and not campaign.story.in_session,
            "story": was.in_story and not campaign.story.in_story,
        }
        for span in (span for span, over in ended.items() if over):
            campaign = campaign.with_play(self.game.end(campaign, span))
        return campaign


def _needs(rule: Callable[..., Any]) -> str:
    return next(iter(signature(rule).parameters))


def _by_name(commands: Iterable[type[Command]]) -> dict[str, type[Command]]:
    return {command.model_fields["type"].default: command for command in commands}
