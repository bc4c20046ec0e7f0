"""Characters' names, seats, comings and goings."""

from domain.text import Id, Image, Line, Name, Text
from domain.vocabulary import Event, StoryEvent


class SceneEntered(StoryEvent):
    type = "scene_entered"
    own_words = ("entrance",)
    in_play = ("character",)
    character: Id  # Or an NPC.
    entrance: Text | None = None


class SceneLeft(StoryEvent):
    type = "scene_left"
    character: Id  # Or an NPC.


class PortraitSet(Event):
    type = "portrait_set"
    own_words = ("alt",)
    character: Id
    image: Image | None = None
    alt: Line | None = None


class CharacterCreated(StoryEvent):
    """Each game extends this with its sheet."""

    type = "character_created"
    creates = "character"
    character: Id
    name: Name
    seat: Id
    veteran: bool | None = None  # From before the campaign moved here, with the sheet as it then stood.


class CharacterRenamed(StoryEvent):
    type = "character_renamed"
    character: Id
    name: Name


class CharacterHandedOver(Event):
    type = "character_handed_over"
    character: Id
    seat: Id


class CharacterSetAside(StoryEvent):
    type = "character_set_aside"
    character: Id


class CharacterBroughtBack(StoryEvent):
    type = "character_brought_back"
    character: Id


class CharacterRetired(StoryEvent):
    type = "character_retired"
    character: Id


class CharacterDied(StoryEvent):
    type = "character_died"
    character: Id


CharacterEvent = (
    CharacterCreated
    | CharacterRenamed
    | CharacterHandedOver
    | CharacterSetAside
    | CharacterBroughtBack
    | CharacterRetired
    | CharacterDied
)
