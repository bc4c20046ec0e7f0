"""Characters as the table knows them: their names, their seats, and their comings and goings."""

from collections.abc import Iterator
from typing import Any

from domain.campaign import Campaign
from domain.game import Game
from domain.refusal import Refusal
from domain.table import commands as c
from domain.table import events as e
from domain.table.guards import (
    find,
    require_active,
    require_finished,
    require_living,
    require_npc_or_active,
    require_room,
    require_scene,
)
from domain.turn import Turn
from domain.vocabulary import Event


def enter_scene(campaign: Campaign[Any], command: c.EnterScene, turn: Turn) -> Iterator[Event]:
    scene = require_scene(campaign)
    require_npc_or_active(campaign, command.character)
    if command.character in scene.present:
        raise Refusal("already_in_scene", "They are in this scene already.")
    yield e.SceneEntered(character=command.character, entrance=command.entrance)


def leave_scene(game: Game[Any], campaign: Campaign[Any], command: c.LeaveScene, turn: Turn) -> Iterator[Event]:
    if command.character not in require_scene(campaign).present:
        raise Refusal("not_in_scene", "They are not in this scene.")
    require_finished(campaign, game.unfinished(campaign.play), command.character)
    yield e.SceneLeft(character=command.character)


def rename_character(campaign: Campaign[Any], command: c.RenameCharacter, turn: Turn) -> Iterator[Event]:
    require_living(campaign, command.character)
    yield e.CharacterRenamed(character=command.character, name=command.name)


def set_portrait(campaign: Campaign[Any], command: c.SetPortrait, turn: Turn) -> Iterator[Event]:
    find(campaign.story.characters, command.character, "character")
    yield e.PortraitSet(character=command.character, image=command.image, alt=command.alt)


def hand_over(game: Game[Any], campaign: Campaign[Any], command: c.HandOverCharacter, turn: Turn) -> Iterator[Event]:
    character = require_living(campaign, command.character)
    if character.seat == command.seat:
        raise Refusal("same_seat", f"That seat plays {campaign.name_of(character.id)} already.")
    require_room(campaign, command.seat, game.characters_per_player if character.status == "active" else None)
    yield e.CharacterHandedOver(character=character.id, seat=command.seat)


def set_aside(game: Game[Any], campaign: Campaign[Any], command: c.SetAside, turn: Turn) -> Iterator[Event]:
    """T9: a character steps out for a while, and frees their player's seat."""
    require_active(campaign, command.character)
    require_finished(campaign, game.unfinished(campaign.play), command.character)
    yield e.CharacterSetAside(character=command.character)


def bring_back(game: Game[Any], campaign: Campaign[Any], command: c.BringBack, turn: Turn) -> Iterator[Event]:
    """T9. A character whose player has left can come back too, for the GM to play."""
    character = require_living(campaign, command.character)
    if character.status != "aside":
        raise Refusal("not_aside", f"{campaign.name_of(character.id)} is in play already.")
    if not campaign.table.seats[character.seat].revoked:
        require_room(campaign, character.seat, game.characters_per_player)
    yield e.CharacterBroughtBack(character=character.id)


RULES = (enter_scene, rename_character, set_portrait, leave_scene, hand_over, set_aside, bring_back)
