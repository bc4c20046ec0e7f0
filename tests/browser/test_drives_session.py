from tests.browser.parties import commands_only_in, gather
from tests.browser.visitors import expect


def create(player, name, drive, ability, extra):
    player.press("Bring in a new character")
    player.answer("Enter the scene", {"Name": name, "Drive": drive, "Ability": ability, "One more": extra})


def open_conflict(player, name, goal, *pertaining):
    player.press("Open a conflict")
    player.answer("Open it", {f"{name} wants to": goal, **dict.fromkeys(pertaining, True)})


def type_dice(player, name, own, opposing):
    player.press("Type real dice")
    sides = {name: own, "The opposition": opposing}
    faces = {f"{side}, die {number}": face for side in sides for number, face in enumerate(sides[side], 1)}
    player.answer("Use these", faces)


def test_a_gm_and_two_phones_play_a_whole_session_of_drives(server, visitor):
    gm, ann, bo = gather(server, visitor, "Drives")
    gm.press("Frame a scene")
    gm.answer("Open the scene", {"Title": "The last tram"})
    create(ann, "Ida", "Get my sister off that tram", "Fast on foot", "Loud")
    create(bo, "Otto", "Keep to the timetable", "Conductor", "A whistle")

    # Against the GM's dice, with a choice of how many successes to cancel.
    conflict = "Ida’s conflict"
    open_conflict(ann, "Ida", "stop the tram", "Fast on foot", "Loud", "Get my sister")
    gm.press("Set the opposition in")
    gm.answer("Set the opposition", {"The other side wants to": "reach the bridge", "Dice": 2, "Target": 4})
    expect(ann.card(conflict)).to_contain_text("2 dice at 5+")
    expect(ann.card(conflict).get_by_role("term")).to_have_text(["Win", "Both", "Tie", "Loss"])
    type_dice(ann, "Ida", [5, 6], [4, 1])
    expect(bo.card(conflict)).to_contain_text("Waiting on Ann.")
    ann.press("Cancel 1 Only Ida succeeds")
    expect(bo.card(conflict).get_by_role("img", name="a cancelled success")).to_have_count(2)
    ann.fill({"What happens?": "The brakes scream."})
    ann.press("Narrate", within=ann.card(conflict))
    bo.reads("The brakes scream.")

    # One that is called off, and one against another character, which the server rolls.
    open_conflict(bo, "Otto", "ignore it all")
    bo.press("Options for this conflict", "Call it off")
    open_conflict(bo, "Otto", "put Ida off", "Conductor")
    gm.press("Set the opposition in Otto")
    gm.answer("Set the opposition", {"The other side wants to": "stay aboard", "The other side is": ["Ida"]})
    expect(ann.card("Otto’s conflict")).to_contain_text("Otto against Ida")
    bo.press("Roll the dice", within=bo.card("Otto’s conflict"))
    expect(gm.timeline.locator(".throw")).to_have_count(2)

    # The drive that the GM declared too soon is undone, with the renewal that hung on it.
    gm.on_character("Otto", "Declare a drive accomplished")
    gm.answer("Declare it", {"How": "on the dot"})
    bo.press("Otto has accomplished a drive")
    bo.answer("Go on", {"New drive": "See the sea", "New ability": "A gold watch"})
    expect(gm.card("Otto")).to_contain_text("A gold watch")
    gm.on_entry("on the dot", "Undo this")
    expect(gm.dialog.locator(".dependent")).to_contain_text("See the sea")
    gm.answer("Undo 2 actions")
    expect(bo.look_round().card("Otto")).to_contain_text("Keep to the timetable")

    gm.press("End scene")
    ann.press("Reword one of Ida’s drives")
    ann.answer("Reword it", {"Its new wording": "Find out why my sister ran"})
    gm.press("End session")
    gm.answer("End the session")
    bo.go_to("Story", "Recaps")
    expect(bo.leaf).to_contain_text("Find out why my sister ran")
    expect(bo.leaf).not_to_contain_text("See the sea")
    unused = commands_only_in("drives") - gm.commands() - ann.commands() - bo.commands()
    assert unused == {"keep_drives"}  # It has a test of its own.
