"""A campaign's founding, its options, and who has a seat."""

from domain.table.state import Role
from domain.text import Id, Name
from domain.vocabulary import Event, KeyEvent


class CampaignCreated(Event):
    type = "campaign_created"
    name: Id  # Not words that can be retracted: the host's list of campaigns shows it.
    game: Id
    options: dict[str, bool | int]


class OptionSet(Event):
    type = "option_set"
    option: Id
    value: bool | int | None = None


class CampaignRenamed(Event):
    type = "campaign_renamed"
    name: Id


class SeatInvited(KeyEvent):
    type = "seat_invited"
    creates = "seat"
    seat: Id
    name: Name
    role: Role


class SeatRevoked(Event):
    type = "seat_revoked"
    seat: Id


class SeatRekeyed(KeyEvent):
    type = "seat_rekeyed"
    creates = "seat"
    seat: Id


class RoleChanged(Event):
    type = "role_changed"
    seat: Id
    role: Role


class ReturnAsked(KeyEvent):
    type = "return_asked"
    creates = "request"
    request: Id
    seat: Id


class ReturnGranted(Event):
    """A GM's yes. The seat's old link works until the asker comes for it."""

    type = "return_granted"
    request: Id
    seat: Id


class ReturnAnswered(Event):
    type = "return_answered"
    request: Id
    seat: Id
    let_back: bool


class InvitationOpened(KeyEvent):
    type = "invitation_opened"


class InvitationClosed(Event):
    type = "invitation_closed"


SeatEvent = (
    SeatInvited
    | SeatRevoked
    | SeatRekeyed
    | RoleChanged
    | ReturnAsked
    | ReturnGranted
    | ReturnAnswered
    | InvitationOpened
    | InvitationClosed
)
