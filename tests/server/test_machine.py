"""A seeded state machine: play in each game, mixed with undo, rewind, redo, restarts and deleted snapshots."""

import io
import tempfile
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path
from unittest.mock import patch

import orjson
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from domain.callers import HOST, SeatHolder
from domain.history import trial
from domain.history.events import HistoryRevised
from domain.history.revisions import plan
from domain.refusal import Refusal
from domain.table.commands import CreateCampaign
from domain.table.permissions import audience_of
from projections.games import GAMES
from projections.history.audit import Filter
from projections.history.timeline import entry_of, scene_told_of
from projections.sheets.ledger import ledger
from projections.view.table import view_of
from projections.visibility import Visibility
from server.campaigns import moment
from server.campaigns.appender import Appender
from server.campaigns.archive.importing import import_archive
from server.campaigns.archive.reading import lines_of
from server.campaigns.archive.writing import full_archive
from server.campaigns.founding import founding
from server.campaigns.moment import Moment
from server.live.subscribers import Subscribers
from server.live.updates import Shown
from server.queries.audit import audit_events
from server.queries.ledger import ledger_lines
from server.queries.reader import Reader
from server.queries.search import search_all
from server.queries.timeline import entries_before
from server.store.snapshots import Snapshots
from server.store.store import Store
from tests.support.clients import merge_patch
from tests.support.long_campaign import Player

TRIALS = Counter()


class Screen:
    """Stands in for a socket, and adds up what it is sent."""

    def push(self, frame):
        message = orjson.loads(frame[frame.index(b'{"type"') :])
        if message["type"] == "welcome":
            self.view, self.entries = message["view"], {}
        if message["type"] == "update":
            self.view = merge_patch(self.view, message["patch"])
            self.entries = {} if message.get("reset") else self.entries
        self.entries |= {entry["action"]: entry for entry in message.get("entries", ())}


class Watched(Player):
    """A player whose every action is pushed to subscribers, and noted as the table saw it."""

    def __init__(self, writer, seed):
        super().__init__(writer, seed)
        self.seen = {}
        self.steps = {step.action.number: step for step in writer.now.recent}

    def subscribe(self):
        now = self.appender.now
        self.subscribers, self.screens = Subscribers(now), {"gm": Screen(), "s3": Screen()}
        for screen, (key, seat) in zip(self.screens.values(), now.campaign.table.seats.items(), strict=False):
            self.subscribers.admit(screen, key, seat.key_hash, now, "")

    def revise(self, command):
        """First, the trial that stops where the lines meet is set against one that goes to the end."""
        self.appender.flush()
        now, parsed = self.appender.now, self.appender.log.rules.recall(command)
        with suppress(Refusal):
            short = plan(now, parsed, HOST).trial
            with patch.object(trial, "same_play", return_value=False):
                full = plan(now, parsed, HOST).trial
            assert (list(short.falls), full.met_at) == (list(full.falls), None)
            assert view_of(now.game, short.campaign) == view_of(now.game, full.campaign)
            assert trial.same_play(short.campaign, full.campaign)
            TRIALS["stopped early" if (short.met_at or now.seq) < now.seq else "went to the end"] += 1
        return super().revise(command)

    def do(self, by, command):
        if action := super().do(by, command):
            now = self.appender.now
            self.subscribers.show(Shown(now, self.subscribers.shown))
            self.seen[now.seq], self.steps[action.number] = now.campaign, now.last
        return action


class Campaigns(RuleBasedStateMachine):
    game = None

    @initialize(seed=st.integers(0, 2**32))
    def found(self, seed):
        self.folder = tempfile.TemporaryDirectory()
        self.store = Store(str(Path(self.folder.name, "machine.db")))
        with founding(self.store, CreateCampaign(name="Machine", game=self.game)) as writer:
            for name in ("Ann", "Bo", "Cy"):
                Player(writer).do(None, {"type": "invite", "name": name, "role": "player"})
        self.log, self.player, self.stored = writer.log, Watched(writer, seed), []
        self.player.subscribe()
        self.play(40)

    @property
    def now(self):
        return self.player.appender.now

    @rule(moves=st.integers(1, 40))
    def play(self, moves):
        for _ in range(moves):
            self.player.move()

    @rule(depth=st.sampled_from([3, 30, 1_000]), and_back=st.booleans())
    def undo(self, depth, and_back):
        before = self.now.campaign
        if self.player.revise({"type": "undo", "action": self.player.recent(depth)}) and and_back:
            self.player.do(self.player.gm, {"type": "redo"})
            assert (self.now.campaign.play, self.now.campaign.story) == (before.play, before.story)

    @rule(moves=st.integers(1, 10))
    def undo_words_that_changed_nothing(self, moves):
        if said := self.player.attempt(self.player.gm, {"type": "narrate", "text": "A slip."}):
            self.play(moves)
            self.player.revise({"type": "undo", "action": said.number})

    @rule(depth=st.sampled_from([5, 40]))
    def rewind(self, depth):
        self.player.revise({"type": "rewind", "to": self.player.recent(depth)})

    @rule()
    def redo_any_revision(self):
        if revisions := [n for n, step in self.player.steps.items() if type(step.action.events[0]) is HistoryRevised]:
            self.player.revise({"type": "redo", "action": self.player.random.choice(revisions)})

    @rule(depth=st.sampled_from([10, 1_000]), retract=st.booleans())
    def amend(self, depth, retract):
        command = {"type": "retract"} if retract else {"type": "correct_wording", "text": "better words"}
        self.player.attempt(self.player.gm, command | {"action": self.player.recent(depth)})

    @rule(lose_snapshots=st.booleans())
    def restart(self, lose_snapshots):
        was = self.now.campaign
        if lose_snapshots:
            self.log.snapshots.clear()
        self.player.appender = Appender(self.log)
        self.player.subscribe()
        assert self.now.campaign == was

    @rule()
    def travel_in_time(self):
        for seq in self.player.random.choices(list(self.player.seen), k=3):
            assert Moment.at(self.log, seq).campaign == self.now.earlier(seq).campaign == self.player.seen[seq]

    @rule()
    def read_the_indexes(self):
        """They were last brought up to date at some earlier step, and must now be what a fresh fold gives."""
        self.player.appender.flush()
        reader, standing = Reader(self.now, HOST), list(self.now.standing())
        for who in self.now.campaign.story.characters:
            folded = [
                line
                for step in standing
                for line in ledger(reader.game, step, Visibility(reader.now.campaign, "table"), who)
            ]
            assert ledger_lines(reader, who, None) == folded
        events = list(audit_events(reader, 0, Filter()))
        for seat in self.now.campaign.table.seats:
            assert list(audit_events(reader, 0, Filter(seat))) == [each for each in events if each["seat"] == seat]
        corrected = {each["action"] for each in events if "better words" in each["text"] and not each["undone"]}
        assert {hit["action"] for hit in search_all(reader, "better words", limit=500)["hits"]} >= corrected

    @invariant()
    def the_state_is_a_fresh_fold_in_which_every_standing_action_would_be_decided_the_same(self):
        self.player.appender.flush()
        rules, campaign = self.log.rules, self.log.rules.start
        for action in self.log.actions(0, self.now.seq):
            struck = action.number in self.now.campaign.history.struck
            if action.in_story and not struck:
                assert rules.decide(campaign, rules.recall(action.command), action.turn()) == action.events
            campaign = rules.apply(campaign, action, struck)
        assert campaign == self.now.campaign

    @invariant()
    def stored_events_never_change(self):
        self.player.appender.flush()
        stored = list(self.log.records(0, self.now.seq))
        assert stored[: len(self.stored)] == self.stored
        self.stored = stored

    @invariant()
    def welcome_plus_updates_equals_a_fresh_view_and_timeline(self):
        fresh = orjson.loads(orjson.dumps(view_of(self.now.game, self.now.campaign)))
        assert all(character.get("supply", 0) >= 0 for character in fresh["characters"].values())
        for audience, screen in self.player.screens.items():
            assert screen.view == fresh
            for number, entry in screen.entries.items():
                step, seen = self.player.steps[number], Visibility(self.now.campaign, audience)
                assert entry == entry_of(self.now.game, step, seen, scene_told_of(self.now, step))

    @invariant()
    def a_latecomer_is_welcomed_with_the_end_of_a_fresh_timeline(self):
        self.player.appender.flush()
        for key, seat in islice(self.now.campaign.table.seats.items(), 2):
            screen = Screen()
            self.player.subscribers.admit(screen, key, seat.key_hash, self.now, "")
            self.player.subscribers.release(screen)
            assert (
                list(screen.entries.values())
                == entries_before(Reader(self.now, SeatHolder(key)), None, len(screen.entries))
                != []
            )
            assert len(screen.entries) >= len(
                self.player.subscribers.shown.tail(audience_of(self.now.campaign, SeatHolder(key)))
            )

    def teardown(self):
        if not hasattr(self, "store"):
            return
        with self.folder, self.store:
            self.player.appender.flush()
            archive = io.BytesIO(b"".join(full_archive(self.log, self.log.head())))
            copy = self.store.log(import_archive(self.store, lines_of(archive), as_copy=True)["id"])
            seq = self.log.head().seq
            assert list(copy.records(0, seq)) == list(self.log.records(0, seq))
            live, imported = Reader(self.now, HOST), Reader(Moment.latest(copy, seq), HOST)
            assert imported.now.campaign == live.now.campaign
            assert list(audit_events(imported, 0, Filter())) == list(audit_events(live, 0, Filter()))
            told = [
                entry_of(self.now.game, step, Visibility(self.now.campaign, "gm"), scene_told_of(self.now, step))
                for step in self.player.steps.values()
            ]
            assert entries_before(imported, None, 10_000) == list(filter(None, told))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_play_undo_and_restarts_keep_every_promise(game, monkeypatch):
    # Small, so that short histories cross many snapshots and outrun what is in memory.
    monkeypatch.setattr(Snapshots, "interval", 25)
    monkeypatch.setattr(moment, "RECENT", 20)
    monkeypatch.setattr(Campaigns, "game", game)

    run_state_machine_as_test(Campaigns, settings=settings(max_examples=12, stateful_step_count=30))

    assert min(TRIALS.pop("stopped early"), TRIALS.pop("went to the end")) >= 10
