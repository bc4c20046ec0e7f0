"""What can be asked of the table, whatever the game. The docstrings are published in the JSON Schema."""

from typing import Annotated, Literal

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from domain.table.state import LineKind, Mark, Role
from domain.text import Emptied, Format, Id, Image, Line, Name, Number, Text
from domain.vocabulary import Command, StoryCommand


def _as_one_fault(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(value)
    except ValidationError:
        raise ValueError("An option takes true, false, or a whole number from 0 to 1,000.") from None


OptionValue = Annotated[bool | Annotated[int, Field(ge=0, le=1_000)] | None, WrapValidator(_as_one_fault)]
Seats = Annotated[tuple[Id, ...], Field(max_length=200)]


class CreateCampaign(Command):
    """Start a campaign. It is the first action of each, and is refused ever after."""

    type: Literal["create_campaign"] = "create_campaign"
    name: Name
    game: Id
    options: dict[Id, OptionValue] = Field(default_factory=dict)


class Invite(Command):
    """Make a seat. The result has its key and link."""

    type: Literal["invite"] = "invite"
    name: Name
    role: Role


class RevokeSeat(Command):
    """Stop a seat's link and sockets. Its history keeps its author."""

    type: Literal["revoke_seat"] = "revoke_seat"
    seat: Id


class RekeySeat(Command):
    """Give a seat a new key in place of its old one."""

    type: Literal["rekey_seat"] = "rekey_seat"
    seat: Id


class ChangeRole(Command):
    """Give a seat another role. Its link stays, and its sockets are closed so that they start afresh."""

    type: Literal["change_role"] = "change_role"
    seat: Id
    role: Role


class AskToReturn(Command):
    """Make a key that will open a seat once a GM agrees. A visitor with the group's link may ask this too."""

    type: Literal["ask_to_return"] = "ask_to_return"
    seat: Id


class AnswerReturn(Command):
    """Let someone back into the seat that they asked for, which stops its old link, or turn them away."""

    type: Literal["answer_return"] = "answer_return"
    request: Id
    let_back: bool


class OpenInvitation(Command):
    """Make a link with which each visitor takes a player seat. It replaces any earlier one."""

    type: Literal["open_invitation"] = "open_invitation"


class CloseInvitation(Command):
    """Stop the group's link. Seats already taken stay."""

    type: Literal["close_invitation"] = "close_invitation"


class SetOption(Command):
    """Change an option for later play. With no value, it returns to its default."""

    type: Literal["set_option"] = "set_option"
    option: Id
    value: OptionValue = None


class Pause(Command):
    """Stop the story. Nobody learns who asked."""

    who = "anyone"
    anonymous = True
    type: Literal["pause"] = "pause"


class Resume(Command):
    """Let the story go on."""

    type: Literal["resume"] = "resume"


class AddLine(Command):
    """Name something to keep out of the story (a line), or off screen (a veil). Nobody learns who asked."""

    who = "anyone"
    anonymous = True
    type: Literal["add_line"] = "add_line"
    text: Line
    kind: LineKind = "line"


class RemoveLine(Command):
    """Take a line or a veil off the list."""

    type: Literal["remove_line"] = "remove_line"
    line: Id


class Chat(Command):
    """Say something outside the story."""

    who = "player"
    type: Literal["chat"] = "chat"
    text: Text
    format: Format | None = None


class Whisper(Command):
    """Say something outside the story to some seats, or with no `to`, to the GMs. The GMs can always read it."""

    who = "player"
    type: Literal["whisper"] = "whisper"
    text: Text
    to: Seats | None = None
    format: Format | None = None


class PassTurn(StoryCommand):
    """End your turn, and call on some seats to act next. With `instead`, a GM also ends everyone else's."""

    who = "player"
    type: Literal["pass_turn"] = "pass_turn"
    seats: Seats
    instead: bool | None = None


class Narrate(StoryCommand):
    """Add to the story, if wished as one of your characters. A GM may speak as an NPC."""

    who = "owner"
    type: Literal["narrate"] = "narrate"
    text: Text
    character: Id | None = None
    format: Format | None = None


class SetBeginning(Command):
    """For a campaign that began elsewhere: the number to show for its first session here, or the story so far."""

    type: Literal["set_beginning"] = "set_beginning"
    first_session: Annotated[int, Field(ge=0, le=100_000)] | None = None
    story_so_far: Text | Emptied | None = None


class BeginStory(StoryCommand):
    """Begin the next story."""

    type: Literal["begin_story"] = "begin_story"
    title: Name | None = None


class EndStory(StoryCommand):
    """End the story and the open scene, but not the session."""

    type: Literal["end_story"] = "end_story"


class StartSession(StoryCommand):
    """Start a session."""

    type: Literal["start_session"] = "start_session"
    title: Name | None = None


class EndSession(StoryCommand):
    """End the session and the open scene."""

    type: Literal["end_session"] = "end_session"


class FrameScene(StoryCommand):
    """Open a scene, if wished at a place. This ends the open one, and starts a session if none is open."""

    type: Literal["frame_scene"] = "frame_scene"
    title: Name
    situation: Text | None = None
    place: Id | None = None


class EndScene(StoryCommand):
    """End the open scene."""

    type: Literal["end_scene"] = "end_scene"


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


class OpenThread(StoryCommand):
    """Note an open question, which recaps list until it is closed."""

    who = "player"
    type: Literal["open_thread"] = "open_thread"
    text: Line


class CloseThread(StoryCommand):
    """Settle an open question."""

    type: Literal["close_thread"] = "close_thread"
    thread: Id
    how: Line | None = None


class EditRecap(Command):
    """Set the parts of a session's recap that are given: its title, a foreword, or the seats that were there."""

    type: Literal["edit_recap"] = "edit_recap"
    session: Number
    version: Number | None = None
    title: Name | Emptied | None = None
    foreword: Text | Emptied | None = None
    attendance: Annotated[tuple[Id, ...], Field(max_length=1_000)] | None = None


class MarkMoment(Command):
    """Pin a story action to its recap, or leave it out. With no mark, it is ordinary again."""

    type: Literal["mark_moment"] = "mark_moment"
    action: Number
    mark: Mark | None = None
