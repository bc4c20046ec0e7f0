"""Sheets and conflicts in the view, and what they wait for."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Any

from domain.games.drives.moves import may_narrate, may_rival, moves_aside, moves_in, moves_of
from domain.games.drives.pool import (
    counting,
    hits,
    odds,
    opposition_may_cancel,
    opposition_replies,
    outcome_of,
    pool_of,
)
from domain.games.drives.state import Conflict, Opposition, Pool, Roll, Sheet, Side, State
from domain.wording import Wording
from projections.games.drives import hints
from projections.games.drives.shapes import Choice, ConflictView, Likelihood, Odds, OppositionView, SideView
from projections.presentation import Fact, waits
from projections.shapes import Waiting
from projections.view.memo import Incremental, Memo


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


@Incremental
def moves(campaign: State, memo: Memo) -> dict[str, list[str]]:
    characters, engaged = campaign.story.characters, campaign.play.engaged()

    def build(key: str) -> list[str] | None:
        return moves_of(campaign, key, key not in engaged) if characters[key].status == "active" else None

    return memo.each("moves", build, characters, campaign.play.sheets, engaged, given=(campaign.story.in_play,))


@Incremental
def board(campaign: State, memo: Memo) -> dict[str, Any]:
    play, characters, engaged = campaign.play, campaign.story.characters, campaign.play.engaged()

    def if_free(key: str) -> bool | None:
        return (characters[key].status == "active" and key not in engaged) or None

    def if_aside(key: str) -> list[str] | None:
        return moves_aside(campaign, key) if characters[key].status == "aside" else None

    free = memo.each("free", if_free, characters, engaged)
    unrolled = {key: conflict for key, conflict in play.conflicts.items() if conflict.roll is None}
    conflicts = memo.each(
        "conflicts",
        lambda key: _conflict(campaign, play.conflicts[key], free),
        play.conflicts,
        {key: play.sheets[conflict.character] for key, conflict in unrolled.items()},
        {key: play.sheets[rival] for key, conflict in unrolled.items() if (rival := conflict.rival)},
        dict.fromkeys(unrolled, free),
        given=(characters, campaign.table.options, campaign.pages),
    )
    aside = memo.each("moves aside", if_aside, characters, play.sheets)
    return {"conflicts": conflicts, "moves_aside": aside, "hints": hints.BY_COMMAND}


@Incremental
def waiting(campaign: State, memo: Memo) -> dict[str, Waiting]:
    play, characters, seats = campaign.play, campaign.story.characters, campaign.table.seats
    engaged = play.engaged()

    def changes(who: str) -> dict[str, Waiting] | None:
        return None if characters[who].status != "active" or who in engaged else _changes(campaign, who) or None

    steps = memo.each(
        "next steps", lambda key: _next_step(campaign, play.conflicts[key]), play.conflicts, given=(characters, seats)
    )
    by_character = memo.each("changes", changes, characters, play.sheets, engaged, given=(seats,))
    return steps | {key: item for items in by_character.values() for key, item in items.items()}


def _changes(campaign: State, who: str) -> dict[str, Waiting]:
    """The drives that a character must renew, or may reword."""
    sheet, name, items = campaign.play.sheets[who], campaign.name_of(who), {}
    for drive in sheet.drives_that_are(accomplished=True):
        text = f"{name} has accomplished a drive. Write a new one, with a new ability if you wish, or retire."
        items[drive] = waits(campaign, who, "renew_drive", text, drive)
    if sheet.may_adjust and sheet.drives_that_are(accomplished=False):
        items[who] = waits(campaign, who, "adjust_drive", f"Reword one of {name}’s drives, if you wish.")
        items[who]["decline"] = {"type": "keep_drives", "character": who}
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


def _conflict(campaign: State, conflict: Conflict, free: Collection[str]) -> ConflictView:
    roll, opposition = conflict.roll, conflict.opposition
    pool = Pool(len(roll.faces), roll.target) if roll else pool_of(campaign.play, conflict.opener)
    opener = _side(campaign, conflict, conflict.opener)
    view: ConflictView = {
        "character": opener["character"],
        "abilities": opener["abilities"],
        "drives": opener["drives"],
        "driven_by": opener["driven_by"],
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
        view["may_rival"] = may_rival(campaign, conflict, free)
        return view
    view["faces"], view["hits"] = list(roll.faces), hits(roll.faces, roll.target)
    view["opposing_faces"] = list(roll.opposing_faces)
    view["opposing_hits"] = hits(roll.opposing_faces, roll.opposing_target)
    view["cancelled"] = _cancelled(view["hits"], roll.left.player)
    view["opposing_cancelled"] = _cancelled(view["opposing_hits"], roll.left.opposition)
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
    sheet = campaign.play.sheets[character]
    texts = [campaign.wording(conflict.roll.drives[key] if conflict.roll else sheet.drives[key].text) for key in drives]
    return {"character": character, "abilities": list(abilities), "drives": list(drives), "driven_by": texts}


def _cancelled(hits: list[bool], left: int) -> list[bool]:
    """The rules only count successes, so the first that were rolled are shown as the ones that stand."""
    return [hit and so_far > left for hit, so_far in zip(hits, accumulate(hits), strict=True)]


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
    if opposition.npc and (name := campaign.known_as(opposition.npc)):
        view["npc"] = {"id": opposition.npc, "name": campaign.wording(name)}
    return view


def _choice(campaign: State, conflict: Conflict, roll: Roll, count: int) -> Choice:
    outcome = outcome_of(roll.left.less(count))
    or_else = outcome_of(roll.left.less(min(roll.left))) if opposition_replies(roll, count) else None
    hint = hints.for_choice(campaign, conflict, outcome, or_else)
    choice: Choice = {"count": count, "outcome": outcome, "hint": hint}
    return {**choice, "or_else": or_else} if or_else else choice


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
