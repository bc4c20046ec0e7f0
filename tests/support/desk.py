"""A campaign in memory, played through the real rules with no store and no server."""

import json
from functools import partial

import pytest

from domain.action import Action, Step
from domain.callers import HOST, SeatHolder
from domain.history.events import HistoryRevised
from domain.history.hindsight import decide_in_hindsight
from domain.refusal import Refusal
from domain.rules import Hindsight
from domain.turn import Turn
from projections.games import GAMES
from projections.history.timeline import entry_of
from projections.pages.random_tables import draw_from
from projections.view.table import view_of


def caller_at(seat):
    return SeatHolder(seat) if seat else HOST


class Desk:
    """It is also the plainest possible `Past`: every fold starts from the beginning."""

    def __init__(self, game="generators", **options):
        self.game = GAMES[game] if isinstance(game, str) else game
        self.rules = self.game.rules
        self.campaign = self.rules.start
        self.steps = []
        self.do(None, "create_campaign", name="The Ferry", game=self.game.name, options=options)
        self.gm = self.make(None, "invite", name="Gwen", role="gm")

    def do(self, by, type, /, dice=(), **fields):
        """Play a command, and give its action. It fails unless the rule asks for exactly the dice that were loaded."""
        command = self.rules.commands[type].model_validate_json(json.dumps(fields))
        loaded = list(dice)

        def roll(count, sides):
            assert count <= len(loaded), "the rule asked for more dice than were loaded"
            return tuple(loaded.pop(0) for _ in range(count))

        events = self.decide(by, command, roll)
        assert not loaded, "the rule asked for fewer dice than were loaded"
        return self.record(by, command, events) if events else None

    def make(self, by, type, /, **fields):
        """The id of what a command created."""
        return self.do(by, type, **fields).result()["id"]

    def refusal(self, by, type, /, **fields):
        with pytest.raises(Refusal) as refused:
            self.do(by, type, **fields)
        return refused.value.code

    def invite(self, name, role="player"):
        return self.make(self.gm, "invite", name=name, role=role)

    def decide(self, by, command, dice):
        self.rules.authorise(self.campaign, caller_at(by), command)
        if isinstance(command, Hindsight):
            return decide_in_hindsight(self, command, caller_at(by)).events
        turn = Turn(self.seq + 1, by, dice, lambda: f"hash{self.seq + 1}", self.quote, partial(draw_from, self, dice))
        return self.rules.decide(self.campaign, command, turn)

    def record(self, by, command, events):
        seat = None if command.anonymous else by
        action = Action(self.seq + 1, "2026-01-01T19:00:00.000Z", seat, None, command.to_json(), events)
        before, after = self.campaign, self.rules.apply(self.campaign, action)
        self.rules.admit(after, events)
        self.campaign = after
        self.steps.append(Step(before, action, self.campaign))
        if isinstance(events[0], HistoryRevised):
            self.campaign = self.before(self.seq + 1)
            self.steps[-1] = Step(before, action, self.campaign)
        return action

    @property
    def seq(self):
        return self.steps[-1].action.seq if self.steps else 0

    @property
    def view(self):
        return view_of(self.game, self.campaign)

    def entries(self, audience="table"):
        return [entry for step in self.steps if (entry := entry_of(self.game, step, self.campaign, audience))]

    @property
    def last_text(self):
        return self.entries("gm")[-1]["text"]

    def action(self, number):
        return next((step.action for step in self.steps if step.action.number == number), None)

    def quote(self, source):
        return self.action(source.action).words_at(source).text

    def having(self, event, since):
        return (action for action in self.since(since) if type(action.events[0]) is event)

    def since(self, number):
        return (step.action for step in self.steps if step.action.number >= number)

    def backwards(self):
        return (step.action for step in reversed(self.steps))

    def before(self, number):
        earlier = (step.action for step in self.steps if step.action.number < number)
        return self.rules.fold(earlier, self.campaign.history.struck)
