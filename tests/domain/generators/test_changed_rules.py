"""Events record verdicts, so a new ruling cannot rewrite an old campaign."""

import pytest

from domain.callers import HOST
from domain.games.generators import ideals, rolls, sheets
from domain.games.generators.commands import BuyTrait, NewTrait
from domain.table.commands import BeginStory, Chat, EndStory
from projections.history.timeline import entry_of
from projections.view.table import view_of
from projections.visibility import Visibility
from server.campaigns import samples
from server.campaigns.appender import Appender
from server.campaigns.moment import Moment
from server.store.snapshots import Snapshots
from server.store.store import Store


def history(log):
    """The view after each action, every entry, and the view on opening the campaign."""
    now = Moment.at(log, log.head().seq)
    steps = list(now.seen())
    return (
        [view_of(now.game, step.after)["characters"] for step in steps],
        [entry_of(now.game, step, Visibility(now.campaign, "gm")) for step in steps if not step.action.quiet],
        view_of(now.game, now.campaign),
    )


@pytest.mark.parametrize("snapshots", ["kept", "deleted"])
def test_past_sheets_and_outcomes_are_unchanged_when_the_price_of_a_trait_changes(db, monkeypatch, snapshots):
    with Store(db) as store:
        writer = samples.play(store, samples.samples()["the-winter-post"])
        while writer.now.seq <= Snapshots.interval:
            writer.do(HOST, Chat(text="Long enough for a snapshot."))
        writer.flush()
        recorded = history(writer.log)
        assert any("pays 2 dice for a new trait" in entry["text"] for entry in recorded[1])
        if snapshots == "deleted":
            writer.log.snapshots.clear()

    for name, value in {"TRAIT_PRICE": 3, "TRAIT_REFUND": 2, "STARTING_SUPPLY": 4}.items():
        monkeypatch.setattr(sheets, name, value)
    monkeypatch.setattr(ideals, "SUBVERSION_DICE", 1)
    monkeypatch.setattr(rolls, "succeeds", lambda faces: False)

    with Store(db) as store:
        log = store.log(writer.log.id)
        assert log.snapshots.newest(log.head().seq).seq == (Snapshots.interval if snapshots == "kept" else 0)
        assert history(log) == recorded

        later = Appender(log)
        later.do(HOST, EndStory())
        later.do(HOST, BeginStory())
        who = list(later.now.campaign.play.sheets)[-1]
        later.do(HOST, EndStory())
        bought = later.do(HOST, BuyTrait(character=who, trait=NewTrait(name="Calm")))
        assert (bought.events[0].price, later.now.campaign.play.sheets[who].supply) == (3, 1)
