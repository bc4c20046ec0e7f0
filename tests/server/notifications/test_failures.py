"""Each way in which Discord can refuse a message, and what the GMs are told."""

import pytest

from tests.support.discord import connected, error
from tests.support.scenes import seated_table
from tests.support.servers import eventually


@pytest.fixture
def t(site, discord):
    t = seated_table(site)
    t.hook = connected(t.gm, discord.webhook())
    t.said = t.ann.do("narrate", text="Ring Dave on the weir.")["action"]
    t.hook.shows("Dave")
    return t


def settled(t):
    """The failures, once a line has got through behind them and nothing waits."""
    t.gm.do("narrate", text=(line := f"Marker {t.gm.sync().seq}."))
    t.hook.shows(line)
    eventually(lambda: not t.gm.get("discord")["delivery"]["waiting"])
    return [(each["what"], each.get("action")) for each in t.gm.get("discord").get("failures", [])]


def failure(t):
    return eventually(lambda: [each for each in t.gm.get("discord").get("failures", []) if not each["retrying"]])[0]


def shown(t):
    return " ".join(t.hook.contents)


def test_a_refused_post_is_named_to_the_gms_until_it_is_tried_again(t):
    t.hook.script.append(error(400, 50035, "Invalid Form Body"))
    lost = t.ann.do("narrate", text="Lost at first.")["action"]
    assert settled(t) == [("post", lost)]
    assert "code 50035" in failure(t)["problem"]
    assert "failures" not in t.ann.get("discord")

    t.gm.request("POST", "discord/retries", json={"ids": [failure(t)["id"]]})

    assert (settled(t), shown(t).count("Lost at first.")) == ([], 1)


def test_a_refused_correction_leaves_its_message_and_can_be_dismissed(t):
    t.ann.do("correct_wording", action=t.said, text="A blocked word.")
    assert (settled(t), "Dave" in shown(t)) == ([("edit", t.said)], True)
    t.gm.request("POST", "discord/retries", json={})
    assert settled(t) == [("edit", t.said)]

    t.gm.request("POST", "discord/dismissals", json={})

    assert settled(t) == []


def test_a_correction_in_an_archived_thread_is_made_once_a_post_has_reopened_it(t):
    t.hook.archived = True
    t.ann.do("correct_wording", action=t.said, text="Ring Davy.")
    assert "archived" in failure(t)["problem"]

    assert (settled(t), "Davy" in shown(t)) == ([], True)


def test_an_archived_thread_is_reopened_to_remove_retracted_words(t):
    t.hook.archived = True
    t.ann.do("retract", action=t.said)

    eventually(lambda: "Dave" not in shown(t))
    assert (settled(t), shown(t).count("reopening")) == ([], 1)


def test_a_refused_removal_is_never_forgotten_even_if_it_is_dismissed(t):
    t.hook.locked = True
    t.ann.do("retract", action=t.said)
    assert (failure(t)["what"], "locked" in failure(t)["problem"]) == ("removal", True)
    t.gm.request("POST", "discord/dismissals", json={})
    t.hook.locked = False

    assert (settled(t), "Dave" in shown(t)) == ([], False)


def test_a_message_that_cannot_lose_retracted_words_is_removed_and_the_gm_is_told(t):
    t.gm.request("POST", "discord/recap", json={})
    eventually(lambda: shown(t).count("Dave") == 2)
    t.hook.script += [(204, None, {}), error(400, 50035, "Invalid Form Body")]  # The line's removal; the recap's edit.

    t.ann.do("retract", action=t.said)

    assert settled(t) == [("post", None)]
    assert (failure(t)["about"], shown(t).count("Dave")) == ("the recap of session 1", 1)


def test_a_message_that_someone_deleted_in_discord_is_no_failure(t):
    t.hook.messages.popitem()
    t.ann.do("correct_wording", action=t.said, text="Ring Davy.")

    assert settled(t) == []


def test_a_recap_follows_its_summary_can_be_posted_twice_and_another_webhook_still_mirrors(t, discord):
    scene = t.gm.audit(type="scene_framed")[0]["action"]
    t.ann.do("summarise_scene", scene=scene, text="We lost the mule.")
    for _ in range(2):
        t.gm.request("POST", "discord/recap", json={})
    eventually(lambda: shown(t).count("mule") == 2)

    t.ann.do("summarise_scene", scene=scene, text="We lost the donkey.")

    eventually(lambda: (shown(t).count("donkey"), shown(t).count("mule")) == (2, 0))
    assert t.gm.request("POST", "discord", json={"url": discord.webhook().url}).json()["mirror"]
    assert all(request.path.startswith("/api/v10/webhooks/") for request in t.hook.requests)
