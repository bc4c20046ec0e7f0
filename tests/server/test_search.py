"""Search, in the database's own index."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.callers import HOST
from domain.history.commands import CorrectWording
from domain.pages.commands import WritePage
from domain.table.commands import Chat, CreateCampaign, FrameScene, Narrate
from projections.search.tokens import terms_in
from server.campaigns.founding import founding
from server.queries.index import IndexReader
from server.queries.reader import Reader
from server.queries.search import search_all
from server.store import search_index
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
    "A promise to the gnoll, who spies.": ["promised", "promising gnolls", "spy"],
    "ذهبنا إلى القرية المجاورة": ["مجاورة", "قريه", "والقرية"],
    "این برای توست": ["براي"],
    "הלכנו לירושלים ולמלך": ["ירושלים", "מלך", "המלך"],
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
    hit["parts"] = [{"kind": "words", "start": 0, "end": len(text)}]

    for query in TEXTS[text]:
        assert library.bo.get("search", q=query)["hits"] == [hit], query


@settings(max_examples=60)
@given(st.text() | st.text("\"'*:()&|!-^\\\0 aORND", max_size=12))
def test_any_text_is_a_valid_query(library, query):
    assert library.bo.request("GET", "search", params={"q": query}).status_code == 200


def test_a_common_word_is_found_alike_in_the_nearest_rows_and_beyond_them(store, monkeypatch):
    monkeypatch.setattr(search_index, "_NEAR", 30)
    with founding(store, CreateCampaign(name="Lamps", game="generators")) as writer:
        texts = ["Lanterns, lit."] * 25 + ["A lamp, lit."] * 40 + ["The lantern is lit.", "An unlit lantern."] * 60
        said = {writer.do(HOST, Chat(text=text)).number: text for text in texts}
    wanted = [number for number, text in said.items() if text.startswith(("Lanterns", "The"))]

    for desc in (False, True):
        rows = IndexReader(writer.now).having([terms_in("lit lanterns")], "table", 0, writer.now.seq, desc)
        assert [row.action for row in rows] == sorted(wanted, reverse=desc)


def test_texts_that_are_indexed_in_pieces_are_found_as_whole_ones_are_and_leave_no_piece_behind(store, monkeypatch):
    for name, value in {"PIECE": 3, "_PAGE": 4, "_NEAR": 8, "_COMMON": 2}.items():
        monkeypatch.setattr(search_index, name, value)
    random, words = Random(0), ["ash", "bog", "cog", "dun", "elm", "fig", "gum", "hut", "ink", "jar"]

    def text():
        return " ".join(random.sample(words, random.choice([1, 2, 3, 3, 6, 10])))

    with founding(store, CreateCampaign(name="Lamps", game="generators")) as writer:
        writer.do(HOST, FrameScene(title="Ford"))
        said = {writer.do(HOST, Narrate(text=each)).number: each for each in [text() for _ in range(80)]}
        page = writer.do(HOST, WritePage(title="Words", text=" ".join(words))).result()["id"]
        for number in random.sample(sorted(said), 30):
            said[number] = f"{text()}."
            writer.do(HOST, CorrectWording(action=number, field="text", text=said[number]))

    for query in (random.sample(words, count) for count in (1, 1, 2, 2, 2, 3, 5)):
        wanted = [number for number, each in said.items() if all(word in each for word in query)]
        for desc in (False, True):
            rows = list(IndexReader(writer.now).having([terms_in(" ".join(query))], "table", 0, max(said), desc))
            assert (
                [(row.action, row.text) for row in rows] == [(n, said[n]) for n in sorted(wanted, reverse=desc)] != []
            )
        assert [hit["id"] for hit in search_all(Reader(writer.now, HOST), " ".join(query))["pages"]] == [page]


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
    npc = t.gm.do("whisper", text="A smuggler", to=[t.bo.id])["action"]
    said = t.gm.do("chat", text="Orsolya")["action"]

    assert (found(t.gm, "smuggler"), found(t.ann, "smuggler"), found(other, "orsolya")) == ([npc], [], [])
    assert found(t.gm, "orsolya") == found(t.ann, "orsolya") == [said]
    assert "smuggler" not in str(t.ann.get("search", q="orsolya"))


def test_a_long_text_gives_a_snippet_and_hits_are_paged(server):
    t = seated_table(server)
    actions = [t.ann.do("narrate", text=f"{'water ' * 300}a héron {'reeds ' * 300}")["action"] for _ in range(5)]

    hit = t.bo.get("search", q="herons")["hits"][0]

    assert "héron" in hit["text"]
    assert len(hit["text"]) < 250
    assert hit["parts"] == [{"kind": "words", "start": 1, "end": len(hit["text"]) - 1}]
    assert found(t.bo, "heron", limit=2, before=actions[3]) == [actions[2], actions[1]]


def pages(seat, query, **params):
    return [page["title"] for page in seat.get("search", q=query, **params)["pages"]]


def suggested(seat, query):
    return seat.get("search", q=query)["suggestions"]


def test_pages_are_found_by_their_names_first_and_words_may_be_in_different_parts(server):
    t = seated_table(server)
    mill = t.gm.do("write_page", title="Old Mill", aliases=["Grinder"], text="A **wheel**", secret="Ghosts")["result"]
    t.gm.do("write_page", title="Weir", text="Above the [[Grinder|mill]].")

    assert pages(t.gm, "mill") == ["Old Mill", "Weir"]
    assert pages(t.gm, "grinder wheels ghost") == ["Old Mill"]
    assert pages(t.gm, "mill", before=1_000) == pages(t.gm, "weir wheel") == []
    hit = {"id": mill["id"], "title": "Old Mill", "kind": "note", "hidden": True}
    assert t.gm.get("search", q="wheel")["pages"] == [hit | {"text": "A wheel"}]
    assert t.gm.get("search", q="ghosts")["pages"] == [hit | {"text": "Ghosts", "secret": True}]


def test_a_player_finds_and_is_offered_only_the_page_that_they_have_now(server):
    t, nothing = seated_table(server), {"hits": [], "pages": [], "suggestions": []}
    page = t.gm.do("write_page", title="Lair", text="A basilisk", secret="A medusa")["result"]["id"]
    t.gm.do("edit_page", page=page, version=1, title="Grotto", text="A cockatrice")

    def traces(*queries):
        return [query for query in queries if t.ann.get("search", q=query) != nothing]

    assert traces("grotto", "groto", "cockatrice", "cockatrise") == []
    assert (suggested(t.gm, "meduza"), pages(t.gm, "lair"), pages(t.gm, "basilisk")) == (["medusa"], ["Grotto"], [])
    shown = t.gm.do("show_page", page=page)
    assert (pages(t.ann, "cockatrice"), suggested(t.ann, "groto")) == (["Grotto"], ["Grotto"])
    assert traces("lair", "liar", "basilisk", "basilisc", "medusa", "meduza", "grotto medusa") == []
    assert pages(t.ann, "cockatrice", at=shown["action"] - 1) == []
    t.gm.do("undo")
    assert traces("grotto", "groto", "cockatrice") == []
    t.gm.do("redo")
    t.gm.do("hide_page", page=page)
    assert traces("grotto", "groto", "cockatrice") == []


def test_a_pages_retracted_words_and_a_notes_old_text_are_not_found(server):
    t = seated_table(server)
    written = t.ann.do("write_page", title="Diary", text="A heron")
    note = t.gm.do("write_page", title="Omens", text="The king is a lich")["result"]["id"]
    t.gm.do("edit_page", page=note, version=1, text="Crows gather")
    t.gm.do("show_page", page=note)
    assert (pages(t.bo, "heron"), pages(t.bo, "omens crows"), pages(t.bo, "lich")) == (["Diary"], ["Omens"], [])

    t.ann.do("retract", action=written["action"])

    assert pages(t.gm, "heron") == pages(t.gm, "retracted") == suggested(t.gm, "herom") == []


def test_near_spellings_are_offered_as_written_when_nothing_is_found(server):
    t = seated_table(server)
    t.ann.do("narrate", text="We reach Trostenwald’s gate with Zoëlle and Владимир.")
    t.ann.do("narrate", text="A wyvern.")
    t.ann.do("undo")

    assert suggested(t.bo, "Trostenwalt") == suggested(t.bo, "trostinwalt") == ["Trostenwald"]
    assert suggested(t.bo, "gate, zeolle") == ["gate, Zoëlle"]
    assert suggested(t.bo, "Влодимир") == ["Владимир"]
    assert suggested(t.bo, "gate") == suggested(t.bo, "wivern") == suggested(t.bo, "Trostenwalt ford") == []


def test_a_backstory_and_a_foreword_are_found_until_they_are_retracted(server):
    t = seated_table(server)
    backstory = t.ann.do("describe_character", character=t.mara, backstory="Born in **Saltmarsh**.")["action"]
    foreword = t.gm.do("edit_recap", session=1, foreword="We begin far from Saltmarsh.")["action"]

    assert found(t.bo, "saltmarsh") == [foreword, backstory]
    assert t.bo.get("search", q="born")["hits"][0]["text"].endswith("backstory.\nBorn in Saltmarsh.")
    t.ann.do("retract", action=backstory)
    assert found(t.bo, "saltmarsh") == [foreword]


def test_a_summary_is_no_longer_found_once_words_that_it_drew_on_are_retracted(server):
    t = seated_table(server)
    scene, said = t.gm.do("frame_scene", title="The weir"), t.ann.do("narrate", text="The password is heron.")
    basis = {"drew_on": [said["action"]], "seen": said["seq"]}
    summary = t.gm.do("summarise_scene", scene=scene["action"], text="They learn the password: heron.", basis=basis)

    assert found(t.bo, "heron") == [summary["action"], said["action"]]
    t.ann.do("retract", action=said["action"])
    assert found(t.bo, "heron") == []
