"""Search, in the database's own index."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.scenes import seated_table

TEXTS = {
    "Zoë O’Rourke meets the half-orc.": [
        "zoe",
        "ZOË",
        "o'rourke",
        "O’ROURKE",
        "rourke",
        "half-orc",
        "orc zoe",
        "zoe's",
    ],
    "Влад ждёт у ворот.": ["влад", "ВЛАД", "ждет"],
    "竜の宝は東京タワーにある": ["東京", "タワー", "竜", "宝は東", "ﾀﾜｰ"],
    "The dragon's Straße to Łódź 🐉": ["dragon", "dragon’s", "strasse", "lodz", "🐉"],
    "ὈΔΥΣΣΕΎΣ, शिकारी, مُحَمَّد, 사냥꾼이": ["οδυσσευς", "शिकारी", "محمد", "사냥꾼"],
}


@pytest.fixture(scope="module")
def library(server):
    t = seated_table(server)
    t.actions = {text: t.ann.do("narrate", text=text)["action"] for text in TEXTS}
    return t


def found(seat, query, **params):
    return [hit["action"] for hit in seat.get("search", q=query, **params)["hits"]]


@pytest.mark.parametrize("text", TEXTS)
def test_case_accents_apostrophes_and_script_do_not_matter(library, text):
    hit = {"action": library.actions[text], "text": text, "session": 1, "scene": "The ford"}

    for query in TEXTS[text]:
        assert library.bo.get("search", q=query)["hits"] == [hit], query


@settings(max_examples=60)
@given(st.text() | st.text("\"'*:()&|!-^\\\0 aORND", max_size=12))
def test_any_text_is_a_valid_query(library, query):
    assert library.bo.request("GET", "search", params={"q": query}).status_code == 200


def test_a_renamed_characters_old_name_still_finds_their_scenes(server):
    t = seated_table(server)
    award = t.gm.do("activate_generator", character=t.mara)["action"]
    t.ann.do("rename_character", character=t.mara, name="The Pilot")
    later = t.gm.do("activate_generator", character=t.mara)["action"]

    assert award in found(t.bo, "mara")
    assert later not in found(t.bo, "mara")


def test_search_follows_undo_redo_correction_and_retraction(server):
    t = seated_table(server)
    said = t.ann.do("narrate", text="A heron lands.")["action"]
    assert found(t.bo, "heron") == [said]
    t.ann.do("undo")
    assert found(t.bo, "heron") == []
    t.ann.do("redo")
    t.ann.do("correct_wording", action=said, text="An egret lands.")
    assert (found(t.bo, "heron"), found(t.bo, "egret")) == ([], [said])
    t.ann.do("retract", action=said)
    assert found(t.gm, "egret") == []


def test_secrets_are_found_by_gms_alone_and_other_campaigns_not_at_all(server):
    t, other = seated_table(server), server.campaign()
    npc = t.gm.do("add_npc", name="Orsolya", secret="A smuggler")["action"]

    assert (found(t.gm, "smuggler"), found(t.ann, "smuggler"), found(other, "orsolya")) == ([npc], [], [])
    assert found(t.gm, "orsolya") == found(t.ann, "orsolya") == [npc]
    assert "smuggler" not in str(t.ann.get("search", q="orsolya"))


def test_a_long_text_gives_a_snippet_and_hits_are_paged(server):
    t = seated_table(server)
    actions = [t.ann.do("narrate", text=f"{'water ' * 300}a héron {'reeds ' * 300}")["action"] for _ in range(5)]

    snippet = t.bo.get("search", q="heron")["hits"][0]["text"]

    assert "héron" in snippet
    assert len(snippet) < 250
    assert found(t.bo, "heron", limit=2, before=actions[3]) == [actions[2], actions[1]]
