"""A trial stops where the two lines of play meet, and can be carried on over what came while it ran."""

from dataclasses import replace

import pytest

from domain.callers import SeatHolder
from domain.history.commands import Rewind, Undo
from domain.history.revisions import plan
from domain.history.trial import same_play
from domain.refusal import Refusal
from tests.support.desk import Desk
from tests.support.scenes import TRAITS


@pytest.fixture
def d():
    d = Desk()
    d.ann = d.invite("Ann")
    d.mara = d.make(d.ann, "create_character", name="Mara", generator="Nobody is left behind", traits=TRAITS)
    d.do(d.gm, "frame_scene", title="The ford")
    return d


def reading_only_after(d, seq):
    """From now on, the desk fails a rule that goes through its older actions."""

    def newer(actions):
        for action in actions:
            assert action.seq >= seq
            yield action

    d.since = lambda number: newer(Desk.since(d, number))
    d.backwards = lambda: newer(Desk.backwards(d))


def test_a_narration_stops_mattering_at_once(d):
    said = d.do(d.gm, "narrate", text="Rain.")
    d.do(d.gm, "activate_generator", character=d.mara)

    trial = plan(d, Undo(action=said.number), SeatHolder(d.gm)).trial

    assert (trial.met_at, trial.campaign) == (said.seq, d.campaign)


def test_an_award_matters_until_a_new_story_resets_the_supplies(d):
    award = Undo(action=d.do(d.gm, "activate_generator", character=d.mara).number)
    d.do(d.gm, "end_story")
    assert plan(d, award, SeatHolder(d.gm)).trial.met_at is None

    began = d.do(d.gm, "begin_story")
    d.do(d.gm, "frame_scene", title="The far bank")
    assert plan(d, award, SeatHolder(d.gm)).trial.met_at == began.seq


def test_lines_do_not_meet_before_the_last_action_that_is_named(d):
    kept = d.seq
    d.do(d.gm, "narrate", text="Rain.")
    d.do(d.gm, "activate_generator", character=d.mara)

    assert plan(d, Rewind(to=kept), SeatHolder(d.gm)).trial.met_at is None


def test_the_same_things_in_another_order_are_not_the_same_play(d):
    for text in ("Who cut the rope?", "Where is the toll?"):
        d.do(d.gm, "open_thread", text=text)
    story = d.campaign.story
    turned = d.campaign.with_story(replace(story, threads=dict(reversed(story.threads.items()))))

    assert turned == d.campaign
    assert not same_play(turned, d.campaign)


@pytest.mark.parametrize("kind", ["one", "latest", "rewind"])
def test_a_plan_carried_on_reads_only_what_came_since_and_agrees_with_a_new_one(d, kind):
    kept = d.seq
    first = (
        d.do(d.gm, "narrate", text="Rain.") if kind == "rewind" else d.do(d.gm, "activate_generator", character=d.mara)
    )
    command = {"one": Undo(action=first.number), "latest": Undo(), "rewind": Rewind(to=kept)}[kind]
    earlier = plan(d, command, SeatHolder(d.gm))
    d.do(d.ann, "chat", text="One moment.")
    d.do(d.gm, "activate_generator", character=d.mara)
    fresh = plan(d, command, SeatHolder(d.gm))
    reading_only_after(d, earlier.seq)

    carried = plan(d, command, SeatHolder(d.gm), earlier)

    assert (carried.strike, carried.trial.falls) == (fresh.strike, fresh.trial.falls)
    assert same_play(carried.trial.campaign, fresh.trial.campaign)
    assert not same_play(carried.trial.campaign, d.campaign)


def test_a_plan_carried_on_meets_the_checks_again(d):
    command = Undo(action=d.do(d.ann, "narrate", text="Rain.").number)
    earlier = plan(d, command, SeatHolder(d.ann))
    d.do(d.gm, "end_scene")

    with pytest.raises(Refusal, match="before this scene"):
        plan(d, command, SeatHolder(d.ann), earlier)


def test_a_plan_starts_again_after_another_revision(d):
    first, second = (d.do(d.gm, "narrate", text=text).number for text in ("Rain.", "Hail."))
    earlier = plan(d, Undo(), SeatHolder(d.gm))
    d.do(d.gm, "undo")

    assert (earlier.strike, plan(d, Undo(), SeatHolder(d.gm), earlier).strike) == ({second}, {first})
