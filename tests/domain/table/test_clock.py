"""The clock stamps actions, and decides nothing."""

from datetime import UTC, datetime, timedelta

from domain.callers import HOST
from domain.table.commands import CreateCampaign, FrameScene, Narrate
from server.campaigns.founding import founding
from server.campaigns.moment import Moment
from server.queries.reader import Reader
from server.queries.timeline import entries_before


def played(store, times):
    """A reader of a campaign in which a scene is framed and narrated at each of these times."""
    time = times[0]
    with founding(store, CreateCampaign(name="Late", game="generators"), clock=lambda: time) as writer:
        for number in range(len(times)):
            time = times[number]
            writer.do(HOST, FrameScene(title=f"Scene {number}"))
            writer.do(HOST, Narrate(text=f"Line {number}"))
    return Reader(Moment.at(writer.log, writer.log.head().seq), HOST)


def test_play_past_midnight_is_one_session(store):
    eve = datetime(2026, 12, 31, 23, 50, tzinfo=UTC)
    reader = played(store, [eve, eve + timedelta(minutes=20), eve + timedelta(hours=14)])
    assert {entry["at"][:10] for entry in entries_before(reader, None, 50)} == {"2026-12-31", "2027-01-01"}
    assert (len(reader.now.campaign.story.sessions), reader.now.campaign.story.in_session) == (1, True)


def test_a_clock_that_runs_backwards_does_not_reorder_the_story(store):
    noon = datetime(2026, 6, 1, 12, tzinfo=UTC)
    entries = entries_before(played(store, [noon - timedelta(days=days) for days in range(3)]), None, 50)
    assert [entry["text"] for entry in entries if entry["kind"] == "narrate"] == ["Line 0", "Line 1", "Line 2"]
