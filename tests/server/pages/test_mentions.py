"""Where a page has come up in play."""

from itertools import islice

import pytest

from domain.callers import HOST
from server.campaigns.moment import Moment
from server.feeds.index import INDEX
from server.queries.pages.mentions import mentions as mentions_of
from server.queries.pages.page import page_view
from server.queries.reader import Reader
from tests.server.pages.reading import mentioned, say, shown
from tests.support.long_campaign import Player, build

# For each name, what mentions it and what does not.
NAMES = {
    "关云长": (["关云长温酒斩华雄"], ["云长关门"]),
    "민수": (["민수가 문을 열었다."], ["국민수준"]),
    "Jo": (["Jo’s dog barks."], ["Joy, and a job."]),
    "Will": (["Will opens the door.", "Ask **Will**."], ["It will rain tonight.", "Will you come?"]),
    "The Man in Black": (["They see the man in black."], ["A man sits in the inn, in a black mood.", "Black smoke."]),
    "Alderman Voss": (["Voss frowns."], ["The Alderman frowns."]),
    "Alderman Pike": (["Alderman Pike nods."], ["A pike jumps."]),
}


def test_a_page_made_today_finds_its_name_in_old_scenes_in_any_script(gm, ann):
    said = {text: say(ann, text) for yes, no in NAMES.values() for text in (*yes, *no)}

    pages = {name: shown(gm, name, kind="npc") for name in NAMES}

    for name, (yes, _) in NAMES.items():
        assert mentioned(ann, pages[name]) == [said[text] for text in yes], name


def test_each_kind_of_mention_comes_with_its_scene(gm, ann):
    will, mill, scene = shown(gm, "Will", kind="npc"), shown(gm, "The Mill", kind="place"), shown(gm, "Scene")
    gm.do("frame_scene", title="Dawn", place=mill)
    gm.do("enter_scene", character=will)
    say(gm, "Good morning.", character=will)
    say(ann, "Is Will late?", "chat")
    gm.do("write_page", title="A note", text="Will lies.")
    shown(gm, "Last Will")
    gm.do("frame_scene", title="Back at the Mill")
    say(ann, "I wave to [[will|the lad]].")
    gm.do("end_session")
    say(ann, "I like [[Will]].", "chat")

    def found(page):
        mentions = ann.get(f"pages/{page}/mentions")["mentions"]
        return [(each["how"], each.get("session"), each.get("scene", {}).get("title")) for each in mentions]

    assert found(will) == [("play", 1, "Dawn")] * 2 + [("link", 1, "Back at the Mill"), ("link", None, None)]
    assert found(mill) == [("play", 1, "Dawn"), ("name", 1, "Back at the Mill")]
    assert found(scene) == []
    assert "Good morning." in ann.get(f"pages/{will}/mentions")["mentions"][1]["text"]


def test_mentions_are_paged_either_way_and_by_scene(gm):
    will, said = shown(gm, "Will"), []
    for title in ("One", "Two", "Three"):
        gm.do("frame_scene", title=title)
        say(gm, "It will rain.")
        said += [say(gm, text) for text in ("Will waits.", "So does [[Will|he]].", "Will goes.")]
    first, second, third = said[::3]

    assert mentioned(gm, will, limit=2) == said[-2:]
    assert mentioned(gm, will, before=said[4], limit=3) == said[1:4]
    assert mentioned(gm, will, after=0, limit=1) == [first]
    assert mentioned(gm, will, after=said[1], before=said[4]) == said[2:4]
    assert mentioned(gm, will, by="scene", limit=2) == [second, third]
    assert mentioned(gm, will, by="scene", before=second) == [first]
    assert mentioned(gm, will, by="scene", after=first) == mentioned(gm, will, by="scene", after=second - 1)
    assert mentioned(gm, will, by="scene", after=first) == [second, third]
    assert mentioned(gm, will, at=said[1]) == said[:2]
    assert mentioned(gm, will, after=10**9, by="scene") == []


def test_mentions_follow_undo_correction_retraction_and_what_people_say(gm, ann):
    will = shown(gm, "Will")
    gm.do("frame_scene", title="Kept")
    gm.do("undo", action=gm.do("frame_scene", title="Struck")["action"])
    struck, corrected, retracted, wrong = (say(ann, text) for text in ("Will!", "Wil!", "[[Will]]!", "Free Will!"))
    meant = say(ann, "The lad!")
    assert mentioned(ann, will) == [struck, retracted, wrong]

    ann.do("correct_wording", action=corrected, text="[[Will|Wil]]!")
    ann.do("retract", action=retracted)
    ann.do("mark_mention", page=will, action=wrong, mentioned=False)
    ann.do("mark_mention", page=will, action=meant)
    gm.do("undo", action=struck)

    assert mentioned(ann, will) == [corrected, meant]
    assert {each["scene"]["title"] for each in ann.get(f"pages/{will}/mentions")["mentions"]} == {"Kept"}
    gm.do("redo")
    assert mentioned(ann, will) == [struck, corrected, meant]


@pytest.mark.parametrize("by_scene", [False, True])
def test_a_page_and_its_first_five_mentions_take_few_queries(store, monkeypatch, by_scene):
    player = Player(build(store, 0))
    page = {"kind": "npc", "title": "Alderman Voss", "aliases": ["The Baker"], "text": "[[Inn]]", "secret": "[[Mill]]"}
    voss = player.do(player.gm, {"type": "write_page", **page}).result()["id"]
    for number in range(300):
        player.do(player.gm, {"type": "narrate", "text": "Voss nods." if number % 10 == 0 else "Rain."})
        if number % 20 == 0:
            player.do(player.gm, {"type": "frame_scene", "title": "Later"})
    player.appender.flush()
    now = Moment.at(player.appender.log, player.appender.head.seq)  # With nothing in memory.
    INDEX.catch_up(now)
    queries, read = [], store.database.read
    monkeypatch.setattr(store.database, "read", lambda *query: queries.append(query) or read(*query))
    monkeypatch.setattr("server.queries.index.TRUSTED_SECONDS", 60)

    page_view(Reader(now, HOST), voss)
    found = list(islice(mentions_of(Reader(now, HOST), voss, desc=True, by_scene=by_scene), 5))

    assert [mention["scene"]["title"] for mention in found] == ["Later"] * 5
    assert len(queries) + 2 <= 25  # Each of the two requests also checks the head of the log.
