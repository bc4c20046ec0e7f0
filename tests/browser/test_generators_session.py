from tests.browser.parties import commands_only_in, gather
from tests.browser.visitors import expect


def create(player, name, generator, *traits):
    player.press("Create your character")
    named = dict(zip(("First trait", "Second trait", "Third trait"), traits, strict=True))
    player.answer("Join the story", {"Name": name, "Generator": generator, **named})


def call(player, goal, trait):
    player.press("Call a roll")
    player.dialog.get_by_role("textbox").fill(goal)
    player.answer(trait)


def type_dice(player, *faces):
    player.press("Type real dice")
    player.answer("Use these", {f"Faces, die {number}": face for number, face in enumerate(faces, 1)})


def test_a_gm_and_two_phones_play_a_whole_session_of_generators(server, visitor):
    gm, ann, bo = gather(server, visitor, "Generators")
    mara, teo, roll = gm.card("Mara"), gm.card("Teo"), "Mara’s roll"
    create(ann, "Mara", "Nobody drowns on my river", "Ferry pilot", "Unhurried", "A boathook")
    create(bo, "Teo", "I owe nobody", "Card sharp", "Quick", "A brother")
    gm.press("Frame a scene")
    expect(gm.dialog).to_contain_text("Ways to apply pressure")
    gm.answer("Open the scene", {"Title": "The ferry", "Situation": "The rope is fraying."})
    ann.reads("The rope is fraying.")

    # An activation that is claimed, and one that is simply awarded.
    ann.press("Claim a die")
    ann.answer("Ask the GM", {"The deed": "dives after the child"})
    expect(gm.page).to_have_title("● Waiting on you · The Crossing · Storyfold")
    gm.press("Grant")
    expect(mara).to_contain_text("2 dice")
    gm.press("Award a die", "Teo")
    gm.answer("Award the die", {"The deed": "pays his own fare"})

    # A helped roll that fails, and hurts.
    call(ann, "cross the river", "Unhurried")
    gm.press("Refuse the trait")
    expect(ann.card(roll).get_by_role("button", name="Unhurried")).to_be_disabled()
    ann.press("Ferry pilot", within=ann.card(roll))
    expect(ann.card(roll)).to_contain_text("75%")
    ann.press("Risk a die")
    for then in ("Take it back", None):
        bo.press("Help with a die")
        bo.answer("Offer a die", {"How": "bails with a hat"})
        if then:
            bo.press(then)
    expect(ann.card(roll)).to_contain_text("94%")
    type_dice(ann, 2, 4, 6, 8)
    expect(bo.card(roll)).to_contain_text("Waiting on Ann.")
    ann.fill({"What happens?": "The current takes us."})
    ann.press("Narrate", within=ann.card(roll))
    bo.reads("The current takes us.")
    gm.press("Describe", within=mara)
    gm.answer("Describe it", {"The injury": "A wrenched shoulder"})
    expect(ann.look_round().card("Mara")).to_contain_text("A wrenched shoulder")

    # The last die puts a life at stake.
    call(ann, "reach the far bank", "No trait")
    ann.press("Risk your last die")
    expect(ann.card(roll)).to_contain_text("Mara may die")
    type_dice(ann, 10)
    expect(gm.notices).to_contain_text("Narrate Mara’s fate.")
    gm.fill({"What happens?": "The weir spits Mara out.", "The injury": "Half drowned"})
    gm.press("Narrate", within=gm.card(roll))
    ann.reads("Mara survives.")
    gm.press("Heal", within=mara)
    gm.answer("Heal")

    # A betrayal with nothing left pays five dice.
    gm.on_character("Mara", "Confirm a betrayal")
    gm.answer("Confirm it", {"The deed": "lets the tax man sink"})
    expect(mara).to_contain_text("5 dice")

    # A die went to the wrong character. The roll that spent it falls too, and the later scene stands.
    gm.on_character("Teo", "Correct the supply")
    gm.answer("Correct it", {"Dice to add": 1, "Reason": "meant for Mara"})
    call(bo, "cheat the toll", "Card sharp")
    bo.press("Risk a die")
    expect(bo.card("Teo’s roll")).to_contain_text("88%")
    type_dice(bo, 1, 2, 4)
    bo.press("Narrate", within=bo.card("Teo’s roll"))
    gm.press("Frame a scene")
    gm.answer("Open the scene", {"Title": "The inn"})
    call(bo, "get a free bed", "No trait")
    bo.press("Options for this roll", "Call it off")
    gm.reads("after all")
    gm.on_entry("meant for Mara", "Undo this")
    expect(gm.dialog.locator(".dependent")).to_contain_text("Teo tries to cheat the toll")
    gm.answer("Undo", {"Reason": "wrong player"})
    expect(bo.timeline.locator(".undone")).to_have_count(1)
    expect(bo.timeline.get_by_role("heading", name="The inn")).to_have_count(1)
    expect(teo).to_contain_text("1 die")

    # Between stories, and after the session.
    gm.press("End story")
    gm.answer("End the story")
    ann.press("Trade traits", "Drop A boathook")
    ann.fill({"New trait": "Owes the river"})
    ann.press("Buy it")
    expect(mara).to_contain_text("Owes the river")
    ann.close_dialogs()
    gm.press("Begin story")
    expect(gm.dialog).to_contain_text("Mara could still buy a trait")
    gm.answer("Begin")
    gm.press("End session")
    gm.answer("End the session")
    ann.press("Write a new generator for Mara")
    ann.answer("Live by it", {"New generator": "I choose who crosses"})
    expect(mara).to_contain_text("I choose who crosses")

    gm.press("Read the recap", "Full")
    expect(gm.leaf).to_contain_text("The weir spits Mara out.")
    gm.press("Copy")
    expect(gm.page.locator("#toast")).to_have_text("Copied.")
    recap = gm.pasted()
    assert "cross the river" in recap
    assert "cheat the toll" not in recap
    gm.go_to("World", "New page")
    gm.answer("Save", {"Title": "The tollman", "Kind": ["NPC"]})
    gm.go_to("Prep", "Note a pressure")
    gm.answer("Note it", {"NPC": ["The tollman"]})
    assert commands_only_in("generators") <= gm.commands() | ann.commands() | bo.commands()
