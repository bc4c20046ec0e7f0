"""Versions: editing from an old one, bringing one back, and retracting words from all that hold them."""

import pytest

from domain.history.past import words_at
from domain.pages.versions import versions_of
from tests.domain.pages.world import World


def texts(t, page):
    read = t.campaign.wording
    return [read(words_at(t, copy.text)) for _, copy in versions_of(t, t.copy(page, "gm"), "gm")]


def test_an_edit_is_refused_from_an_old_version():
    t = World()
    for name, fields in (
        ("edit_page", {"page": t.write(), "text": "B", "version": 1}),
        ("edit_recap", {"session": 1, "title": "B", "version": 0}),
    ):
        t.do(t.gm, name, **fields)
        assert t.refusal(t.gm, name, **fields) == "stale"


def test_an_empty_string_empties_a_part():
    t = World()
    npc = t.npc("Hesk", text="Tall.", secret="A smuggler.")
    t.do(t.gm, "edit_recap", session=1, title="Fog", foreword="Hello.")

    t.edit(npc, text="", secret="")
    t.do(t.gm, "edit_recap", session=1, foreword="")

    assert t.reads(npc, "gm") == ("Hesk", None, None)
    assert (len(t.campaign.table.recap.titles), t.campaign.table.recap.forewords) == (1, {})


def test_an_old_version_comes_back_as_a_new_one():
    t = World()
    page = t.write("Mill", text="One.", secret="Salt.", aliases=["Wheel"])
    t.edit(page, title="Ruin", text="Two.", secret="", aliases=[])

    t.do(t.gm, "restore_page", page=page, version=2, to=1)

    assert (t.reads(page, "gm"), t.copy(page, "gm").aliases[0].text) == (("Mill", "One.", "Salt."), "Wheel")
    assert texts(t, page) == ["One.", "Two.", "One."]
    assert t.refusal(t.gm, "restore_page", page=page, version=3, to=1) == "nothing_to_change"
    assert t.refusal(t.gm, "restore_page", page=page, version=3, to=4) == "unknown_version"


ADDRESS = "Ann lives at 12 Real Street."
DRAFTS = ["A mill.", f"A mill. {ADDRESS}", f"A burnt mill.\n{ADDRESS}", "A burnt mill."]


@pytest.mark.parametrize("named", [1, 2])
def test_retracting_a_version_covers_all_that_hold_what_the_page_has_dropped_and_spares_the_page(named):
    t = World()
    page = t.write(text="Empty.")
    edits = [t.edit(page, text=text).number for text in DRAFTS]

    t.do(t.gm, "retract", action=edits[named])

    assert not any(ADDRESS in text for text in texts(t, page))
    assert texts(t, page)[0::4] == ["Empty.", "A burnt mill."]


def test_retracting_the_current_version_covers_every_version_with_its_words_and_the_card():
    t = World()
    page = t.write(text=ADDRESS)
    t.edit(page, text="Something else.")
    t.do(t.gm, "restore_page", page=page, version=2, to=1)
    t.show(page)
    current = t.edit(page, text=f"{ADDRESS[:-1]}. And more.")

    t.do(t.gm, "retract", action=current.number, field="text")

    assert texts(t, page) == ["[retracted]", "Something else.", "[retracted]", "[retracted]"]
    assert "Real Street" not in t.screen("gm")
    assert t.entries()[-1]["text"] == "Gwen retracts some earlier words."


def test_a_retraction_has_the_audience_of_its_words():
    t = World()
    hidden, diary = t.write(text="Salt."), t.write(by=t.ann, text="Rope.", private=True)
    before = t.entries(t.bo)

    t.do(t.gm, "retract", action=int(hidden[1:]))
    retraction = t.do(t.ann, "retract", action=int(diary[1:]))

    assert t.entries(t.bo) == before
    assert t.entries(t.ann)[-1]["action"] == retraction.number
    assert t.refusal(t.ann, "correct_wording", action=int(diary[1:]), text="x") == "already_retracted"


def test_a_player_cannot_retract_a_gms_secret_by_guessing_it():
    t = World()
    diary = t.write(by=t.ann, text="She is the heir.")
    t.edit(diary, secret="She is the heir.")

    t.do(t.ann, "retract", action=int(diary[1:]), field="text")

    assert t.reads(diary, "gm")[1:] == ("[retracted]", "She is the heir.")
