"""Threads that last, and threads and clocks that begin as secrets."""

import pytest

from tests.server.asking.reading import next_session, scene, threads, told
from tests.support.scenes import from_notes

SECRETS = {
    "thread": ("open_thread", {"text": "Quillon returns"}, "raise_thread"),
    "clock": ("start_clock", {"name": "Quillon returns", "segments": 6}, "tick_clock"),
}


def test_a_thread_has_its_age_its_pages_when_it_last_came_up_and_its_history(t):
    odo = t.gm.npc("Odo")
    opened = t.ann.do("open_thread", text="Who pays [[Odo]]?")
    key = opened["result"]["id"]
    next_session(t.gm)
    met = t.gm.do("narrate", text="Odo waves.")["action"]
    next_session(t.gm)

    thread = threads(t.bo)[key]
    assert (thread["text"], thread["session"], thread["age"]) == ("Who pays Odo?", 1, 2)
    assert [page["id"] for page in thread["pages"]] == [odo]
    assert thread["came_up"] == {"action": met, "session": 2, "ago": 1}

    raised = t.bo.do("raise_thread", thread=key, how="A purse is found.")["action"]
    assert [each["action"] for each in t.bo.get(f"threads/{key}")["history"]] == [opened["action"], met, raised]
    t.gm.do("undo", action=raised)
    assert threads(t.bo)[key]["came_up"]["action"] == met


def test_a_sleeping_thread_is_out_of_recaps_and_prep_until_it_is_raised(t):
    key = t.ann.make("open_thread", text="Who rang the bell?")
    next_session(t.gm)

    def listed():
        return "rang the bell" in t.bo.request("GET", "recap?session=2").text, len(t.gm.get("prep")["threads"])

    t.bo.do("sleep_thread", thread=key)
    assert (listed(), t.bo.view["threads"][key]["asleep"]) == ((False, 0), True)
    assert t.bo.refusal("sleep_thread", thread=key) == "already_asleep"
    t.bo.do("raise_thread", thread=key)
    assert listed() == (True, 1)


@pytest.mark.parametrize("kind", SECRETS)
def test_a_secret_keeps_its_id_when_revealed_and_is_secret_again_when_that_is_undone(t, kind):
    start, fields, carry_on = SECRETS[kind]
    assert t.ann.refusal(start, **fields, secret=True) == "forbidden"
    key = t.gm.make(start, **fields, secret=True)
    assert t.ann.refusal(carry_on, **{kind: key}) == f"unknown_{kind}"
    assert "Quillon" not in str(t.ann.heard)

    revealed = t.gm.do("reveal", subject=key)["action"]
    then = t.ann.do(carry_on, **{kind: key})["action"]
    assert (key in t.ann.view[f"{kind}s"], "Quillon" in told(t.ann, "Quillon")) == (True, True)
    assert t.gm.refusal("reveal", subject=key) == "already_revealed"

    t.gm.undo(revealed)
    paths = ("view", "timeline", "log", "search", "ask", "threads", f"threads/{key}", f"clocks/{key}/ledger", "recap")
    for path in (
        *paths,
        "recap/previously",
        "recap/story",
        "book",
        "wrap-up",
        "source",
        "source/chat",
        "archive",
        "inbox",
        "recap/since",
        "vault",
    ):
        for at in ({}, {"at": then}):
            assert "Quillon" not in t.ann.request("GET", path, params={"q": "returns", **at}).text, (path, at)
    assert "Quillon" not in str(t.ann.sync().entries)
    assert "Quillon" in str(t.gm.get("threads"))

    t.gm.do("redo")
    assert key in t.ann.sync().view[f"{kind}s"]


@pytest.mark.parametrize("kind", SECRETS)
@pytest.mark.parametrize("fate", ["undone", "retracted where written", "retracted where revealed"])
def test_a_summary_that_was_drafted_from_a_revealed_secret_goes_with_it(t, kind, fate):
    start, fields, _ = SECRETS[kind]
    written = t.gm.do(start, **fields, secret=True)
    revealed = t.gm.do("reveal", subject=written["result"]["id"])["action"]
    (ford,) = t.gm.get("wrap-up")["scenes"]
    draft = from_notes(ford)
    assert "Quillon" in draft["text"]
    t.gm.do("summarise_scene", scene=ford["scene"], text=draft["text"], basis=draft["basis"])

    t.gm.do("undo" if fate == "undone" else "retract", action=written["action"] if "written" in fate else revealed)

    assert "Quillon" not in str([t.ann.sync().view, t.ann.entries, told(t.ann, "returns")])
    assert "Quillon" not in str(
        [t.ann.request("GET", path).raise_for_status().text for path in ("recap", "timeline", "contents", "wrap-up")]
    )


@pytest.mark.parametrize("kind", SECRETS)
def test_a_correction_of_a_revealed_secret_goes_when_that_is_undone(t, kind):
    start, fields, _ = SECRETS[kind]
    revealed = t.gm.do("reveal", subject=t.gm.make(start, **fields, secret=True))["action"]
    then = t.gm.do("correct_wording", action=revealed, field=next(iter(fields)), text="Vesper returns")["action"]
    assert "Vesper" in told(t.ann, "returns")

    t.gm.undo(revealed)

    for path in ("timeline", "log", "search", "ask", "view", "archive", f"actions/{then}/words"):
        for at in ({}, {"at": then}):
            assert "Vesper" not in t.ann.request("GET", path, params={"q": "returns", **at}).text, (path, at)
    assert "Vesper" not in str(t.ann.sync().entries)


@pytest.mark.parametrize("text", ["> [!secret] Quillon", "> " * 40 + "[[Quillon|a friend]]", "[[Quillon|a friend]]"])
def test_a_threads_callout_and_veiled_link_are_for_gms(t, text):
    key = t.gm.make("open_thread", text=text)
    t.gm.do("raise_thread", thread=key, how=text)
    t.gm.do("add_clue", page=t.mara, text=text)

    paths = (
        "threads",
        f"threads/{key}",
        f"pages/{t.mara}",
        "log",
        "archive",
        "recap",
        "book",
        "wrap-up",
        "ask?q=thread",
    )
    read = [t.ann.request("GET", path).raise_for_status().text for path in paths]
    assert "Quillon" not in str([read, t.ann.sync().heard])


def test_a_revealed_clock_shows_where_it_stands_but_not_how_it_got_there(t):
    clock = t.gm.make("start_clock", name="The flood", segments=6, secret=True)
    t.gm.do("tick_clock", clock=clock, by=4, reason="quokka")
    assert [(each["id"], each["secret"]) for each in t.gm.get("prep")["clocks"]] == [(clock, True)]

    t.gm.do("reveal", subject=clock)

    assert t.ann.sync().view["clocks"][clock]["filled"] == 4
    assert "quokka" not in str([t.ann.get(f"clocks/{clock}/ledger"), t.ann.audit(), t.ann.heard])


def test_a_redo_shows_no_tick_that_was_made_in_secret(t):
    clock = t.gm.make("start_clock", name="The flood", segments=6, secret=True)
    undone = t.gm.do("undo", action=t.gm.do("reveal", subject=clock)["action"])["action"]
    t.gm.do("tick_clock", clock=clock, by=4)

    t.gm.do("redo", action=undone)

    assert t.ann.sync().view["clocks"][clock]["filled"] == 0


def test_a_rewind_leaves_secrets_as_they_are(t):
    start = scene(t.gm, "The mill")
    t.gm.do("narrate", text="Dusk.")
    thread = t.gm.make("open_thread", text="Who rang?", secret=True)
    t.gm.do("tick_clock", clock=t.gm.make("start_clock", name="The flood", segments=6, secret=True))

    t.gm.do("rewind", to=start)

    assert (threads(t.gm)[thread]["secret"], t.gm.get("threads")["secret_clocks"][0]["filled"]) == (True, 1)


def test_a_brief_tells_the_story_first_and_counts_what_it_leaves_out(t):
    for number in range(14):
        summary = (
            f"On day {number} the ferry crosses with a load of salt, and comes back with nothing but bad news. " * 2
        )
        t.gm.do("summarise_scene", scene=scene(t.gm, f"Crossing {number}"), text=summary)
    for number in range(32):
        t.gm.do("open_thread", text=f"Who sent letter {number} to the warden of the bridge?")

    brief = t.ann.request("GET", "recap", params={"length": "brief"}).text

    scenes, letters = brief.count("On day"), brief.count("Who sent letter")
    assert scenes > letters > 0
    assert f"{32 - letters} more open threads" in brief
    assert ("more scene" in brief) == any(f"On day {number} " not in brief for number in range(14))
    assert "letter 0 " in brief
