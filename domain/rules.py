"""The table's rules and one game's, joined: `authorise`, `decide` and `evolve`."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from typing import Any, get_args

from domain.action import Action
from domain.callers import Caller
from domain.campaign import Campaign
from domain.clocks import rules as clocks
from domain.clocks.events import ClockEvent
from domain.clocks.evolve import evolve as evolve_clocks
from domain.dice import rules as dice
from domain.dice.events import TableDiceEvent
from domain.game import Game, Rule, Span, Unfinished, by_command
from domain.history.commands import CorrectWording, Retract, Revision
from domain.history.events import HistoryEvent, HistoryRevised
from domain.history.evolve import evolve as evolve_history
from domain.history.state import History
from domain.limits import LIMITS
from domain.pages import imports, notes
from domain.pages import rules as pages
from domain.pages.commands import MarkMention, RestorePage
from domain.pages.events import PageEvent
from domain.pages.evolve import bring_into_play
from domain.pages.evolve import evolve as evolve_pages
from domain.profiles import rules as profiles
from domain.profiles.events import CharacterDescribed
from domain.profiles.evolve import evolve as evolve_profiles
from domain.recaps.commands import RecapCommand
from domain.recaps.events import RecapEvent
from domain.recaps.evolve import evolve as evolve_recaps
from domain.refusal import Refusal
from domain.table import boundaries, characters, safety, seats, turns, writing
from domain.table.commands import MarkMoment
from domain.table.events import TableEvent
from domain.table.evolve import evolve as evolve_table
from domain.table.guards import TABLE_OPTIONS
from domain.table.permissions import authorise
from domain.table.state import Story, Table
from domain.transcripts import rules as transcripts
from domain.transcripts.events import TranscriptEvent
from domain.transcripts.evolve import evolve as evolve_transcripts
from domain.turn import Turn
from domain.vocabulary import Boundary, Command, Event
from domain.wording import Wording

# Commands that need the log. `domain.history.hindsight` decides them.
Hindsight = Revision | CorrectWording | Retract | MarkMoment | MarkMention | RestorePage | RecapCommand
SharedEvent = (
    TableEvent
    | PageEvent
    | RecapEvent
    | TranscriptEvent
    | HistoryEvent
    | TableDiceEvent
    | ClockEvent
    | CharacterDescribed
)
Fold = Callable[[Campaign[Any], Any, int], Campaign[Any]]

_AREAS = (
    seats,
    safety,
    boundaries,
    characters,
    writing,
    turns,
    pages,
    notes,
    imports,
    dice,
    clocks,
    profiles,
    transcripts,
)
_TABLE_RULES = by_command(rule for area in _AREAS for rule in area.RULES)
_RULES_THAT_ASK_THE_GAME = by_command(
    (*seats.RULES_THAT_ASK_THE_GAME, *boundaries.RULES_THAT_ASK_THE_GAME, *characters.RULES_THAT_ASK_THE_GAME)
)


class Rules:
    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        self.options = (*TABLE_OPTIONS, *game.options)
        self.start = Campaign(game.start, Story(), Table(), Wording(), History())
        self._rules: dict[type[Command], Rule] = {
            **_TABLE_RULES,
            **{command: partial(rule, game) for command, rule in _RULES_THAT_ASK_THE_GAME.items()},
            **by_command(game.rules),
        }
        # The closed registries: nothing else is ever read from the wire or the store.
        self.commands: dict[str, type[Command]] = {
            command.model_fields["type"].default: command for command in (*self._rules, *get_args(Hindsight))
        }
        self.events: dict[str, type[Event]] = {event.type: event for event in (*get_args(SharedEvent), *game.events)}
        self._folds = {event: tuple(self._folds_for(event)) for event in self.events.values()}
        self.limits = (*LIMITS, *game.limits)
        self._limits = {
            event: [limit for limit in self.limits if issubclass(event, limit.event)] for event in self.events.values()
        }

    def authorise(self, campaign: Campaign[Any], caller: Caller, command: Command) -> None:
        authorise(self.game, campaign, caller, command)

    def decide(self, campaign: Campaign[Any], command: Command, turn: Turn) -> tuple[Event, ...]:
        return tuple(self._rules[type(command)](campaign, command, turn))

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

    def apply(self, campaign: Campaign[Any], action: Action) -> Campaign[Any]:
        if action.seat in campaign.story.turns and action.in_story:
            campaign = turns.end_turn(campaign, action.seat)
        for event in action.events:
            campaign = self.evolve(campaign, event, action.number)
        return campaign

    def retell(self, campaign: Campaign[Any], action: Action) -> Campaign[Any]:
        """`apply`, for a fold that knows what is struck. So it need not keep the history."""
        return campaign if type(action.events[0]) is HistoryRevised else self.apply(campaign, action)

    def fold(self, actions: Iterable[Action], struck: Container[int] = ()) -> Campaign[Any]:
        campaign = self.start
        for action in actions:
            if action.number not in struck:
                campaign = self.apply(campaign, action)
        return campaign

    def recall(self, command: dict[str, Any]) -> Command:
        """A command from the log. It was checked strictly when it was first sent."""
        return self.commands[command["type"]].from_json(command)

    def unfinished(self, campaign: Campaign[Any]) -> tuple[Unfinished, ...]:
        return tuple(self.game.unfinished(campaign.play))

    def _folds_for(self, event: type[Event]) -> Iterable[Fold]:
        if issubclass(event, HistoryEvent):
            yield evolve_history
        if issubclass(event, TableEvent):
            yield self._cross if issubclass(event, Boundary) else evolve_table
        if issubclass(event, PageEvent):
            yield evolve_pages
        if issubclass(event, RecapEvent):
            yield evolve_recaps
        if issubclass(event, TranscriptEvent):
            yield evolve_transcripts
        if issubclass(event, ClockEvent):
            yield evolve_clocks
        if issubclass(event, CharacterDescribed):
            yield evolve_profiles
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
