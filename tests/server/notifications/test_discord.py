"""What a table's channel shows, on a real server, with a stand-in for Discord."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.clients import Seat
from tests.support.discord import connected, error
from tests.support.scenes import seated_table
from tests.support.servers import cli, eventually

ANN, BO = "80351110224678912", "80351110224678913"


def settled(t, hook):
    """The queue keeps its order, so all that came before this line has been dealt with once it shows."""
    line = f"Marker {t.gm.sync().seq}."
    t.gm.do("narrate", text=line)
    hook.shows(line)
    _greeting, *rest = hook.messages.values()
    return [(each["username"], each["content"]) for each in rest if "Marker" not in each["content"]]


def test_the_story_is_posted_under_each_speakers_name_from_when_it_was_connected(site, discord):
    t = seated_table(site)
    old = t.ann.do("narrate", text="Before.")["action"]
    undone = t.ann.do("narrate", text="Undone before.")["action"]
    t.gm.do("undo", action=undone)
    hook = connected(t.gm, discord.webhook())
    assert hook.contents == ["Storyfold is connected. This channel will hear from **The Ferry**."]

    t.gm.do("redo")
    t.ann.do("correct_wording", action=old, text="Still before.")
    t.gm.do("frame_scene", title="The *far* bank", situation="Mist.\nAnd reeds.")
    t.ann.do("narrate", character=t.mara, text="*Hold* the [rope](https://example.org/a_b).", format="markdown")
    t.bo.do("narrate", text="2 * 3 is *six*: https://example.org/wiki/Tiamat_(dragon)")
    t.bo.do("chat", text="Tea?")
    t.bo.do("whisper", text="I take the key.")
    t.gm.do("narrate", character=t.gm.npc("Clyde of Discord"), text="Pay.")

    assert settled(t, hook) == [
        ("GM", "**Scene: The \\*far\\* bank.**\nMist.\nAnd reeds."),
        ("Mara", "*Hold* the rope (<https://example.org/a_b>)."),
        ("Bo", "2 * 3 is \\*six\\*: https://example.org/wiki/Tiamat_(dragon)"),
        ("GM", "GM shows an NPC: “Clyde of Discord”."),
        ("C·lyde of D·iscord", "Pay."),
    ]
    assert hook.refusals == []


def test_comments_and_spoilers_are_not_posted(site, discord):
    t = seated_table(site)
    hook = connected(t.gm, discord.webhook())

    t.gm.do("narrate", text="He %%falsely %%swears<!-- again -->.\n\n> [!spoiler]\n> He lies.", format="markdown")

    assert settled(t, hook) == [("GM", "He swears.")]


def test_a_correction_edits_and_a_retraction_or_an_undo_removes(site, discord):
    t = seated_table(site)
    hook = connected(t.gm, discord.webhook())
    typo, regret, undone, long = (
        t.ann.do("narrate", text=text)["action"] for text in ("A herron.", "A regret.", "A splash.", "Row. " * 700)
    )
    t.bo.do("enter_scene", character=t.teo)
    page = t.gm.make("write_page", title="The mill", text="It turns.")
    t.gm.do("show_page", page=page)
    assert len(settled(t, hook)) == 7
    ids = list(hook.messages)

    t.ann.do("correct_wording", action=typo, text="A heron, @everyone.")
    t.ann.do("retract", action=regret)
    t.gm.do("undo", action=undone)
    t.ann.do("correct_wording", action=long, text="Row.")
    t.gm.do("retract", action=t.gm.audit(type="character_created")[1]["action"])
    t.gm.do("hide_page", page=page)

    left = ["A heron, @\u200beveryone.", "Row.", "[retracted] enters."]
    assert [content for _, content in settled(t, hook)] == left
    assert list(hook.messages)[:4] == [ids[0], ids[1], ids[4], ids[6]]

    t.gm.do("redo")
    t.ann.do("correct_wording", action=long, text="Pull. " * 400)
    eventually(lambda: " ".join(hook.contents).count("Pull.") == 400)
    assert "A splash." in hook.contents
    assert (hook.pinged, hook.refusals) == ([], [])


def test_a_retracted_name_takes_the_messages_that_were_posted_under_it(site, discord):
    t = seated_table(site)
    hook = connected(t.gm, discord.webhook())
    t.ann.do("narrate", character=t.mara, text="Hold on.")
    hook.shows("Hold on.")

    t.gm.do("retract", action=t.gm.audit(type="character_created")[0]["action"])

    assert settled(t, hook) == []


def test_a_ping_mentions_only_those_who_gave_their_own_id_and_words_never_do(site, discord):
    t = seated_table(site)
    hook = connected(t.gm, discord.webhook())
    assert t.ann.request("PUT", "discord/user", json={"id": ANN}).json()["user"] == ANN
    assert "user" not in t.gm.get("discord")
    rogue = t.gm.invite(f"@everyone <@{BO}>")
    t.bo.do("narrate", text=f"@Ann <@{ANN}> <@&1> @here")
    t.bo.do("narrate", text=f"`<@{ANN}>` @here", format="markdown")
    assert (len(settled(t, hook)), hook.pinged) == (2, [])

    passed = t.gm.do("pass_turn", seats=[t.ann.id, t.bo.id, rogue.id])["action"]

    lines = hook.shows("your turn")["content"].splitlines()
    assert lines[:2] == [f"**Ann** <@{ANN}>: It is your turn.", "**Bo**: It is your turn."]
    assert lines[3] == f"<{site.url}/#campaign={t.gm.campaign}>"
    assert hook.pinged == [ANN]
    t.gm.do("undo", action=passed)
    assert len(settled(t, hook)) == 2


def test_without_mirroring_there_are_only_pings_and_the_rules_ping_only_who_is_away(site, discord):
    t = seated_table(site)
    hook = connected(t.gm, discord.webhook(), mirror=False)
    t.bo.close()
    eventually(lambda: t.bo.id not in t.gm.sync().online)

    t.gm.do("narrate", text="Unposted.")
    t.gm.do("call_roll", character=t.mara, goal="stay dry")
    t.gm.do("call_roll", character=t.teo, goal="swim")
    hook.shows("**Bo**")
    assert t.gm.request("PATCH", "discord", json={"mirror": True}).json()["mirror"]
    assert t.ann.get("discord") == {"connected": True, "mirror": True}

    ((_, ping),) = settled(t, hook)
    assert "Teo" in ping


def test_a_recap_is_posted_when_the_gm_asks_and_loses_what_is_retracted(site, discord):
    t = seated_table(site)
    assert t.gm.request("POST", "discord/recap", json={}).json()["code"] == "no_webhook"
    hook = connected(t.gm, discord.webhook(), mirror=False)
    summary = t.ann.do("summarise_scene", scene=t.gm.audit(type="scene_framed")[0]["action"], text="We lost the mule.")
    t.gm.do("end_session")
    assert t.gm.request("POST", "discord/recap", json={"session": 2}).status_code == 404

    assert t.gm.request("POST", "discord/recap", json={"session": 1}).is_success

    assert [hook.shows("mule")["content"]] == t.gm.get("recap", length="brief", format="discord")["parts"]
    t.ann.do("retract", action=summary["action"])
    eventually(lambda: "mule" not in hook.contents[1])


def test_a_webhook_that_discord_turns_down_is_refused_and_the_old_one_stays(site, discord):
    t = seated_table(site)
    hook, forum = connected(t.gm, discord.webhook()), discord.webhook(thread="77")
    wrong = {f"{hook.url}x": "its address is wrong", forum.url: "thread_id"}

    for url, why in wrong.items():
        answer = t.gm.request("POST", "discord", json={"url": url})
        assert (answer.status_code, answer.json()["code"]) == (409, "webhook_refused")
        assert why in answer.json()["message"]
    assert settled(t, hook) == []

    forum.url += "?thread_id=77"
    connected(t.gm, forum)
    said = t.ann.do("narrate", text="In a thred.")["action"]
    forum.shows("thred")
    t.ann.do("correct_wording", action=said, text="In a thread.")
    forum.shows("thread")
    assert "thre" not in " ".join(hook.contents)


def test_the_address_is_in_no_answer_archive_fork_backup_or_log_and_no_copy_sends_anything(site, discord, tmp_path):
    t = seated_table(site)
    hook = connected(t.gm, discord.webhook())
    hook.script.append(error(500, 0, f"No good: {hook.url}"))
    t.ann.do("narrate", text="Once.")
    eventually(lambda: "problem" in (status := json.dumps(t.gm.get("discord"))) and hook.token not in status)
    hook.shows("Once.")

    archive = t.gm.request("GET", "archive").content
    forked = site.request("POST", f"/api/campaigns/{t.gm.campaign}/forks", json={}).json()
    imported = site.request("POST", "/api/imports", params={"as_copy": True}, content=archive).json()
    assert cli("backup", "-o", tmp_path / "copy.db", "--db", site.db).returncode == 0
    assert cli("rebuild", t.gm.campaign, "--db", site.db).returncode == 0
    for copy in (Seat(site, made["id"], made["seats"][0]["key"]) for made in (forked, imported)):
        copy.do("narrate", text="In a copy.")
        assert copy.get("discord") == {"connected": False, "mirror": False}

    assert settled(t, hook) == [("Ann", "Once.")]
    for place in (archive, Path(tmp_path / "copy.db").read_bytes(), site.output().encode()):
        assert hook.token.encode() not in place
    assert t.gm.request("DELETE", "discord").json() == {"connected": False, "mirror": False}
    with closing(sqlite3.connect(site.db)) as store:
        assert hook.token not in " ".join(address for (address,) in store.execute("SELECT address FROM channels"))
