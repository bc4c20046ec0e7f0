"""Who has which version of a page, through showing, hiding, undo and redo."""

from projections.pages.cards import opening_of
from tests.domain.pages.world import World


def test_a_gms_page_starts_hidden_and_is_shown_as_it_is_then_without_its_secret():
    t = World()
    mill = t.write("Draft", text="First thoughts.", secret="Salt.", kind="place")
    t.edit(mill, title="The Mill", text="It **burnt**.")
    assert t.reads(mill) is None

    t.show(mill)

    assert t.reads(mill) == ("The Mill", "It **burnt**.", None)
    assert (t.copy(mill).version, t.copy(mill).former) == (1, ())
    assert t.entries()[-1]["card"] == {"title": "The Mill", "kind": "place", "excerpt": "It burnt."}
    assert not any(word in t.screen() for word in ("Draft", "First", "Salt"))
    assert t.refusal(t.gm, "show_page", page=mill) == "already_shown"


def test_an_edit_is_public_only_if_the_page_is_shown_when_it_is_made():
    t = World()
    mill = t.write(text="One.")
    shown = t.show(mill)
    t.edit(mill, text="Two.")
    assert t.reads(mill)[1] == "Two."

    t.do(t.gm, "undo", action=shown)
    t.edit(mill, title="The Traitor's Mill", text="Three.")
    assert t.reads(mill) is None
    t.do(t.gm, "redo")

    assert t.reads(mill) == ("The Mill", "Two.", None)
    assert "Traitor" not in t.screen()


def test_hiding_takes_the_page_and_its_entries_off_the_players_screens_for_good():
    t = World()
    mill = t.write("Spoiler Mill", text="Spoiler.")
    t.show(mill)
    t.edit(mill, text="Another spoiler.")

    t.do(t.gm, "hide_page", page=mill)
    assert t.reads(mill) is None
    t.edit(mill, title="The Mill", text="Quiet.")
    t.show(mill)

    assert "poiler" not in t.screen()
    assert "Spoiler" in t.screen("gm")
    assert (t.copy(mill).version, t.copy(mill).former) == (1, ())


def test_a_struck_showing_or_reveal_gives_players_no_text_until_it_is_redone():
    t = World()
    mill, note = t.write(text="Salt."), t.make(t.gm, "write_page", title="A note", text="The warden lies.")
    before = t.do(t.ann, "narrate", text="We wait.").number
    t.show(mill)
    t.edit(mill, title="Salt Mill")
    t.do(t.gm, "show_page", page=note)

    t.do(t.gm, "rewind", to=before)
    assert not any(word in t.screen() for word in ("Salt", "Mill", "warden"))
    t.do(t.gm, "redo")

    assert all(word in t.screen() for word in ("Salt Mill", "warden"))


def test_a_rename_keeps_the_old_title_for_those_who_had_it():
    t = World()
    page = t.write("Working title")
    t.edit(page, title="The Stranger")
    t.show(page)
    t.edit(page, title="Hesk")

    assert [title.text for title in t.copy(page).former] == ["The Stranger"]
    assert [title.text for title in t.copy(page, "gm").former] == ["Working title", "The Stranger"]


def test_all_but_showing_works_in_a_pause():
    t = World()
    shown = t.write()
    t.show(shown)
    t.do(t.ann, "pause")

    page = t.write()
    t.edit(page, text="More.")
    assert t.refusal(t.gm, "show_page", page=page) == "paused"
    t.do(t.gm, "hide_page", page=shown)
    t.do(t.gm, "discard_page", page=page)


def test_using_a_hidden_page_in_play_tells_only_its_title_and_the_story_keeps_that_name():
    t = World()
    inn, host = t.write("The Eel", kind="place", text="Damp."), t.write("Hesk", kind="npc", text="Tall.")
    t.do(t.gm, "frame_scene", title="Supper", place=inn)
    t.do(t.gm, "narrate", character=host, text="Sit.")

    t.edit(host, title="Hesk the Smuggler")
    t.do(t.gm, "discard_page", page=inn)

    assert [entry["text"] for entry in t.entries()[-2:]] == ["Scene: Supper (The Eel).", "Hesk: Sit."]
    assert (t.view["scene"]["place"]["title"], t.view["present"][host]["name"]) == ("The Eel", "Hesk")
    assert not any(word in t.screen() for word in ("Damp", "Tall", "Smuggler"))
    assert t.refusal(t.ann, "narrate", character=host, text="Mine!") == "forbidden"


def test_striking_a_showing_topples_no_play_that_used_the_page():
    t = World()
    host = t.write("Hesk", kind="npc")
    shown = t.show(host)
    t.do(t.gm, "enter_scene", character=host)

    assert t.do(t.gm, "undo", action=shown).result() == {"actions": [shown]}
    assert t.view["present"][host]["name"] == "Hesk"


def test_no_refusal_tells_a_hidden_page_from_one_that_does_not_exist():
    t = World()
    hidden, private = t.write(kind="npc"), t.write(by=t.bo, private=True)

    def refusals(page):
        commands = [(name, {"page": page}) for name in ("show_page", "hide_page", "discard_page", "keep_at_hand")]
        commands += [("edit_page", {"page": page, "version": 1, "title": "x"})]
        commands += [("restore_page", {"page": page, "version": 1, "to": 1}), ("enter_scene", {"character": page})]
        commands += [("mark_mention", {"page": page, "action": 1}), ("narrate", {"character": page, "text": "x"})]
        return [t.refusal(t.ann, name, **fields) for name, fields in commands]

    assert refusals(hidden) == refusals(private) == refusals("w9999")


class TestPlayersPages:
    def test_one_for_the_table_is_shown_at_once_and_only_its_author_or_a_gm_changes_it(self):
        t = World()
        page = t.write("Debts", by=t.ann, text="Three shillings.")

        assert t.reads(page, t.bo) == ("Debts", "Three shillings.", None)
        assert t.refusal(t.bo, "edit_page", page=page, version=1, text="None.") == "forbidden"
        assert t.refusal(t.ann, "edit_page", page=page, version=1, secret="Mine.") == "forbidden"
        assert t.refusal(t.sam, "write_page", title="Notes") == "forbidden"

    def test_a_private_one_is_for_its_author_and_the_gms_until_the_author_shows_it(self):
        t = World()
        page = t.write("Diary", by=t.ann, text="I cut the rope.", private=True)
        t.edit(page, secret="She did not.")

        assert t.reads(page, t.ann) == ("Diary", "I cut the rope.", None)
        assert t.copy(page, t.ann).version == 1
        assert ["Diary" in t.screen(who) for who in (t.ann, "gm", t.bo)] == [True, True, False]
        t.do(t.ann, "show_page", page=page)
        assert t.reads(page, t.bo) == ("Diary", "I cut the rope.", None)


def test_a_cards_excerpt_has_the_words_and_not_the_pictures():
    assert opening_of(f"![Pasted image 1](image:{'a' * 64})\n\nIt **grinds**.", markdown=True) == "It grinds."
