"""Checks that the table's rules and the games' rules share. Each gives what it found, or refuses."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from domain.campaign import Campaign
from domain.game import Option, Unfinished
from domain.pages.guards import page_of_kind
from domain.refusal import Blocked, Refusal, unknown
from domain.table.state import Chapter, Character, Scene, Seat
from domain.turn import Turn

T = TypeVar("T")

TYPED_DICE = Option("typed_dice", "switch", "Real dice may be typed in")
PLAY_BY_POST = Option("play_by_post", "switch", "We play by post")
REMIND_AFTER = Option("remind_after_hours", "limit", "Hours before a reminder of a move")
TABLE_OPTIONS = (TYPED_DICE, PLAY_BY_POST, REMIND_AFTER)


def find(things: Mapping[str, T], key: str, noun: str) -> T:
    if key not in things:
        raise unknown(noun)
    return things[key]


def require_seat(campaign: Campaign[Any], seat: str) -> Seat:
    found = find(campaign.table.seats, seat, "seat")
    if found.revoked:
        raise Refusal("seat_revoked", f"{campaign.name_of_seat(seat)}’s seat was removed. Invite them again.")
    return found


def whispering(campaign: Campaign[Any], seats: Iterable[str], turn: Turn) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Who may read a whisper, and whom it is addressed to."""
    to = tuple(seat for seat in dict.fromkeys(seats) if seat != turn.seat)
    for seat in to:
        require_seat(campaign, seat)
    return tuple(filter(None, (turn.seat, *to))), to  # A GM too, who may not always be one.


def require_living(campaign: Campaign[Any], character: str) -> Character:
    """T6: the dead and the retired take no further part."""
    found = find(campaign.story.characters, character, "character")
    if found.status in ("dead", "retired"):
        raise Refusal("character_gone", f"{campaign.name_of(character)} is {found.status}, and takes no further part.")
    return found


def require_active(campaign: Campaign[Any], character: str) -> Character:
    """T6, T9: neither gone nor set aside."""
    found = require_living(campaign, character)
    if found.status == "aside":
        raise Refusal("character_aside", f"{campaign.name_of(character)} is set aside until the GM brings them back.")
    return found


def require_npc_or_active(campaign: Campaign[Any], who: str) -> None:
    if who in campaign.story.characters or not page_of_kind(campaign, who, "npc"):
        require_active(campaign, who)


def require_scene(campaign: Campaign[Any]) -> Scene:
    if campaign.story.scene is None:
        raise Refusal("no_scene", "No scene is open. The GM must frame one first.")
    return campaign.story.scene


def require_session(campaign: Campaign[Any], number: int) -> Chapter:
    return require_chapter(campaign.story.sessions, number, "session")


def require_session_key(campaign: Campaign[Any], number: int) -> int:
    return campaign.session_key(require_session(campaign, number))


def require_chapter(chapters: Sequence[Chapter], number: int, noun: str) -> Chapter:
    if not 1 <= number <= len(chapters):
        raise Refusal(f"unknown_{noun}", f"There is no {noun} {number}: this campaign has had {len(chapters)}.")
    return chapters[number - 1]


def require_play(campaign: Campaign[Any]) -> None:
    """T5: dice need an open scene inside a story."""
    if not campaign.story.in_story:
        raise Refusal("no_story", "This must wait until the GM begins the next story.")
    require_scene(campaign)


def require_finished(campaign: Campaign[Any], unfinished: Iterable[Unfinished], character: str | None = None) -> None:
    """Nothing is unfinished: at all (T4), or for one character."""
    for noun, begun_by, characters in unfinished:
        if character is None or character in characters:
            name = campaign.name_of(character or characters[0])
            raise Blocked("unfinished", f"{name} has an unfinished {noun}. Finish it, or call it off, first.", begun_by)


def require_room(campaign: Campaign[Any], seat: str, per_player: int | None) -> None:
    """The seat can take one more active character."""
    found, name = require_seat(campaign, seat), campaign.name_of_seat(seat)
    if found.role == "spectator":
        raise Refusal("spectator_seat", f"{name} is a spectator, and cannot play a character.")
    held = [c for c in campaign.story.characters.values() if c.seat == seat and c.status == "active"]
    if found.role == "player" and per_player is not None and len(held) >= per_player:
        playing = campaign.name_of(held[0].id)
        raise Refusal("seat_has_character", f"{name} already plays {playing}, who must first retire or be set aside.")


def seat_for_new_character(campaign: Campaign[Any], asked: str | None, turn: Turn, per_player: int | None) -> str:
    seat = asked or turn.seat or ""
    require_room(campaign, seat, per_player)
    return seat


def require_typed_dice(campaign: Campaign[Any]) -> None:
    if not campaign.table.options.get(TYPED_DICE.name):
        raise Refusal("typed_dice_off", "At this table the server rolls. The GM can allow real dice in the options.")


def throw(
    campaign: Campaign[Any], turn: Turn, count: int, sides: int, typed: tuple[int, ...] | None, field: str = "faces"
) -> tuple[int, ...]:
    """T7: the server's dice, or the faces of real ones."""
    if typed is None:
        return turn.dice(count, sides)
    require_typed_dice(campaign)
    if len(typed) != count or not all(1 <= face <= sides for face in typed):
        faces = "1 face" if count == 1 else f"{count} faces"
        raise Refusal("bad_faces", f"This pool needs exactly {faces}, from 1 to {sides}.", field=field)
    return typed
