"""Routes for a visitor with the group's link: taking a seat, or asking for their old one."""

from typing import Annotated, Literal, NotRequired

from fastapi import Depends, Request, Response
from typing_extensions import TypedDict

from domain.table.commands import AskToReturn, Invite
from domain.text import Id, Name
from domain.vocabulary import Command, Model
from server import keys
from server.api.requests import ChosenKey
from server.api.routes.common import Json, Key, Seated, WithServices, router_for

router = router_for("invitation")


class Visitor(Model):
    name: Name
    key: ChosenKey = None


class Returner(Model):
    seat: Id
    key: ChosenKey = None


class Withdrawal(Model):
    key: ChosenKey


class Invitation(TypedDict):
    name: str
    game: str
    seats: dict[str, str]  # The names of those that can be asked for.


class SeatTaken(TypedDict):
    id: str
    key: str
    link: str


class ReturnStatus(TypedDict):
    key: str
    link: str
    number: NotRequired[int]  # While it waits. The GM sees this too, and so can tell two askers apart.
    status: Literal["waiting", "let_back", "turned_away"]


async def _visiting(request: Request, campaign_id: str, services: WithServices, key: Key) -> Seated:
    return Seated(*await services.auth.visitor(request, campaign_id, key))


Visiting = Annotated[Seated, Depends(_visiting)]


@router.get("/invitation")
async def invitation(visiting: Visiting) -> Invitation:
    """With the key from the group's link: which campaign it leads to."""
    table, campaign = visiting.table, visiting.table.now.campaign
    seats = {
        key: seat.shown_name(campaign.wording)
        for key, seat in campaign.table.seats.items()
        if seat.role != "gm" and not seat.revoked
    }
    return {"name": table.now.title, "game": table.now.game.name, "seats": seats}


@router.post("/seats", status_code=201, response_model=SeatTaken)
async def take_seat(services: WithServices, visiting: Visiting, body: Visitor) -> Response:
    """With the key from the group's link: a player seat of one's own. The same `key` again gives the same seat."""
    key = body.key or keys.new_key()
    await _once(services, visiting, Invite(name=body.name, role="player"), key)
    seat = keys.seat_opened_by(visiting.table.now.campaign, keys.hash_of(key))
    return Json({"id": seat, "key": key, "link": _link(visiting, key)}, 201)


@router.post("/returns")
async def ask_to_return(services: WithServices, visiting: Visiting, body: Returner) -> ReturnStatus:
    """With the key from the group's link: ask for one's old seat. Send the same `key` again to learn the answer."""
    key = body.key or keys.new_key()
    await _once(services, visiting, AskToReturn(seat=body.seat), key)
    await visiting.table.end_request(keys.hash_of(key), collecting=True)
    table, key_hash, link = visiting.table.now.campaign.table, keys.hash_of(key), _link(visiting, key)
    for asked in table.returns.values():
        if asked.key_hash == key_hash:
            return {"status": "waiting", "number": asked.action, "key": key, "link": link}
    is_back = any(seat.key_hash == key_hash for seat in table.seats.values())
    return {"status": "let_back" if is_back else "turned_away", "key": key, "link": link}


@router.post("/returns/withdrawals")
async def withdraw_request(visiting: Visiting, body: Withdrawal) -> dict[str, str]:
    """With the key from the group's link: stop asking, even if a GM has said yes."""
    await visiting.table.end_request(keys.hash_of(body.key or ""), collecting=False)
    return {"status": "withdrawn"}


async def _once(services: WithServices, visiting: Seated, command: Command, key: str) -> None:
    """A request that brings a key again is the same request, so its id comes from that key."""
    table, sender = visiting
    services.rate.take((table.log.id, sender.caller))
    known, key_hash = table.now.campaign.table, keys.hash_of(key)
    hashes = [seat.key_hash for seat in known.seats.values()] + [asked.key_hash for asked in known.returns.values()]
    if key_hash not in hashes:
        await table.do(sender, keys.hash_of(f"id of {key}")[:16], command, key=key)


def _link(visiting: Seated, key: str) -> str:
    return keys.link(visiting.sender.base, campaign=visiting.table.log.id, key=key)
