"""Founding a campaign, its options, and who has a seat."""

from typing import Annotated, Literal

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from domain.table.state import Role
from domain.text import Id, Name
from domain.vocabulary import Command


def _as_one_fault(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    try:
        return validate(value)
    except ValidationError:
        raise ValueError("An option takes true, false, or a whole number from 0 to 1,000.") from None


OptionValue = Annotated[bool | Annotated[int, Field(ge=0, le=1_000)] | None, WrapValidator(_as_one_fault)]


class CreateCampaign(Command):
    """Start a campaign. It is the first action of each, and is refused ever after."""

    type: Literal["create_campaign"] = "create_campaign"
    name: Name
    game: Id
    options: dict[Id, OptionValue] = Field(default_factory=dict)


class SetOption(Command):
    """Change an option for later play. With no value, it returns to its default."""

    type: Literal["set_option"] = "set_option"
    option: Id
    value: OptionValue = None


class RenameCampaign(Command):
    """Give the campaign another name."""

    type: Literal["rename_campaign"] = "rename_campaign"
    name: Name


class Invite(Command):
    """Make a seat. The result has its key and link."""

    type: Literal["invite"] = "invite"
    name: Name
    role: Role


class RevokeSeat(Command):
    """Stop a seat's link and sockets. Its history keeps its author.

    The group's link stops too if they came by one, since they could take a new seat at once. `close_invitation` says
    otherwise.
    """

    type: Literal["revoke_seat"] = "revoke_seat"
    seat: Id
    close_invitation: bool | None = None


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
    """Let someone back into the seat that they asked for, or turn them away. Its old link stops once they are in."""

    type: Literal["answer_return"] = "answer_return"
    request: Id
    let_back: bool


class OpenInvitation(Command):
    """Make a link with which each visitor takes a player seat. It replaces any earlier one."""

    type: Literal["open_invitation"] = "open_invitation"


class CloseInvitation(Command):
    """Stop the group's link. Seats already taken stay."""

    type: Literal["close_invitation"] = "close_invitation"
