"""Sheets and conflicts in the view, and what they wait for."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any

from domain.games.drives.moves import may_narrate, may_rival, moves_in
from domain.games.drives.pool import (
    counting,
    hits,
    odds,
    opposition_may_cancel,
    opposition_replies,
    outcome_of,
    pool_of,
)
from domain.games.drives.state import Conflict, Opposition, Play, Pool, Roll, Sheet, Side, State
from domain.wording import Wording
from projections.games.drives import hints
from projections.games.drives.shapes import Choice, ConflictView, Likelihood, Odds, OppositionView, SideView
from projections.presentation import Fact, waits
from projections.shapes import Waiting


def sheets(play: Play) -> dict[str, Sheet]:
    return play.sheets


def sheet_view(sheet: Sheet, read: Wording) -> dict[str, Any]:
    return {
        "drives": {key: {"text": read(text), "accomplished": done} for key, (text, done) in sheet.drives.items()},
        "abilities": {key: {"name": read(name)} for key, name in sheet.abilities.items()},
        "may_adjust": sheet.may_adjust,
    }


def facts(sheet: Sheet) -> Iterator[Fact]:
    for key, drive in sheet.drives.items():
        yield Fact(f"drives.{key}", "Drive", drive.text, "accomplished" if drive.accomplished else None)
    for key, name in sheet.abilities.items():
        yield Fact(f"abilities.{key}", "Ability", name)
    if sheet.may_adjust:
        yield Fact("may_adjust", "Rewording", "one drive, before the next conflict")


def board(campaign: State) -> dict[str, Any]:
    conflicts = {key: _conflict(campaign, conflict) for key, conflict in campaign.play.conflicts.items()}
    return {"conflicts": conflicts, "hints": hints.BY_COMMAND}


def waiting(campaign: State) -> dict[str, Waiting]:
    play = campaign.play
    items = {key: item for key, conflict in play.conflicts.items() if (item := _next_step(campaign, conflict))}
    for who, sheet in play.sheets.items():
        if campaign.story.characters[who].status != "active" or play.is_engaged(who):
            continue
        name = campaign.name_of(who)
        for drive in sheet.drives_that_are(accomplished=True):
            text = f"{name} has accomplished a drive. Write a new one, with a new ability if you wish, or retire."
            items[drive] = waits(campaign, who, "renew_drive", text, drive)
        if sheet.may_adjust and sheet.drives_that_are(accomplished=False):
            items[who] = waits(campaign, who, "adjust_drive", f"Reword one of {name}’s drives, if you wish.")
    return items


def _next_step(campaign: State, conflict: Conflict) -> Waiting | None:
    who, key = conflict.character, conflict.id
    whose = f"{campaign.name_of(who)}’s conflict"
    if conflict.stage == "open":
        return waits(campaign, who, "oppose", f"Set the opposition in {whose}.", key, gm=True)
    if conflict.stage == "opposed":
        return waits(campaign, who, "roll_conflict", f"Roll the dice in {whose}.", key)
    if conflict.stage == "choosing":
        chooser, text = conflict.choosing_character, f"Choose how many successes to cancel in {whose}."
        return waits(campaign, chooser or who, "cancel_successes", text, key, gm=chooser is None)
    tellers = may_narrate(campaign, conflict)
    return waits(campaign, tellers[0], "narrate_conflict", f"Tell how {whose} went.", key) if tellers else None


def _conflict(campaign: State, conflict: Conflict) -> ConflictView:
    roll, opposition = conflict.roll, conflict.opposition
    pool = Pool(len(roll.faces), roll.target) if roll else pool_of(campaign.play, conflict.opener)
    opener = _side(campaign, conflict, conflict.opener)
    view: ConflictView = {
        "character": opener["character"],
        "abilities": opener["abilities"],
        "drives": opener["drives"],
        "goal": campaign.wording(conflict.goal),
        "state": conflict.stage,
        "dice": pool.dice,
        "target": pool.target,
        "moves": moves_in(campaign, conflict),
        "hint": hints.for_conflict(campaign, conflict),
    }
    if opposition:
        view["opposition"] = against = _opposition(campaign, conflict, opposition)
        if roll is None:
            view["odds"] = _odds(pool, Pool(against["dice"], against["target"]), against["may_cancel"])
    if roll is None:
        view["may_rival"] = may_rival(campaign, conflict)
        return view
    view["faces"], view["hits"] = list(roll.faces), hits(roll.faces, roll.target)
    view["opposing_faces"] = list(roll.opposing_faces)
    view["opposing_hits"] = hits(roll.opposing_faces, roll.opposing_target)
    view["successes"], view["opposing_successes"] = roll.left
    view["typed"] = roll.typed
    if conflict.outcome:
        view["outcome"], view["narrated"] = conflict.outcome, conflict.narrated
        view["may_narrate"] = may_narrate(campaign, conflict)
    else:
        view["chooser"] = roll.chooser
        view["choices"] = [_choice(campaign, conflict, roll, count) for count in range(min(roll.left) + 1)]
    return view


def _side(campaign: State, conflict: Conflict, side: Side) -> SideView:
    """Once the dice have fallen, what counted stays as it was, whatever becomes of the sheet."""
    character, abilities, drives = side if conflict.roll else counting(campaign.play, side)
    return {"character": character, "abilities": list(abilities), "drives": list(drives)}


def _opposition(campaign: State, conflict: Conflict, opposition: Opposition) -> OppositionView:
    roll, force = conflict.roll, opposition.force
    pool = Pool(len(roll.opposing_faces), roll.opposing_target) if roll else pool_of(campaign.play, force)
    view: OppositionView = {
        "goal": campaign.wording(opposition.goal),
        "dice": pool.dice,
        "target": pool.target,
        "may_cancel": roll.opposition_may_cancel if roll else opposition_may_cancel(campaign, conflict),
    }
    if isinstance(force, Side):
        view["rival"] = _side(campaign, conflict, force)
    return view


def _choice(campaign: State, conflict: Conflict, roll: Roll, count: int) -> Choice:
    outcome = outcome_of(roll.left.less(count))
    or_else = outcome_of(roll.left.less(min(roll.left))) if opposition_replies(roll, count) else None
    choice: Choice = {
        "count": count,
        "outcome": outcome,
        "hint": hints.for_choice(campaign, conflict, outcome, or_else),
    }
    if or_else:
        choice["or_else"] = or_else
    return choice


@lru_cache(maxsize=1_024)
def _odds(player: Pool, opposition: Pool, may_cancel: bool) -> Odds:
    """Cached, because the view is built again after every action at the table."""
    chance = odds(player, opposition, may_cancel)
    return {
        "win": _likelihood(chance["win"]),
        "both": _likelihood(chance["both"]),
        "tie": _likelihood(chance["tie"]),
        "loss": _likelihood(chance["loss"]),
    }


def _likelihood(chance: Fraction) -> Likelihood:
    return {"exact": str(chance), "percent": int(chance * 100 + Fraction(1, 2))}
