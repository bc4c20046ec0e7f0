"""Pronouns, descriptions and backstories."""

from tests.domain.generators.ferry import Ferry
from tests.support.desk import Desk
from tests.third_game.presentation import NERVE


def test_a_player_changes_the_parts_that_they_give_of_their_own_character():
    t = Ferry()
    t.do(t.ann, "describe_character", character=t.mara, pronouns="she/her", backstory="Born afloat.")
    t.do(t.ann, "describe_character", character=t.mara, version=1, description="Tall", backstory="")

    assert t.view["profiles"] == {t.mara: {"pronouns": "she/her", "description": "Tall", "has_backstory": False}}
    assert t.last_text == "Ann describes Mara: Tall. Ann clears Mara’s backstory."
    assert t.refusal(t.ann, "describe_character", character=t.mara, version=1, pronouns="they") == "stale"
    assert t.refusal(t.bo, "describe_character", character=t.mara, pronouns="they") == "forbidden"


def test_it_works_in_a_pause_and_comes_back_with_a_character_who_was_struck():
    t = Desk(NERVE)
    mara = t.make(t.gm, "create_character", name="Mara")
    t.do(t.gm, "pause")
    t.do(t.gm, "describe_character", character=mara, pronouns="they/them")
    t.do(t.gm, "undo")
    assert t.view["profiles"] == {}

    t.do(t.gm, "redo")
    assert t.view["profiles"][mara]["pronouns"] == "they/them"
