"""What is offered is what will happen, and what is not offered says why."""

from playwright.sync_api import expect

from tests.browser.parties import TRAITS, at_the_ferry, on_the_tram
from tests.browser.visitors import PHONE, link_of


def test_a_forbidden_move_says_why_and_an_optional_one_can_be_declined(server, visitor):
    gm, ann, ida = on_the_tram(server, typed_dice=True)
    abilities = list(ann.view["characters"][ida]["abilities"])
    conflict = ann.make("open_conflict", character=ida, goal="board", abilities=abilities, drives=[])
    page = visitor().sit(link_of(gm))
    page.press("What is not possible now")
    expect(page.button("End scene")).to_be_disabled()
    expect(page.button("End scene")).to_contain_text(gm.attempt("end_scene")["message"])
    page.close_dialogs()

    gm.do("oppose", conflict=conflict, goal="leave", dice=1, target=4)
    ann.do("roll_conflict", conflict=conflict, faces=[6], opposing_faces=[1])
    gm.do("end_scene")
    player = visitor(PHONE).sit(link_of(ann))
    player.press("No, thanks")
    expect(player.notices).not_to_contain_text("Waiting on you")
    player.on_character("Ida", "What is not possible now")
    refusal = ann.attempt("open_conflict", character=ida, goal="run", abilities=[], drives=[])
    expect(player.button("Open a conflict")).to_contain_text(refusal["message"])

    gm.do("set_aside", character=ida)
    page.page.get_by_text("1 character out of play").click()
    page.on_character("Ida", "Declare a drive accomplished")
    page.answer("Declare it")


def test_a_card_says_when_offered_help_has_been_spent_elsewhere(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    teo, ada = (gm.make("create_character", name=name, generator="I owe", traits=TRAITS) for name in ("Teo", "Ada"))
    rolls = [gm.make("call_roll", character=who, goal="cross") for who in (teo, mara)]
    for roll in rolls:
        gm.do("offer_help", roll=roll, character=ada)
    card = visitor().sit(link_of(ann)).card("Mara’s roll")
    expect(card).to_contain_text("Ada helps.")
    gm.do("roll_dice", roll=rolls[0])
    expect(card).to_contain_text("Ada has no die to give now")
    expect(card).not_to_contain_text("Ada helps.")


def test_words_are_mended_wherever_they_are_shown_and_labels_say_what_will_happen(server, visitor):
    gm, ann, mara = at_the_ferry(server)
    ann.do("roll_dice", roll=ann.make("call_roll", character=mara, goal="corss"))
    page = visitor().sit(link_of(ann))
    page.press("Options for this entry", within=page.entry("Mara tries to corss"))
    dice = next(action for action, entry in ann.entries.items() if "dice" in entry)
    expect(page.button("Undo this")).to_contain_text(ann.attempt("undo", action=dice)["message"])
    page.press("Correct or retract")
    page.press("Correct", within=page.dialog.get_by_role("listitem").filter(has_text="corss"))
    page.answer("Correct it", {"Goal": "cross"})
    page.reads("Mara tries to cross")

    ann.do("narrate", text="Ring 555 0100.")
    ann.do("undo")
    ann.do("redo")
    page = visitor().sit(link_of(gm))
    folds = page.timeline.locator(".undone")
    expect(page.entry("555")).to_be_visible()
    folds.locator("summary").click()
    page.press("Options", within=folds.get_by_role("listitem").filter(has_text="brings back"))
    page.press("Undo again")
    page.answer("Undo 1 action")
    folds.locator("summary").click()
    page.press("Options", within=folds.get_by_role("listitem").filter(has_text="555"))
    page.press("Correct or retract", "Retract")
    page.answer("Retract for good")
    expect(page.page.locator("body")).not_to_contain_text("555 0100")
    assert "555 0100" not in str(gm.get("timeline"))
