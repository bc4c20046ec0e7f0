"""T7."""

import pytest

from server.campaigns import deciding
from tests.domain.generators.ferry import Ferry


class TestT7Dice:
    def test_the_servers_dice_come_from_the_operating_system(self, monkeypatch):
        assert set(deciding.fair_dice(2_000, 10)) == set(range(1, 11))
        monkeypatch.setattr("random._urandom", bytes)  # A system whose every random byte is 0.
        assert deciding.fair_dice(20, 10) == (1,) * 20

    def test_faces_are_refused_unless_the_table_allows_real_dice(self):
        t = Ferry()
        assert t.refusal(t.ann, "roll_dice", roll=t.call(t.mara), faces=[7]) == "typed_dice_off"

    @pytest.mark.parametrize("faces", [[], [7], [1, 2, 3], [0, 5], [5, 11], [-1, 5]])
    def test_typed_faces_are_exactly_as_many_as_the_pool_and_each_in_range(self, faces):
        t = Ferry(typed_dice=True)
        assert t.refusal(t.ann, "roll_dice", roll=t.call(t.mara, trait=True), faces=faces) == "bad_faces"

    def test_a_typed_roll_is_marked_wherever_it_is_shown(self):
        t = Ferry(typed_dice=True)
        roll = t.call(t.mara, trait=True)
        (resolved,) = t.do(t.ann, "roll_dice", roll=roll, faces=[1, 10]).events
        assert (resolved.typed, t.shown(roll, "typed"), t.entries()[-1]["dice"][0]["typed"]) == (True, True, True)
        assert "1, 10 (real dice, typed in)" in t.last_text

    def test_the_server_still_rolls_for_whoever_gives_no_faces(self):
        t = Ferry(typed_dice=True)
        assert t.shown(t.roll(t.mara, [4]), "faces", "typed") == ([4], False)
