from server.campaigns.samples import play, samples
from server.store.store import Store


def test_the_sample_is_two_sessions_that_use_every_rule(tmp_path):
    with Store(str(tmp_path / "storyfold.db")) as store:
        writer = play(store, samples()["the-last-tram"])
        events = [event for action in writer.log.actions(0, writer.now.seq) for event in action.events]

    def values(field):
        return {getattr(event, field) for event in events if hasattr(event, field)}

    assert len(writer.now.campaign.story.sessions) == 2
    assert set(writer.log.rules.game.events) <= set(map(type, events))
    assert values("outcome") == {"win", "both", "tie", "loss"}
    assert values("by") == {"player", "opposition", "undo"}
    assert values("typed") == values("opposition_may_cancel") == {True, False}
    assert any(values("rival"))
