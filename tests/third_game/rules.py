"""A character starts with 1 nerve. A dare rolls a d4 for each, succeeds on any 4, and then adds 1 nerve."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from domain.campaign import Campaign
from domain.game import Game
from domain.table import events as table
from domain.table.guards import require_active, require_play, seat_for_new_character, throw
from domain.text import Id, Line, Name
from domain.turn import Turn
from domain.vocabulary import DiceEvent, Event, StoryCommand

SIDES = 4


class Play(NamedTuple):
    nerve: dict[str, int]


class CreateCharacter(StoryCommand):
    who = "player"
    type: Literal["create_character"] = "create_character"
    name: Name


class Dare(StoryCommand):
    who = "owner"
    type: Literal["dare"] = "dare"
    character: Id
    deed: Line


class CharacterCreated(table.CharacterCreated):
    nerve: int


class Dared(DiceEvent):
    type = "dared"
    own_words = ("deed",)
    character: Id
    deed: Line
    gain: int


def create_character(campaign: Campaign[Play], command: CreateCharacter, turn: Turn) -> Iterator[Event]:
    seat = seat_for_new_character(campaign, None, turn, per_player=None)
    yield CharacterCreated(character=turn.new_id("c"), name=command.name, seat=seat, nerve=1)


def dare(campaign: Campaign[Play], command: Dare, turn: Turn) -> Iterator[Event]:
    require_active(campaign, command.character)
    require_play(campaign)
    faces = throw(campaign, turn, campaign.play.nerve[command.character], SIDES, typed=None)
    yield Dared(character=command.character, deed=command.deed, faces=faces, gain=int(SIDES in faces))


def evolve(campaign: Campaign[Play], event: CharacterCreated | Dared, action: int) -> Campaign[Play]:
    nerve = campaign.play.nerve
    now = nerve[event.character] + event.gain if isinstance(event, Dared) else event.nerve
    return campaign.with_play(Play(nerve | {event.character: now}))


GAME = Game(
    name="nerve",
    start=Play(nerve={}),
    rules=(create_character, dare),
    events=(CharacterCreated, Dared),
    evolve=evolve,
    end=lambda campaign, span: campaign.play,
    unfinished=lambda play: (),
    subject=lambda campaign, command: command.character,
)
