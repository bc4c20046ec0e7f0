"""A table of Generators in memory, ready to play."""

from tests.support.desk import Desk
from tests.support.scenes import TRAITS


class Ferry(Desk):
    """Gwen is the GM. Ann plays Mara, Bo plays Teo, Cy plays Ives, and Sam watches. A scene is open."""

    def __init__(self, **options):
        super().__init__("generators", **options)
        self.ann, self.bo, self.cy = map(self.invite, ("Ann", "Bo", "Cy"))
        self.sam = self.invite("Sam", "spectator")
        self.mara = self.create(self.ann, "Mara")
        self.teo = self.create(self.bo, "Teo")
        self.ives = self.create(self.cy, "Ives")
        self.frame()

    def create(self, by, name="Noor", **fields):
        return self.make(by, "create_character", **new_character(name, **fields))

    def frame(self):
        return self.do(self.gm, "frame_scene", title="The ford")

    def sheet(self, character):
        return self.view["characters"][character]

    def supply(self, character):
        return self.sheet(character)["supply"]

    def trait(self, character):
        return next(iter(self.sheet(character)["traits"]))

    def set_supply(self, character, supply):
        if change := supply - self.supply(character):
            self.do(self.gm, "correct_supply", character=character, change=change, reason="a miscount")

    def call(self, character, trait=False, spend=False, helpers=()):
        choices = {"trait": self.trait(character) if trait else None, "spend": spend}
        roll = self.make(self.sheet(character)["seat"], "call_roll", character=character, goal="cross", **choices)
        for helper in helpers:
            self.do(self.sheet(helper)["seat"], "offer_help", roll=roll, character=helper)
        return roll

    def roll(self, character, dice, **choices):
        """Call a roll and let its dice fall."""
        roll = self.call(character, **choices)
        self.do(self.sheet(character)["seat"], "roll_dice", roll=roll, dice=dice)
        return roll

    def shown(self, roll, *fields):
        """Some of a roll's fields in the view."""
        values = tuple(self.view["rolls"][roll][field] for field in fields)
        return values if len(values) > 1 else values[0]

    def hurt(self, character):
        """Give an injury, and leave the supply as it was."""
        self.set_supply(character, self.supply(character) + 1)
        roll = self.roll(character, [2] if self.sheet(character)["injuries"] else [2, 2], spend=True)
        self.do(self.gm, "narrate_roll", roll=roll)
        return list(self.sheet(character)["injuries"])[-1]

    def imperil(self, character):
        """Fail on the last die."""
        self.set_supply(character, 1)
        return self.roll(character, [2, 4], spend=True)

    def kill(self, character):
        self.do(self.gm, "narrate_roll", roll=self.imperil(character), death=True)

    def disable(self, character):
        self.set_supply(character, 0)
        self.do(self.gm, "subvert_generator", character=character)


def new_character(name="Noor", **fields):
    return {"name": name, "generator": "Nobody is left behind", "traits": TRAITS} | fields


def types_of(action):
    return [event.type for event in action.events]
