"""The game is taught during play, so every choice comes with one line of advice."""

from domain.direction import isolated
from domain.games.drives.pool import opposition_may_cancel
from domain.games.drives.state import Conflict, Outcome, State

BY_COMMAND = {
    "create_character": "Walk in at odds with what is happening: a drive says why, and an ability says how.",
    "enter_veteran": "Bring in someone who has been played before, with their drives and abilities as they stand.",
    "enter_scene": "Bring back someone from an earlier scene, and say what draws them into this one.",
    "open_conflict": "Say what you want. Each ability that pertains is a die, and each drive lowers the target from 6.",
    "oppose": "Give the other side a goal that could come true beside the player’s, and rule on what pertains.",
    "call_off_conflict": "Back down before the dice fall, and neither goal is settled.",
    "roll_conflict": "Both sides roll at once. A die that meets or beats its target is a success.",
    "cancel_successes": "Each success you give up takes one from the other side. Any side with one left gets its goal.",
    "narrate_conflict": "Tell what happened, so that each goal that was won comes true, and no other.",
    "adjust_drive": "Reword one drive to show what the last scene changed. The chance lapses with your next conflict.",
    "keep_drives": "If the scene changed nothing that the character wants, let the chance to reword go.",
    "accomplish_drive": "Declare this when nothing is left to want. The drive stops counting at once.",
    "renew_drive": "Say what the character wants now, and if you wish, name an ability gained on the way.",
    "retire_character": "With a drive accomplished, the character may leave the story for good instead of renewing it.",
}


def for_conflict(campaign: State, conflict: Conflict) -> str:
    """What to do next, or what the numbers mean."""
    if conflict.outcome:
        return _meaning(campaign, conflict, conflict.outcome) + "."
    if conflict.stage != "opposed":
        return BY_COMMAND["cancel_successes" if conflict.roll else "oppose"]
    who = "each side" if opposition_may_cancel(campaign, conflict) else campaign.name_of(conflict.character)
    return f"The odds assume that {who} cancels successes only when that wins outright."


def for_choice(campaign: State, conflict: Conflict, outcome: Outcome, or_else: Outcome | None) -> str:
    meaning = _meaning(campaign, conflict, outcome)
    if or_else is None:
        return f"{meaning}."
    name, foe = campaign.name_of(conflict.character), _foe(campaign, conflict)
    result = "tie" if or_else == "tie" else "win alone" if or_else == "loss" else f"let {name} win alone"
    return f"{meaning}, unless {foe} then cancels to {result}."


def _meaning(campaign: State, conflict: Conflict, outcome: Outcome) -> str:
    if outcome in ("both", "tie"):
        return "Both sides get their goals" if outcome == "both" else "Neither side gets its goal"
    winner = campaign.name_of(conflict.character) if outcome == "win" else _foe(campaign, conflict)
    return f"Only {winner} succeeds"


def _foe(campaign: State, conflict: Conflict) -> str:
    name = campaign.known_as(conflict.foe) if conflict.foe else None
    return isolated(campaign.wording(name)) if name else "the opposition"
