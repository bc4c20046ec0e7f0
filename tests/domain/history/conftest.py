import pytest

from domain.refusal import Refusal
from tests.support.desk import Desk
from tests.support.scenes import TRAITS


class Evening(Desk):
    """Ann plays Mara and Bo plays Teo, each with one die, in an open scene."""

    def __init__(self):
        super().__init__()
        self.ann, self.bo = self.invite("Ann"), self.invite("Bo")
        self.mara = self.make(self.ann, "create_character", name="Mara", generator="Nobody is left", traits=TRAITS)
        self.teo = self.make(self.bo, "create_character", name="Teo", generator="I pay my debts", traits=TRAITS)
        self.scene = self.frame("The ford")

    def frame(self, title):
        return self.do(self.gm, "frame_scene", title=title).number

    def award(self, character):
        return self.do(self.gm, "activate_generator", character=character).number

    def roll(self, character, dice, by=None, helper=None, **choices):
        """The numbers of a roll's call, its help if any, and its dice."""
        by = by or self.gm
        called = self.do(by, "call_roll", character=character, goal="cross", **choices)
        self.last_roll = called.result()["id"]
        helped = [self.do(self.gm, "offer_help", roll=self.last_roll, character=helper)] if helper else []
        return [action.number for action in (called, *helped, self.do(by, "roll_dice", roll=self.last_roll, dice=dice))]

    def dependents(self, type="undo", **fields):
        with pytest.raises(Refusal) as refused:
            self.do(self.gm, type, **fields)
        assert refused.value.code == "has_dependents"
        return refused.value.details["dependents"]

    def sheet(self, character):
        return self.view["characters"][character]

    @property
    def struck(self):
        return sorted(self.campaign.history.struck)


@pytest.fixture
def e():
    return Evening()
