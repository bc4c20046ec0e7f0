"""A campaign in memory, played through the real rules with no store and no server."""

import json
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from domain.action import Action, Step
from domain.callers import HOST, SeatHolder
from domain.history.events import HistoryRevised
from domain.history.trial import same_play
from domain.refusal import Refusal
from projections.games import GAMES
from projections.history.timeline import entry_of
from projections.view.table import view_of
from projections.visibility import Visibility
from server.campaigns.deciding import Submission, decide, stamp

TIME = datetime(2026, 1, 1, 19, tzinfo=UTC)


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

        step = self.decide(by, command, roll)
        assert not loaded, "the rule asked for fewer dice than were loaded"
        return step and self.record(step)

    def make(self, by, type, /, **fields):
        """The id of what a command created."""
        return self.do(by, type, **fields).result()["id"]

    def npc(self, title, **parts):
        """The id of a new NPC, whose page the table is shown."""
        page = self.make(self.gm, "write_page", kind="npc", title=title, **parts)
        self.do(self.gm, "show_page", page=page)
        return page

    def refusal(self, by, type, /, **fields):
        with pytest.raises(Refusal) as refused:
            self.do(by, type, **fields)
        return refused.value.code

    def invite(self, name, role="player"):
        return self.make(self.gm, "invite", name=name, role=role)

    def decide(self, by, command, dice):
        keys = SimpleNamespace(new_key=lambda: f"hash{self.seq + 1}")
        return decide(self, Submission(caller_at(by), None, command, keys, dice, lambda: TIME))

    def record(self, step):
        """After a revision the story is folded afresh, and must agree with what the trial found."""
        self.campaign = step.after
        self.steps.append(step)
        if isinstance(step.action.events[0], HistoryRevised):
            assert same_play(self.before(self.seq + 1), step.after)
        return step.action

    def stored(self, by, command, *events):
        """An action as an earlier release recorded it."""
        action = Action(self.seq + 1, stamp(TIME), by, None, command, events)
        return self.record(Step(self.campaign, action, self.rules.apply(self.campaign, action)))

    @property
    def seq(self):
        return self.steps[-1].action.seq if self.steps else 0

    @property
    def view(self):
        return view_of(self.game, self.campaign)

    def entries(self, audience="table"):
        return [
            entry for step in self.steps if (entry := entry_of(self.game, step, Visibility(self.campaign, audience)))
        ]

    @property
    def last_text(self):
        return self.entries("gm")[-1]["text"]

    def action(self, number):
        return next((step.action for step in self.steps if step.action.number == number), None)

    def having(self, event, since):
        return (action for action in self.since(since) if type(action.events[0]) is event)

    def since(self, number):
        return (step.action for step in self.steps if step.action.number >= number)

    def wants_snapshot(self, action, after):
        return False

    def backwards(self):
        return (step.action for step in reversed(self.steps))

    def before(self, number):
        earlier = (step.action for step in self.steps if step.action.number < number)
        return self.rules.fold(earlier, self.campaign.history.struck)
