"""Who is at the table, and on what terms: seats and options."""

from collections.abc import Iterator
from typing import Any

from domain.callers import Caller
from domain.campaign import Campaign
from domain.game import Game
from domain.history.past import Past, find_action
from domain.refusal import Refusal
from domain.table import commands as c
from domain.table import events as e
from domain.table.guards import TABLE_OPTIONS, find, require_seat
from domain.turn import Turn, origin_of
from domain.vocabulary import Event


def create_campaign(game: Game[Any], campaign: Campaign[Any], command: c.CreateCampaign, turn: Turn) -> Iterator[Event]:
    if campaign.table.name:
        raise Refusal("campaign_exists", "This campaign has begun already.")
    for option, value in command.options.items():
        _require_option(game, option, value)
    options = {option: value for option, value in command.options.items() if value is not None}
    yield e.CampaignCreated(name=command.name, game=game.name, options=options)


def rename_campaign(campaign: Campaign[Any], command: c.RenameCampaign, turn: Turn) -> Iterator[Event]:
    yield e.CampaignRenamed(name=command.name)


def invite(campaign: Campaign[Any], command: c.Invite, turn: Turn) -> Iterator[Event]:
    yield e.SeatInvited(seat=turn.new_id("s"), name=command.name, role=command.role, key_hash=turn.new_key())


def revoke_seat(past: Past, command: c.RevokeSeat, caller: Caller) -> Iterator[Event]:
    """T1: a table always keeps a GM."""
    require_seat(past.campaign, command.seat)
    if _is_last_gm(past.campaign, command.seat):
        raise Refusal("last_gm", "The last GM seat cannot be removed. Invite another GM first.")
    yield e.SeatRevoked(seat=command.seat)
    closes = command.close_invitation
    if closes is None:
        closes = _came_by_the_group_link(past, command.seat)
    if closes and past.campaign.table.invitation:
        yield e.InvitationClosed()


def rekey_seat(campaign: Campaign[Any], command: c.RekeySeat, turn: Turn) -> Iterator[Event]:
    require_seat(campaign, command.seat)
    yield e.SeatRekeyed(seat=command.seat, key_hash=turn.new_key())


def change_role(game: Game[Any], campaign: Campaign[Any], command: c.ChangeRole, turn: Turn) -> Iterator[Event]:
    seat, name = require_seat(campaign, command.seat), campaign.name_of_seat(command.seat)
    if seat.role == command.role:
        raise Refusal("same_role", f"{name} has that role already.")
    if _is_last_gm(campaign, command.seat):
        raise Refusal("last_gm", "The table needs a GM. Make someone else one first.")
    held = sum(campaign.story.characters[key].seat == command.seat for key in campaign.story.active())
    most = {"spectator": 0, "player": game.characters_per_player, "gm": None}[command.role]
    if most is not None and held > most:
        message = f"{name} plays more characters than a {command.role} can. First hand one over, or set one aside."
        raise Refusal("seat_has_character", message)
    yield e.RoleChanged(seat=command.seat, role=command.role)


def ask_to_return(campaign: Campaign[Any], command: c.AskToReturn, turn: Turn) -> Iterator[Event]:
    _require_invitation(campaign)
    if require_seat(campaign, command.seat).role == "gm":
        raise Refusal("forbidden", "A GM’s seat cannot be asked for. The host, or another GM, can make a new link.")
    yield e.ReturnAsked(request=turn.new_id("q"), seat=command.seat, key_hash=turn.new_key())


def answer_return(campaign: Campaign[Any], command: c.AnswerReturn, turn: Turn) -> Iterator[Event]:
    """With no seat, it is the asker's own: they collect a GM's yes, or withdraw."""
    asked = find(campaign.table.returns, command.request, "request")
    if command.let_back and turn.seat:
        yield e.ReturnGranted(request=command.request, seat=asked.seat)
    else:
        yield e.ReturnAnswered(request=command.request, seat=asked.seat, let_back=command.let_back)


def open_invitation(campaign: Campaign[Any], command: c.OpenInvitation, turn: Turn) -> Iterator[Event]:
    yield e.InvitationOpened(key_hash=turn.new_key())


def close_invitation(campaign: Campaign[Any], command: c.CloseInvitation, turn: Turn) -> Iterator[Event]:
    _require_invitation(campaign)
    yield e.InvitationClosed()


def set_option(game: Game[Any], campaign: Campaign[Any], command: c.SetOption, turn: Turn) -> Iterator[Event]:
    """T8: an option changes only later play."""
    _require_option(game, command.option, command.value)
    yield e.OptionSet(option=command.option, value=command.value)


def _came_by_the_group_link(past: Past, seat: str) -> bool:
    """To take their seat, or to ask for it back. A visitor's action has no author."""
    invited = find_action(past, origin_of(seat) or 0)
    return past.campaign.table.seats[seat].came_back or (invited.seat is None and invited.command["role"] == "player")


def _is_last_gm(campaign: Campaign[Any], seat: str) -> bool:
    return [key for key, each in campaign.table.seats.items() if each.role == "gm" and not each.revoked] == [seat]


def _require_invitation(campaign: Campaign[Any]) -> None:
    if campaign.table.invitation is None:
        raise Refusal("no_invitation", "This table has no group link.")


def _require_option(game: Game[Any], name: str, value: c.OptionValue) -> None:
    kinds = {option.name: option.kind for option in (*TABLE_OPTIONS, *game.options)}
    if name not in kinds:
        raise Refusal("malformed", f"There is no such option. This game has {', '.join(kinds)}.")
    if value is not None and isinstance(value, bool) != (kinds[name] == "switch"):
        expected = "true or false" if kinds[name] == "switch" else "a whole number"
        raise Refusal("malformed", f"The option {name} takes {expected}.")


RULES = (
    invite,
    revoke_seat,
    rekey_seat,
    ask_to_return,
    answer_return,
    open_invitation,
    close_invitation,
    create_campaign,
    rename_campaign,
    change_role,
    set_option,
)
