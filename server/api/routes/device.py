"""Remembering a browser's seats in cookies, which outlast the storage that its scripts write.

Each cookie holds a seat's key. It names no path, so a browser sends it only to the folder that set it: to these
routes, under whatever sub-path they are served. It is no credential anywhere else, so no other site can act with it.
"""

import asyncio
import re

from fastapi import Request, Response
from typing_extensions import TypedDict

from domain.refusal import Refusal
from domain.table.state import Role
from server import limits
from server.api.routes.common import AtTable, Key, Seated, WithServices, router_for
from server.api.services import Services

router = router_for("device", "/api/device")

_NAME = re.compile(r"storyfold\.\w+\.\w+", re.ASCII)  # With a campaign and a seat.
_LIFE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow. Each visit starts it again.


class RememberedSeat(TypedDict):
    campaign: str
    title: str
    seat: str
    name: str
    role: Role
    key: str


class RememberedSeats(TypedDict):
    seats: list[RememberedSeat]


@router.get("/seats")
async def remembered_seats(request: Request, response: Response, services: WithServices) -> RememberedSeats:
    """The seats that this browser's cookies open. A cookie whose key no longer works is removed."""
    seats: list[RememberedSeat] = []
    for cookie in await _ours(request, services):
        key = request.cookies[cookie]
        try:
            table, sender = await services.auth.seat(request, cookie.split(".")[1], key)
        except Refusal as refusal:
            if refusal.details.get("wrong_key"):
                _set(request, response, cookie, None)
            continue
        seats.append(_described(Seated(table, sender), key))
    return {"seats": seats}


@router.delete("/seats")
async def forget_device(
    request: Request, response: Response, services: WithServices, campaign: str = "", seat: str = ""
) -> RememberedSeats:
    """Remove this browser's cookies: all of them, a campaign's, or one seat's."""
    for cookie in await _ours(request, services):
        if all(wanted in ("", part) for wanted, part in zip((campaign, seat), cookie.split(".")[1:], strict=True)):
            _set(request, response, cookie, None)
    return {"seats": []}


@router.put("/{campaign_id}")
async def remember_device(request: Request, response: Response, seated: AtTable, key: Key) -> RememberedSeat:
    """With a seat's key: set the cookie by which this browser can get that key back."""
    cookie = f"storyfold.{seated.table.log.id}.{seated.sender.caller.seat}"
    others = [other for other in _cookies(request) if other != cookie]
    for oldest in others[: 1 - limits.SEATS_PER_DEVICE]:
        _set(request, response, oldest, None)
    _set(request, response, cookie, key)
    return _described(seated, key)


def _described(seated: Seated, key: str) -> RememberedSeat:
    log, campaign, seat_id = seated.table.log, seated.table.now.campaign, seated.sender.caller.seat or ""
    seat = campaign.table.seats[seat_id]
    name = seat.shown_name(campaign.wording)
    return {
        "campaign": log.id,
        "title": seated.table.now.title,
        "seat": seat_id,
        "name": name,
        "role": seat.role,
        "key": key,
    }


async def _ours(request: Request, services: Services) -> list[str]:
    """Browsers do not keep ports apart, so some may be another Storyfold's."""
    cookies = _cookies(request)[-limits.SEATS_PER_DEVICE :]
    return await asyncio.to_thread(lambda: [each for each in cookies if services.store.has_had(each.split(".")[1])])


def _cookies(request: Request) -> list[str]:
    """Their names, oldest first, as browsers send them."""
    return [name for name in request.cookies if _NAME.fullmatch(name)]


def _set(request: Request, response: Response, cookie: str, key: str | None) -> None:
    # A proxy may not say that it ended TLS, but the browser's Origin does.
    secure = request.headers.get("origin", request.scope["scheme"]).startswith("https")
    life = _LIFE_SECONDS if key else 0
    response.set_cookie(cookie, key or "", life, path=None, secure=secure, httponly=True, samesite="strict")
