"""Both games over an 800 ms round trip, with cuts, lost answers, double clicks and reloads."""

import os
import random

import pytest
from playwright.sync_api import expect

from tests.browser.parties import TRAITS, at_the_ferry, done_since, on_the_tram
from tests.browser.slow import ROUND_TRIP
from tests.browser.visitors import PHONE
from tests.support.servers import eventually


def test_generators(server, line):
    gm, ann, mara = at_the_ferry(server, typed_dice=True)
    teo = gm.make("create_character", name="Teo", generator="I owe nobody", traits=TRAITS)
    player, director = line.sit(ann, PHONE), line.sit(gm)
    start, roll = gm.sync().seq, player.card("Mara’s roll")

    player.press("Call a roll")
    player.fill({"Mara tries to": "cross"})
    line.reload(player)
    player.press("Call a roll")
    player.double_click("No trait")
    player.press("Ferry pilot", within=roll)
    player.double_click("Risk your last die")
    assert roll.get_by_role("button", pressed=True).all_inner_texts() == ["Ferry pilot", "Risk your last die"]
    player.press("Type real dice")
    expect(player.dialog.get_by_role("spinbutton")).to_have_count(3)
    player.answer("Use these", {"Faces, die 1": 0, "Faces, die 2": 2, "Faces, die 3": 4})

    director.fill({"What happens?": "The weir.", "Mara dies": True})
    line.reload(director)
    expect(director.front.get_by_label("Mara dies")).to_be_checked()
    line.go_silent()
    director.double_click("Narrate", within=director.card("Mara’s roll"))
    eventually(lambda: gm.sync().view["characters"][mara]["status"] == "dead")
    line.reload(director)
    expect(director.pending).to_have_count(0)
    expect(director.unsent).to_have_count(0)

    actions = done_since(gm, start)
    assert [kind for kind, _ in actions] == ["call_roll", "change_roll", "change_roll", "roll_dice", "narrate_roll"]
    (rolled,) = (event["data"] for event in gm.audit(type="roll_resolved"))
    assert (rolled["pool"], rolled["faces"]) == (["free", "trait", "own"], [10, 2, 4])

    # When the first claim is granted, the second slides under the pointer.
    line.delay = 0
    ada = gm.make("create_character", name="Ada", generator="I keep the ledger", traits=TRAITS)
    kept, _ = (gm.make("claim_generator", character=character) for character in (teo, ada))
    expect(director.page.get_by_role("button", name="Grant")).to_have_count(2)
    director.page.get_by_role("button", name="Grant").last.dblclick(delay=100)
    director.say("That is all.", "Chat")
    assert list(gm.sync().view["claims"]) == [kept]


def test_drives(server, line):
    gm, ann, ida = on_the_tram(server, typed_dice=True)
    player, director = line.sit(ann, PHONE), line.sit(gm)
    start = gm.sync().seq

    player.press("Open a conflict")
    player.fill({"Ida wants to": "board", "Fast": True, "Find Otto": True})
    line.reload(player)
    player.press("Open a conflict", "Open it")
    line.cut()
    director.press("Oppose")
    director.fill({"The other side wants to": "leave", "Dice": 1, "Target": 3})
    line.reload(director)
    director.press("Oppose")
    director.answer("Set the opposition")
    ((conflict, card),) = gm.sync().view["conflicts"].items()
    assert [gm.view["characters"][ida]["drives"][drive]["text"] for drive in card["drives"]] == ["Find Otto"]
    assert (card["dice"], card["opposition"]["dice"], card["opposition"]["target"]) == (1, 1, 3)

    ann.do("roll_conflict", conflict=conflict, faces=[6], opposing_faces=[5])
    player.double_click("Cancel none")
    player.fill({"What happens?": "The doors "})
    gm.do("narrate_conflict", conflict=conflict, character=ida, text="The tram leaves.")
    expect(player.unsent).to_contain_text("your words are kept")
    player.page.keyboard.type("close.")
    player.press("Send as narration")
    player.type("wait")
    for words in ("no", "no"):
        player.press("Send")
        player.type(words)
    player.press("Send")
    expect(player.pending).to_have_count(0)

    actions = done_since(gm, start)
    assert [kind for kind, _ in actions[:4]] == ["open_conflict", "oppose", "roll_conflict", "cancel_successes"]
    assert [data["text"] for _, data in actions[4:]] == ["The tram leaves.", "The doors close.", "wait", "no", "no"]


def test_dice_a_clock_a_whisper_and_a_turn_each_happen_once(server, line):
    gm, ann, _ = at_the_ferry(server)
    gm.do("start_clock", name="The flood", segments=4)
    start, player = gm.sync().seq, line.sit(ann)

    player.press("Throw dice", "d6", "d6")
    player.double_click("Throw", within=player.dialog)
    player.reads("rolls 2d6")
    player.press("Fill The flood")
    line.go_silent()
    player.press("Fill", within=player.dialog)
    eventually(lambda: len(done_since(gm, start)) == 2)
    line.reload(player)
    player.press("Pass the turn")
    player.fill({"GM": True})
    player.press("Pass", within=player.dialog)
    line.cut()
    expect(player.dialog).to_have_count(0)
    player.type("/w GM I take the key\n")
    player.reads("I take the key")

    assert [kind for kind, _ in done_since(gm, start)] == ["throw_dice", "tick_clock", "pass_turn", "whisper"]
    expect(player.unsent).to_have_count(0)


class Person:
    """Ann at the text box and at an open roll. `meant` is what she did, as the log must have it."""

    def __init__(self, gm, ann, line, chance):
        self.gm, self.line, self.chance = gm, line, chance
        self.page = line.sit(ann)
        self.meant, self.refused = [], []
        self.words, self.voice, self.count = "", "Narrate", 0
        self.trait, self.spend = None, False

    def types(self):
        self.count += 1
        self.page.type(f"w{self.count}.")
        self.words += f"w{self.count}."

    def sends(self):
        self.types()
        self.page.type("\n")
        self.meant.append((self.voice, self.words))
        self.words = ""

    def changes_voice(self):
        self.voice = self.chance.choice(["Narrate", "As Mara", "Chat"])
        self.page.fill({"Speak as": [self.voice]})

    def chooses(self):
        name = self.chance.choice(["Ferry pilot", "Unhurried", "Risk your last die"])
        self.page.click(self.page.button(name, self.page.card("Mara’s roll")), times=self.chance.choice([1, 2]))
        if name.startswith("Risk"):
            self.spend = not self.spend
        else:
            self.trait = None if name == self.trait else name
        self.meant.append((self.trait, self.spend))

    def reloads(self):
        self.line.reload(self.page)

    def is_cut_off(self):
        self.line.cut()

    def loses_an_answer(self):
        self.line.go_silent()
        self.sends()
        self.page.page.wait_for_timeout(self.line.delay * 1000 + 50)
        self.line.cut()

    def moves_to_another_mast(self):
        self.line.delay = self.chance.choice([0, 0.05, ROUND_TRIP / 2])

    def thinks_better_of_it_in_a_tunnel(self):
        with self.line.tunnel(self.page):
            self.sends()
            self.page.press("Take it back", within=self.page.pending.last)
            _, self.words = self.meant.pop()

    def sends_into_a_pause(self):
        self.settles()
        self.types()
        self.gm.do("pause")
        self.sends()
        self.settles()
        if self.voice != "Chat":
            self.refused.append(self.meant.pop()[1])
        self.gm.do("resume")
        expect(self.page.card("Mara’s roll")).to_be_visible()
        self.changes_voice()

    def settles(self):
        delay, self.line.delay = self.line.delay, 0
        expect(self.page.pending).to_have_count(0)
        self.line.delay = delay


USUAL = [Person.types, Person.sends, Person.sends, Person.chooses, Person.chooses, Person.changes_voice]
MISHAPS = [
    Person.reloads,
    Person.is_cut_off,
    Person.loses_an_answer,
    Person.moves_to_another_mast,
    Person.thinks_better_of_it_in_a_tunnel,
    Person.sends_into_a_pause,
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("BROWSER_SEEDS", "1"))))
def test_the_log_is_exactly_what_the_person_did_and_no_typed_word_is_gone(server, line, seed):
    gm, ann, mara = at_the_ferry(server)
    ann.do("call_roll", character=mara, goal="cross")
    start, chance = ann.seq, random.Random(seed)
    person = Person(gm, ann, line, chance)
    steps = USUAL * 6 + MISHAPS * 2
    for step in chance.sample(steps, len(steps)):
        step(person)
    person.settles()

    traits = {key: trait["name"] for key, trait in ann.view["characters"][mara]["traits"].items()}
    as_meant = {
        "change_roll": lambda data: (traits.get(data.get("trait")), data["spend"]),
        "narrate": lambda data: ("As Mara" if data.get("character") else "Narrate", data["text"]),
        "chat": lambda data: ("Chat", data["text"]),
    }
    logged = [as_meant[kind](data) for kind, data in done_since(gm, start) if kind not in ("pause", "resume")]
    assert logged == person.meant
    expect(person.page.box).to_have_value(person.words)
    expect(person.page.unsent.locator(".words")).to_have_text(person.refused)
