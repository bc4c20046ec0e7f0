"""Characters' names, seats, comings and goings."""

from typing import Literal

from domain.text import Id, Image, Line, Name, Text
from domain.vocabulary import Command, StoryCommand


class EnterScene(StoryCommand):
    """Bring a character, or an NPC, into the open scene."""

    who = "owner"
    type: Literal["enter_scene"] = "enter_scene"
    character: Id
    entrance: Text | None = None


class LeaveScene(StoryCommand):
    """Take a character, or an NPC, out of the open scene."""

    who = "owner"
    type: Literal["leave_scene"] = "leave_scene"
    character: Id


class RenameCharacter(StoryCommand):
    """Give a character a new name from now on. Earlier scenes keep the old one."""

    who = "owner"
    type: Literal["rename_character"] = "rename_character"
    character: Id
    name: Name


class HandOverCharacter(Command):
    """Give a character to another seat."""

    type: Literal["hand_over_character"] = "hand_over_character"
    character: Id
    seat: Id


class SetAside(StoryCommand):
    """Take a character out of play for a while."""

    type: Literal["set_aside"] = "set_aside"
    character: Id


class BringBack(StoryCommand):
    """Return a character who was set aside."""

    type: Literal["bring_back"] = "bring_back"
    character: Id


class RetireCharacter(StoryCommand):
    """End a character's part in the story, when the game allows it."""

    who = "owner"
    type: Literal["retire_character"] = "retire_character"
    character: Id


class SetPortrait(Command):
    """Give a character a picture, or with no `image` take it away."""

    who = "owner"
    type: Literal["set_portrait"] = "set_portrait"
    character: Id
    image: Image | None = None
    alt: Line | None = None
